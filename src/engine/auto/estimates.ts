/* What can be told about a pattern's cost without running it. Times are rough, and in milliseconds. */
import { countBlocks, countDistinctBlocks, populationOf } from "../../space/queries/count.ts";
import { MAX_NUMBERED_LEVEL } from "../../space/queries/differences.ts";
import type { Tree } from "../../space/tree.ts";
import { TILE_LEVEL } from "../kernel/tile-layout.ts";

const MIN_CELLS_PER_DENSE_TILE = 128;
const TIME_TO_LOAD_A_TILE = 0.002;
/** The times to save a tile, and the least to step one, as multiples of the time to load it. */
export const SAVE_PER_LOAD = 2;
export const MIN_STEP_PER_LOAD = 0.001;
const TYPICAL_STEP_PER_LOAD = 0.005;
const TIME_PER_SMALL_GENERATION = 0.01;

/** Guesses how long the tiles would take over a run, from the time to load them. Most of them may sleep. */
export function guessTimeOnTiles(loadTime: number, generations: bigint): number {
  return (
    Number(generations) * Math.max(loadTime * TYPICAL_STEP_PER_LOAD, TIME_PER_SMALL_GENERATION)
  );
}

/** Estimates the time to copy a tree into tiles. It stops counting once that is above `limit`. */
export function timeToLoadTiles(tree: Tree, limit: number): number {
  if (tree.level > MAX_NUMBERED_LEVEL) return Number.POSITIVE_INFINITY;
  return countBlocks(tree, TILE_LEVEL, limit / TIME_TO_LOAD_A_TILE) * TIME_TO_LOAD_A_TILE;
}

/** Whether large blocks repeat so often that HashLife is likely to be faster from the start. */
export function hasRepeatingBlocks(tree: Tree): boolean {
  return repeats(tree, TILE_LEVEL + 2, 4);
}

/** Whether the cells are dense, with few leaves alike. What was built, and ash, is sparse or repeats. */
export function looksChaotic(tree: Tree): boolean {
  const tilesIfDense = Number(populationOf(tree)) / MIN_CELLS_PER_DENSE_TILE;
  return (
    countBlocks(tree, TILE_LEVEL, tilesIfDense) <= tilesIfDense &&
    !repeats(tree, tree.leaves.level, 1.5)
  );
}

/** Whether the tree's blocks of one level have more than this many copies each, on average. */
function repeats(tree: Tree, blockLevel: number, copies: number): boolean {
  const level = Math.min(blockLevel, tree.level);
  const threshold = copies * countDistinctBlocks(tree, level);
  return countBlocks(tree, level, threshold) > threshold;
}
