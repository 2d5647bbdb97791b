import { type Edges, edgesOf, type Grid } from "../../rules/grid.ts";
import { DIRECTIONS, NO_TILE, PLANE_WORDS } from "../kernel/tile-layout.ts";
import {
  type Bridge,
  CELLS,
  type EdgeTile,
  FROM_WORD,
  isEdgeTile,
  LINK_WORDS,
  surveyTile,
  TO_WORD,
  TURN,
} from "./edge-survey.ts";
import type { TileGrid } from "./tile-grid.ts";

/**
 * Gives the tiles a bounded grid. During a step, the ring of places just beyond the edge holds
 * copies of the cells that they stand for. After it, everything beyond the edge is wiped. Only tiles
 * that exist are looked at, so a vast or endless edge costs no more than a short one.
 */
export class TileEdges {
  private readonly edges: Edges;
  /** By index. A tile may since have been freed, and its index used again. */
  private readonly watched = new Map<number, EdgeTile>();
  /** How much of the list has been looked through for tiles to watch. */
  private surveyed = 0;
  /** Pairs of a word that the ring changed, and what it held. */
  private overwritten: number[] = [];
  private isRingInPlace = false;

  constructor(
    private readonly tiles: TileGrid,
    private readonly grid: Grid,
  ) {
    this.edges = edgesOf(grid);
  }

  beginSpell(): void {
    this.surveyed = 0;
  }

  /** Writes the ring, and wakes the tiles that see it. Returns false if that needs more room. */
  placeRing(phase: number): boolean {
    if (this.isRingInPlace) return true;
    this.watchList();
    for (const [tile, { x, y, bridges }] of this.watched) {
      if (!this.tiles.map.isAt(tile, x, y)) {
        this.watched.delete(tile);
        continue;
      }
      for (const bridge of bridges) {
        if (this.tiles.room < DIRECTIONS) {
          this.liftRing();
          return false;
        }
        this.copyOver(tile, bridge, phase);
      }
    }
    this.watchList();
    this.isRingInPlace = true;
    return true;
  }

  /** Takes the ring away again, so that a half-stepped board can be read. */
  liftRing(): void {
    const { overwritten } = this;
    for (let index = overwritten.length - 2; index >= 0; index -= 2) {
      this.tiles.words[overwritten[index]] = overwritten[index + 1];
    }
    this.overwritten = [];
    this.isRingInPlace = false;
  }

  /** Kills the cells beyond the edge in a phase that has just been completed. */
  wipe(phase: number): void {
    const { tiles } = this;
    const { words, planes } = tiles;
    this.overwritten = [];
    this.isRingInPlace = false;
    this.watched.forEach(({ x, y, inside }, tile) => {
      if (!tiles.map.isAt(tile, x, y)) return;
      const first = tiles.cellsOf(tile, phase);
      for (let word = 0; word < planes * PLANE_WORDS; word++) {
        words[first + word] &= inside[word & (PLANE_WORDS - 1)];
      }
    });
  }

  private watchList(): void {
    const { list, listLength, map } = this.tiles;
    for (; this.surveyed < listLength; this.surveyed++) {
      const tile = list[this.surveyed];
      const x = map.xs[tile];
      const y = map.ys[tile];
      if (!isEdgeTile(this.edges, x, y)) continue;
      const known = this.watched.get(tile);
      if (known?.x !== x || known.y !== y) {
        this.watched.set(tile, surveyTile(this.grid, this.edges, x, y));
      }
    }
  }

  private copyOver(tile: number, { x, y, links }: Bridge, phase: number): void {
    const { tiles, overwritten } = this;
    const { words } = tiles;
    const length = tiles.planes * PLANE_WORDS;
    const source = tiles.cellsOf(tile, phase);
    let target = NO_TILE;
    for (let link = 0; link < links.length; link += LINK_WORDS) {
      const from = source + links[link + FROM_WORD];
      let live = 0;
      for (let plane = 0; plane < length; plane += PLANE_WORDS) live |= words[from + plane];
      live &= links[link + CELLS];
      if (live === 0) continue;
      if (target === NO_TILE) {
        target = tiles.tileAt(x, y);
        tiles.touch(target, phase);
      }
      const to = tiles.cellsOf(target, phase) + links[link + TO_WORD];
      const turn = links[link + TURN];
      for (let plane = 0; plane < length; plane += PLANE_WORDS) {
        const old = words[to + plane];
        overwritten.push(to + plane, old);
        words[to + plane] = (old & ~rotate(live, turn)) | rotate(words[from + plane] & live, turn);
      }
    }
  }
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
