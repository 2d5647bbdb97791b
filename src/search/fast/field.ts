import type { CellList } from "../../analysis/cells/cell-list.ts";
import { blockStepsFor, canMinimise, effortDue } from "../../engine/kernel/compiled-rule.ts";
import { EFFORTS } from "../../engine/kernel/minimise.ts";
import { PLANE_WORDS, TILE_LEVEL, TILE_SIDE, wordOfRow } from "../../engine/kernel/tile-layout.ts";
import { fixedMemory } from "../../platform/memory.ts";
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";
import type { Rect } from "../../rules/grid/rect.ts";
import type { Rule } from "../../rules/rule.ts";
import { bitPlaneLeaves } from "../../space/nodes/leaf-format.ts";
import {
  buildStepKernel,
  buildSurveyKernel,
  type StepKernel,
  type SurveyKernel,
} from "./field-kernels.ts";
import {
  AWAKE_SET,
  bufferWords,
  EDGE_MARKS,
  EPOCH_GENERATIONS,
  FIELD_SIDE,
  FIRST_ROW,
  firstTileWord,
  HASH,
  MAX_AWAKE_TILES,
  OCCUPIED_SET,
  OVERFLOWED,
  POPULATION,
  REPORT_WORDS,
  REPORTS,
  SET_WORDS,
  TILE_COUNT,
  TILE_STEPS,
  TILES_ACROSS,
  tileAt,
  USED_SET,
} from "./field-layout.ts";
import { TileSet } from "./tile-set.ts";

const IS_ON_EDGE = Uint8Array.from({ length: TILE_COUNT }, (_, tile) => {
  const [column, row] = [tile % TILES_ACROSS, Math.floor(tile / TILES_ACROSS)];
  return Number(Math.min(column, row) === 0 || Math.max(column, row) === TILES_ACROSS - 1);
});

export interface FieldOptions {
  /** The memory of a field that is no longer used, to take over if it is large enough. */
  readonly memory?: WebAssembly.Memory;
}

/**
 * A square of cells that runs one rule. A tile sleeps while nothing that it sees differs from two
 * generations before. Cells may be set or erased only between epochs.
 */
export class Field {
  time = 0;
  /** Set once cells have come near the edge, or too many tiles are awake. The run is then void. */
  hasOverflowed = false;
  readonly awake: TileSet;
  /**
   * Between epochs, this holds every tile that has cells. A tile that has become empty stays in it
   * until the next survey.
   */
  readonly occupied: TileSet;
  /** Every tile that has been awake since the field was cleared. */
  readonly used: TileSet;
  /** As of the last survey, for the tiles in `occupied`. */
  readonly populations = new Int32Array(TILE_COUNT);
  population = 0;
  hash = 0;
  /** How many tiles have been stepped, as a measure of the work done. */
  tileSteps = 0;
  /** How many columns a change can move in an epoch. It moves no more rows than that. */
  readonly epochReach: number;
  readonly planes: number;
  readonly memory: WebAssembly.Memory;
  readonly words: Int32Array;

  private step: StepKernel;
  private readonly surveyTiles: SurveyKernel;
  private readonly firstTile: number;
  private readonly bufferWords: number;

  constructor(
    private readonly rule: Rule,
    { memory: old }: FieldOptions = {},
  ) {
    const { planes } = bitPlaneLeaves(rule.states);
    this.planes = planes;
    this.epochReach = EPOCH_GENERATIONS * rule.range;
    this.firstTile = firstTileWord(planes);
    this.bufferWords = bufferWords(planes);
    const memory = fixedMemory(4 * this.offsetOf(TILE_COUNT, 0), old);
    this.memory = memory;
    this.words = new Int32Array(memory.buffer);
    if (memory === old) this.words.fill(0);
    new Uint8Array(memory.buffer).set(IS_ON_EDGE, 4 * EDGE_MARKS);
    [this.awake, this.occupied, this.used] = [AWAKE_SET, OCCUPIED_SET, USED_SET].map(
      (set) => new TileSet(this.words.subarray(set, set + SET_WORDS)),
    );
    this.step = this.compile(EFFORTS.none);
    this.surveyTiles = new LazyKernel<SurveyKernel>(() => buildSurveyKernel(planes)).on(memory);
  }

  /** The word at which a tile's buffer for a generation starts. */
  offsetOf(tile: number, time: number): number {
    return this.firstTile + (2 * tile + (time & 1)) * this.bufferWords;
  }

  clear(): void {
    const { used } = this;
    for (let index = 0; index < used.size; index++) {
      const tile = used.tiles[index];
      this.words.fill(0, this.offsetOf(tile, 0), this.offsetOf(tile + 1, 0));
    }
    used.clear();
    this.awake.clear();
    this.occupied.clear();
    this.time = 0;
    this.population = 0;
    this.hasOverflowed = false;
  }

