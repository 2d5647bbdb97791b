import { EngineError } from "../../errors.ts";
import { runUntil, type Work } from "../../platform/work.ts";
import { forEachPieceBeyondEdge } from "../../rules/grid/beyond-edge.ts";
import { edgesOf } from "../../rules/grid/grid.ts";
import { EVERYWHERE, isEmpty, overlap, type Rect, widened } from "../../rules/grid/rect.ts";
import type { Rule } from "../../rules/rule.ts";
import { populationOf } from "../../space/queries/count.ts";
import { MAX_NUMBERED_LEVEL } from "../../space/queries/differences.ts";
import type { Raster, View } from "../../space/queries/raster.ts";
import { sampleTree } from "../../space/queries/sample.ts";
import { Root, type Tree } from "../../space/tree.ts";
import type { Engine } from "../engine.ts";
import { AwakeAreas } from "./awake-areas.ts";
import { type ChunkChange, ChunkGrid } from "./chunk-grid.ts";
import type { ChunkKernel } from "./chunk-kernel.ts";
import { ChunkMemory } from "./chunk-memory.ts";
import { ChunkStepper } from "./chunk-stepper.ts";

const MIN_CHUNK_LEVEL = 5;
/** Kernels that count are so quick that in smaller chunks the bookkeeping would take most of the time. */
const MIN_COUNTING_CHUNK_LEVEL = 6;
const MAX_CHUNK_LEVEL = 10;
/** A chunk is about this many ranges wide, so that its margin and bookkeeping cost little. */
const CHUNK_IN_RANGES = 16;

/**
 * Steps squares of bytes, called chunks. It runs every rule, and is used for those that fit neither
 * tiles nor HashLife, such as long ranges and tables on bounded grids. Only the part of a chunk that
 * is within range of a recent change is awake, and stepped.
 */
export class ChunkEngine implements Engine {
  readonly algorithm = "chunks";

  private readonly home: ChunkMemory;
  private readonly chunks: ChunkGrid;
  private readonly edges: Rect;
  private readonly stepper: ChunkStepper;
  private awake = new AwakeAreas();
  /**
   * What must be stepped in the generation after next too. Under a rule with two phases, a cell can
   * sleep only once neither phase has changed anything near it.
   */
  private stillAwake = new AwakeAreas();
  private mustWakeWholeGrid: boolean;
  /**
   * Cells that were loaded and are not yet in the chunks. While this is set, the chunks are stale.
   */
  private incoming: Root | undefined;
  /** The generation under way. It changes no chunk until it finishes. */
  private work: Work | undefined;
  /** What that generation has found so far. */
  private readonly changes: ChunkChange[] = [];

  constructor(
    tree: Tree,
    private readonly rule: Rule,
    kernel: ChunkKernel,
  ) {
    const { grid, range } = rule;
    const level = Math.ceil(Math.log2(CHUNK_IN_RANGES * range));
    const minLevel =
      rule.counting || rule.triangleCounts ? MIN_COUNTING_CHUNK_LEVEL : MIN_CHUNK_LEVEL;
    this.home = new ChunkMemory(1 << Math.min(Math.max(level, minLevel), MAX_CHUNK_LEVEL), range);
    this.chunks = new ChunkGrid(tree, this.home);
    this.edges = grid ? edgesOf(grid) : EVERYWHERE;
    this.stepper = new ChunkStepper(this.home, kernel);
    this.mustWakeWholeGrid = rule.background === "literal";
    this.incoming = new Root(tree);
  }

  load(tree: Tree): void {
    this.incoming?.release();
    this.incoming = new Root(tree);
    this.work = undefined;
  }

  advance(generations: bigint, deadline: number, parity: number): bigint {
    this.takeIncoming();
    if (this.awake.areas.length === 0) return generations;
    // The work is kept for the next call only if it neither finishes nor throws.
    const work = this.work ?? this.stepGeneration(parity % this.rule.phaseCount);
    this.work = undefined;
    if (runUntil(work, deadline).isDone) return 1n;
    this.work = work;
    return 0n;
  }

