/*
 * The 64×64 arena as 128 words, laid out for engine/kernel/block-step.ts: four 32×32 blocks in
 * reading order, each of eight vectors of four words. Row r of a block is in vector r mod 8, lane
 * r div 8, and bit x of a word is column x. The same shape serves as a mask.
 */
import { countBits, lowestBit } from "../space/bits.ts";

export const SIDE = 64;
export const ARENA_WORDS = 128;

export type Arena = Int32Array;
export type Cell = readonly [x: number, y: number];

/** It excludes x + width and y + height, and may be empty or reach past the arena's edge. */
export interface Zone {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const WHOLE_ARENA: Zone = { x: 0, y: 0, width: SIDE, height: SIDE };

export function wordOf(x: number, y: number): number {
  return ((y & 32) << 1) | (x & 32) | ((y & 7) << 2) | ((y >> 3) & 3);
}

export function isInside(x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < SIDE && y < SIDE;
}

/** False beyond the edge. */
export function has(arena: Arena, x: number, y: number): boolean {
  return isInside(x, y) && (arena[wordOf(x, y)] & (1 << x)) !== 0;
}

export function flip(arena: Arena, x: number, y: number): void {
  arena[wordOf(x, y)] ^= 1 << x;
}

/** Cells beyond the edge are left out. */
export function arenaOf(cells: readonly Cell[] = []): Arena {
  const arena = new Int32Array(ARENA_WORDS);
  for (const [x, y] of cells) if (isInside(x, y)) arena[wordOf(x, y)] |= 1 << x;
  return arena;
}

export function maskOf(zones: readonly Zone[]): Arena {
  const mask = arenaOf();
  const before = (end: number): number => (end >= 32 ? -1 : (1 << Math.max(end, 0)) - 1);
  for (const { x, y, width, height } of zones) {
    for (let row = Math.max(y, 0); row < Math.min(y + height, SIDE); row++) {
      for (const left of [0, 32]) {
        mask[wordOf(left, row)] |= before(x + width - left) & ~before(x - left);
      }
    }
  }
  return mask;
}

/** In reading order. */
export function cellsOf(arena: Arena): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < SIDE; y++) {
    for (let left = 0; left < SIDE; left += 32) {
      for (let word = arena[wordOf(left, y)]; word !== 0; word &= word - 1) {
        cells.push([left + lowestBit(word), y]);
      }
    }
  }
  return cells;
}

export function populationOf(arena: Arena): number {
  let population = 0;
  for (let index = 0; index < ARENA_WORDS; index++) population += countBits(arena[index]);
  return population;
}

export function both(first: Arena, second: Arena): Arena {
  return first.map((word, index) => word & second[index]);
}

export function either(first: Arena, second: Arena): Arena {
  return first.map((word, index) => word | second[index]);
}

export function without(first: Arena, second: Arena): Arena {
  return first.map((word, index) => word & ~second[index]);
}

export function differing(first: Arena, second: Arena): Arena {
  return first.map((word, index) => word ^ second[index]);
}

export function overlaps(first: Arena, second: Arena): boolean {
  for (let index = 0; index < ARENA_WORDS; index++) if (first[index] & second[index]) return true;
  return false;
}

export function isSame(first: Arena, second: Arena): boolean {
  return first.every((word, index) => word === second[index]);
}

/** The least zone that holds some cells, or an empty one if there are none. */
export function zoneAround(cells: readonly Cell[]): Zone {
  if (cells.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of cells) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
