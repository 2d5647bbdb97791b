/*
 * How threads share a round of tiles, through the control words at the start of the tiles' memory.
 *
 * A round is cut into batches. `CLAIMS` holds the first batch that nobody has, above the one after
 * the last. The engine's thread takes them from the front and helpers from the back, so each keeps
 * to the same tiles from one generation to the next, and to its own cache. The arguments change only
 * once `FINISHED` has counted every batch, so whoever holds a claim may read them.
 *
 * The result cannot depend on who takes what: a tile's step writes only its own cells and its own
 * call, and wake marks are only ever set.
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
}

/** Steps some of the round's batches. */
export function stepRange(
  words: Int32Array,
  kernels: readonly TileKernel[],
  start: number,
  end: number,
): void {
  const kernel = kernels[words[ARGUMENTS + 1]];
  for (let first = start * BATCH_SIZE; first < end * BATCH_SIZE; first += BATCH_SIZE) {
    const count = Math.min(words[ARGUMENTS] - first, BATCH_SIZE);
    kernel(
      first,
      count,
      words[ARGUMENTS + 2],
      words[ARGUMENTS + 3],
      words[ARGUMENTS + 4],
      words[ARGUMENTS + 5],
    );
  }
}

/** Takes batches from one end until none is left, and returns how many it stepped. */
export function stepBatches(
  words: Int32Array,
  kernels: readonly TileKernel[],
  end: "front" | "back",
): number {
  for (let stepped = 0; ; ) {
    const claims = Atomics.load(words, CLAIMS);
    const [front, back] = [claims >> FRONT_SHIFT, claims & BACK_MASK];
    if (front >= back) return stepped;
    const taken = Math.ceil((back - front) * SHARE_OF_A_CLAIM);
    const rest = end === "front" ? claims + (taken << FRONT_SHIFT) : claims - taken;
    if (Atomics.compareExchange(words, CLAIMS, claims, rest) !== claims) continue;
    const start = end === "front" ? front : back - taken;
    stepRange(words, kernels, start, start + taken);
    if (end === "back") Atomics.add(words, FINISHED, taken);
    stepped += taken;
  }
}

/** A helper serves one engine, so it links the kernels once. */
let linked: TileKernel[] | undefined;

/** Runs on a helper. It steps batches for as long as rounds keep coming. */
export function help({ memory, modules }: Invitation): void {
  linked ??= modules.map((module) => link<TileKernel>(module, memory));
  const words = new Int32Array(memory.buffer);
  let idleSince: number | undefined;
  for (let spins = 0; ; ) {
    if (stepBatches(words, linked, "back") > 0) idleSince = undefined;
    if (++spins % SPINS_BETWEEN_CLOCK_READINGS !== 0) continue;
    idleSince ??= performance.now();
    if (performance.now() - idleSince > PATIENCE_MILLISECONDS) break;
  }
  Atomics.sub(words, HELPERS, 1);
}
