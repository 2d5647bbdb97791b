import type { UndoDirection } from "../../../timeline/changes/undo-direction.ts";
import type { Timeline } from "../../../timeline/timeline.ts";
import type { Board } from "../../../universe/board.ts";
import type { Edit } from "../../../universe/edit.ts";
import type { BoardStatus } from "../api/reports.ts";
import type { Comparison } from "./comparison.ts";

/** A step or a seek that takes longer than this is slow: it is shown part-way, and can be cancelled. */
export const SLOW_MOVE_MILLISECONDS = 200;

/** Identifies an undo step. Its contents are private to the session that made it. */
export type UndoStepKey = object;

/**
 * The board on show, and the ways of running and changing it. It is either the user's own
 * (`LocalSession`) or a live room's (`RoomSession`).
 */
export interface Session {
  readonly board: Board;
  /** The board's history. A room has none. */
  readonly timeline: Timeline | undefined;
  /** The overlay of another branch of that history. */
  readonly comparison: Comparison | undefined;
  readonly status: Omit<BoardStatus, "rule">;
  /** The measured speed, in generations a second, or 0 if there is no measurement. */
  readonly rate: number;
  /** Whether the board is running as fast as it can. */
  readonly isFlatOut: boolean;
  /** Describes a step or a seek that is taking so long that the user may want to cancel it. */
  readonly slowMoveMessage: string | undefined;
  /** Whether the board is only passing through its generation, on a seek to another. */
  readonly isSeeking: boolean;
  /** Whether the board is about to reach the generation that was asked for, so frames should wait. */
  readonly isInTransit: boolean;
  /** Whether the page has asked for the board to be kept still for now. */
  readonly isHeld: boolean;
  readonly canChangeRule: boolean;
  /** Set when there is something new to show. The main loop clears it as it sends a frame. */
  needsFrame: boolean;

  play(): void;
  pause(): void;
  step(): void;
  edit(edit: Edit): void;
  clear(): void;
  undoOrRedo(direction: UndoDirection): void;
  /** The step that Undo or Redo would take next. */
  nextStep(direction: UndoDirection): UndoStepKey | undefined;

  /** Moves the board until the deadline at most. Returns the milliseconds until more is due. */
  work(deadline: number): number;
}
