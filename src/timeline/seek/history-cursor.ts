import { LimitError } from "../../errors.ts";
import type { PatternData } from "../../formats/pattern-data.ts";
import { MAX_LEVEL } from "../../limits.ts";
import { powerOfTwo } from "../../space/bits.ts";
import { Board } from "../../universe/board.ts";
import { leapWithPastes } from "../../universe/timed-pastes/timed-pastes.ts";
import { ChainIndex, type ChainLink, type EditLink, isEditLink } from "../model/chain.ts";
import { earlier, later } from "../model/generations.ts";
import { labelsAt, replayEdit } from "../model/replay.ts";
import type { Checkpoint, CheckpointCache } from "./checkpoint-cache.ts";
import type { ChainPosition } from "./thinning.ts";
import { Throttle } from "./throttle.ts";

/**
 * The milliseconds of replay that a checkpoint must save, and the share of time for making them.
 */
const CHECKPOINT_SPACING = 2;
const CHECKPOINT_SHARE = 0.025;
/**
 * Closer spacing for a seek into the past, after which the next move is likely to be further back.
 */
const CLOSE_SPACING = 0.25;
const CLOSE_GENERATIONS = 4096n;
/**
 * Milliseconds by which a deadline may be overrun, so as not to show half of a generation's edits.
 */
const EDIT_GRACE = 30;
const MAX_MOVE = powerOfTwo(MAX_LEVEL - 1);

/** A board that moves along one chain of edits, in either direction, by way of checkpoints. */
export class HistoryCursor {
  readonly board: Board;
  /** The last edit that has been applied to the board. */
  link: ChainLink;
  /** The generation that the seek under way is going to, if there is one. */
  target: bigint | undefined;
  /** Called at each generation that the board stops at on its way forward. */
  afterStep: (now: number) => void = () => {};
  /** The total time spent on stepping and replaying edits. */
  milliseconds = 0;

  private readonly chain = new ChainIndex();
  private readonly throttle = new Throttle(CHECKPOINT_SHARE);
  private checkpointTime = 0;
  private checkpointGeneration: bigint;
  /** The time spent so far on a checkpoint that is being made in slices. The board waits for it. */
  private unfinishedCheckpoint: number | undefined;
  /** Whether the seek is into the past, even if the board goes forward to get there. */
  private isRewinding = false;

  /** The board begins at the chain's start. */
  constructor(
    private readonly checkpoints: CheckpointCache,
    tip: ChainLink,
    private branchId: number,
  ) {
    this.board = new Board(tip.start.toPattern(), "auto");
    this.link = tip.start;
    this.checkpointGeneration = tip.start.generation;
    this.chain.follow(tip);
  }

  get position(): ChainPosition {
    return { link: this.link, generation: this.board.generation };
  }

  /** Whether all the edits of the board's generation have been applied. */
  get hasAllEdits(): boolean {
    return this.chain.after(this.link)?.generation !== this.board.generation;
  }

  /** Whether a position lies on the cursor's chain. */
  passes({ link, generation }: ChainPosition): boolean {
    const { chain: path } = this;
    return path.has(link) && generation <= (path.after(link)?.generation ?? generation);
  }

  /** Switches to another chain, and begins a seek along it. If it throws, nothing has changed. */
  follow(tip: ChainLink, branchId: number, generation: bigint): void {
    this.checkpoints.withRoom(() => tip.start.toPattern());
    this.chain.follow(tip);
    this.branchId = branchId;
    this.beginSeek(later(generation, tip.start.generation));
  }

  /**
   * Begins a seek. `isPast` says that the generation has been visited, so the user may go on
   * backwards.
   */
  seek(generation: bigint, isPast = false): void {
    checkMove(generation - this.board.generation);
    this.follow(this.chain.tip, this.branchId, generation);
    this.isRewinding ||= isPast && this.target !== undefined;
  }

  cancelSeek(): void {
    this.target = this.hasAllEdits ? undefined : this.board.generation;
    this.isRewinding = false;
  }

  /** Works on the seek, and returns whether it is over. A seek that throws is over too. */
  continueSeek(deadline: number): boolean {
    if (this.target !== undefined) this.travel(this.target, deadline);
    return this.target === undefined;
  }

  advance(generations: bigint, deadline: number): bigint {
    const { generation } = this.board;
    if (generations > 1n) checkMove(generations);
    this.target = undefined;
    this.isRewinding = false;
    this.travel(generation + later(generations, 0n), deadline);
    if (!this.hasAllEdits) this.target = this.board.generation;
    return this.board.generation - generation;
  }

  /** Takes `pattern` as the result of a new link, so that its edit need not be replayed. */
  adopt(link: ChainLink, branchId: number, pattern: PatternData): void {
    this.chain.follow(link);
    this.branchId = branchId;
    this.link = link;
    this.board.restore(pattern, this.board.algorithm);
  }

  /** Stores the present board as a checkpoint. */
  checkpoint(isPinned = false): void {
    const start = performance.now() - (this.unfinishedCheckpoint ?? 0);
    this.unfinishedCheckpoint = undefined;
    this.checkpoints.store(this.board, this.link, this.branchId, isPinned);
    if (!isPinned) this.throttle.record(start);
    this.checkpointTime = this.milliseconds;
    this.checkpointGeneration = this.board.generation;
  }

