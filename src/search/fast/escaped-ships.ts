import { whenNear } from "../../analysis/ash/encounters.ts";
import { boundingBox } from "../../analysis/cells/cell-list.ts";
import type { Physics } from "../../analysis/cells/physics.ts";
import { TILE_SIDE } from "../../engine/kernel/tile-layout.ts";
import type { Field } from "./field.ts";
import { leftOfTile, TILE_COUNT, topOfTile } from "./field-layout.ts";
import type { PlacedCluster } from "./known-cluster.ts";
import type { FoundShip, ShipFinder } from "./ship-finder.ts";

/** The slow search for spaceships is made at one survey in this many generations. */
const DISTANT_SEARCH_GENERATIONS = 480;

/**
 * Takes spaceships off the field once they have a clear path, so that they cost nothing and the rest
 * can fall asleep. It stays exact by one invariant: between epochs, the future path of a spaceship that
 * is off the field is out of reach of every other such spaceship, and of all that the occupied tiles
 * could make in an epoch. A spaceship is put back as soon as a tile near its path is occupied.
 */
export class EscapedShips {
  ships: PlacedCluster[] = [];
  /** How many times a spaceship has been taken off or put back. */
  changeCount = 0;
  /** How many of the occupied tiles are known to be clear of the spaceships' paths. */
  private checkedTiles = 0;

  constructor(
    private readonly physics: Physics,
    private readonly field: Field,
    private readonly finder: ShipFinder,
  ) {}

  clear(): void {
    this.ships = [];
    this.checkedTiles = 0;
  }

  population(): number {
    let population = 0;
    for (const ship of this.ships) population += ship.populationAt(this.field.time);
    return population;
  }

  /** Call `returnThreatened` after any epoch that leaves more tiles than this occupied. */
  get maxOccupiedTiles(): number {
    return this.ships.length > 0 ? this.checkedTiles : TILE_COUNT;
  }

  /** Puts back the spaceships whose paths are no longer clear. */
  returnThreatened(): void {
    const { field, ships } = this;
    const { occupied } = field;
    for (; this.checkedTiles < occupied.size && ships.length > 0; this.checkedTiles++) {
      const tile = occupied.tiles[this.checkedTiles];
      for (let index = ships.length - 1; index >= 0; index--) {
        if (!this.passesNear(ships[index], tile)) continue;
        const cells = ships.splice(index, 1)[0].cellsAt(field.time);
        field.addCells(cells, 0, 0, boundingBox(cells));
        this.changeCount++;
      }
    }
  }

  /** Surveys the field, between epochs, and takes off the spaceships that have a clear path. */
  removeEscaping(): void {
    const { field, finder } = this;
    field.survey();
    this.removeIfClear(finder.findKnown());
    if (field.time % DISTANT_SEARCH_GENERATIONS === 0) this.removeIfClear(finder.findDistant());
    this.checkedTiles = field.occupied.size;
  }

  private removeIfClear(found: FoundShip[]): void {
    // A spaceship that must stay blocks its own tiles, and so may keep others on the field.
    for (let index = 0; index < found.length; index++) {
      if (this.hasClearPath(found[index].ship, found)) continue;
      this.finder.block(found.splice(index, 1)[0].extent);
      index = -1;
    }
    for (const { ship, extent } of found) {
      this.field.eraseTilesUnder(extent);
      this.ships.push(ship);
      this.changeCount++;
    }
    if (found.length > 0) this.field.survey();
  }

  private hasClearPath(ship: PlacedCluster, found: readonly FoundShip[]): boolean {
    const { blocked } = this.finder;
    for (let index = blocked.size - 1; index >= 0; index--) {
      if (this.passesNear(ship, blocked.tiles[index])) return false;
    }
    const future = { from: this.field.time, to: Infinity };
    const meets = (other: PlacedCluster): boolean =>
      other !== ship && whenNear(this.physics, ship, other, future) !== undefined;
    return !this.ships.some(meets) && !found.some((each) => meets(each.ship));
  }

  private passesNear(ship: PlacedCluster, tile: number): boolean {
    const { epochReach, time } = this.field;
    const left = leftOfTile(tile) - epochReach;
    const top = topOfTile(tile) - epochReach;
    const span = TILE_SIDE - 1 + 2 * epochReach;
    const box = { left, top, right: left + span, bottom: top + span };
    const reached = { box, dx: 0, dy: 0, period: 1 };
    return whenNear(this.physics, ship, reached, { from: time, to: Infinity }) !== undefined;
  }
}
