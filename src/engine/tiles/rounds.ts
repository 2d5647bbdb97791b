/*
 * How threads share a round of tiles, through the control words at the start of the tiles' memory.
 *
 * A round is cut into batches. `CLAIMS` holds the first batch that nobody has, above the one after
 * the last. The engine's thread takes them from the front and helpers from the back, so each keeps
 * to the same tiles from one generation to the next, and to its own cache. The arguments change only
 * once `FINISHED` has counted every batch, so whoever holds a claim may read them.
 *
 * The result cannot depend on who takes what: a tile's step writes only its own cells and its own
 * call, and each thread has its own wake marks.
 */
import type { TileKernel } from "../kernel/tile-kernel.ts";
import { ARGUMENTS, BATCH_SIZE, CLAIMS, FINISHED, HELPERS } from "../kernel/tile-layout.ts";
import { link } from "../kernel/wasm.ts";

const FRONT_SHIFT = 16;
const BACK_MASK = (1 << FRONT_SHIFT) - 1;
/** Of the batches that are left. A claim costs a cache line's trip between cores, so they are few. */
const SHARE_OF_A_CLAIM = 0.35;
/** A helper waits this long for another round. Waking it again takes far longer than a round does. */
const PATIENCE_MILLISECONDS = 2;
const SPINS_BETWEEN_CLOCK_READINGS = 1024;

/** What the engine sends a helper. There is a module for each parity. */
export interface Invitation {
  readonly memory: WebAssembly.Memory;
  readonly modules: readonly WebAssembly.Module[];
  /** The engine's own thread has desk 0. */
  readonly desk: number;
}

/** A stretch of the list, and how to step it. Places in memory are word offsets. */
export interface Round {
  readonly count: number;
  readonly phase: number;
  readonly parity: number;
  readonly list: number;
  /** 0 unless tiles are to be woken. */
  readonly calls: number;
  readonly firstDesk: number;
  readonly deskWords: number;
  readonly tileMarks: number;
  readonly groupMarks: number;
}

/** The order of the words at `ARGUMENTS`. */
const FIELDS: readonly (keyof Round)[] = [
  "count",
  "phase",
  "parity",
  "list",
  "calls",
  "firstDesk",
  "deskWords",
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
  return Math.ceil(count / BATCH_SIZE);
}

/** Steps some of a round's batches. */
export function stepRange(
  round: Round,
  kernels: readonly TileKernel[],
  desk: number,
  start: number,
  end: number,
): void {
  const { count, phase, list, calls } = round;
  const kernel = kernels[round.parity];
  const scratch = round.firstDesk + desk * round.deskWords;
  const tileMarks = scratch + round.tileMarks;
  const groupMarks = scratch + round.groupMarks;
  for (let first = start * BATCH_SIZE; first < end * BATCH_SIZE; first += BATCH_SIZE) {
    const length = Math.min(count - first, BATCH_SIZE);
    kernel(length, phase, list + first, calls && calls + first, scratch, tileMarks, groupMarks);
  }
}

/** Takes batches until none is left, and returns how many it stepped. */
export function stepBatches(
  words: Int32Array,
  kernels: readonly TileKernel[],
  desk: number,
): number {
  for (let stepped = 0; ; ) {
    const claims = Atomics.load(words, CLAIMS);
    const [front, back] = [claims >> FRONT_SHIFT, claims & BACK_MASK];
    if (front >= back) return stepped;
    const taken = Math.ceil((back - front) * SHARE_OF_A_CLAIM);
    const rest = desk === 0 ? claims + (taken << FRONT_SHIFT) : claims - taken;
    if (Atomics.compareExchange(words, CLAIMS, claims, rest) !== claims) continue;
    const start = desk === 0 ? front : back - taken;
    stepRange(published(words), kernels, desk, start, start + taken);
    if (desk !== 0) Atomics.add(words, FINISHED, taken);
    stepped += taken;
  }
}

/** Runs on a helper. It steps batches for as long as rounds keep coming. */
export function help({ memory, modules, desk }: Invitation): void {
  const kernels = modules.map((module) => link<TileKernel>(module, memory));
  const words = new Int32Array(memory.buffer);
  let idleSince: number | undefined;
  for (let spins = 0; ; ) {
    if (stepBatches(words, kernels, desk) > 0) idleSince = undefined;
    if (++spins % SPINS_BETWEEN_CLOCK_READINGS !== 0) continue;
    idleSince ??= performance.now();
    if (performance.now() - idleSince > PATIENCE_MILLISECONDS) break;
  }
  Atomics.sub(words, HELPERS, 1);
}
