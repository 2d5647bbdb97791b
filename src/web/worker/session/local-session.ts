import { groupDigits } from "../../../digits.ts";
import type { Space } from "../../../space/space.ts";
import type { TimelineChange } from "../../../timeline/changes/change.ts";
import type { UndoDirection } from "../../../timeline/changes/undo-direction.ts";
import { PlaybackSchedule, type PlayState } from "../../../timeline/playback/schedule.ts";
import {
  type ScriptLimits,
  scriptLimitsOf,
  withinLimits,
} from "../../../timeline/playback/script-limits.ts";
import type { Timeline } from "../../../timeline/timeline.ts";
import type { Board } from "../../../universe/board.ts";
import type { Edit } from "../../../universe/edit.ts";
import type { SendReport } from "../api/reports.ts";
import { AutoStop } from "./auto-stop.ts";
import { Comparison } from "./comparison.ts";
import { DocumentStack } from "./document-stack.ts";
import { describeRest } from "./rest-detector.ts";
import { type Session, SLOW_MOVE_MILLISECONDS, type UndoStepKey } from "./session.ts";

/** A larger generation has too many digits to put in a message. */
const MAX_SPELT_GENERATION = 10n ** 24n;

function isSlow(startTime: number | undefined): boolean {
  return startTime !== undefined && performance.now() - startTime > SLOW_MOVE_MILLISECONDS;
}

/** The user's own board. It has a history, so it can run forwards, backwards or to any generation. */
export class LocalSession implements Session {
  readonly kind = "local";
  readonly canChangeRule = true;
  readonly schedule = new PlaybackSchedule();
  readonly autoStop = new AutoStop();
  readonly documents: DocumentStack;
  readonly comparison: Comparison;
  /** The page's reasons to keep a running board still. */
  holds: readonly string[] = [];
  needsFrame = false;

  private seekStartTime: number | undefined;
  private revisionAtPlay = 0;
  /** The boards on which the user has turned the script's loop off. */
  private readonly unlooped = new WeakSet<Timeline>();

  constructor(
    space: Space,
    private readonly send: SendReport,
  ) {
    this.documents = new DocumentStack(space, (change) => send({ kind: "changed", change }));
    this.comparison = new Comparison(this.documents);
  }

  get timeline(): Timeline {
    return this.documents.timeline;
  }

  get board(): Board {
    return this.timeline.board;
  }

  get status(): Session["status"] {
    const { current, canUndo, canRedo } = this.documents;
    const { motion } = this.schedule;
    const { notes, labels } = this.board;
    return {
      board: current.key,
      motion,
      notes,
      labels,
      canUndo,
      canRedo,
      compared: this.comparison.branch,
      loop: this.scriptLimits?.loop,
    };
  }

  get rate(): number {
    return this.schedule.rate;
  }

  get isFlatOut(): boolean {
    return this.schedule.isFlatOut && !this.isHeld;
  }

  get isHeld(): boolean {
    return this.holds.length > 0;
  }

  get isSeeking(): boolean {
    return this.timeline.target !== undefined;
  }

  get isInTransit(): boolean {
    return this.isSeeking && !isSlow(this.seekStartTime);
  }

  get slowMoveMessage(): string | undefined {
    const { isRunning, owed, stepStart } = this.schedule;
    const { target } = this.timeline;
    if (isRunning) return undefined;
    if (target === undefined) {
      return owed > 0n && isSlow(stepStart) ? "Working on the next generation…" : undefined;
    }
    if (!isSlow(this.seekStartTime)) return undefined;
    const isShort = target < MAX_SPELT_GENERATION;
    return `Going to ${isShort ? `generation ${groupDigits(target)}` : "that generation"}…`;
  }

  play(motion: PlayState = "forwards"): void {
    this.autoStop.cancelCheck();
    this.revisionAtPlay = this.timeline.revision;
    this.schedule.play(motion);
  }

  pause(): void {
    this.autoStop.cancelCheck();
    this.schedule.pause();
    // A seek replays from a checkpoint, so a quick one is left to finish rather than stop the board
    // at an arbitrary earlier generation. Pausing during a slow one is how the user cancels it.
    if (isSlow(this.seekStartTime)) this.timeline.cancelSeek();
  }

  step(): void {
    this.schedule.stepOnce(performance.now());
  }

  seek(generation: bigint): void {
    this.autoStop.cancelCheck();
    this.schedule.pause();
    this.seekStartTime = undefined;
    this.timeline.seek(generation);
  }

  /** Goes back a generation from where the board is heading, so that quick presses all count. */
  back(): void {
    const { timeline } = this;
    this.seek((timeline.target ?? timeline.board.generation) + this.queuedSteps - 1n);
  }

