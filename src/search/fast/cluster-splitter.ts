import type { CellList } from "../../analysis/cells/cell-list.ts";
import type { Physics } from "../../analysis/cells/physics.ts";
import { MAX_ASH_EFFORT } from "../../analysis/fate/fate-search.ts";
import { Orbit } from "../../analysis/objects/orbit.ts";
import { speciesOf } from "../../analysis/objects/species.ts";
import { splitIntoParts } from "../../analysis/objects/split-parts.ts";
import type { Species } from "../../analysis/results.ts";
import type { Work } from "../../platform/work.ts";
import type { Space } from "../../space/space.ts";
import type { KnownCluster } from "./known-cluster.ts";
import { ShapeTable } from "./shape-table.ts";

/** Splitting several objects in every phase takes the square of their period, so it has a limit. */
const MAX_PERIOD_SPLIT_IN_EVERY_PHASE = 16;

function codesOf(objects: readonly Species[]): string {
  return objects
    .map(({ apgcode }) => apgcode)
    .sort()
    .join();
}

/**
 * Splits clusters into objects with the census's own code, and remembers the results. A census splits a
 * cluster as it is when the soup settles, and on rare occasions that phase matters.
 */
export class ClusterSplitter {
  /** One table for each of the rule's phases. */
  private readonly species: ShapeTable<Species>[];

  constructor(
    private readonly physics: Physics,
    private readonly space: Space,
  ) {
    this.species = Array.from(
      { length: physics.phaseCount },
      () => new ShapeTable(physics.rule.sublattices),
    );
  }

  /** Sets the cluster's `objects`. */
  *splitInEveryPhase(cluster: KnownCluster): Work {
    const first = yield* this.objectsIn(cluster, 0);
    let isAlike = first.length === 1 || cluster.period <= MAX_PERIOD_SPLIT_IN_EVERY_PHASE;
    for (let phase = 1; phase < cluster.period && isAlike; phase++) {
      isAlike = codesOf(yield* this.objectsIn(cluster, phase)) === codesOf(first);
    }
    cluster.objects = isAlike ? first : null;
  }

  *objectsIn(cluster: KnownCluster, phase: number): Work<readonly Species[]> {
    const { phases, period, objectsByPhase } = cluster;
    if (objectsByPhase[phase]) return objectsByPhase[phase];
    const { parts, time } = yield* splitIntoParts(this.physics, phases[phase], phase, period);
    const objects: Species[] = [];
    for (const part of parts) objects.push(yield* this.speciesOf(part, time));
    objectsByPhase[phase] = objects;
    return objects;
  }

  private *speciesOf(cells: CellList, start: number): Work<Species> {
    const { physics } = this;
    const known = this.species[physics.phaseAt(start)].getByCells(cells);
    if (known) return known;
    const orbit = yield* Orbit.find(physics, cells, start, Infinity, MAX_ASH_EFFORT);
    if (!orbit) throw new Error("A part of a periodic cluster does not repeat.");
    const species = yield* speciesOf(orbit, this.space);
    for (const table of this.species) table.evictIfFull();
    for (let time = start; time < start + orbit.period; time++) {
      this.species[physics.phaseAt(time)].add(yield* orbit.cellsAt(time), species);
    }
    return species;
  }
}
