import { TILE_LEVEL } from "../../engine/kernel/tile-layout.ts";
import type { PatternData } from "../../formats/pattern-data.ts";
import type { Work } from "../../platform/work.ts";
import { cropToBox } from "../../space/operations/crop.ts";
import { countBlocks } from "../../space/queries/count.ts";
import { type Bounds, rebuildTree } from "../../space/tree.ts";
import { type Ash, findAsh } from "../ash/find-ash.ts";
import { livingCellsOf } from "../cells/living-cells.ts";
import { holdsInLockstep, MAX_LISTED_DISTANCE, ScratchBoard } from "../cells/scratch-board.ts";
import { type ConfirmedGrowth, confirmGrowth } from "../growth/confirm-growth.ts";
import { findGrowthLaw, type GrowthLaw, isRising } from "../growth/growth-law.ts";
import { type Motion, oddHalfOf } from "../objects/orbit.ts";
import type { AnalysisLimit } from "../results.ts";
import { hasSameCells } from "./board-cycles.ts";
import { type Cycle, CycleWatcher } from "./cycle-watcher.ts";
import { INDEPENDENT_GENERATIONS, regionsMeet, regionsOf, type SettledRegion } from "./regions.ts";
import { timeOfAsh, timeOfCycle } from "./settling-time.ts";

/** How a pattern ends. One that settles has `ash`, or a `cycle` of the whole board, or both. */
export type Fate =
  | {
      readonly kind: "settles";
      readonly time: number;
      readonly ash?: Ash;
      readonly cycle?: Cycle;
      /** The cycle's motion to report. See `Orbit.trueMotion`. */
      readonly trueMotion?: Motion;
      /** Set if the ash lies in distant regions, each with its own origin for its orbits. */
      readonly regions?: readonly SettledRegion[];
    }
  | ({ readonly kind: "grows" } & ConfirmedGrowth)
  | { readonly kind: "unknown"; readonly limit: AnalysisLimit };

/** For a caller that has many patterns to get through, and will not extend the search. */
export interface TighterLimits {
  /** How many cells a small pattern may grow to. */
  readonly population?: number;
  /** The most work to do, as the sum of the populations of the generations that are run. */
  readonly cellGenerations?: number;
}

const MIN_STAGE_GENERATIONS = 64;
/**
 * How many checkpoints are kept besides the start. A pattern is nearly always seen to have settled
 * within two stages of doing so.
 */
const RECENT_CHECKPOINTS = 3;

/** A pattern has exploded once it has this many cells, and `EXPLOSION_FACTOR` times its first. */
const EXPLOSION_POPULATION = 1_000_000;
const EXPLOSION_FACTOR = 4;

/*
 * A search for ash costs far more per cell than the engines do, so its effort is rationed in
 * proportion to theirs: so much for each tile in each generation of the stage. It gets more when it
 * is likely to succeed: when the population is periodic, or the pattern could spread and does not.
 */
const MIN_EFFORT = 20_000;
const EFFORT_PER_TILE = 0.15;
const EFFORT_PER_PROMISING_TILE = 4;
const MIN_TILES = 16;
const SIZE_TOLERANCE = 8;
const EFFORT_PER_CELL_OF_A_CYCLE = 16;
export const MAX_ASH_EFFORT = 100_000_000;
/** A search for ash may use this share of the memory limit, in addition to the limit. */
const SHARE_OF_MEMORY = 1 / 4;
const MIN_BYTES = 2 ** 24;

/**
 * Runs a pattern in stages, each half as long as all before it, until its fate is known. After each
 * stage it asks three things: whether the whole board has repeated, whether the population follows
 * a growth law, and whether the cells are separate objects that will never meet.
 */
export class FateSearch {
  /** The pattern as it was given. It is never advanced. */
  readonly start: ScratchBoard;
  readonly scratch: ScratchBoard;

  private readonly watcher: CycleWatcher;
  private readonly checkpoints: ScratchBoard[];
  private maxPopulation: number;
  private cellGenerationsLeft: number;
  private lookedAheadTo = 0;
  private lastSize = -Infinity;
  /** A growth law was found to fail later than this, so none is trusted before then. */
  private ignoreLawsUntil = 0;