  stopLooping(): void {
    this.unlooped.add(this.timeline);
  }

  hold(reasons: readonly string[]): void {
    this.holds = reasons;
    // Without this, the run would race to make up the time for which it was held.
    if (this.schedule.isRunning) this.schedule.restart();
  }

  edit(edit: Edit): void {
    this.documents.apply({ kind: "edit", edit });
  }

  clear(): void {
    this.pauseAndApply({ kind: "clear" });
  }

  pauseAndApply(change: TimelineChange): void {
    this.pause();
    this.documents.apply(change);
  }

  undoOrRedo(direction: UndoDirection): void {
    this.pause();
    this.documents[direction]();
  }

  nextStep(direction: UndoDirection): UndoStepKey | undefined {
    return this.documents.nextStep(direction);
  }

  /** Completes a seek or a step that is under way, if that takes only a moment. */
  finishMoving(): void {
    const { timeline } = this;
    const deadline = performance.now() + SLOW_MOVE_MILLISECONDS;
    if (this.isInTransit) timeline.continueSeek(deadline);
    if (timeline.target !== undefined || isSlow(this.schedule.stepStart)) return;
    if (this.queuedSteps > 0n) this.stepForwards(deadline);
  }

  work(deadline: number): number {
    const { schedule } = this;
    if (this.isSeeking) {
      this.continueSeek(deadline);
      return 0;
    }
    this.seekStartTime = undefined;
    if (this.isHeld) return Infinity;
    if (this.autoStop.isChecking) {
      this.stopIfAtRest(deadline);
      return 0;
    }
    const wait = schedule.owed === 0n ? schedule.beginStep(performance.now()) : 0;
    if (wait > 0) return wait;
    if (schedule.motion === "backwards") this.stepBackwards(deadline);
    else this.stepForwards(deadline);
    return 0;
  }

  private get scriptLimits(): ScriptLimits | undefined {
    const limits = scriptLimitsOf(this.board);
    return limits && this.unlooped.has(this.timeline) ? { ...limits, loop: undefined } : limits;
  }

  /** The presses of Step that have not been carried out yet. */
  private get queuedSteps(): bigint {
    return this.schedule.isRunning ? 0n : this.schedule.owed;
  }

  private continueSeek(deadline: number): void {
    const { schedule } = this;
    this.seekStartTime ??= performance.now();
    const hasArrived = this.timeline.continueSeek(deadline);
    if (hasArrived || isSlow(this.seekStartTime)) this.needsFrame = true;
    if (!hasArrived) return;
    this.seekStartTime = undefined;
    if (schedule.motion === "backwards") schedule.record(schedule.owed, performance.now());
  }

  private stepBackwards(deadline: number): void {
    const { timeline } = this;
    const { generation } = timeline.board;
    this.needsFrame = true;
    // An edit ends a rewind, which would otherwise hide the edit as soon as it was made.
    if (generation === timeline.start || timeline.revision !== this.revisionAtPlay) {
      this.pause();
      return;
    }
    timeline.seek(generation - this.schedule.owed);
    this.continueSeek(deadline);
  }

  private stepForwards(deadline: number): void {
    const { schedule, autoStop, timeline } = this;
    if (schedule.isRunning) autoStop.startCheck(timeline);
    if (autoStop.isChecking) return;
    // Step and Go to are not limited, so they are a way past a loop.
    const limits = schedule.isRunning ? this.scriptLimits : undefined;
    const wanted = withinLimits(schedule.owed, this.board.generation, limits);
    const generations = timeline.advance(wanted, deadline);
    schedule.record(generations, performance.now());
    if (limits && generations > 0n) this.obeyLimits(limits);
    // Showing only whole steps keeps an oscillator in the phase that the speed was chosen for.
    const isWholeStep = schedule.owed === 0n || schedule.isFlatOut;
    if (generations > 0n && (isWholeStep || isSlow(schedule.stepStart))) this.needsFrame = true;
  }

  private obeyLimits({ start, loop, stop }: ScriptLimits): void {
    const { generation } = this.board;
    if (generation === stop) {
      this.pause();
      this.send({ kind: "notice", text: "Paused, as the pattern's script asks.", isError: false });
    } else if (generation === loop) {
      this.schedule.owed = 0n;
      this.timeline.seek(start);
    }
  }

  private stopIfAtRest(deadline: number): void {
    const { timeline } = this;
    const rest = this.autoStop.continueCheck(timeline, deadline);
    if (!rest) return;
    this.seek(rest.since ?? timeline.board.generation);
    this.needsFrame = true;
    this.send({ kind: "notice", text: describeRest(rest), isError: false });
  }
}