  snapshot(): Tree {
    return this.incoming?.tree ?? this.chunks.snapshot();
  }

  population(): bigint {
    return this.incoming ? populationOf(this.incoming.tree) : BigInt(this.chunks.population);
  }

  sample(view: View): Raster {
    return this.incoming ? sampleTree(this.incoming.tree, view) : this.chunks.sample(view);
  }

  dispose(): void {
    this.incoming?.release();
    this.chunks.dispose();
    this.home.dispose();
  }

  private takeIncoming(): void {
    const { incoming, chunks } = this;
    const { grid } = this.rule;
    if (!incoming) return;
    this.dropChanges();
    if (incoming.tree.level > MAX_NUMBERED_LEVEL) {
      throw new EngineError(
        `This rule runs only within 2^${MAX_NUMBERED_LEVEL - 1} cells of the origin.`,
      );
    }
    if (this.mustWakeWholeGrid && grid) {
      chunks.reserve(Math.ceil(grid.width / chunks.side) * Math.ceil(grid.height / chunks.side));
      this.wake(this.edges);
      this.mustWakeWholeGrid = false;
    }
    chunks.load(incoming, (box) => {
      // A chunk wholly beyond the edge is stepped too, once, which empties it.
      this.wake(box);
      this.wakeAround(box);
    });
    incoming.release();
    this.incoming = undefined;
  }

  private wake(box: Rect): void {
    if (isEmpty(box)) return;
    this.chunks.forEachIn(box, (x, y) => {
      const part = overlap(box, this.chunks.boxOf(x, y));
      this.awake.add(x, y, part);
      if (this.rule.phaseCount > 1) this.stillAwake.add(x, y, part);
    });
  }

  /** Wakes every cell that is within range of a box, across the grid's edges too. */
  private wakeAround(box: Rect): void {
    const { grid, range } = this.rule;
    const seen = widened(box, range);
    this.wake(overlap(seen, this.edges));
    if (grid) forEachPieceBeyondEdge(grid, range, seen, (_x, _y, source) => this.wake(source));
  }

  private *stepGeneration(phase: number): Work {
    const { chunks, stepper, changes } = this;
    this.dropChanges();
    if (chunks.hasManyEmptied) chunks.snapshot();
    for (const { x, y, box } of this.awake.areas) {
      chunks.reserve(changes.length + 1);
      const area = overlap(box, this.edges);
      const hasCells = !isEmpty(area) && this.gather(area);
      if (hasCells) yield* stepper.step(area, phase);
      const change = stepper.finish(
        chunks.get(x, y),
        chunks.boxOf(x, y),
        box,
        hasCells ? area : undefined,
      );
      if (change) changes.push(change);
    }
    [this.awake, this.stillAwake] = [this.stillAwake, this.awake];
    this.stillAwake.clear();
    for (const change of changes.splice(0)) {
      chunks.apply(change);
      this.wakeAround(change.box);
    }
  }

  /** Frees the changes of a generation that was abandoned. */
  private dropChanges(): void {
    for (const { slot } of this.changes.splice(0)) this.home.free(slot);
  }

  /** Copies the cells within range of an area to the stepper. Returns false if it must stay empty. */
  private gather(area: Rect): boolean {
    const { chunks, stepper } = this;
    const { grid, range, background } = this.rule;
    const seen = widened(area, range);
    let hasCells = background === "literal";
    const copy = (left: number, top: number, source: Rect): void =>
      chunks.forEachKeptIn(source, (chunk, covered) => {
        const part = overlap(source, covered);
        const [across, down] = [
          left - seen.left + (part.left - source.left),
          top - seen.top + (part.top - source.top),
        ];
        stepper.copyToWindow(chunk, covered, part, across, down);
        hasCells = true;
      });
    stepper.clearWindow(seen);
    copy(seen.left, seen.top, seen);
    if (grid) forEachPieceBeyondEdge(grid, range, seen, copy);
    return hasCells;
  }
}
