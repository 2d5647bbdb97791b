import { type HelperThread, threads } from "../../platform/threads.ts";
import { HelperTiming } from "../helper-timing.ts";
import type { CompiledRule } from "../kernel/compiled-rule.ts";
import type { TileKernel } from "../kernel/tile-kernel.ts";
import { CLAIMS, FINISHED, HELPERS } from "../kernel/tile-layout.ts";
import {
  batchesOf,
  publish,
  type Round,
  stepBatches,
  stepRange,
  type TileHelperSetup,
} from "./rounds.ts";
import type { TileGrid } from "./tile-grid.ts";

/** With fewer for each thread, passing cache lines to and fro costs more than is saved. */
const MIN_TILES_PER_THREAD = 96;
const MILLISECONDS_PER_TILE_STEP = 0.000_04;
/** The most tiles in a round. The engine can be interrupted only between rounds. */
const MAX_ROUND_ALONE = 2048;
const MAX_ROUND_SHARED = 32_768;

/** Only one pool has helpers at a time. They end with its engine, so that its memory can be freed. */
let activePool: TileThreadPool | undefined;

/**
 * Steps rounds of tiles on this thread, with helper threads when they would save time. See
 * rounds.ts.
 */
export class TileThreadPool {
  /** How many generations the present advance has left, which tells whether helpers will pay. */
  generationsAhead = 0;

  private kernels: TileKernel[] = [];
  /** The kernel that `kernels` were linked from. It changes when the rule is minimised. */
  private linkedKernel: unknown;
  private helpers: HelperThread[] = [];
  private readonly timing = new HelperTiming();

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
    this.timing.endWork();
    this.rule.recordSteps(count);
    return count;
  }

  private wouldShare(count: number): boolean {
    return this.helpers.length > 0 && count >= 2 * MIN_TILES_PER_THREAD;
  }

  stopHelpers(): void {
    for (const helper of this.helpers) helper.terminate();
    this.helpers = [];
    this.timing.reset();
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
    this.timing.waitUntil(() => Atomics.load(words, FINISHED) >= others);
    if (round.requests !== 0) upcoming.gather();
  }

  private prepareHelpers(count: number): boolean {
    const { memory, words, threadCount } = this.grid;
    const wanted =
      Math.min(threads.count, threadCount, Math.floor(count / MIN_TILES_PER_THREAD)) - 1;
    if (wanted < 1 || !threads.start || words.buffer instanceof ArrayBuffer) return false;
    if (!this.timing.beginWork(count * this.generationsAhead * MILLISECONDS_PER_TILE_STEP))
      return false;
    if (this.helpers.length === 0) {
      // A terminated helper may run on for a while. If it took a batch of a new round, it might never finish it.
      if (this.grid.isSharedWithHelpers) return false;
      activePool?.stopHelpers();
      activePool = this;
      this.grid.isSharedWithHelpers = true;
      words[HELPERS] = 0;
      words[CLAIMS] = 0;
    }
    if (Atomics.load(words, HELPERS) > 0 && this.helpers.length >= wanted) return true;

    const present = Atomics.load(words, HELPERS) === 0 ? 0 : this.helpers.length;
    while (this.helpers.length < wanted) this.helpers.push(threads.start());
    // A helper goes idle while the rule is minimised, and so comes here for the new kernel.
    const modules = [0, 1].map((parity) => this.rule.tileKernel(parity).moduleFor(memory));
    Atomics.add(words, HELPERS, this.helpers.length - present);
    for (let thread = present + 1; thread <= this.helpers.length; thread++) {
      this.helpers[thread - 1].postMessage({
        kind: "tiles",
        memory,
        modules,
        thread,
      } satisfies TileHelperSetup);
    }
    return true;
  }
}
