/*
 * The WebAssembly memory in which one chunk at a time is stepped. Chunks themselves are plain arrays.
 *
 *   | masks | staged | padded | rows | columns | window | result |
 *
 * `staged` holds some rows of a chunk, on their way to the window or while they are overwritten. `padded`
 * holds a result that is smaller than its box, with dead cells around it.
 */

import { fixedMemory } from "../../platform/memory.ts";
import { VECTOR_BYTES } from "../../platform/wasm/instructions.ts";
import type { Work } from "../../platform/work.ts";
import { offsetIn, type Rect, sizeOf } from "../../rules/grid/rect.ts";
import {
  copyCells,
  copyLiveCells,
  MASK_ONES,
  MASKS,
  MASKS_END,
  overwriteCells,
} from "./byte-kernels.ts";
import type { Chunk, ChunkChange } from "./chunk-grid.ts";
import type { ChunkKernel } from "./chunk-kernel.ts";

const REGIONS = ["staged", "padded", "rows", "columns", "window", "result"] as const;

/** The memory of a disposed stepper is used again. Making one is slow, and hosts allow few. */
let spareMemory: WebAssembly.Memory | undefined;

export class ChunkStepper {
  /** The arrays of changes that have been made, to be used again. Allocating one costs more than stepping it. */
  spareRows: Uint8Array[] = [];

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
    this.bytes.fill(0, MASKS, MASKS_END).fill(0xff, MASKS, MASKS + MASK_ONES);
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
    this.bytes.set(cells.subarray(first, first + (height - 1) * side + width), at.staged);
    copyLiveCells.on(this.memory)(
      at.staged,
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
   * Returns what becomes of a chunk, which covers `whole`, or undefined if nothing changes. Within `box`,
   * the cells in `stepped` take the result of the last step, and the rest die.
   */
  finish(
    old: Chunk | undefined,
    whole: Rect,
    box: Rect,
    stepped: Rect | undefined,
  ): ChunkChange | undefined {
    if (!old && !stepped) return undefined;
    const { bytes, side, at } = this;
    const { width, height } = sizeOf(box);
    const [start, length] = [((box.top - whole.top) | 0) * side, height * side];
    if (old) bytes.set(old.cells.subarray(start, start + length), at.staged);
    else bytes.fill(0, at.staged, at.staged + length);
    const target = at.staged + ((box.left - whole.left) | 0);
    const gain = overwriteCells.on(this.memory)(
      this.resultFilling(box, stepped),
      target,
      side,
      width,
      height,
      at.rows,
      at.columns,
    );

    const [top, bottom] = this.extentOf(at.rows, height);
    if (top > bottom) return undefined;
    const [left, right] = this.extentOf(at.columns, width);
    const rows = this.spareRows.pop() ?? new Uint8Array(side * side);
    rows.set(bytes.subarray(at.staged + top * side, at.staged + (bottom + 1) * side));
    const changed = {
      left: box.left + left,
      top: box.top + top,
      right: box.left + right,
      bottom: box.top + bottom,
    };
    return { box: changed, rows, gain };
  }

  dispose(): void {
    // On a second call, another stepper may already be using the memory.
    if (!this.isDisposed) spareMemory = this.memory;
    this.isDisposed = true;
  }

  /** The address of the next cells for all of a box. */
  private resultFilling(box: Rect, stepped: Rect | undefined): number {
    const { side, at } = this;
    const { width, height } = sizeOf(box);
    const size = stepped && sizeOf(stepped);
    if (size?.width === width && size.height === height) return at.result;
    this.bytes.fill(0, at.padded, at.padded + height * side);
    if (stepped && size) {
      const corner = at.padded + offsetIn(box, stepped, side);
      copyCells.on(this.memory)(at.result, side, corner, side, size.width, size.height);
    }
    return at.padded;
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
