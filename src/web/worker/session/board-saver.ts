import { renderThumbnail } from "../../../picture/render-thumbnail.ts";
import { nextTask } from "../../../platform/next-task.ts";
import { runUntil, SLICE_MILLISECONDS, type Work } from "../../../platform/work.ts";
import type { Timeline } from "../../../timeline/timeline.ts";
import type { SaveResult, TrashChanges } from "../api/calls.ts";
import { HistoryEncoder } from "./history-text.ts";

export const THUMBNAIL_SIDE = 96;
/** Writing out a board's cells may take at most this share of the worker's time. */
const MAX_SAVING_SHARE = 0.03;
/** After its first slice, writing takes short ones, which fit between the frames of a run. */
const LATER_SLICE_MILLISECONDS = 2;
/** A longer stall is seen as a stutter, so a running board then waits longer between saves. */
const MAX_UNNOTICED_STALL_MILLISECONDS = 40;
const DELAY_AFTER_STUTTER_MILLISECONDS = 60_000;

/** The board's generation, or the one that it is seeking if that has been computed before. */
function generationToSave({ target, end, board }: Timeline): bigint {
  return target !== undefined && target <= end ? target : board.generation;
}

/**
 * Decides how much of a board each autosave contains. The history of edits is saved whenever it
 * changes. The current cells only spare a replay, so they are saved as often as they can be afforded.
 */
export class BoardSaver {
  private readonly encoder = new HistoryEncoder();
  private savedRevision: number;
  private savedGeneration: bigint;
  private hasStaleCells = false;
  /** A large board's cells are written in the background, and go out with a later save. */
  private cells: "saved" | "being written" | "written" = "saved";
  /** An error from writing in the background, which the next save throws. */
  private failure: unknown;
  private nextWriteTime = { paused: 0, running: 0 };
  private writingMilliseconds = 0;

  /** The board counts as saved in its present state. */
  constructor(private readonly timeline: Timeline) {
    this.savedRevision = timeline.revision;
    this.savedGeneration = generationToSave(timeline);
  }

  save(
    needsContent: boolean,
    isRunning: boolean,
  ): Omit<SaveResult, "heldKeys" | keyof TrashChanges> {
    const { timeline } = this;
    const { board, revision } = timeline;
    const generation = generationToSave(timeline);
    const isRevised = needsContent || revision !== this.savedRevision;
    const hasMoved = isRevised || generation !== this.savedGeneration;
    this.hasStaleCells ||= hasMoved;
    const isDue = performance.now() >= this.nextWriteTime[isRunning ? "running" : "paused"];
    if (this.hasStaleCells && isDue && this.cells === "saved" && timeline.target === undefined) {
      void this.writeCells();
    }
    const { failure } = this;
    this.failure = undefined;
    if (failure) throw failure;
    const hasNewCells = this.cells === "written";
    const content = isRevised || hasNewCells ? this.content() : undefined;
    this.savedRevision = revision;
    this.savedGeneration = generation;
    return {
      title: board.notes.name ?? "Untitled",
      rule: board.rule.name,
      generation,
      population: board.population(),
      hasChanged: hasMoved || hasNewCells,
      content,
      isBehind: this.hasStaleCells || this.cells !== "saved",
    };
  }

  /** A small board is finished synchronously, in time for the save that asked for it. */
  private async writeCells(): Promise<void> {
    this.cells = "being written";
    this.hasStaleCells = false;
    this.writingMilliseconds = 0;
    try {
      const work = this.writeAndEncode();
      for (let slice = SLICE_MILLISECONDS; ; slice = LATER_SLICE_MILLISECONDS) {
        const start = performance.now();
        const { isDone } = runUntil(work, start + slice);
        this.writingMilliseconds += performance.now() - start;
        if (isDone) break;
        await nextTask();
      }
      this.cells = "written";
    } catch (error) {
      this.cells = "saved";
      this.failure = error;
    }
  }

  private *writeAndEncode(): Work {
    const cells = yield* this.timeline.writeCells();
    if (cells !== undefined) yield* this.encoder.prepare(cells);
  }

  private content(): SaveResult["content"] {
    const { timeline } = this;
    const start = performance.now();
    const history = this.encoder.encode(timeline.save({ cells: "last" }));
    const thumbnail = renderThumbnail(timeline.board, THUMBNAIL_SIDE);
    if (this.cells === "written") {
      const stall = performance.now() - start;
      const paused = start + (this.writingMilliseconds + stall) / MAX_SAVING_SHARE;
      const isStutter = stall > MAX_UNNOTICED_STALL_MILLISECONDS;
      const running = paused + (isStutter ? DELAY_AFTER_STUTTER_MILLISECONDS : 0);
      this.nextWriteTime = { paused, running };
      this.cells = "saved";
    }
    return { history, thumbnail };
  }
}