  constructor(
    pattern: PatternData,
    private budget: number,
    { population = EXPLOSION_POPULATION, cellGenerations = Infinity }: TighterLimits = {},
  ) {
    this.start = ScratchBoard.of(livingCellsOf(pattern));
    this.scratch = this.start.copy();
    this.checkpoints = [this.start];
    this.cellGenerationsLeft = cellGenerations;
    this.watcher = new CycleWatcher(this.scratch);
    this.maxPopulation = Math.max(
      population,
      EXPLOSION_FACTOR * Number(this.scratch.board.population()),
    );
  }

  get examined(): number {
    return Math.max(this.scratch.time, this.lookedAheadTo);
  }

  /** The populations of the latest generations, ending with that of `scratch`. */
  get populations(): readonly number[] {
    return this.watcher.populations;
  }

  /** Raises the limits, so that calling `fate` again goes further. */
  extend(generations: number): void {
    const { scratch } = this;
    this.budget = Math.min(this.examined + generations, Number.MAX_SAFE_INTEGER);
    this.maxPopulation = Math.max(
      this.maxPopulation,
      EXPLOSION_FACTOR * Number(scratch.board.population()),
    );
  }

  *fate(): Work<Fate> {
    const { scratch, watcher, checkpoints } = this;
    const ofRegions = scratch.time === 0 && (yield* this.fateOfRegions());
    if (ofRegions) return ofRegions;
    for (let stage = 0; ; ) {
      const fate = watcher.cycle
        ? yield* this.fateOfCycle(watcher.cycle)
        : yield* this.examine(stage);
      if (fate) return fate;
      if (scratch.time >= this.budget) return { kind: "unknown", limit: "generations" };
      if (scratch.board.population() > this.maxPopulation)
        return { kind: "unknown", limit: "population" };
      this.cellGenerationsLeft -= stage * Number(scratch.board.population());
      if (this.cellGenerationsLeft < 0) return { kind: "unknown", limit: "generations" };
      if (scratch.time > 0) checkpoints.push(scratch.copy());
      if (checkpoints.length > 1 + RECENT_CHECKPOINTS) checkpoints.splice(1, 1)[0].dispose();
      stage = Math.min(
        Math.max(MIN_STAGE_GENERATIONS, Math.floor(scratch.time / 2)),
        this.budget - scratch.time,
      );
      yield* watcher.watch(stage, this.maxPopulation);
    }
  }

  dispose(): void {
    this.watcher.dispose();
    for (const scratch of [this.scratch, ...this.checkpoints]) scratch.dispose();
  }

  private *fateOfCycle(cycle: Cycle): Work<Fate> {
    const { scratch } = this;
    const time = yield* timeOfCycle(this.checkpoints, cycle);
    const half = oddHalfOf(scratch.physics, cycle);
    const isOdd =
      half &&
      (yield* holdsInLockstep(scratch, half.period, half.period, (earlier, later) =>
        hasSameCells(earlier.board, later.board, half),
      ));
    return { kind: "settles", time, cycle, trueMotion: isOdd ? half : cycle };
  }

  /**
   * Handles cells that are too far apart for one list, by examining each region alone. Returns
   * undefined if the pattern must be run as a whole after all.
   */
  private *fateOfRegions(): Work<Fate | undefined> {
    const { start } = this;
    const box = start.board.bounds();
    const boxes = box && box.width + box.height > MAX_LISTED_DISTANCE && regionsOf(start);
    if (!boxes) return undefined;
    // A search for ash may look as far again beyond the budget, so that leaves room for it.
    const budget = Math.min(this.budget, INDEPENDENT_GENERATIONS / 4);
    const unknown = (limit: AnalysisLimit): Fate | undefined =>
      budget === this.budget ? { kind: "unknown", limit } : undefined;
    const regions: SettledRegion[] = [];
    let time = 0;
    for (const each of boxes) {
      const search = this.searchOfRegion(each, budget);
      try {
        const fate = yield* search.fate();
        this.lookedAheadTo = Math.max(this.lookedAheadTo, search.examined);
        if (fate.kind === "grows") return undefined;
        if (fate.kind === "unknown")
          return fate.limit === "generations" ? unknown(fate.limit) : undefined;
        const ash = fate.cycle ? yield* search.ashOfCycle(fate.cycle) : fate.ash;
        if (!ash || ash.time > INDEPENDENT_GENERATIONS) return undefined;
        regions.push({ orbits: ash.orbits, origin: search.start.origin });
        time = Math.max(time, fate.time);
      } finally {
        search.dispose();
      }
    }
    if (yield* regionsMeet(start.physics, regions)) {
      this.lookedAheadTo = budget;
      return unknown("generations");
    }
    const orbits = regions.flatMap((region) => region.orbits);
    return { kind: "settles", time, ash: { orbits, time }, regions };
  }

