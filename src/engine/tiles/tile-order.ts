/*
 * Keeps tiles in reading order in memory. The kernel then reads three rows of tiles as three streams,
 * which the processor fetches ahead. In any other order a step takes up to twice as long. Each part
 * of the list of awake tiles is also a compact region, so threads share few cache lines.
 *
 * Sorting cannot be interrupted, so it takes one segment of the indexes at a time. Tiles are made beside
 * others of about their age, so a segment's tiles lie together, and little is lost by that.
 */
import type { BlockMap } from "../../space/block-map.ts";
import { DIRECTIONS, FIRST_TILE, NO_TILE } from "../kernel/tile-layout.ts";

/** A segment is this long for tiles of one plane, and shorter for larger ones. */
const MAX_SEGMENT_SHIFT = 15;
const MAX_SEGMENT = 1 << MAX_SEGMENT_SHIFT;
/** Coordinates are sorted modulo this, so that two of them and a place in a segment fit in one float. */
const SORTED_SIDE = 2 ** 17;
/** So few tiles stay in the processor's nearest caches, whatever their order. */
const MIN_AWAKE_TILES = 400;
/** Sorting costs about as much for each tile as a misplaced one loses in this many epochs. */
const EPOCHS_PER_SORT = 6;

/** The tile indexes from `start` up to, but not including, `end`. */
export interface Segment {
  readonly start: number;
  readonly end: number;
}

/** Decides when to sort a segment: once its misplaced tiles have wasted about as much time as that would take. */
export class SortSchedule {
  private readonly shift: number;
  /** By segment. */
  private readonly misplacedEpochs: number[] = [];

  constructor(planes: number) {
    this.shift = MAX_SEGMENT_SHIFT - Math.ceil(Math.log2(planes));
  }

  /** Records that a misplaced tile is awake for an epoch. */
  addMisplaced(tile: number, awakeCount: number): void {
    const segment = tile >> this.shift;
    if (awakeCount >= MIN_AWAKE_TILES)
      this.misplacedEpochs[segment] = (this.misplacedEpochs[segment] ?? 0) + 1;
  }

  /** A segment that must now be sorted, if there is one. Every tile's index is below `tileEnd`. */
  takeDue(tileEnd: number): Segment | undefined {
    const { misplacedEpochs, shift } = this;
    for (let segment = 0; segment < misplacedEpochs.length; segment++) {
      const [start, end] = [segment << shift, Math.min((segment + 1) << shift, tileEnd)];
      if ((misplacedEpochs[segment] ?? 0) < EPOCHS_PER_SORT * (end - start)) continue;
      misplacedEpochs[segment] = 0;
      return { start, end };
    }
    return undefined;
  }
}

/**
 * Sorts a segment's tiles in the memory and in the map. It returns the new index for each old one, from
 * the segment's start. Tile 0, and indexes that are not in use, stay as they are.
 */
export function sortTiles(
  words: Int32Array,
  tileWords: number,
  map: BlockMap,
  segment: Segment,
): Int32Array {
  const { start, end } = segment;
  const order = readingOrder(map, segment);
  const newIndexes = new Int32Array(order.length);
  for (let tile = start; tile < end; tile++) newIndexes[order[tile - start] - start] = tile;
  moveTiles(words, tileWords, start, order);
  map.reorder(start, order);
  for (let tile = Math.max(start, NO_TILE + 1); tile < end; tile++) {
    if (!map.has(tile)) continue;
    const header = FIRST_TILE + tile * tileWords;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const neighbour = words[header + direction];
      if (neighbour >= start && neighbour < end)
        words[header + direction] = newIndexes[neighbour - start];
      else if (neighbour !== NO_TILE)
        words[FIRST_TILE + neighbour * tileWords + DIRECTIONS - 1 - direction] = tile;
    }
  }
  return newIndexes;
}

/** The tile that is to take each index of a segment. */
function readingOrder(map: BlockMap, { start, end }: Segment): Int32Array {
  const { xs, ys } = map;
  const wrapped = (coordinate: number): number =>
    (coordinate + SORTED_SIDE / 2) & (SORTED_SIDE - 1);
  const isSorted = (tile: number): boolean => tile !== NO_TILE && map.has(tile);
  const keys = new Float64Array(end - start).fill(Infinity);
  for (let tile = start; tile < end; tile++) {
    if (!isSorted(tile)) continue;
    const place = wrapped(ys[tile]) * SORTED_SIDE + wrapped(xs[tile]);
    keys[tile - start] = place * MAX_SEGMENT + tile - start;
  }
  keys.sort();
  const order = new Int32Array(keys.length);
  for (let tile = start, next = 0; tile < end; tile++)
    order[tile - start] = isSorted(tile) ? start + (keys[next++] & (MAX_SEGMENT - 1)) : tile;
  return order;
}

/** Follows each cycle of the permutation, so that only one tile is ever held aside. */
function moveTiles(words: Int32Array, tileWords: number, start: number, order: Int32Array): void {
  const isMoved = new Uint8Array(order.length);
  const headerOf = (tile: number): number => FIRST_TILE + tile * tileWords;
  for (let first = start; first < start + order.length; first++) {
    if (isMoved[first - start] || order[first - start] === first) continue;
    const held = words.slice(headerOf(first), headerOf(first + 1));
    let tile = first;
    for (let source = order[tile - start]; source !== first; source = order[tile - start]) {
      words.copyWithin(headerOf(tile), headerOf(source), headerOf(source + 1));
      isMoved[tile - start] = 1;
      tile = source;
    }
    words.set(held, headerOf(tile));
    isMoved[tile - start] = 1;
  }
}
