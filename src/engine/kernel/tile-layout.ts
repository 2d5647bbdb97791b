/*
 * How the tile engine's memory is laid out, for its kernel and for its TypeScript alike.
 *
 *   | control | tile 0 | tile 1 | ... | list of awake tiles | their requests | an area for each thread | edges |
 *
 *   tile:  | nine neighbours, mask of missing ones, padding | buffer 0 planes | buffer 1 planes |
 *   area:  | scratch for a batch's old cells | wake marks of tiles | wake marks of groups |
 *
 * - The control words are how threads share a round. See tiles/rounds.ts.
 * - Tiles are put back in reading order from time to time. See tiles/tile-order.ts.
 * - The edges' area is for a bounded grid. See tiles/edge-kernels.ts.
 * - A tile is 32×32 cells. Each plane is 128 bytes in the layout of block-step.ts.
 * - One buffer holds the present generation. Stepping overwrites the other, which held the
 *   generation before, so a step that is abandoned half way loses nothing.
 * - A direction is 3 × (down + 1) + (across + 1). The middle one, 4, is the tile itself, and the
 *   opposite of d is 8 - d. A neighbour is a tile's index.
 * - Tile 0 stays empty, and stands in for every tile that does not exist.
 * - In the last generation of an epoch, the kernel finds which 8×8 squares of a tile differ from two
 *   generations earlier, and marks the tiles that those touch. See tiles/wake-marks.ts. If some are
 *   missing, it leaves a mask of their directions as the tile's request. Requests are otherwise 0.
 */

export const TILE_LEVEL = 5;
export const TILE_SIDE = 1 << TILE_LEVEL;
export const DIRECTIONS = 9;
export const NO_TILE = 0;

/**
 * The list of awake tiles is made once in each epoch. A change moves at most one cell in a
 * generation, so an epoch can be as long as the side of the 8×8 squares that changes are found in.
 */
export const EPOCH_GENERATIONS = 8;

/** How many tiles one call of the kernel steps. */
export const TILES_PER_BATCH = 32;
export const GROUP_SHIFT = 5;

/* Offsets and sizes, in 32-bit words. Each control word has a cache line to itself. */
export const CLAIMS = 0;
export const ARGUMENTS = 16;
export const FINISHED = 32;
/** How many helper threads have been given work, and have not yet gone idle. */
export const HELPERS = 48;
export const FIRST_TILE = 64;
export const MISSING = DIRECTIONS;
export const HEADER_WORDS = 16;
export const PLANE_WORDS = TILE_SIDE;
export const PLANE_BYTES = 4 * PLANE_WORDS;

export function tileWords(planes: number): number {
  return HEADER_WORDS + 2 * planes * PLANE_WORDS;
}

export function bufferOffset(buffer: number, planes: number): number {
  return HEADER_WORDS + buffer * planes * PLANE_WORDS;
}

export function scratchWords(planes: number): number {
  return TILES_PER_BATCH * planes * PLANE_WORDS;
}

/** Which word of a plane holds a row. */
export function wordOfRow(row: number): number {
  return ((row & 7) << 2) | (row >> 3);
}

export function directionOf(across: number, down: number): number {
  return 3 * (down + 1) + across + 1;
}

export function acrossOf(direction: number): number {
  return (direction % 3) - 1;
}

export function downOf(direction: number): number {
  return Math.floor(direction / 3) - 1;
}
