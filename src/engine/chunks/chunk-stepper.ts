import type { Work } from "../../platform/work.ts";
import { offsetIn, type Rect, sizeOf } from "../../rules/grid/rect.ts";
import { compareCells, copyCells, copyLiveCells } from "./byte-kernels.ts";
import type { Chunk, ChunkChange } from "./chunk-grid.ts";
import type { ChunkKernel } from "./chunk-kernel.ts";
import type { ChunkMemory } from "./chunk-memory.ts";

/** Steps one chunk at a time: its surroundings are copied to a window, and the result goes to a slot. */
export class ChunkStepper {
  /** The size of the box that is in the window. */
  private seen = { width: 0, height: 0 };
  /** The slot that holds the last result, until a change takes it over. */
  private result: number | undefined;

  constructor(
    private readonly home: ChunkMemory,
    private readonly kernel: ChunkKernel,
  ) {}

  /** Empties the window, and sizes it for a box. */
  clearWindow(seen: Rect): void {
    const { bytes, window } = this.home;
    this.seen = sizeOf(seen);
    bytes.fill(0, window, window + this.seen.width * this.seen.height);
  }

  /** Copies the live cells in `part` of a chunk, which covers `whole`, to a place in the window. */
  copyToWindow({ slot }: Chunk, whole: Rect, part: Rect, column: number, row: number): void {
    const { memory, side, window } = this.home;
    const stride = this.seen.width;
    const { width, height } = sizeOf(part);
    const [from, to] = [slot + offsetIn(whole, part, side), window + row * stride + column];
    copyLiveCells.on(memory)(from, side, to, stride, width, height);
  }

  /** Steps an area, whose surroundings must be in the window. */
  step({ left, top }: Rect, phase: number): Work {
    const { home, seen } = this;
    this.result ??= home.allocate();
    return this.kernel({
      window: home.bytes.subarray(home.window),
      width: seen.width,
      height: seen.height,
      result: home.cellsOf(this.result),
      side: home.side,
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
    const { memory, side, blank, rows, columns } = this.home;
    const { width, height } = sizeOf(box);
    const slot = this.resultFilling(box, stepped);
    const before = (old?.slot ?? blank) + offsetIn(whole, box, side);
    const gain = compareCells.on(memory)(before, slot, side, width, height, rows, columns);

    const [top, bottom] = this.extentOf(rows, height);
    if (top > bottom) return undefined;
    const [left, right] = this.extentOf(columns, width);
    const changed = {
      left: box.left + left,
      top: box.top + top,
      right: box.left + right,
      bottom: box.top + bottom,
    };
    this.result = undefined;
    return { box: changed, slot, corner: slot + top * side + left, gain };
  }

  /** Widens the result with dead cells until it is of all of a box, and returns its slot. */
  private resultFilling(box: Rect, stepped: Rect | undefined): number {
    const { home, result } = this;
    const { memory, side } = home;
    const { width, height } = sizeOf(box);
    const size = stepped && sizeOf(stepped);
    if (result !== undefined && size?.width === width && size.height === height) return result;
    this.result = home.allocate();
    home.bytes.fill(0, this.result, this.result + height * side);
    if (result === undefined) return this.result;
    if (stepped && size) {
      const corner = this.result + offsetIn(box, stepped, side);
      copyCells.on(memory)(result, side, corner, side, size.width, size.height);
    }
    home.free(result);
    return this.result;
  }

  /** The indices of the first and last bytes that are not zero, counted from `start`. */
  private extentOf(start: number, length: number): [number, number] {
    const { bytes } = this.home;
    let [first, last] = [0, length - 1];
    while (first < length && bytes[start + first] === 0) first++;
    while (last >= first && bytes[start + last] === 0) last--;
    return [first, last];
  }
}
