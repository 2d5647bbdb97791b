import { EngineError } from "../../errors.ts";
import type { Grid } from "../../rules/grid.ts";
import { populationOf } from "../../space/count.ts";
import { MAX_NUMBERED_LEVEL } from "../../space/differences.ts";
import type { Raster, View } from "../../space/raster.ts";
import { sampleTree } from "../../space/sample.ts";
import type { Space } from "../../space/space.ts";
import { Root, type Tree } from "../../space/tree.ts";
import type { Engine } from "../engine.ts";
import type { CompiledRule } from "../kernel/compiled-rule.ts";
import { CALLS, DIRECTIONS, ROUND } from "../kernel/tile-layout.ts";
import { Crew } from "./crew.ts";
import { TileEdges } from "./tile-edges.ts";
import { TileGrid, UNCOUNTED, UNSAVED } from "./tile-grid.ts";
import { TileMirror } from "./tile-mirror.ts";
import { countTiles, sampleTiles } from "./tile-reading.ts";

const TILES_BETWEEN_CLOCK_READINGS = 2048;

/**
 * Steps 32×32 tiles one generation at a time, and only those that are awake. A tile sleeps while
 * nothing that it can see differs from two generations before, because its other phase then already
 * holds the right cells. Still lifes, blinkers and empty space therefore cost nothing.
 */
export class TileEngine implements Engine {
  readonly algorithm = "tiles";

  private readonly space: Space;
  private readonly grid: TileGrid;
  private readonly mirror: TileMirror;
  private readonly crew: Crew;
  private readonly edges: TileEdges | undefined;
  /** Cells that were loaded and are not yet all in the tiles. While set, they are the truth. */
  private incoming: Root | undefined;
  private phase = 0;
  /** The awake tiles, once the generation under way has taken them from the grid's marks. */
  private queue = new Int32Array(0);
  private queueLength: number | undefined;
  /** How many of those have been stepped. */
  private stepped = 0;
  /** Pairs of a stepped tile, and the missing neighbours that it is still to wake. */
  private readonly calls: number[] = [];

  constructor(tree: Tree, rule: CompiledRule, bounds?: Grid) {
    this.space = tree.space;
    this.grid = new TileGrid(tree.space, rule.leaves.planes);
    this.mirror = new TileMirror(this.grid, tree);
    this.crew = new Crew(this.grid, rule);
    this.edges = bounds && new TileEdges(this.grid, bounds);
    this.incoming = new Root(tree);
  }

  load(tree: Tree): void {
    this.incoming?.release();
    this.incoming = new Root(tree);
    this.edges?.liftRing(this.phase);
    this.unqueue();
  }

  /** Copies loaded cells into the tiles until the deadline. Returns whether they are all in. */
  prepareToStep(deadline: number): boolean {
    const { incoming } = this;
    if (!incoming) return true;
    if (!this.space.settle(deadline)) return false;
    if (incoming.tree.level > MAX_NUMBERED_LEVEL) {
      const advice = this.edges ? "" : " Use hashlife or auto.";
      throw new EngineError(
        `The tiles engine reaches only 2^${MAX_NUMBERED_LEVEL - 1} cells from the origin.${advice}`,
      );
    }
    if (!this.mirror.load(incoming, this.phase, deadline)) return false;
    for (const tile of this.edges ? this.grid.marks[this.phase].list() : [])
      this.edges?.watch(tile);
    incoming.release();
    this.incoming = undefined;
    return true;
  }

  /** Does the work of a snapshot until the deadline. Returns whether one would now be free. */
  prepareSnapshot(deadline: number): boolean {
    this.edges?.liftRing(this.phase);
    return this.incoming !== undefined || this.mirror.save(this.phase, deadline);
  }

