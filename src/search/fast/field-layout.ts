/*
 * The field is a fixed square of tiles in which one soup after another is run. Since it never grows,
 * a tile's neighbours are at constant offsets, and the kernel follows no pointers.
 *
 *   | four sets of tiles | control words | the edge's marks | reports | scratch | tile 0 | ...
 *
 *   set:  | size | the tiles, in the order in which they were added | a byte for each tile, 1 if it is in |
 *
 * - A tile is 32×32 cells, and tiles are numbered in reading order. Each has two buffers, for even
 *   and for odd generations, and a buffer has a plane for each bit of a state. A plane is in the
 *   layout of engine/kernel/block-step.ts.
 * - The outermost tiles are never stepped, and stay empty.
 * - A survey leaves a report of two words for each tile in the set that it was given.
 */
import { PLANE_WORDS, TILE_LEVEL, TILE_SIDE } from "../../engine/kernel/tile-layout.ts";

/** It is odd, so that tiles in one column do not compete for the same lines of the cache. */
export const TILES_ACROSS = 61;
export const TILE_COUNT = TILES_ACROSS ** 2;
export const FIELD_SIDE = TILES_ACROSS * TILE_SIDE;
/** A block step takes its top row to be an odd one, as in the tree. Triangular and Margolus rules can tell. */
export const FIRST_ROW = 1;
export const MAX_AWAKE_TILES = 1024;

/**
 * Which tiles are awake is worked out once in each epoch. A longer one wakes tiles from further away.
 * It must be even, and at most 8.
 */
export const EPOCH_GENERATIONS = 4;

/* Offsets and sizes, in 32-bit words. */
export const SET_SIZE = 0;
/** A kernel writes one entry past the end of the list, so there is room for that. */
export const SET_LIST = 1;
export const SET_MARKS = SET_LIST + TILE_COUNT + 1;
export const SET_WORDS = SET_MARKS + Math.ceil(TILE_COUNT / 4);

export const AWAKE_SET = 0;
/** The step kernel's copy of the awake tiles' list, while it makes the next one. */
export const STEPPED_SET = SET_WORDS;
export const OCCUPIED_SET = 2 * SET_WORDS;
export const USED_SET = 3 * SET_WORDS;
/** How many tiles the last call of the step kernel stepped. */
export const TILE_STEPS = 4 * SET_WORDS;
/** 1 once a tile on the edge has been woken, or too many tiles are awake. */
export const OVERFLOWED = TILE_STEPS + 1;
/** A byte for each tile, which is 1 on the field's edge. */
export const EDGE_MARKS = OVERFLOWED + 1;

export const REPORTS = EDGE_MARKS + Math.ceil(TILE_COUNT / 4);
export const REPORT_WORDS = 2;
export const POPULATION = 0;
export const HASH = 1;
export const SCRATCH = 16 * Math.ceil((REPORTS + REPORT_WORDS * TILE_COUNT) / 16);

export function bufferWords(planes: number): number {
  return planes * PLANE_WORDS;
}

export function firstTileWord(planes: number): number {
  return SCRATCH + MAX_AWAKE_TILES * bufferWords(planes);
}

export function leftOfTile(tile: number): number {
  return (tile % TILES_ACROSS) * TILE_SIDE;
}

export function tileAt(x: number, y: number): number {
  return ((y - FIRST_ROW) >> TILE_LEVEL) * TILES_ACROSS + (x >> TILE_LEVEL);
}

export function topOfTile(tile: number): number {
  return Math.floor(tile / TILES_ACROSS) * TILE_SIDE + FIRST_ROW;
}
