/*
 * The WebAssembly memory in which one chunk at a time is stepped. Chunks themselves are plain arrays.
 *
 *   | masks | before | after | rows | columns | window | result |
 *
 * `before` and `after` are a chunk each. `before` also stages each chunk on its way to the window.
 */

import { fixedMemory } from "../../platform/memory.ts";
import { VECTOR_BYTES } from "../../platform/wasm/instructions.ts";
import type { Work } from "../../platform/work.ts";
import { offsetIn, type Rect, sizeOf } from "../../rules/grid/rect.ts";
import { compareCells, copyCells, copyLiveCells, MASKS, MASKS_END } from "./byte-kernels.ts";
import type { Chunk } from "./chunk-grid.ts";
import type { ChunkKernel } from "./chunk-kernel.ts";

const REGIONS = ["before", "after", "rows", "columns", "window", "result"] as const;

/** The memory of a disposed stepper is used again. Making one is slow, and hosts allow few. */
let spareMemory: WebAssembly.Memory | undefined;

export class ChunkStepper {
  /** The arrays of replaced chunks, to be used again. Allocating one costs more than stepping it. */
  spareCells: Uint8Array[] = [];

  private readonly memory: WebAssembly.Memory;
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  private readonly window: Uint8Array;
  private readonly result: Uint8Array;
  /** The size of the box that is in the window. */
  private seen = { width: 0, height: 0 };
  private readonly at = {} as Record<(typeof REGIONS)[number], number>;
  private isDisposed = false;

  constructor(
    private readonly side: number,
    range: number,
    private readonly kernel: ChunkKernel,
  ) {
    const span = side + 2 * range;
    const sizes = [side * side, side * side, side, side, span * span, side * side];
    let end = MASKS_END;
    for (const [index, region] of REGIONS.entries()) {
      this.at[region] = end;
      end += VECTOR_BYTES * (Math.ceil(sizes[index] / VECTOR_BYTES) + 1);
    }
    const memory = fixedMemory(end, spareMemory);
    spareMemory = undefined;
    this.memory = memory;
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.window = this.bytes.subarray(this.at.window);
    this.result = this.bytes.subarray(this.at.result);
    this.bytes.fill(0, MASKS, MASKS_END).fill(0xff, MASKS, MASKS + VECTOR_BYTES);
  }

  /** Empties the window, and sizes it for a box. */
  clearWindow(seen: Rect): void {
    const { window } = this.at;
    this.seen = sizeOf(seen);
    this.words.fill(0, window >> 2, (window + this.seen.width * this.seen.height + 3) >> 2);
  }

  /** Copies the live cells in `part` of a chunk, which covers `whole`, to a place in the window. */
  copyToWindow(cells: Uint8Array, whole: Rect, part: Rect, column: number, row: number): void {
    const { side, at } = this;
    const stride = this.seen.width;
    const { width, height } = sizeOf(part);
    const first = offsetIn(whole, part, side);
    this.bytes.set(cells.subarray(first, first + (height - 1) * side + width), at.before);
    copyLiveCells.on(this.memory)(
      at.before,
      side,
      at.window + row * stride + column,
      stride,
      width,
      height,
    );
  }

  /** Steps an area, whose surroundings must be in the window. */
  step({ left, top }: Rect, phase: number): Work {
    const { window, result, side, seen } = this;
    return this.kernel({
      window,
      width: seen.width,
      height: seen.height,
      result,
      side,
      left,
      top,
      phase,
    });
  }

  /**
   * Returns the chunk that follows `old`, and a box around the changes, or undefined if there are
   * none. Within `box`, the cells in `stepped` take the result of the last step, and the rest die.
   */
  finish(
    old: Chunk | undefined,
    whole: Rect,
    box: Rect,
    stepped: Rect | undefined,
  ): { chunk: Chunk | undefined; box: Rect } | undefined {
    if (!old && !stepped) return undefined;
    const { memory, bytes, side, at } = this;
    const { width, height } = sizeOf(box);
    const band = { ...whole, top: box.top };
    const [start, length] = [offsetIn(whole, band, side), height * side];
    for (const place of [at.before, at.after]) {
      if (old) bytes.set(old.cells.subarray(start, start + length), place);
      else this.words.fill(0, place >> 2, (place + length) >> 2);
    }
    const size = stepped && sizeOf(stepped);
    if (size?.width !== width || size.height !== height) {
      for (let row = at.after + offsetIn(band, box, side); row < at.after + length; row += side) {
        bytes.fill(0, row, row + width);
      }
    }
    if (stepped && size) {
      copyCells.on(memory)(
        at.result,
        side,
        at.after + offsetIn(band, stepped, side),
        side,
        size.width,
        size.height,
      );
    }

    compareCells.on(memory)(at.before, at.after, side, height, at.rows, at.columns);
    const [top, bottom] = this.extentOf(at.rows, height);
    if (top > bottom) return undefined;
    const [left, right] = this.extentOf(at.columns, side);
    const changed = {
      left: whole.left + left,
      top: box.top + top,
      right: whole.left + right,
      bottom: box.top + bottom,
    };
    const population = (old?.population ?? 0) + this.words[(at.columns + side) >> 2];
    if (population === 0) return { chunk: undefined, box: changed };
    const cells = this.spareCells.pop() ?? new Uint8Array(side * side);
    if (old) cells.set(old.cells);
    else cells.fill(0);
    cells.set(bytes.subarray(at.after, at.after + length), start);
    return { chunk: { cells, population }, box: changed };
  }

  dispose(): void {
    // On a second call, another stepper may already be using the memory.
    if (!this.isDisposed) spareMemory = this.memory;
    this.isDisposed = true;
  }

  /** The indices of the first and last bytes that are not zero, counted from `start`. */
  private extentOf(start: number, length: number): [number, number] {
    const { bytes } = this;
    let [first, last] = [0, length - 1];
    while (first < length && bytes[start + first] === 0) first++;
    while (last >= first && bytes[start + last] === 0) last--;
    return [first, last];
  }
}