  private searchOfRegion(box: Bounds, budget: number): FateSearch {
    const pattern = this.start.board.toPattern();
    const tree = rebuildTree(pattern.tree, (cells) => cropToBox(cells, box));
    return new FateSearch({ ...pattern, tree }, budget);
  }

  private *examine(stage: number): Work<Fate | undefined> {
    const { scratch } = this;
    const law = yield* findGrowthLaw(this.watcher.populations, scratch.physics.effort);
    const growing = law && (yield* this.confirmLaw(law));
    if (growing) return { kind: "grows", ...growing };
    const isSteady = law?.degree === 0;
    const isPromising = this.staysInItsBox() || isSteady;
    const tiles =
      countBlocks(scratch.board.snapshot(), TILE_LEVEL, scratch.maxListedCells) + MIN_TILES;
    const effort =
      MIN_EFFORT + stage * tiles * (isPromising ? EFFORT_PER_PROMISING_TILE : EFFORT_PER_TILE);
    // Even a search that fails at once has to look at every cell several times.
    const isWorthTrying =
      isSteady || scratch.time >= this.budget || scratch.board.population() < effort;
    const ash = isWorthTrying && (yield* this.searchForAsh(effort, this.budget));
    if (!ash) return undefined;
    this.lookedAheadTo = ash.time;
    return { kind: "settles", time: yield* timeOfAsh([...this.checkpoints, scratch], ash), ash };
  }

  /** Whether the pattern is about as large as it was after the last stage. */
  private staysInItsBox(): boolean {
    const { board, physics } = this.scratch;
    const box = board.bounds();
    const before = this.lastSize;
    this.lastSize = box ? Number(box.width + box.height) : 0;
    return !physics.grid && this.lastSize <= before + SIZE_TOLERANCE * physics.range;
  }

  private *confirmLaw(law: GrowthLaw): Work<ConfirmedGrowth | undefined> {
    const { scratch } = this;
    if (!isRising(law) || scratch.time < this.ignoreLawsUntil) return undefined;
    const verdict = yield* confirmGrowth(scratch, this.watcher.populations, law);
    if (verdict.growth) return verdict;
    // The law held at the leap before the failing one, which was at least half as far.
    if (verdict.failsBy !== undefined) this.ignoreLawsUntil = (scratch.time + verdict.failsBy) / 2;
    return undefined;
  }

  /** Splits a board that repeats as a whole into its separate orbits. */
  ashOfCycle({ period }: Cycle): Work<Ash | undefined> {
    const cells = Number(this.scratch.board.population());
    return this.searchForAsh(
      EFFORT_PER_CELL_OF_A_CYCLE * cells * (period + MIN_STAGE_GENERATIONS),
      Infinity,
    );
  }

  private *searchForAsh(effort: number, generations: number): Work<Ash | undefined> {
    const { physics, board, time } = this.scratch;
    const cells = physics.isEmptySpaceStable && (yield* this.scratch.cells());
    if (!cells) return undefined;
    return yield* findAsh(physics, cells, time, {
      generations,
      effort: Math.min(effort * physics.range ** 2, MAX_ASH_EFFORT),
      bytes: Math.max(board.space.limitBytes * SHARE_OF_MEMORY, MIN_BYTES),
    });
  }
}
