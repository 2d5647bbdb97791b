import { lowestBit } from "../bits.ts";
import { alignDown, CENTRE, type Point } from "../tree.ts";
import { densityByte, drawBlock, type Pixels } from "./draw-block.ts";

/** A window on the plane: its top-left cell, and its size in pixels of 2^scale cells a side. */
export interface View extends Point {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

/**
 * What a view shows, one byte a pixel in reading order. At scale 0 a byte is the cell's state.
 * Further out it is 0 for no cells, else 1 to 255 by the square root of their density.
 * The corner is that of the view asked for, moved up and left onto the tree's grid.
 */
export interface Raster extends View {
  readonly values: Uint8Array<ArrayBuffer>;
}

/** Keeps the faintest density from rounding to nothing, however far out the view is. */
const MIN_DENSITY = 2 ** -100;

/** The sums are needed only while one raster is being built, so all builders share one array. */
let sharedSums = new Float32Array(0);

let spareBuffer: ArrayBuffer | undefined;

/**
 * Gives back the buffer of a raster that nothing will read again, for the next of that size. New
 * memory is mapped a page at a time as it is written, which is a third of the cost of a full screen.
 */
export function recycleRaster(buffer: ArrayBuffer): void {
  spareBuffer = buffer;
}

function clearedValues(size: number): Uint8Array<ArrayBuffer> {
  if (spareBuffer?.byteLength !== size) return new Uint8Array(size);
  const values = new Uint8Array(spareBuffer);
  spareBuffer = undefined;
  return values.fill(0);
}

/** Gathers cells into a raster. Every engine draws its own kind of storage through this. */
export class RasterBuilder {
  readonly view: View;
  private readonly values: Uint8Array<ArrayBuffer>;
  private readonly pixels: Pixels;
  /** The densities of pixels that are put together by `add`. It is cleared when first needed. */
  private sums: Float32Array | undefined;
  /** A cell's share of a pixel's width, and of its area. */
  private readonly cellWidth: number;
  private readonly cellShare: number;
  /** The view's corner, in pixels from `CENTRE`. */
  private readonly left: number;
  private readonly top: number;

  constructor(view: View) {
    this.view = { ...view, ...alignDown(view, view.scale) };
    const { scale, width, height } = view;
    this.values = clearedValues(width * height);
    this.pixels = { bytes: new DataView(this.values.buffer), scale, width, height };
    this.left = Number((this.view.x - CENTRE.x) >> BigInt(view.scale));
    this.top = Number((this.view.y - CENTRE.y) >> BigInt(view.scale));
    // Beyond this scale every block is in one of the four pixels around the centre.
    this.cellWidth = 2 ** -Math.min(view.scale, 64);
    this.cellShare = 4 ** -view.scale;
  }

  /**
   * The pixel at a block's corner, or undefined if it is out of view. Blocks count from `CENTRE`.
   */
  placeBlock(blockX: number, blockY: number, level: number): { x: number; y: number } | undefined {
    const { width, height } = this.view;
    const size = (1 << level) * this.cellWidth;
    const x = Math.floor(blockX * size) - this.left;
    const y = Math.floor(blockY * size) - this.top;
    return x < width && y < height && x + size > 0 && y + size > 0 ? { x, y } : undefined;
  }

  /** The first and last columns and rows of blocks that may be in view. This rules out many at once. */
  blocksInView(level: number): { left: number; top: number; right: number; bottom: number } {
    const { left, top, view } = this;
    const size = (1 << level) * this.cellWidth;
    return {
      left: Math.floor(left / size),
      top: Math.floor(top / size),
      right: Math.floor((left + view.width) / size),
      bottom: Math.floor((top + view.height) / size),
    };
  }

  /** Adds to one pixel: a number of cells, or at scale 0 the state. */
  add(x: number, y: number, cells: number): void {
    const { scale, width, height } = this.view;
    if (cells === 0 || x < 0 || y < 0 || x >= width || y >= height) return;
    if (scale === 0) {
      this.values[y * width + x] = cells;
      return;
    }
    this.sums ??= clearedSums(width * height);
    // At extreme scales the product is 0 × Infinity, which is NaN.
    this.sums[y * width + x] += Math.max(cells * this.cellShare || 0, MIN_DENSITY);
  }

  /**
   * Draws a square of up to 32×32 cells that is wider than a pixel, with its corner at pixel (x, y).
   * Bit 0 of a row is its leftmost cell. At scale 0, every live cell is given state 1.
   */
  addBlock(x: number, y: number, rows: Int32Array): void {
    drawBlock(this.pixels, x, y, rows);
  }

  /** Like `addBlock` at scale 0, for cells that each have a state of their own. */
  addStates(
    x: number,
    y: number,
    rows: Int32Array,
    stateAt: (column: number, row: number) => number,
  ): void {
    for (let row = 0; row < rows.length; row++) {
      for (let cells = rows[row]; cells !== 0; cells &= cells - 1) {
        const column = lowestBit(cells);
        this.add(x + column, y + row, stateAt(column, row));
      }
    }
  }

  finish(): Raster {
    const { sums, values, view } = this;
    for (let index = 0; sums && index < values.length; index++) {
      if (sums[index] !== 0) values[index] = densityByte(sums[index]);
    }
    return { ...view, values };
  }
}

function clearedSums(size: number): Float32Array {
  if (sharedSums.length < size) sharedSums = new Float32Array(size);
  return sharedSums.fill(0, 0, size);
}