  /**
   * Sets the target, and restores the nearest board from which it can be reached by going forward.
   */
  private beginSeek(target: bigint): void {
    const { board, chain: path } = this;
    const isOnTheWay = board.generation <= target && this.passes(this.position);
    this.isRewinding ||= target < board.generation;
    for (let link = path.at(target), limit = target; ; link = link.previous) {
      const found = this.checkpoints.find(link, limit);
      if (isOnTheWay && link === this.link) {
        if (found && found.generation > board.generation) this.restore(found);
        break;
      }
      if (found || !isEditLink(link)) {
        this.restore(found);
        break;
      }
      limit = link.generation;
    }
    this.target = target;
    if (board.generation === target) this.cancelSeek();
  }

  private restore(checkpoint: Checkpoint | undefined): void {
    const { start } = this.chain.tip;
    if (checkpoint) {
      const { cells, rule, generation, algorithm, link } = checkpoint;
      const pattern = { tree: cells.tree, rule, generation, notes: start.notes };
      this.board.restore({ ...pattern, labels: labelsAt(link) }, algorithm);
    } else {
      this.board.restore(start.toPattern());
    }
    this.link = checkpoint?.link ?? start;
    this.unfinishedCheckpoint = undefined;
    this.checkpointTime = this.milliseconds;
    this.checkpointGeneration = this.board.generation;
  }

  private travel(target: bigint, deadline: number): void {
    const { board } = this;
    const wasSeeking = this.target !== undefined;
    this.target = undefined;
    let now = performance.now();
    do {
      if (this.hasAllEdits && board.generation < target) now = this.step(target, deadline, now);
      if (!this.hasAllEdits) now = this.replayEdits(deadline + EDIT_GRACE, now);
    } while (board.generation < target && now < deadline);
    if (wasSeeking && (board.generation < target || !this.hasAllEdits)) this.target = target;
    else this.isRewinding = false;
  }

  /** Makes one call of the engine, and returns the time after it. */
  private step(target: bigint, deadline: number, start: number): number {
    if (this.unfinishedCheckpoint !== undefined) return this.continueCheckpoint(deadline, start);
    const { board, checkpoints } = this;
    const left = target - board.generation;
    const next = this.chain.after(this.link);
    let stride = this.isRewinding ? rewindStride(left) : left;
    if (next) stride = earlier(stride, next.generation - board.generation);
    const slice = Math.min(deadline, start + CHECKPOINT_SPACING);
    const done = checkpoints.withRoom(() =>
      board.space.runMaintenance(slice) ? leapWithPastes(board, stride, slice) : 0n,
    );
    const now = performance.now();
    this.milliseconds += now - start;
    if (done === 0n || !this.hasAllEdits) return now;
    this.afterStep(now);
    return this.isCheckpointDue(left - done, now) ? this.continueCheckpoint(deadline, now) : now;
  }

  /** A snapshot of a large board takes longer than Pause may wait. Returns the time after the work. */
  private continueCheckpoint(deadline: number, start: number): number {
    const { board, checkpoints } = this;
    const isReady = checkpoints.prepare(board, Math.max(deadline, start + CHECKPOINT_SPACING));
    this.unfinishedCheckpoint = (this.unfinishedCheckpoint ?? 0) + performance.now() - start;
    if (isReady) {
      this.checkpoint();
      checkpoints.collectIfDue();
    }
    return performance.now();
  }

  private isCheckpointDue(left: bigint, now: number): boolean {
    const replayTime = this.milliseconds - this.checkpointTime - 2 * this.throttle.cost;
    if (replayTime >= CHECKPOINT_SPACING && this.throttle.isDue(now)) return true;
    if (!this.isRewinding || replayTime < CLOSE_SPACING) return false;
    return left > 0n && this.board.generation - this.checkpointGeneration >= left;
  }

  private replayEdits(deadline: number, start: number): number {
    let now = start;
    do {
      const link = this.chain.after(this.link) as EditLink;
      this.checkpoints.withRoom(() => replayEdit(this.board, link.edit));
      this.link = link;
      now = performance.now();
    } while (!this.hasAllEdits && now < deadline);
    this.milliseconds += now - start;
    if (this.hasAllEdits) this.afterStep(now);
    if (this.isCheckpointDue(0n, now)) this.checkpoint();
    return now;
  }
}

/**
 * How far to advance next in a seek into the past. Halving the last stretch leaves a checkpoint at
 * each distance, which keeps further steps back cheap. The seek first stops short of that stretch,
 * or HashLife would cross it in its longest leap.
 */
function rewindStride(left: bigint): bigint {
  return left > CLOSE_GENERATIONS ? left - CLOSE_GENERATIONS : (left + 1n) / 2n;
}

function checkMove(generations: bigint): void {
  if (generations >= MAX_MOVE) {
    throw new LimitError(`One move must be under the limit of 2^${MAX_LEVEL - 1} generations.`);
  }
}
