/*
 * How threads share a round of tiles, through the control words at the start of the tiles' memory.
 *
 * A round is cut into batches. `CLAIMS` holds the range of unclaimed batches: its start in the high
 * 16 bits, and its end in the low.
 *
 * The engine's thread takes them from the front and helpers from the back, so each keeps to the
 * same tiles from one generation to the next, and to its own cache. The arguments change only once
 * `FINISHED` has counted every batch, so whoever holds a claim may read them.
 *
 * The result cannot depend on who takes what: a tile's step writes only its own cells and its own
 * request, and each thread has its own wake marks.
 */

import { instantiate } from "../../platform/wasm/function-builder.ts";
import { spinUntilIdle } from "../helper-timing.ts";
import type { TileKernel } from "../kernel/tile-kernel.ts";
import { ARGUMENTS, CLAIMS, FINISHED, HELPERS, TILES_PER_BATCH } from "../kernel/tile-layout.ts";

const FRONT_SHIFT = 16;
const BACK_MASK = (1 << FRONT_SHIFT) - 1;
/**
 * A thread claims this share of the batches that are left. Claims are kept few, because each one
 * moves a cache line between cores.
 */
const SHARE_OF_A_CLAIM = 0.35;

/** What the engine sends a helper thread. `modules` has the tile kernel for each parity. */
export interface TileHelperSetup {
  readonly kind: "tiles";
  readonly memory: WebAssembly.Memory;
  readonly modules: readonly WebAssembly.Module[];
  /** The helper's number, which picks its area of the memory. The engine's own thread is 0. */
  readonly thread: number;
}

/** A part of the list of awake tiles, and how to step it. Places in memory are word offsets. */
export interface Round {
  readonly count: number;
  readonly buffer: number;
  readonly parity: number;
  readonly list: number;
  /** 0 unless tiles are to be woken. */
  readonly requests: number;
  readonly firstThreadArea: number;
  readonly threadAreaWords: number;
  readonly tileMarks: number;
  readonly groupMarks: number;
}

/** The order of the words at `ARGUMENTS`. */
const FIELDS: readonly (keyof Round)[] = [
  "count",
  "buffer",
  "parity",
  "list",
  "requests",
  "firstThreadArea",
  "threadAreaWords",
  "tileMarks",
  "groupMarks",
];

/** Lets helpers begin on a round. */
export function publish(words: Int32Array, round: Round): void {
  words.set(
    FIELDS.map((field) => round[field]),
    ARGUMENTS,
  );
  words[FINISHED] = 0;
  Atomics.store(words, CLAIMS, batchesOf(round));
}

function published(words: Int32Array): Round {
  const round = {} as Record<keyof Round, number>;
  FIELDS.forEach((field, index) => {
    round[field] = words[ARGUMENTS + index];
  });
  return round;
}

export function batchesOf({ count }: Round): number {
  return Math.ceil(count / TILES_PER_BATCH);
}

/** Steps some of a round's batches. */
export function stepRange(
  round: Round,
  kernels: readonly TileKernel[],
  thread: number,
  start: number,
  end: number,
): void {
  const { count, buffer, list, requests } = round;
  const kernel = kernels[round.parity];
  const scratch = round.firstThreadArea + thread * round.threadAreaWords;
  const tileMarks = scratch + round.tileMarks;
  const groupMarks = scratch + round.groupMarks;
  for (
    let first = start * TILES_PER_BATCH;
    first < end * TILES_PER_BATCH;
    first += TILES_PER_BATCH
  ) {
    const length = Math.min(count - first, TILES_PER_BATCH);
    kernel(
      length,
      buffer,
      list + first,
      requests && requests + first,
      scratch,
      tileMarks,
      groupMarks,
    );
  }
}

/** Takes batches until none is left, and returns how many it stepped. */
export function stepBatches(
  words: Int32Array,
  kernels: readonly TileKernel[],
  thread: number,
): number {
  for (let stepped = 0; ; ) {
    const claims = Atomics.load(words, CLAIMS);
    const [front, back] = [claims >> FRONT_SHIFT, claims & BACK_MASK];
    if (front >= back) return stepped;
    const taken = Math.ceil((back - front) * SHARE_OF_A_CLAIM);
    const rest = thread === 0 ? claims + (taken << FRONT_SHIFT) : claims - taken;
    if (Atomics.compareExchange(words, CLAIMS, claims, rest) !== claims) continue;
    const start = thread === 0 ? front : back - taken;
    stepRange(published(words), kernels, thread, start, start + taken);
    if (thread !== 0) Atomics.add(words, FINISHED, taken);
    stepped += taken;
  }
}

/** Runs on a helper. It steps batches for as long as rounds keep coming. */
export function helpWithTiles({ memory, modules, thread }: TileHelperSetup): void {
  const kernels = modules.map((module) => instantiate<TileKernel>(module, memory));
  const words = new Int32Array(memory.buffer);
  spinUntilIdle(() => stepBatches(words, kernels, thread) > 0);
  Atomics.sub(words, HELPERS, 1);
}
