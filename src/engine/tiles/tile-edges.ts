import { edgesOf, type Grid } from "../../rules/grid/grid.ts";
import type { Rect } from "../../rules/grid/rect.ts";
import { NO_BLOCK } from "../../space/block-map.ts";
import { DIRECTIONS, PLANE_WORDS } from "../kernel/tile-layout.ts";
import {
  CELLS,
  END,
  IDLE,
  LINK_WORDS,
  LOG_ENTRY_WORDS,
  placeRing,
  RECORD_HEADER_WORDS,
  WANTED,
  wipeBeyondEdge,
} from "./edge-kernels.ts";
import { type EdgeTile, isEdgeTile, surveyTile } from "./edge-survey.ts";
import type { TileGrid } from "./tile-grid.ts";

/** The word at which a group's record starts, and where its target lies. */
interface GroupRecord {
  readonly start: number;
  readonly x: number;
  readonly y: number;
}

/**
 * Gives the tiles a bounded grid. During a step, the ring of places just beyond the edge holds
 * copies of the cells that they are joined to. After it, everything beyond the edge is wiped. Only
 * tiles that exist are looked at, so a vast or endless edge costs no more than a short one.
 */
export class TileEdges {
  private readonly edges: Rect;
  /** By tile index. Every edge tile that has been awake is watched for as long as it exists. */
  private watched = new Map<number, EdgeTile>();
  /** By tile index, 1 if it has been checked for an edge since the last sweep. */
  private isChecked = new Uint8Array(0);
  /** The watched tiles that have no record yet. See edge-kernels.ts. */
  private unwritten: [tile: number, survey: EdgeTile][] = [];
  private groups: GroupRecord[] = [];
  /** The words that all the watched tiles need for their records and the log. */
  private neededWords = 0;
  private recordsEnd = 0;
  /** While the ring is in place, this is the end of the log of what it overwrote. */
  private logEnd: number | undefined;
  private sweeps = 0;
  /** How many entries of the list of awake tiles have been checked for edge tiles. */
  private surveyed = 0;

  constructor(
    private readonly tiles: TileGrid,
    private readonly grid: Grid,
  ) {
    this.edges = edgesOf(grid);
  }

  beginEpoch(): void {
    this.surveyed = 0;
    this.followSweep();
    for (const { start } of this.groups) this.tiles.words[start + CELLS] = IDLE;
  }

  /**
   * Writes the ring, and wakes the tiles that see it. Returns false if that needs more room. Remove the
   * ring before making room.
   */
  placeRing(buffer: number): boolean {
    const { tiles } = this;
    while (this.logEnd === undefined) {
      if (!this.watchAwakeTiles()) return false;
      const kernel = placeRing(tiles.planes).on(tiles.memory);
      const outcome = kernel(tiles.edgeArea.start, this.recordsEnd, this.offsetOf(buffer));
      this.logEnd = outcome >>> 1;
      if ((outcome & 1) === 0) break;
      this.removeRing();
      if (!this.wakeTargets(buffer)) return false;
    }
    return true;
  }

  /** Takes the ring away again, so that a half-stepped board can be read. */
  removeRing(): void {
    const { words } = this.tiles;
    for (let entry = this.logEnd ?? 0; entry > this.recordsEnd; ) {
      entry -= LOG_ENTRY_WORDS;
      const start = words[entry] >>> 2;
      for (let word = 1; word < LOG_ENTRY_WORDS; word++)
        words[start + word - 1] = words[entry + word];
    }
    this.logEnd = undefined;
  }

  /** Kills the cells beyond the edge in a buffer that has just been completed. */
  wipe(buffer: number): void {
    const { planes, memory, edgeArea } = this.tiles;
    this.logEnd = undefined;
    wipeBeyondEdge(planes).on(memory)(edgeArea.start, this.recordsEnd, this.offsetOf(buffer));
  }

  private offsetOf(buffer: number): number {
    return buffer * this.tiles.planes * PLANE_WORDS;
  }

  /** After a sweep, the tiles may have other indexes, and all their records must be written again. */
  private followSweep(): void {
    const { map, sweeps, edgeArea } = this.tiles;
    if (sweeps === this.sweeps) return;
    const surveys = this.watched.values();
    this.sweeps = sweeps;
    this.watched = new Map();
    this.isChecked = new Uint8Array(map.capacity);
    this.unwritten = [];
    this.groups = [];
    this.neededWords = 0;
    this.recordsEnd = edgeArea.start;
    for (const survey of surveys) {
      const tile = map.find(survey.x, survey.y);
      if (tile !== NO_BLOCK) this.watch(tile, survey);
    }
  }

  private watch(tile: number, survey: EdgeTile): void {
    this.watched.set(tile, survey);
    this.unwritten.push([tile, survey]);
    this.neededWords += RECORD_HEADER_WORDS + PLANE_WORDS;
    for (const { links } of survey.linkGroups) {
      const logWords = (links.length / LINK_WORDS) * this.tiles.planes * LOG_ENTRY_WORDS;
      this.neededWords += RECORD_HEADER_WORDS + links.length + logWords;
    }
  }

  /** Returns false if there is no room for their records. */
  private watchAwakeTiles(): boolean {
    const { tiles, edges } = this;
    const { list, listLength, map } = tiles;
    this.followSweep();
    const { isChecked } = this;
    for (let index = this.surveyed; index < listLength; index++) {
      const tile = list[index];
      if (isChecked[tile]) continue;
      isChecked[tile] = 1;
      const x = map.xs[tile];
      const y = map.ys[tile];
      if (isEdgeTile(edges, x, y) && !this.watched.has(tile))
        this.watch(tile, surveyTile(this.grid, edges, x, y));
    }
    this.surveyed = listLength;
    if (this.unwritten.length === 0) return true;
    if (this.neededWords > tiles.edgeArea.length) {
      tiles.wantedEdgeWords = 2 * this.neededWords;
      return false;
    }
    for (const [tile, survey] of this.unwritten.splice(0)) this.writeRecord(tile, survey);
    return true;
  }

  private writeRecord(tile: number, { inside, linkGroups }: EdgeTile): void {
    const { words } = this.tiles;
    const record = this.recordsEnd;
    words[record + CELLS] = 4 * this.tiles.cellsOf(tile, 0);
    words.set(inside, record + RECORD_HEADER_WORDS);
    this.recordsEnd += RECORD_HEADER_WORDS + PLANE_WORDS;
    for (const { x, y, links } of linkGroups) {
      const start = this.recordsEnd;
      this.recordsEnd += RECORD_HEADER_WORDS + links.length;
      words[start + CELLS] = IDLE;
      words[start + END] = 4 * this.recordsEnd;
      words.set(links, start + RECORD_HEADER_WORDS);
      this.groups.push({ start, x, y });
    }
    words[record + END] = 4 * this.recordsEnd;
  }

  /** Gives a target to each group that wants one, until the epoch ends. Returns false if out of room. */
  private wakeTargets(buffer: number): boolean {
    const { tiles } = this;
    for (const { start, x, y } of this.groups) {
      if (tiles.words[start + CELLS] !== WANTED) continue;
      if (tiles.room < DIRECTIONS) return false;
      const target = tiles.tileAt(x, y);
      tiles.touch(target, buffer);
      tiles.words[start + CELLS] = 4 * tiles.cellsOf(target, 0);
    }
    return true;
  }
}
