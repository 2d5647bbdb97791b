import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import { addressOf, i32, VECTOR_BYTES, v128 } from "../../platform/wasm/instructions.ts";
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";
import { lowestBit } from "../../space/bits.ts";
import { type Raster, RasterBuilder, type View } from "../../space/queries/raster.ts";
import { type Bounds, CENTRE } from "../../space/tree.ts";
import {
  PLANE_BYTES,
  PLANE_WORDS,
  TILE_LEVEL,
  TILE_SIDE,
  wordOfRow,
} from "../kernel/tile-layout.ts";
import { UNCOUNTED } from "./tile-flags.ts";
import type { TileGrid } from "./tile-grid.ts";

/** Counts the cells of a tile that are not dead, given the first word of its planes. */
type CountKernel = (first: number, planes: number) => number;

const countKernel = new LazyKernel<CountKernel>(() => {
  const code = new FunctionBuilder(2);
  const [first, planes] = code.parameters;
  const start = code.keep(addressOf(first));
  const parts = Array.from({ length: PLANE_BYTES / VECTOR_BYTES }, () => code.keep(v128.zero()));
  code.forEach(i32.multiply(planes, PLANE_BYTES), PLANE_BYTES, (offset) => {
    const plane = code.keep(i32.add(start, offset));
    for (const [index, part] of parts.entries()) {
      code.emit(part.set(v128.or(part, v128.load(plane, index * VECTOR_BYTES))));
    }
  });
  const sums = v128.sumOfBytes(parts.map(v128.bitsInBytes).reduce(v128.addBytes));
  code.result = code.foldLanes(sums, v128.add);
  return code;
});

/** Analysis asks for the population in every generation, so each tile's count is cached. */
export function countTiles(grid: TileGrid, buffer: number): number {
  const { flags, populations, planes } = grid;
  const { end } = grid.map;
  const count = countKernel.on(grid.memory);
  const uncounted = UNCOUNTED << buffer;
  let total = 0;
  grid.hasClearedFlags = true;
  for (let tile = 0; tile < end; tile++) {
    if (flags[tile] & uncounted) {
      populations[2 * tile + buffer] = count(grid.cellsOf(tile, buffer), planes);
      flags[tile] &= ~uncounted;
    }
    total += populations[2 * tile + buffer];
  }
  return total;
}

/** The box around the cells, or undefined if there are none. */
export function boundsOfTiles(grid: TileGrid, buffer: number): Bounds | undefined {
  if (countTiles(grid, buffer) === 0) return undefined;
  const { map, words, planes, populations } = grid;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let tile = 1; tile < map.end; tile++) {
    if (populations[2 * tile + buffer] === 0) continue;
    const x = map.xs[tile] * TILE_SIDE;
    const y = map.ys[tile] * TILE_SIDE;
    if (x >= left && y >= top && x + TILE_SIDE - 1 <= right && y + TILE_SIDE - 1 <= bottom)
      continue;
    for (let row = 0; row < planes * TILE_SIDE; row++) {
      const place = row % TILE_SIDE;
      const cells = words[grid.cellsOf(tile, buffer) + row - place + wordOfRow(place)];
      if (cells === 0) continue;
      left = Math.min(left, x + lowestBit(cells));
      right = Math.max(right, x + TILE_SIDE - 1 - Math.clz32(cells));
      top = Math.min(top, y + place);
      bottom = Math.max(bottom, y + place);
    }
  }
  const [x, y] = [BigInt(left), BigInt(top)];
  return {
    x: CENTRE.x + x,
    y: CENTRE.y + y,
    width: BigInt(right) - x + 1n,
    height: BigInt(bottom) - y + 1n,
  };
}

/** What a view shows of the tiles, read in place. */
export function sampleTiles(grid: TileGrid, buffer: number, requested: View): Raster {
  const raster = new RasterBuilder(requested);
  const { scale } = raster.view;
  const { map, words, planes, populations } = grid;
  const rows = new Int32Array(TILE_SIDE);
  if (scale >= TILE_LEVEL) countTiles(grid, buffer);

  function drawCells(first: number, x: number, y: number): void {
    for (let row = 0; row < TILE_SIDE; row++) rows[row] = words[first + wordOfRow(row)];
    for (let plane = 1; plane < planes; plane++) {
      const start = first + plane * PLANE_WORDS;
      for (let row = 0; row < TILE_SIDE; row++) rows[row] |= words[start + wordOfRow(row)];
    }
    if (scale > 0 || planes === 1) raster.addBlock(x, y, rows);
    else
      raster.addStates(x, y, rows, (column, row) => grid.stateAt(first + wordOfRow(row), column));
  }

  const { xs, ys, end } = map;
  const { left, top, right, bottom } = raster.blocksInView(TILE_LEVEL);
  for (let tile = 1; tile < end; tile++) {
    if (xs[tile] < left || xs[tile] > right || ys[tile] < top || ys[tile] > bottom) continue;
    const corner = raster.placeBlock(xs[tile], ys[tile], TILE_LEVEL);
    if (!corner) continue;
    if (scale >= TILE_LEVEL) raster.add(corner.x, corner.y, populations[2 * tile + buffer]);
    else drawCells(grid.cellsOf(tile, buffer), corner.x, corner.y);
  }
  return raster.finish();
}
