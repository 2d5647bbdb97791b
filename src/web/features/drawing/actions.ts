import { Dices, Redo2, Undo2 } from "lucide-react";
import type { UndoDirection } from "../../../timeline/changes/undo-direction.ts";
import { type Camera, NORMAL_ZOOM } from "../../canvas/camera.ts";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import { defineActions, MODIFIER } from "../../workbench/action.ts";
import type { Dialog } from "../../workbench/dialog.ts";
import { toolboxOf } from "../../workbench/toolbox.ts";
import type { Workbench } from "../../workbench/workbench.ts";

const soupDialog: Dialog = lazyComponent(
  async () => (await import("./soup-dialog.tsx")).SoupDialog,
);

/** How the last Clear moved the camera, and from which run, so that Undo can move the camera back. */
let lastClear: { readonly from: Camera; readonly to: Camera; readonly run?: number } | undefined;

/** Empties the board, and zooms in far enough to draw on it. */
export function clearBoard({ simulation, notices, viewport, selection }: Workbench): void {
  simulation.control("clear");
  notices.dismissHint();
  selection.drop();
  const from = viewport.camera.get();
  if (from.zoom < 1) viewport.fit(null);
  else if (from.zoom < NORMAL_ZOOM) viewport.zoomTo(NORMAL_ZOOM);
  lastClear = { from, to: viewport.camera.get(), run: simulation.outline.get()?.run };
}

/** The step's selection is restored too, unless the chosen tool does not keep a selection. */
function undoOrRedo(workbench: Workbench, direction: UndoDirection): void {
  const { simulation, selection } = workbench;
  simulation.control(direction);
  if (toolboxOf(workbench).chosen.get().keepsSelection) selection.refresh();
  else selection.select(undefined);
}

/** Called just before an Undo. The board may also be empty because a later drawing has died. */
function restoreCameraIfClearIsUndone({ simulation, viewport }: Workbench): void {
  const isEmpty = simulation.frame.get()?.figures.population === 0n;
  if (!isEmpty || lastClear?.to !== viewport.camera.get()) return;
  const { from, run } = lastClear;
  // A room has no runs to go by.
  if (run === undefined) {
    viewport.jumpTo(from);
    return;
  }
  const unsubscribe = simulation.outline.subscribe((outline) => {
    unsubscribe();
    if (outline?.run === run) viewport.jumpTo(from);
  });
}

function undo(workbench: Workbench): void {
  const { notices } = workbench;
  const { offer, kind } = notices.get() ?? {};
  // While "Undo delete" is on offer, that deletion is the last thing that the user did.
  if (kind === "done" && offer) {
    notices.set(undefined);
    offer.run();
    return;
  }
  restoreCameraIfClearIsUndone(workbench);
  undoOrRedo(workbench, "undo");
}

export const drawingActions = defineActions("Tools", {
  soup: {
    label: "Random soup",
    icon: Dices,
    keys: ["Shift+S"],
    requires: "editing",
    run: ({ dialog }) => dialog.set(soupDialog),
  },
  undo: { label: "Undo", icon: Undo2, keys: [`${MODIFIER}Z`], run: undo },
  redo: {
    label: "Redo",
    icon: Redo2,
    keys: [`${MODIFIER}Shift+Z`, `${MODIFIER}Y`],
    run: (workbench) => undoOrRedo(workbench, "redo"),
  },
});
