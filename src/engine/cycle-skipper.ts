import type { Space } from "../space/space.ts";
import { Root, type Tree } from "../space/tree.ts";
import { CycleFinder } from "./cycle-finder.ts";
import type { Engine } from "./engine.ts";
import { WrappingEngine } from "./wrapping-engine.ts";

/** Even, so that a repeat holds under B0 too, and a multiple of the common periods. */
const GENERATIONS_BETWEEN_CHECKS = 1680;

/**
 * Lets an engine that steps one generation at a time finish any run on a board that has begun to
 * repeat, as every finite board must. At intervals it compares the board with an earlier one, which
 * is cheap because equal cells are equal nodes. Once they match, whole periods are skipped.
 */
export class CycleSkipper extends WrappingEngine<Engine> {
  private finder = newFinder();
  /** The generations stepped since the cells were loaded, until the period is known. */
  private time = 0;
  private nextCheck = GENERATIONS_BETWEEN_CHECKS;
  private period: bigint | undefined;

  constructor(
    engine: Engine,
    private readonly space: Space,
  ) {
    super(engine);
  }

  override load(tree: Tree): void {
    this.engine.load(tree);
    this.forget();
  }

  advance(generations: bigint, deadline: number, parity: number): bigint {
    const { engine } = this;
    if (this.time === this.nextCheck) {
      this.check();
      // Each check leaves a whole board as garbage, which would grow the store to its budget.
      this.space.startCollectionIfGrown();
    }
    if (!this.space.runMaintenance(deadline)) return 0n;
    if (this.period !== undefined) {
      if (generations >= this.period) return generations - (generations % this.period);
      return engine.advance(generations, deadline, parity);
    }
    const toCheck = BigInt(this.nextCheck - this.time);
    const done = engine.advance(generations < toCheck ? generations : toCheck, deadline, parity);
    this.time += Number(done);
    return done;
  }

  override dispose(): void {
    this.forget();
    this.engine.dispose();
  }

  private check(): void {
    const { finder, time } = this;
    const tree = this.engine.snapshot();
    this.nextCheck += GENERATIONS_BETWEEN_CHECKS;
    if (finder.reference?.tree.node === tree.node) {
      this.period = BigInt(finder.periodAt(time));
    } else if (finder.isMoveDue(time)) {
      finder.reference?.release();
      finder.moveTo(new Root(tree), time);
    }
  }

  private forget(): void {
    this.finder.reference?.release();
    this.finder = newFinder();
    this.time = 0;
    this.nextCheck = GENERATIONS_BETWEEN_CHECKS;
    this.period = undefined;
  }
}

function newFinder(): CycleFinder<Root | undefined> {
  return new CycleFinder<Root | undefined>(undefined, 0, GENERATIONS_BETWEEN_CHECKS);
}
