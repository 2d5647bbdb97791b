import { EngineError } from "../../errors.ts";
import type { Grid } from "../../rules/grid/grid.ts";
import { populationOf } from "../../space/queries/count.ts";
import { MAX_NUMBERED_LEVEL } from "../../space/queries/differences.ts";
import type { Raster, View } from "../../space/queries/raster.ts";
import { sampleTree } from "../../space/queries/sample.ts";
import type { Space } from "../../space/space.ts";
import { type Bounds, Root, type Tree } from "../../space/tree.ts";
import type { Engine } from "../engine.ts";
import type { CompiledRule } from "../kernel/compiled-rule.ts";
import { EPOCH_GENERATIONS } from "../kernel/tile-layout.ts";
import { TileEdges } from "./tile-edges.ts";
import { TileGrid } from "./tile-grid.ts";
import { TileMirror } from "./tile-mirror.ts";
import { boundsOfTiles, countTiles, sampleTiles } from "./tile-reading.ts";
import { TileThreadPool } from "./tile-thread-pool.ts";

const TILES_BETWEEN_CLOCK_READINGS = 1024;

/**
 * Steps 32×32 tiles one generation at a time, and only those that are awake. A tile sleeps while
 * nothing that it can see differs from two generations before, because its other buffer then already
 * holds the right cells. Still lifes, blinkers and empty space therefore cost nothing.
 *
 * Working out which tiles are awake costs as much as stepping them, so it is done once in an epoch of
 * several generations, for all that a change could reach in that time.
 */
export class TileEngine implements Engine {
  readonly algorithm = "tiles";

  private readonly space: Space;
  private readonly grid: TileGrid;
  private readonly mirror: TileMirror;
  private readonly pool: TileThreadPool;
  private readonly edges: TileEdges | undefined;
  /**
   * Cells that were loaded and are not yet all in the tiles. While this is set, the tiles are
   * stale.
   */
  private incoming: Root | undefined;
  private buffer = 0;
  /** The generations left in this epoch, including the one under way. */
  private generationsLeft = EPOCH_GENERATIONS;
  /** How many of the awake tiles have been stepped in this generation. */
  private stepped = 0;
  /** In an epoch's last generation, how many stepped tiles have had their requests fulfilled. */
  private fulfilled = 0;

  constructor(tree: Tree, rule: CompiledRule, bounds?: Grid) {
    this.space = tree.space;
    this.grid = new TileGrid(tree.space, rule.leaves.planes);
    this.mirror = new TileMirror(this.grid, tree);
    this.pool = new TileThreadPool(this.grid, rule);
    this.edges = bounds && new TileEdges(this.grid, bounds);
    this.incoming = new Root(tree);
  }

  load(tree: Tree): void {
    this.incoming?.release();
    this.incoming = new Root(tree);
    this.edges?.removeRing();
  }

  /** Copies loaded cells into the tiles until the deadline. Returns whether they are all in. */
  prepareToStep(deadline: number): boolean {
    const { incoming } = this;
    if (!incoming) return true;
    if (!this.space.runMaintenance(deadline)) return false;
    if (incoming.tree.level > MAX_NUMBERED_LEVEL) {
      const advice = this.edges ? "" : " Use hashlife or auto.";
      throw new EngineError(
        `The tiles engine reaches only 2^${MAX_NUMBERED_LEVEL - 1} cells from the origin.${advice}`,
      );
    }
    if (!this.fulfilRequests()) this.grid.makeRoom();
    if (this.fulfilled < this.requestCount) return false;
    // A generation that is half done starts again.
    this.stepped = this.fulfilled = 0;
    if (!this.mirror.load(incoming, this.buffer, deadline)) return false;
    incoming.release();
    this.incoming = undefined;
    return true;
  }

  /** Does the work of a snapshot until the deadline. Returns whether one would now be free. */
  prepareSnapshot(deadline: number): boolean {
    this.edges?.removeRing();
    return this.incoming !== undefined || this.mirror.save(this.buffer, deadline);
  }

  advance(generations: bigint, deadline: number, parity: number): bigint {
    if (!this.prepareToStep(deadline)) return 0n;
    this.grid.flagAwakeTiles();
    return this.step(generations, deadline, parity);
  }

  snapshot(): Tree {
    this.prepareSnapshot(Number.POSITIVE_INFINITY);
    return this.incoming?.tree ?? this.mirror.treeOf(this.buffer);
  }

  bounds(): Bounds | undefined {
    this.edges?.removeRing();
    return this.incoming ? undefined : boundsOfTiles(this.grid, this.buffer);
  }

  population(): bigint {
    this.edges?.removeRing();
    const { incoming } = this;
    return incoming ? populationOf(incoming.tree) : BigInt(countTiles(this.grid, this.buffer));
  }

  sample(view: View): Raster {
    this.edges?.removeRing();
    const { incoming } = this;
    return incoming ? sampleTree(incoming.tree, view) : sampleTiles(this.grid, this.buffer, view);
  }

  dispose(): void {
    this.incoming?.release();
    this.mirror.dispose();
    this.pool.stopHelpers();
    this.grid.dispose();
  }

  private step(generations: bigint, deadline: number, parity: number): bigint {
    const { grid, edges, pool } = this;
    const wanted = Number(generations);
    pool.generationsAhead = wanted;
    let done = 0;
    let workSinceClock = 0;
    while (done < wanted) {
      if (workSinceClock >= TILES_BETWEEN_CLOCK_READINGS) {
        if (performance.now() >= deadline) break;
        workSinceClock = 0;
      }
      if (grid.isShortOfRoom || (edges && !edges.placeRing(this.buffer))) {
        // Making room can throw, and a call that has completed generations must not throw.
        if (done > 0) break;
        edges?.removeRing();
        grid.makeRoom();
        continue;
      }
      if (grid.listLength === 0) {
        // Everything is asleep, so the two buffers alternate for ever.
        edges?.removeRing();
        this.buffer ^= Number((generations - BigInt(done)) & 1n);
        return generations;
      }
      const count = pool.stepRound(
        this.stepped,
        this.buffer,
        (parity + done) % 2,
        this.generationsLeft === 1,
      );
      this.stepped += count;
      workSinceClock += count;
      if (this.fulfilRequests() && this.stepped === grid.listLength) {
        this.finishGeneration();
        done++;
      }
    }
    return BigInt(done);
  }

  private get requestCount(): number {
    return this.generationsLeft === 1 ? this.stepped : 0;
  }

  /** Creates the tiles that the kernel has asked for. Returns whether there was room for all. */
  private fulfilRequests(): boolean {
    this.fulfilled = this.grid.fulfilRequests(this.fulfilled, this.requestCount);
    return this.fulfilled === this.requestCount;
  }

  private finishGeneration(): void {
    const { grid, edges } = this;
    this.buffer ^= 1;
    this.stepped = this.fulfilled = 0;
    edges?.wipe(this.buffer);
    if (--this.generationsLeft > 0) return;
    this.generationsLeft = EPOCH_GENERATIONS;
    grid.beginEpoch();
    edges?.beginEpoch();
  }
}
