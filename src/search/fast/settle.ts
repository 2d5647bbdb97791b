/* Runs a soup until it is proven to have settled, and splits what is left into periodic clusters. */
import { areSameCells } from "../../analysis/cells/cell-list.ts";
import { PLANE_WORDS } from "../../engine/kernel/tile-layout.ts";
import type { Work } from "../../platform/work.ts";
import { TILE_COUNT } from "./field-layout.ts";
import { type ClusterPhase, learnCluster, PlacedCluster } from "./known-cluster.ts";
import { ShapeTable } from "./shape-table.ts";
import { type SoupRun, SURVEY_GENERATIONS } from "./soup-run.ts";

/** This is inside the default budget of a census, so that whatever settles here would settle there. */
const MAX_GENERATIONS = 90_000;
/** A repeat is looked for among this many surveys. */
const MAX_SURVEYS_IN_A_PERIOD = 64;
/** Every phase of a cluster is kept, so one with more cells than this in all is left to the exact census. */
const MAX_CLUSTER_EFFORT = 100_000;

/** From generation `time` on, and perhaps earlier, the soup is these clusters and nothing else. */
export interface SettledSoup {
  readonly clusters: readonly PlacedCluster[];
  readonly time: number;
}

/** How large a soup may grow before it is stopped. Its population is read at each survey. */
export interface SoupLimits {
  readonly population: number;
  /** The most that its age times its highest population may be. */
  readonly cellGenerations: number;
}

/**
 * The proof is that the field comes back to the same cells, while the spaceships that have left it
 * stay clear. A field that has fallen asleep does so every two generations.
 */
export class SoupSettler {
  private readonly known: ShapeTable<ClusterPhase>;
  /** For each tile, a plane of the cells that are alive at any time in the field's period. */
  private readonly envelope = new Int32Array(TILE_COUNT * PLANE_WORDS);

  constructor(private readonly run: SoupRun) {
    this.known = new ShapeTable(run.physics.rule.sublattices);
  }

  /**
   * Goes on from the run's start. A soup that passes a limit has "exploded". Returns undefined if the
   * soup needs the exact census.
   */
  *settle(limits: SoupLimits): Work<SettledSoup | "exploded" | undefined> {
    const { run } = this;
    const { field } = run;
    const hashes: number[] = [];
    let [period, peak] = [0, 0];
    while (field.awake.size > 0 && period === 0) {
      run.advance(field.time + SURVEY_GENERATIONS, true);
      if (field.hasOverflowed || field.time > MAX_GENERATIONS) return undefined;
      if (field.awake.size === 0) break;
      peak = Math.max(peak, field.population + run.escaped.population());
      if (peak > limits.population || peak * field.time > limits.cellGenerations) return "exploded";
      const surveysAgo = hashes.length - hashes.lastIndexOf(field.hash);
      if (surveysAgo <= Math.min(hashes.length, MAX_SURVEYS_IN_A_PERIOD))
        period = surveysAgo * SURVEY_GENERATIONS;
      hashes.push(field.hash);
      if (run.shouldYield()) yield;
    }
    const { time } = field;
    this.addToEnvelope(field.used.list());
    const isPeriodic = period === 0 || (yield* this.repeatsAfter(period));
    const clusters = isPeriodic ? yield* this.clusters() : undefined;
    for (const tile of field.used.list())
      this.envelope.fill(0, tile * PLANE_WORDS, (tile + 1) * PLANE_WORDS);
    return clusters && { clusters, time };
  }

  /** Adds the present generation and the one before, which between them are all of a sleeping tile. */
  private addToEnvelope(tiles: Int32Array): void {
    const { envelope } = this;
    const { field } = this.run;
    for (let index = 0; index < tiles.length; index++) {
      const [even, odd] = [field.offsetOf(tiles[index], 0), field.offsetOf(tiles[index], 1)];
      for (let word = 0, at = tiles[index] * PLANE_WORDS; word < PLANE_WORDS; word++, at++) {
        envelope[at] |= field.occupancyOfWord(even + word) | field.occupancyOfWord(odd + word);
      }
    }
  }

  /** Runs for a period, filling in the envelope. A gun fails this, since its spaceships are taken off. */
  private *repeatsAfter(period: number): Work<boolean> {
    const { run } = this;
    const { field, escaped } = run;
    const [before, { changeCount }] = [run.cellsOnField(), escaped];
    for (const end = field.time + period; field.time < end && !field.hasOverflowed; ) {
      // The tiles that are about to be stepped may fall asleep with cells that are new.
      const stepped = field.awake.list().slice();
      run.advance(field.time + 2);
      this.addToEnvelope(stepped);
      if (run.shouldYield()) yield;
    }
    return (
      !field.hasOverflowed &&
      escaped.changeCount === changeCount &&
      areSameCells(before, run.cellsOnField())
    );
  }

  /** Clusters of the envelope never come near each other, so each repeats by itself. */
  private *clusters(): Work<PlacedCluster[] | undefined> {
    const { known, run } = this;
    const { field, finder, physics, escaped } = run;
    known.evictIfFull();
    const clusters = [...escaped.ships];
    for (let index = 0; index < field.used.size; index++)
      finder.addTile(field.used.tiles[index], this.envelope);
    while (finder.next()) {
      if (finder.size === 0) continue;
      let phase = known.get(finder);
      if (!phase) {
        yield* learnCluster(physics, known, finder.cells(), MAX_CLUSTER_EFFORT);
        phase = known.get(finder);
      }
      if (!phase) return undefined;
      clusters.push(new PlacedCluster(phase, finder.x, finder.y, field.time));
    }
    return clusters;
  }
}