  /** Adds cells, moved by an offset, where the field is empty. `box` holds them once they are moved. */
  addCells(cells: CellList, dx: number, dy: number, box: Rect): void {
    this.wakeAround(box);
    if (this.hasOverflowed) return;
    for (let index = 0; index < cells.length; index += 3) {
      const [x, y] = [cells[index] + dx, cells[index + 1] + dy];
      const tile = tileAt(x, y);
      let word = this.offsetOf(tile, this.time) + wordOfRow((y - FIRST_ROW) & (TILE_SIDE - 1));
      for (let bits = cells[index + 2]; bits !== 0; bits >>= 1, word += PLANE_WORDS) {
        this.words[word] |= (bits & 1) << x;
      }
      this.occupied.add(tile);
    }
  }

  /** Erases all the cells in the tiles that a box touches. The cells must lie in the box. */
  eraseTilesUnder(box: Rect): void {
    this.wakeAround(box);
    forEachTileUnder(box, 0, (tile) => {
      const start = this.offsetOf(tile, this.time);
      this.words.fill(0, start, start + this.bufferWords);
    });
  }

  /**
   * Advances towards a generation. It stops after any epoch that leaves the field asleep, overflowed, or with
   * more than `maxOccupied` tiles occupied.
   */
  advanceTowards(target: number, maxOccupied: number): void {
    const { words, tileSteps } = this;
    this.time = this.step(this.time, target, maxOccupied);
    this.tileSteps += words[TILE_STEPS];
    this.hasOverflowed ||= words[OVERFLOWED] !== 0;
    words[OVERFLOWED] = 0;
    const effort = effortDue(tileSteps, this.tileSteps);
    if (effort !== undefined && canMinimise(this.rule)) this.step = this.compile(effort);
  }

  /** Brings the populations and the hash up to date, and drops empty tiles from `occupied`. */
  survey(): void {
    const { occupied, words } = this;
    const count = occupied.size;
    this.surveyTiles(OCCUPIED_SET, this.time);
    occupied.clear();
    let [population, hash] = [0, 0];
    for (let index = 0, report = REPORTS; index < count; index++, report += REPORT_WORDS) {
      const tile = occupied.tiles[index];
      this.populations[tile] = words[report + POPULATION];
      if (words[report + POPULATION] === 0) continue;
      occupied.add(tile);
      population += words[report + POPULATION];
      hash ^= words[report + HASH];
    }
    this.population = population;
    this.hash = hash;
  }

  /** Counts the cells at any generation, even within an epoch. */
  countCells(): number {
    const { size } = this.used;
    this.surveyTiles(USED_SET, this.time);
    let count = 0;
    for (let index = 0; index < size; index++)
      count += this.words[REPORTS + index * REPORT_WORDS + POPULATION];
    return count;
  }

  stateAt(x: number, y: number): number {
    const word =
      this.offsetOf(tileAt(x, y), this.time) + wordOfRow((y - FIRST_ROW) & (TILE_SIDE - 1));
    let state = 0;
    for (let plane = 0; plane < this.planes; plane++) {
      state |= ((this.words[word + plane * PLANE_WORDS] >>> x) & 1) << plane;
    }
    return state;
  }

  /** The cells that are not dead, in the row whose lowest plane is at a word. */
  occupancyOfWord(word: number): number {
    let bits = 0;
    for (let plane = 0; plane < this.planes; plane++)
      bits |= this.words[word + plane * PLANE_WORDS];
    return bits;
  }

  private compile(effort: number): StepKernel {
    const { rule, planes, epochReach, memory } = this;
    return new LazyKernel<StepKernel>(() =>
      buildStepKernel(blockStepsFor(rule, effort), planes, epochReach),
    ).on(memory);
  }

  private wakeAround(box: Rect): void {
    const { left, top, right, bottom } = box;
    if (Math.min(left, top) < FIRST_ROW || Math.max(right, bottom) >= FIELD_SIDE)
      this.hasOverflowed = true;
    forEachTileUnder(box, this.epochReach, (tile) => {
      this.awake.add(tile);
      this.used.add(tile);
      this.hasOverflowed ||= IS_ON_EDGE[tile] !== 0 || this.awake.size > MAX_AWAKE_TILES;
    });
  }
}

/** Visits the field's tiles that a box touches, once it is widened by a margin. */
export function forEachTileUnder(box: Rect, margin: number, visit: (tile: number) => void): void {
  const first = (at: number): number => Math.max((at - margin) >> TILE_LEVEL, 0);
  const last = (at: number): number => Math.min((at + margin) >> TILE_LEVEL, TILES_ACROSS - 1);
  for (let row = first(box.top - FIRST_ROW); row <= last(box.bottom - FIRST_ROW); row++) {
    for (let column = first(box.left); column <= last(box.right); column++) {
      visit(row * TILES_ACROSS + column);
    }
  }
}
