import { contains } from "../../../space/box.ts";
import type { Point } from "../../../space/tree.ts";
import { canWrap, coversCell } from "../../../universe/grid-wrap.ts";
import type { Gesture, PointerPosition } from "../../canvas/input/gesture.ts";
import type { Pointer } from "../../canvas/input/pointer-tracker.ts";
import { isSmallScreen, isTouchScreen } from "../../ui/browser/media-queries.ts";
import { changeQueueOf } from "../../workbench/editing/change-queue.ts";
import { type Placement, toolboxOf } from "../../workbench/toolbox.ts";
import type { Workbench } from "../../workbench/workbench.ts";
import { edgePreviewOf } from "./edge-preview.ts";
import { ghostOf } from "./ghost.ts";
import { pinnedGesture, placeGesture, touchPlaceGesture } from "./place-gesture.ts";

export function placeGhost(workbench: Workbench): void {
  ghostOf(workbench).place(edgePreviewOf(workbench).isLossShown);
}

/**
 * With no mouse to follow, a ghost on an empty board looks as if it were placed already, and a stamp's
 * ghost stays on top of the cells that it has just placed.
 */
export function endPlacingBeforePlay(workbench: Workbench): void {
  const ghost = ghostOf(workbench);
  if (!isTouchScreen() || !ghost.clip.get()) return;
  const isBoardEmpty = workbench.simulation.frame.get()?.figures.population === 0n;
  if (isBoardEmpty && !ghost.hasBeenPlaced) placeGhost(workbench);
  if (ghost.hasBeenPlaced) changeQueueOf(workbench).add("stop placing", async () => ghost.drop());
}

function beginPlacing(
  workbench: Workbench,
  start: PointerPosition,
  device: Pointer["by"],
): Gesture {
  const ghost = ghostOf(workbench);
  const place = (): void => placeGhost(workbench);
  if (device === "keys") return { move: () => undefined, finish: place, cancel: () => undefined };
  const control = { moveTo: (cell: Point) => ghost.centreOn(cell), place };
  if (ghost.isPinned.get()) {
    const { box } = ghost;
    const { grid } = workbench.simulation.status.get().rule;
    const isOnGhost =
      box &&
      (contains(box, start.cell) || (canWrap(box, grid) && coversCell(box, grid, start.cell)));
    return pinnedGesture(start, control, isOnGhost ? ghost.at.get() : undefined);
  }
  if (device === "touch") return touchPlaceGesture(start, control);
  return placeGesture(start, { moveTo: ghost.pointedAt.set, place });
}

/** Gives presses on the board to the ghost while there is one, and drops it when it should go. */
export function startPlacing(workbench: Workbench): void {
  const ghost = ghostOf(workbench);
  const { placement } = toolboxOf(workbench);
  const ghostPlacement: Placement = {
    at: ghost.pointedAt,
    begin: (start, device) => beginPlacing(workbench, start, device),
  };
  ghost.clip.subscribe((clip) => {
    const restriction = workbench.restrictions.get().editing;
    if (clip && restriction) {
      ghost.drop();
      workbench.notices.say("hint", restriction);
    } else {
      placement.set(clip && ghostPlacement);
    }
  });
  // Choosing a tool ends the placement.
  placement.subscribe((current) => current || ghost.drop());
  // On a phone the panel hides the ghost's bar, and the next tap would place it unexpectedly.
  workbench.isPanelOpen.subscribe((isOpen) => isOpen && isSmallScreen.get() && ghost.drop());
  workbench.screen.subscribe(() => ghost.drop());
  workbench.onBoardChange(() => ghost.drop());
}
