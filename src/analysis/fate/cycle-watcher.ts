import type { Work } from "../../platform/work.ts";
import { minus } from "../../space/box.ts";
import type { Bounds } from "../../space/tree.ts";
import type { Board } from "../../universe/board.ts";
import type { Shift } from "../cells/cell-list.ts";
import type { ScratchBoard } from "../cells/scratch-board.ts";
import { isMoving, type Motion } from "../objects/orbit.ts";
import { hasSameCells } from "./board-cycles.ts";

/** The whole board repeats with this motion. It does so at `since`, and perhaps earlier. */
export interface Cycle extends Motion {
  readonly since: number;
}

interface ReferenceBoard {
  readonly board: Board;
  readonly time: number;
  readonly population: bigint;
  readonly box: Bounds | null;
  /** How often the population has matched while the cells have not. */
  misses: number;
}

/**
 * Gliders in flight keep the population steady, and comparing cells costs far more than a
 * generation does, so a reference is given up after this many misses.
 */
const MAX_MISSES = 256;
const MAX_WATCHED_GENERATIONS = 1 << 16;

/**
 * Runs a board one generation at a time, recording its population and watching for the whole board
 * to repeat, in place or shifted. engine/cycle-finder.ts says why it has a method of its own.
 */
export class CycleWatcher {
  /** The populations of the latest generations, ending with the present one. */
  populations: number[];
  cycle: Cycle | undefined;

  /**
   * The boards to compare with: the one at the start of this `watch`, and the one at time 0 until
   * generations are first skipped.
   */
  private references: ReferenceBoard[] = [];

  constructor(private readonly scratch: ScratchBoard) {
    this.populations = [Number(scratch.board.population())];
  }

  /** Advances by `generations`, or until the board repeats or its population passes the limit. */
  *watch(generations: number, maxPopulation: number): Work {
    const { scratch } = this;
    const end = scratch.time + generations;
    while (end - scratch.time > MAX_WATCHED_GENERATIONS) {
      // Only the end of a long stage is watched. The leaps to it start short, so that a pattern
      // that explodes is stopped in time.
      yield* scratch.advance(
        Math.min(end - scratch.time - MAX_WATCHED_GENERATIONS, Math.ceil(scratch.time / 16) + 1),
      );
      this.dispose();
      this.populations = [Number(scratch.board.population())];
      if (this.populations[0] > maxPopulation) return;
    }
    this.populations = this.populations.slice(-MAX_WATCHED_GENERATIONS);
    this.addReference();
    for (let time = scratch.time + 1; time <= end && !this.cycle; time++) {
      yield* scratch.advance(1);
      const population = scratch.board.population();
      this.populations.push(Number(population));
      for (const reference of this.references) {
        if (reference.population === population) this.cycle ??= this.cycleFrom(reference, time);
      }
      if (population > maxPopulation) return;
    }
  }

  dispose(): void {
    for (const { board } of this.references.splice(0)) board.dispose();
  }

  private addReference(): void {
    const { board, time } = this.scratch;
    if (this.references.at(-1)?.time !== 0) this.references.pop()?.board.dispose();
    const population = board.population();
    const box = board.bounds();
    this.references.push({ board: board.copy(), time, population, box, misses: 0 });
  }

  private cycleFrom(reference: ReferenceBoard, time: number): Cycle | undefined {
    const { board, physics } = this.scratch;
    const period = time - reference.time;
    if (period % physics.phaseCount !== 0) return undefined;
    const looksForShift = reference.misses++ < MAX_MISSES;
    // On a bounded grid the comparison goes on: it is the only way to see that a glider has come
    // round, and the grid limits its cost.
    if (!looksForShift && !physics.grid) return undefined;
    const shift = looksForShift ? this.shiftFrom(reference) : { dx: 0, dy: 0 };
    const isCycle = shift && hasSameCells(reference.board, board, shift);
    return isCycle ? { ...shift, period, since: reference.time } : undefined;
  }

  /** The only shift that could take the reference's cells to the present ones. */
  private shiftFrom({ box: before, time }: ReferenceBoard): Shift | undefined {
    const { board, physics } = this.scratch;
    const after = board.bounds();
    if (!before || !after) return { dx: 0, dy: 0 };
    if (before.width !== after.width || before.height !== after.height) return undefined;
    const { x, y } = minus(after, before);
    const shift = { dx: Number(x), dy: Number(y) };
    if (!physics.isInvariantUnder(shift)) return undefined;
    // A shift along a torus's bounded axis counts only from time 0. Any later, the start of the
    // cycle would have to be searched for, and trees cannot be compared across the seams.
    const isOnTorus = physics.grid?.kind === "torus" && time === 0;
    return !isMoving(shift) || isOnTorus || physics.canTravel(shift) ? shift : undefined;
  }
}
