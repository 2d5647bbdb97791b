import { boundingBox, type CellList, cellCount } from "../../analysis/cells/cell-list.ts";
import { clustersOf } from "../../analysis/cells/clusters.ts";
import type { Physics } from "../../analysis/cells/physics.ts";
import { isMoving } from "../../analysis/objects/orbit.ts";
import { runToEnd, type Work } from "../../platform/work.ts";
import type { Rect } from "../../rules/grid/rect.ts";
import type { ClusterFinder } from "./cluster-finder.ts";
import { type Field, forEachTileUnder } from "./field.ts";
import { FIELD_SIDE, leftOfTile, TILES_ACROSS, topOfTile } from "./field-layout.ts";
import { type ClusterPhase, learnCluster, PlacedCluster } from "./known-cluster.ts";
import { ShapeTable } from "./shape-table.ts";
import { TileSet } from "./tile-set.ts";

/** The usual search looks only in tiles with this many cells or fewer. */
const MAX_SPARSE_CELLS = 10;
/** Cells that are still active this far from the middle, and alone, are likely to be a spaceship. */
const DISTANT_CELLS = 192;
/** Distant cells within this many of each other are taken together, as a flotilla or with sparks. */
const FLOTILLA_GAP = 12;
const MAX_SHIP_CELLS = 300;
/** A tile with more occupied ones around it is inside a mass of cells, which would be slow to split. */
const MAX_OCCUPIED_NEIGHBOURS = 5;
const NEIGHBOURS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across) => down * TILES_ACROSS + across))
  .filter((offset) => offset !== 0);
/** The further cells have come, the more it is worth spending to see whether they repeat. */
const EFFORT_PER_CELL_OF_DISTANCE = 20;

/** A spaceship that is on the field, and the box that it fills now. */
export interface FoundShip {
  readonly ship: PlacedCluster;
  readonly extent: Rect;
}

function distanceFromMiddle(x: number, y: number): number {
  return Math.max(Math.abs(x - FIELD_SIDE / 2), Math.abs(y - FIELD_SIDE / 2));
}

/**
 * Finds spaceships on a field that has just been surveyed. Each search also fills `blocked`. What it
 * finds may be only part of something larger, if it lies near a blocked tile.
 */
export class ShipFinder {
  /** Every tile that holds anything but the spaceships that were found. */
  readonly blocked = new TileSet();
  private known: ShapeTable<ClusterPhase>;

  constructor(
    private readonly physics: Physics,
    private readonly field: Field,
    private readonly finder: ClusterFinder,
  ) {
    this.known = new ShapeTable(physics.rule.sublattices);
  }

  /** Does some work as if no spaceship had been seen yet. What is learnt meanwhile is not kept. */
  *withNoneKnown<Result>(work: Work<Result>): Work<Result> {
    const { known } = this;
    this.known = new ShapeTable(this.physics.rule.sublattices);
    try {
      return yield* work;
    } finally {
      this.known = known;
    }
  }

  /** The quick search, for small spaceships that have been seen before. */
  findKnown(): FoundShip[] {
    const { finder } = this;
    this.addAwakeTiles(MAX_SPARSE_CELLS);
    const found: FoundShip[] = [];
    while (finder.next())
      this.addIfShip(found, this.known.get(finder), finder.x, finder.y, finder.box());
    return found;
  }

  /** The slow search, which learns whatever spaceships have come a long way. */
  findDistant(): FoundShip[] {
    const { physics, finder, known } = this;
    this.addAwakeTiles(MAX_SHIP_CELLS, (tile) => this.isOutlying(tile));
    known.evictIfFull();
    const found: FoundShip[] = [];
    for (const cells of runToEnd(clustersOf(physics, finder.allCells(), FLOTILLA_GAP))) {
      const extent = boundingBox(cells);
      if (!known.getByCells(cells) && this.mayBeShip(cells, extent)) {
        const effort = EFFORT_PER_CELL_OF_DISTANCE * distanceFromMiddle(cells[0], cells[1]);
        runToEnd(learnCluster(physics, known, cells, effort));
      }
      this.addIfShip(found, known.getByCells(cells), cells[0], cells[1], extent);
    }
    return found;
  }

  block(box: Rect): void {
    forEachTileUnder(box, 0, (tile) => this.blocked.add(tile));
  }

  private addAwakeTiles(maxCells: number, isWanted?: (tile: number) => boolean): void {
    const { occupied, awake, populations } = this.field;
    this.blocked.clear();
    for (let index = 0; index < occupied.size; index++) {
      const tile = occupied.tiles[index];
      const isCandidate = populations[tile] <= maxCells && awake.has(tile);
      if (isCandidate && (!isWanted || isWanted(tile))) this.finder.addTile(tile);
      else this.blocked.add(tile);
    }
  }

  private isOutlying(tile: number): boolean {
    const { occupied } = this.field;
    return (
      distanceFromMiddle(leftOfTile(tile), topOfTile(tile)) >= DISTANT_CELLS &&
      NEIGHBOURS.filter((offset) => occupied.has(tile + offset)).length <= MAX_OCCUPIED_NEIGHBOURS
    );
  }

  private mayBeShip(cells: CellList, extent: Rect): boolean {
    let isAlone = true;
    forEachTileUnder(extent, FLOTILLA_GAP, (tile) => {
      isAlone &&= !this.blocked.has(tile);
    });
    return isAlone && cellCount(cells) <= MAX_SHIP_CELLS;
  }

  /** (x, y) is the first of the cells. */
  private addIfShip(
    found: FoundShip[],
    phase: ClusterPhase | undefined,
    x: number,
    y: number,
    extent: Rect,
  ): void {
    if (phase && isMoving(phase.cluster))
      found.push({ ship: new PlacedCluster(phase, x, y, this.field.time), extent });
    else this.block(extent);
  }
}
