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

/** How the last Clear moved the camera, so that undoing it can move the camera back. */
let lastClear: { readonly from: Camera; readonly to: Camera } | undefined;

/** Empties the board, and zooms in far enough to draw on it. */
export function clearBoard({ simulation, notices, viewport, selection }: Workbench): void {
  simulation.control("clear");
  notices.dismissHint();
  selection.drop();
  const from = viewport.camera.get();
  if (from.zoom < 1) viewport.fit(null);
  else if (from.zoom < NORMAL_ZOOM) viewport.zoomTo(NORMAL_ZOOM);
  lastClear = { from, to: viewport.camera.get() };
}

/** The step's selection is restored too, unless the chosen tool does not keep a selection. */
function undoOrRedo(workbench: Workbench, direction: UndoDirection): void {
  const { simulation, selection } = workbench;
  simulation.control(direction);
  if (toolboxOf(workbench).chosen.get().keepsSelection) selection.refresh();
  else selection.select(undefined);
}

function undo(workbench: Workbench): void {
  const { simulation, notices, viewport } = workbench;
  const { offer, kind } = notices.get() ?? {};
  // While "Undo delete" is on offer, that deletion is the last thing that the user did.
  if (kind === "done" && offer) {
    notices.set(undefined);
    offer.run();
    return;
  }
  const isStillEmpty = simulation.frame.get()?.figures.population === 0n;
  if (isStillEmpty && lastClear?.to === viewport.camera.get()) viewport.jumpTo(lastClear.from);
  undoOrRedo(workbench, "undo");
}

export const drawingActions = defineActions("Tools", {
  soup: {
    label: "Random soup",
    keys: ["Shift+S"],
    requires: "editing",
    run: ({ dialog }) => dialog.set(soupDialog),
  },
  undo: { label: "Undo", keys: [`${MODIFIER}Z`], run: undo },
  redo: {
    label: "Redo",
    keys: [`${MODIFIER}Shift+Z`, `${MODIFIER}Y`],
    run: (workbench) => undoOrRedo(workbench, "redo"),
  },
});
