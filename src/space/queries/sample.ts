import { powerOfTwo } from "../bits.ts";
import { bitPlaneLeaves } from "../nodes/leaf-format.ts";
import { EMPTY, type NodeId } from "../nodes/node-layout.ts";
import { CENTRE, type Tree } from "../tree.ts";
import { approximatePopulation } from "./count.ts";
import { type Raster, RasterBuilder, type View } from "./raster.ts";

/** Nodes up to 2^NEAR_LEVELS pixels wide have positions that fit small integers. */
const NEAR_LEVELS = 24;

/**
 * Draws a view of a tree. The walk stops at nodes the size of a pixel, however many cells they
 * hold.
 */
export function sampleTree(tree: Tree, requested: View): Raster {
  const raster = new RasterBuilder(requested);
  const { view } = raster;
  const { scale, width, height } = view;
  const { leaves } = tree;
  const { words } = tree.space.store;
  const rows = new Int32Array(1 << leaves.level);
  const needsStates = scale === 0 && leaves !== bitPlaneLeaves(2);

  function drawLeaf(leaf: NodeId, x: number, y: number): void {
    for (let row = 0; row < rows.length; row++) rows[row] = leaves.occupancy(words, leaf, row);
    if (needsStates)
      raster.addStates(x, y, rows, (column, row) => leaves.stateAt(words, leaf, column, row));
    else raster.addBlock(x, y, rows);
  }

  function drawNear(node: NodeId, level: number, x: number, y: number): void {
    if (level <= scale) {
      raster.add(x, y, approximatePopulation(tree, node, level));
      return;
    }
    const half = 1 << (level - scale - 1);
    if (x >= width || y >= height || x + 2 * half <= 0 || y + 2 * half <= 0) return;
    if (level === leaves.level) {
      drawLeaf(node, x, y);
      return;
    }
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = words[node + quadrant];
      if (child === EMPTY) continue;
      drawNear(child, level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half);
    }
  }

  /** Draws a node's four children, given the pixel at which they meet. */
  function drawAround(node: NodeId, level: number, middleX: bigint, middleY: bigint): void {
    const side = powerOfTwo(Math.max(level - 1 - scale, 0));
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = words[node + quadrant];
      const x = quadrant & 1 ? middleX : middleX - side;
      const y = quadrant >> 1 ? middleY : middleY - side;
      if (child === EMPTY || x >= width || y >= height || x <= -side || y <= -side) continue;
      if (level - 1 - scale <= NEAR_LEVELS) drawNear(child, level - 1, Number(x), Number(y));
      else drawAround(child, level - 1, x + side / 2n, y + side / 2n);
    }
  }

  const shift = BigInt(scale);
  drawAround(tree.node, tree.level, (CENTRE.x - view.x) >> shift, (CENTRE.y - view.y) >> shift);
  return raster.finish();
}
