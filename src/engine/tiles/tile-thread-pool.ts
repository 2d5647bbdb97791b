import { type HelperThread, threads } from "../../platform/threads.ts";
import type { CompiledRule } from "../kernel/compiled-rule.ts";
import type { TileKernel } from "../kernel/tile-kernel.ts";
import { CLAIMS, FINISHED, HELPERS } from "../kernel/tile-layout.ts";
import {
  batchesOf,
  type HelperSetup,
  publish,
  type Round,
  stepBatches,
  stepRange,
} from "./rounds.ts";
import type { TileGrid } from "./tile-grid.ts";

/** With fewer for each thread, passing cache lines to and fro costs more than is saved. */
const MIN_TILES_PER_THREAD = 96;
/**
 * Helpers start after this many tile steps. A long pause halves the count so far, so a run at a
 * limited speed never starts any.
 */
const TILE_STEPS_BEFORE_HELPERS = 800_000;
/** The most tiles in a round. The engine can be interrupted only between rounds. */
const MAX_ROUND_ALONE = 2048;
const MAX_ROUND_SHARED = 32_768;
/* In milliseconds. */
const LONG_PAUSE = 10;
/**
 * A longer wait for a helper's batch means that it has lost its core. The pool then backs off, and
 * steps alone for a multiple of the wait.
 */
const LONG_WAIT = 1;
const BACK_OFF_PER_WAIT = 10;
/**
 * Time without long waits is deducted from a back-off, up to this much, since one wait means
 * little.
 */
const MAX_BACK_OFF_CREDIT = 50;

/** Only one pool has helpers at a time. They end with its engine, so that its memory can be freed. */
let activePool: TileThreadPool | undefined;

/**
 * Steps rounds of tiles on this thread, with helper threads when they would save time. See
 * rounds.ts.
 */
export class TileThreadPool {
  private kernels: TileKernel[] = [];
  /** The kernel that `kernels` were linked from. It changes when the rule is minimised. */
  private linkedKernel: unknown;
  private helpers: HelperThread[] = [];
  private recentTileSteps = 0;
  private lastTime = 0;
  private backOffUntil = 0;

  constructor(
    private readonly grid: TileGrid,
    private readonly rule: CompiledRule,
  ) {}

  /** Steps some of the awake tiles from index `start`, and returns how many. */
  stepRound(start: number, buffer: number, parity: number, wakes: boolean): number {
    const { list, requests, upcoming, listLength } = this.grid;
    if (this.linkedKernel !== this.rule.tileKernel(0)) this.link();
    const left = listLength - start;
    // Rounds are of equal size, since a small last one could not be shared.
    const rounds = Math.ceil(left / (this.wouldShare(left) ? MAX_ROUND_SHARED : MAX_ROUND_ALONE));
    const count = left && Math.ceil(left / rounds);
    const round: Round = {
      count,
      buffer,
      parity,
      list: list.byteOffset / 4 + start,
      requests: wakes ? requests.byteOffset / 4 + start : 0,
      firstThreadArea: upcoming.firstThreadArea,
      threadAreaWords: upcoming.threadAreaWords,
      tileMarks: upcoming.tileMarks,
      groupMarks: upcoming.groupMarks,
    };
    if (this.prepareHelpers(count)) this.share(round);
    else stepRange(round, this.kernels, 0, 0, batchesOf(round));
    this.rule.recordSteps(count);
    return count;
  }

  private wouldShare(count: number): boolean {
    return this.helpers.length > 0 && count >= 2 * MIN_TILES_PER_THREAD;
  }

  stopHelpers(): void {
    for (const helper of this.helpers) helper.terminate();
    this.helpers = [];
    this.recentTileSteps = 0;
    if (activePool === this) activePool = undefined;
  }

  private link(): void {
    const { rule, grid } = this;
    this.linkedKernel = rule.tileKernel(0);
    this.kernels = [0, 1].map((parity) => rule.tileKernel(parity).on(grid.memory));
  }

  private share(round: Round): void {
    const { words, upcoming } = this.grid;
    publish(words, round);
    const others = batchesOf(round) - stepBatches(words, this.kernels, 0);
    const start = performance.now();
    while (Atomics.load(words, FINISHED) < others);
    this.lastTime = performance.now();
    const wait = this.lastTime - start;
    if (wait > LONG_WAIT)
      this.backOffUntil =
        Math.max(this.backOffUntil, this.lastTime - MAX_BACK_OFF_CREDIT) + BACK_OFF_PER_WAIT * wait;
    if (round.requests !== 0) upcoming.gather();
  }

  private prepareHelpers(count: number): boolean {
    const { memory, words, threadCount } = this.grid;
    const wanted =
      Math.min(threads.count, threadCount, Math.floor(count / MIN_TILES_PER_THREAD)) - 1;
    if (wanted < 1 || !threads.start || words.buffer instanceof ArrayBuffer) return false;
    const now = performance.now();
    const isFlatOut = now - this.lastTime < LONG_PAUSE;
    this.lastTime = now;
    if (this.helpers.length === 0) {
      this.recentTileSteps = (isFlatOut ? this.recentTileSteps : this.recentTileSteps / 2) + count;
      if (this.recentTileSteps < TILE_STEPS_BEFORE_HELPERS) return false;
      activePool?.stopHelpers();
      activePool = this;
      this.grid.isSharedWithHelpers = true;
      words[HELPERS] = 0;
      words[CLAIMS] = 0;
    }
    if (now < this.backOffUntil || !isFlatOut) return false;
    if (Atomics.load(words, HELPERS) > 0 && this.helpers.length >= wanted) return true;

    const present = Atomics.load(words, HELPERS) === 0 ? 0 : this.helpers.length;
    while (this.helpers.length < wanted) this.helpers.push(threads.start());
    // A helper goes idle while the rule is minimised, and so comes here for the new kernel.
    const modules = [0, 1].map((parity) => this.rule.tileKernel(parity).moduleFor(memory));
    Atomics.add(words, HELPERS, this.helpers.length - present);
    for (let thread = present + 1; thread <= this.helpers.length; thread++) {
      this.helpers[thread - 1].postMessage({ memory, modules, thread } satisfies HelperSetup);
    }
    return true;
  }
}
