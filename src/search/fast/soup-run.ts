import { boundingBox, type CellList, mergeCells } from "../../analysis/cells/cell-list.ts";
import type { Physics } from "../../analysis/cells/physics.ts";
import type { Work } from "../../platform/work.ts";
import { ClusterFinder } from "./cluster-finder.ts";
import { EscapedShips } from "./escaped-ships.ts";
import { Field, type FieldOptions } from "./field.ts";
import { EPOCH_GENERATIONS, FIELD_SIDE } from "./field-layout.ts";
import { ShipFinder } from "./ship-finder.ts";

/** How often the field is surveyed. Most periods that occur divide it, or a small multiple of it. */
export const SURVEY_GENERATIONS = 60;
const TILE_STEPS_BETWEEN_YIELDS = 20_000;

/** One soup at a time: the cells on the field, and the spaceships that have left it. */
export class SoupRun {
  readonly field: Field;
  readonly finder: ClusterFinder;
  readonly shipFinder: ShipFinder;
  readonly escaped: EscapedShips;
  private nextYield = 0;

  constructor(
    readonly physics: Physics,
    options?: FieldOptions,
  ) {
    this.field = new Field(physics.rule, options);
    this.finder = new ClusterFinder(this.field, 2 * physics.range);
    this.shipFinder = new ShipFinder(physics, this.field, this.finder);
    this.escaped = new EscapedShips(physics, this.field, this.shipFinder);
  }

  start(soup: CellList): void {
    this.field.clear();
    this.escaped.clear();
    this.finder.clear();
    if (soup.length === 0) return;
    const { left, top, right, bottom } = boundingBox(soup);
    // The middle of the field is the middle of a tile, so a small soup starts by waking only one.
    // The offsets are even, so that each cell keeps its sublattice.
    const [dx, dy] = [
      ((FIELD_SIDE - left - right) >> 1) & ~1,
      ((FIELD_SIDE - top - bottom) >> 1) & ~1,
    ];
    this.field.addCells(soup, dx, dy, {
      left: left + dx,
      top: top + dy,
      right: right + dx,
      bottom: bottom + dy,
    });
  }

  /** Advances to a generation. It stops early if the field overflows or, if asked, falls asleep. */
  advance(target: number, stopsAsleep = false): void {
    const { field, escaped } = this;
    while (
      field.time < target &&
      !field.hasOverflowed &&
      !(stopsAsleep && field.awake.size === 0)
    ) {
      const nextSurvey = field.time - (field.time % SURVEY_GENERATIONS) + SURVEY_GENERATIONS;
      field.advanceTowards(Math.min(target, nextSurvey), escaped.maxOccupiedTiles);
      if (field.time % EPOCH_GENERATIONS !== 0) return;
      escaped.returnThreatened();
      if (field.time % SURVEY_GENERATIONS === 0) escaped.removeEscaping();
    }
  }

  /** Like `advance`, for a target that may be far off. */
  *advanceInSlices(target: number): Work {
    const { field } = this;
    while (field.time < target && !field.hasOverflowed) {
      this.advance(Math.min(target, field.time + SURVEY_GENERATIONS));
      if (this.shouldYield()) yield;
    }
  }

  shouldYield(): boolean {
    if (this.field.tileSteps < this.nextYield) return false;
    this.nextYield = this.field.tileSteps + TILE_STEPS_BETWEEN_YIELDS;
    return true;
  }

  population(): number {
    return this.field.countCells() + this.escaped.population();
  }

  cellsOnField(): CellList {
    const { field, finder } = this;
    for (const tile of field.used.list()) finder.addTile(tile);
    return finder.allCells();
  }

  /** All the cells, on the field and off it. */
  cells(): CellList {
    const ships = this.escaped.ships.map((ship) => ship.cellsAt(this.field.time));
    return mergeCells([this.cellsOnField(), ...ships]);
  }
}