  advance(generations: bigint, deadline: number, parity: number): bigint {
    if (!this.prepareToStep(deadline)) return 0n;
    const { grid, edges } = this;
    const wanted = Number(generations);
    let done = 0;
    let workSinceClock = 0;
    while (done < wanted) {
      if (workSinceClock >= TILES_BETWEEN_CLOCK_READINGS) {
        if (performance.now() >= deadline) break;
        workSinceClock = 0;
      }
      if (edges && !edges.isRingInPlace) {
        // Like making room, below, this can throw.
        if (done > 0) break;
        this.unqueue();
        edges.placeRing(this.phase);
      }
      if (grid.isShortOfRoom) {
        // Making room can throw, which a call that has completed generations must not.
        if (done > 0) break;
        this.unqueue();
        grid.makeRoom();
      }
      if (!this.answerCalls()) continue;
      const queueLength = this.queueLength ?? this.fillQueue();
      if (queueLength === 0 && this.grid.marks[this.phase ^ 1].isEmpty) {
        // Everything is asleep, so the two phases alternate for ever.
        this.queueLength = undefined;
        edges?.liftRing(this.phase);
        this.phase ^= Number((generations - BigInt(done)) & 1n);
        return generations;
      }
      const count = this.crew.roundFor(queueLength - this.stepped);
      if (count > 0) this.stepRound(count, (parity + done) % 2);
      workSinceClock += count;
      if (this.stepped === queueLength && this.answerCalls()) {
        this.queueLength = undefined;
        this.phase ^= 1;
        edges?.wipe(this.phase);
        done++;
      }
    }
    return BigInt(done);
  }

  snapshot(): Tree {
    this.prepareSnapshot(Number.POSITIVE_INFINITY);
    return this.incoming?.tree ?? this.mirror.treeOf(this.phase);
  }

  population(): bigint {
    this.edges?.liftRing(this.phase);
    const { incoming } = this;
    return incoming ? populationOf(incoming.tree) : BigInt(countTiles(this.grid, this.phase));
  }

  sample(view: View): Raster {
    this.edges?.liftRing(this.phase);
    const { incoming } = this;
    return incoming ? sampleTree(incoming.tree, view) : sampleTiles(this.grid, this.phase, view);
  }

  dispose(): void {
    this.incoming?.release();
    this.mirror.dispose();
    this.crew.dismiss();
    this.grid.dispose();
  }

  private fillQueue(): number {
    const { map, marks } = this.grid;
    if (this.queue.length < map.capacity) this.queue = new Int32Array(map.capacity);
    this.stepped = 0;
    this.queueLength = marks[this.phase].drainInto(this.queue);
    return this.queueLength;
  }

  /** Hands the rest of a half-done generation back to the grid, which is about to change. */
  private unqueue(): void {
    for (let index = this.stepped; index < (this.queueLength ?? 0); index++) {
      this.grid.marks[this.phase].set(this.queue[index]);
    }
    this.queueLength = undefined;
  }

  private stepRound(count: number, parity: number): void {
    const { grid, edges, phase, queue, stepped, calls } = this;
    const { words, flags } = grid;
    words.set(queue.subarray(stepped, stepped + count), ROUND);
    this.crew.begin(count, this.queueLength ?? count, phase, parity);
    const changed = (UNSAVED | UNCOUNTED) << (phase ^ 1);
    for (let index = stepped; index < stepped + count; index++) {
      edges?.watch(queue[index]);
      flags[queue[index]] |= changed;
    }
    this.crew.finish();
    for (let index = 0; index < count; index++) {
      if (words[CALLS + index] === 0) continue;
      calls.push(queue[stepped + index], words[CALLS + index]);
      words[CALLS + index] = 0;
    }
    this.stepped += count;
  }

  /** Makes the tiles that have been called for, while there is room. Returns whether it made all. */
  private answerCalls(): boolean {
    const { grid, calls } = this;
    while (calls.length > 0 && grid.room >= DIRECTIONS) {
      const mask = calls.pop() as number;
      grid.wakeAround(calls.pop() as number, mask, this.phase ^ 1);
    }
    return calls.length === 0;
  }
}
