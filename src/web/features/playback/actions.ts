import { Rewind, RotateCcw, StepBack, StepForward, TextCursorInput, Trash2 } from "lucide-react";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import { type Action, defineActions, perform } from "../../workbench/action.ts";
import type { Dialog } from "../../workbench/dialog.ts";
import { isInFieldOrDialog, isOnButton, shortcutOf } from "../../workbench/shortcuts.ts";
import type { Workbench } from "../../workbench/workbench.ts";
import { clearBoard } from "../drawing/index.ts";
import { endPlacingBeforePlay } from "../selection/index.ts";

const goToDialog: Dialog = lazyComponent(
  async () => (await import("./go-to-dialog.tsx")).GoToDialog,
);

function playOrPause(workbench: Workbench): void {
  const { simulation } = workbench;
  if (!simulation.isRunning) endPlacingBeforePlay(workbench);
  simulation.control(simulation.isRunning ? "pause" : "play");
}

function control(command: "step" | "back" | "reset"): Action["run"] {
  return ({ simulation }) => simulation.control(command);
}

function changeSpeed(by: number): Action["run"] {
  return ({ simulation }) => simulation.setSpeed(simulation.speed.get() + by);
}

export const playbackActions = defineActions("Running", {
  play: {
    label: "Play or pause",
    keys: ["Space"],
    requires: "editing",
    run: playOrPause,
    leavesKeyToBrowser: isOnButton,
  },
  step: {
    label: "Step",
    icon: StepForward,
    keys: ["N"],
    requires: "editing",
    run: control("step"),
  },
  back: { label: "Back", icon: StepBack, keys: ["B"], requires: "history", run: control("back") },
  rewind: {
    label: "Rewind",
    icon: Rewind,
    keys: ["Shift+B"],
    requires: "history",
    run: ({ simulation }) =>
      simulation.control(simulation.status.get().motion === "backwards" ? "pause" : "rewind"),
  },
  slower: { label: "Slower", keys: ["["], run: changeSpeed(-1) },
  faster: { label: "Faster", keys: ["]"], run: changeSpeed(1) },
  goTo: {
    label: "Go to",
    icon: TextCursorInput,
    keys: ["G"],
    requires: "history",
    run: ({ dialog }) => dialog.set(goToDialog),
  },
  bookmark: {
    label: "Bookmark",
    keys: ["M"],
    requires: "history",
    run: ({ simulation }) => simulation.tell("addBookmark"),
  },
  reset: {
    label: "Reset",
    icon: RotateCcw,
    keys: ["R"],
    requires: "history",
    run: control("reset"),
  },
  clear: { label: "Clear", icon: Trash2, keys: ["C"], requires: "wholeBoard", run: clearBoard },
});

/** Space presses a button that was reached by keyboard. After a click on one, it still plays. */
export function playOnSpaceAfterClick(workbench: Workbench): void {
  let isFocusFromPointer = false;
  function onPointerDown(): void {
    isFocusFromPointer = true;
  }
  function onKeyDown(event: KeyboardEvent): void {
    isFocusFromPointer &&= !/^(Tab|Arrow)/.test(event.key);
    const isOnPageButton = isOnButton(event) && !isInFieldOrDialog(event);
    if (!isFocusFromPointer || !isOnPageButton || shortcutOf(event) !== "Space") return;
    event.stopPropagation();
    event.preventDefault();
    (event.target as HTMLElement).blur();
    perform(workbench, playbackActions.play);
  }
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
