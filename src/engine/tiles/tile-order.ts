/*
 * Keeps tiles in reading order in memory. The kernel then reads three rows of tiles as three streams,
 * which the processor fetches ahead. In any other order a step takes up to twice as long. Each part
 * of the list of awake tiles is also a compact region, so threads share few cache lines.
 */
import type { BlockMap } from "../../space/block-map.ts";
import { DIRECTIONS, FIRST_TILE, NO_TILE } from "../kernel/tile-layout.ts";

/** Sorting cannot be interrupted, so more tiles than this stay as they are. Each plane counts as a tile. */
const MAX_SORTED_TILES = 2 ** 15;
/** Coordinates are sorted modulo this, so that two of them and an index fit in one float. */
const SORTED_SIDE = 2 ** 17;
/** So few tiles stay in the processor's nearest caches, whatever their order. */
const MIN_AWAKE_TILES = 400;
/** Sorting costs about as much for each tile as a misplaced one loses in this many epochs. */
const EPOCHS_PER_SORT = 6;

/** Decides when to sort: once misplaced tiles have wasted about as much time as that would take. */
export class SortSchedule {
  private misplacedEpochs = 0;

  constructor(private readonly planes: number) {}

  /** Call this once in each epoch. */
  isDue(tileCount: number, awakeCount: number, misplacedAwakeCount: number): boolean {
    if (awakeCount < MIN_AWAKE_TILES || tileCount * this.planes > MAX_SORTED_TILES) return false;
    this.misplacedEpochs += misplacedAwakeCount;
    if (this.misplacedEpochs < EPOCHS_PER_SORT * tileCount) return false;
    this.misplacedEpochs = 0;
    return true;
  }
}

/** Sorts the tiles in the memory and in the map, and returns the new index for each old one. */
export function sortTiles(words: Int32Array, tileWords: number, map: BlockMap): Int32Array {
  const order = readingOrder(map);
  const newIndexes = new Int32Array(order.length);
  for (let index = 0; index < order.length; index++) newIndexes[order[index]] = index;
  moveTiles(words, tileWords, order);
  map.renumber(order.subarray(0, map.size));
  for (let tile = NO_TILE + 1; tile < map.size; tile++) {
    const header = FIRST_TILE + tile * tileWords;
    for (let word = header; word < header + DIRECTIONS; word++)
      words[word] = newIndexes[words[word]];
  }
  return newIndexes;
}

/** Tile 0 stays first, and the indexes that are not in use come last. */
function readingOrder(map: BlockMap): Int32Array {
  const { xs, ys, end } = map;
  const wrapped = (coordinate: number): number =>
    (coordinate + SORTED_SIDE / 2) & (SORTED_SIDE - 1);
  const keys = new Float64Array(end);
  for (let tile = NO_TILE + 1; tile < end; tile++) {
    const place = map.has(tile)
      ? wrapped(ys[tile]) * SORTED_SIDE + wrapped(xs[tile])
      : SORTED_SIDE ** 2;
    keys[tile] = place * MAX_SORTED_TILES + tile;
  }
  keys.sort();
  const order = new Int32Array(end);
  for (let index = 0; index < end; index++) order[index] = keys[index] & (MAX_SORTED_TILES - 1);
  return order;
}

/** Follows each cycle of the permutation, so that only one tile is ever held aside. */
function moveTiles(words: Int32Array, tileWords: number, order: Int32Array): void {
  const isMoved = new Uint8Array(order.length);
  const headerOf = (tile: number): number => FIRST_TILE + tile * tileWords;
  for (let first = 0; first < order.length; first++) {
    if (isMoved[first] || order[first] === first) continue;
    const held = words.slice(headerOf(first), headerOf(first + 1));
    let tile = first;
    for (; order[tile] !== first; tile = order[tile]) {
      words.copyWithin(headerOf(tile), headerOf(order[tile]), headerOf(order[tile] + 1));
      isMoved[tile] = 1;
    }
    words.set(held, headerOf(tile));
    isMoved[tile] = 1;
  }
}
