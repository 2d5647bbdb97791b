import { MemoryLimitError } from "../../errors.ts";
import { nextTask } from "../../platform/next-task.ts";
import { cancel, runUntil, sliceDeadline, type Work } from "../../platform/work.ts";
import { recycleRaster } from "../../space/queries/raster.ts";
import type { ViewRequest } from "./api/reports.ts";
import { describeError } from "./describe-error.ts";
import type { Reporter } from "./reporter.ts";
import type { Workspace } from "./workspace.ts";

/**
 * The page asks for a frame one refresh of the screen before it needs it. That must be time enough
 * to finish a slice of the run and one of a save, and then to draw.
 */
const RUN_SLICE_MILLISECONDS = 4;
const MAX_OVERRUN_MILLISECONDS = 30;

/**
 * Shares the worker's thread between running the board, drawing frames and filling in the graph.
 * It works in short slices and lets calls in between them, which is what makes Pause prompt without
 * shared memory. With nothing to do, it sets no timer.
 */
export class MainLoop {
  private isLooping = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private runningJobs = 0;
  /** Whether the page has yet to show the last frame. */
  private isFrameInFlight = false;
  /** Whether the last turn had a frame to send, and the page was not ready for it. */
  private hasWithheldFrame = false;
  private hasSkippedFrame = false;
  /** A busy board draws no frame before this time, so that drawing takes half the thread at most. */
  private nextFrameTime = 0;
  private isGraphStale = true;
  private isGraphComplete = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly reporter: Reporter,
  ) {}

  afterCommand(id: number): void {
    this.reporter.lastCommand = id;
    this.hasWithheldFrame = false;
    this.workspace.session.needsFrame = true;
    this.isGraphStale = true;
    this.isGraphComplete = false;
    this.wake();
  }

  setView(view: ViewRequest): void {
    this.isGraphStale ||= view.isGraphLogarithmic !== this.reporter.view?.isGraphLogarithmic;
    this.reporter.view = view;
    this.workspace.session.needsFrame = true;
    this.wake();
  }

  afterFrameShown(spare: ArrayBuffer | undefined): void {
    if (spare) recycleRaster(spare);
    this.isFrameInFlight = false;
    this.wake();
  }

  wake(): void {
    if (!this.isLooping) void this.loop();
  }

  /**
   * Adapts a job to run between this loop's turns. The job waits while the node store grows or
   * collects, since touching the store would finish that in one long stall. The graph waits for it.
   */
  *interleave<Result>(job: Work<Result, number>): Work<Result, number> {
    this.runningJobs++;
    try {
      // The job starts at once, so that it sees the board as it was when it was asked for.
      let slice = runUntil(job, 0);
      while (!slice.isDone) {
        const deadline = yield slice.progress;
        if (this.workspace.space.runMaintenance(deadline)) slice = runUntil(job, deadline);
      }
      return slice.result;
    } finally {
      cancel(job);
      this.runningJobs--;
      this.wake();
    }
  }

  private async loop(): Promise<void> {
    this.isLooping = true;
    clearTimeout(this.timer);
    let wait = 0;
    let hasJustFailed = false;
    while (wait === 0) {
      // Calls that are already waiting go first, so that a burst of them costs only one frame.
      await nextTask();
      try {
        wait = this.takeTurn();
        hasJustFailed = false;
      } catch (error) {
        if (error instanceof MemoryLimitError && this.workspace.freeMemory()) continue;
        if (hasJustFailed) break;
        hasJustFailed = true;
        this.halt(error);
      }
    }
    this.isLooping = false;
    if (wait > 0 && wait < Infinity) this.timer = setTimeout(() => this.wake(), Math.ceil(wait));
  }

  private halt(error: unknown): void {
    const { workspace } = this;
    const { session } = workspace;
    // A failure in this browser is no reason to pause a room for everybody.
    if (session.kind === "local") {
      session.pause();
      session.timeline.cancelSeek();
    }
    session.needsFrame = true;
    this.isGraphComplete = true;
    workspace.warn(`${describeError(error)} The board is paused at the last good generation.`);
  }

  /** Does one round of work, and returns the milliseconds until more is due. */
  private takeTurn(): number {
    const { session, space } = this.workspace;
    if (!space.runMaintenance(sliceDeadline())) return 0;
    const { generation } = session.board;
    const deadline = performance.now() + RUN_SLICE_MILLISECONDS;
    // A frame that waited for another slice would often miss the screen's next refresh.
    const drawsFirst = this.hasWithheldFrame && !this.isFrameInFlight;
    this.hasWithheldFrame = false;
    let wait = !drawsFirst && this.catchUpComparison() ? session.work(deadline) : 0;
    this.isGraphStale ||= session.board.generation !== generation;

    // A checkpoint of a large board overruns its slice, and drawing straight afterwards would keep
    // Pause waiting longer still. So the frame is put off, but never twice in a row.
    const hasOverrun = performance.now() > deadline + MAX_OVERRUN_MILLISECONDS;
    this.hasSkippedFrame = hasOverrun && !this.hasSkippedFrame;
    if (space.isBusy || this.hasSkippedFrame) return 0;

    this.reporter.sendChanges();
    if (session.needsFrame && !session.isInTransit) {
      if (this.catchUpComparison()) this.drawIfDue(wait > 0);
      else wait = 0;
    }

    const isIdle = wait === Infinity && !session.isHeld && this.runningJobs === 0;
    if (isIdle && session.timeline && !this.isGraphComplete) {
      this.isGraphComplete = session.timeline.fillGraph(sliceDeadline());
      this.isGraphStale = true;
      wait = 0;
    }
    if (this.isGraphStale && !session.isInTransit && !space.isBusy) {
      this.isGraphStale = !this.reporter.sendGraphs(wait === Infinity);
    }
    return wait;
  }

  /** Returns false while a compared branch is behind, since a frame shows both at one generation. */
  private catchUpComparison(): boolean {
    const { comparison, isInTransit } = this.workspace.session;
    return !comparison || isInTransit || comparison.catchUp(sliceDeadline());
  }

  private drawIfDue(hasTimeToSpare: boolean): void {
    const { view } = this.reporter;
    const start = performance.now();
    this.hasWithheldFrame = this.isFrameInFlight;
    if (!view || this.isFrameInFlight || (!hasTimeToSpare && start < this.nextFrameTime)) return;
    this.workspace.session.needsFrame = false;
    this.reporter.sendFrame(view);
    this.isFrameInFlight = true;
    const end = performance.now();
    this.nextFrameTime = end + (end - start);
  }
}
