import type { Arena } from "../arena.ts";
import type { Field } from "../field.ts";
import { GENERATIONS_BETWEEN_RESTS } from "../running/judge.ts";
import { Stepper } from "../running/stepper.ts";
import { SeenBoards } from "./seen-boards.ts";

/** The generations at which runs are compared with earlier ones: 2, 4, 8 and so on. */
const STAGES = Array.from(
  { length: Math.log2(GENERATIONS_BETWEEN_RESTS) },
  (_, stage) => 2 << stage,
);

/**
 * Runs set-ups, and drops any that reaches a board that an earlier one had at the same generation.
 * That is sound only while all the earlier ones lost, so it must not be used again after a win.
 */
export class Trials {
  readonly stepper: Stepper;
  private readonly seen = new SeenBoards();
  /** The arena at each stage, with nothing placed. */
  private readonly references: Arena[];

  constructor(field: Field) {
    const stepper = new Stepper(field);
    stepper.start(field.fixed);
    this.references = STAGES.map((generation) => {
      stepper.skip(generation - stepper.generation);
      return stepper.board.slice();
    });
    this.stepper = stepper;
  }

  /** Whether a set-up wins, or undefined if its run is long, and is left under way in `stepper`. */
  wins(setUp: Arena, population: number): boolean | undefined {
    const { stepper } = this;
    let ending = stepper.start(setUp, population);
    for (let stage = 0; ending === undefined && stage < STAGES.length; stage++) {
      // Goals and constraints are checked at every generation on the way, before any merging.
      ending = stepper.runTo(STAGES[stage]);
      if (ending) break;
      if (!this.seen.add(stepper.board, stage, this.references[stage])) return false;
      stepper.mark();
    }
    return ending && ending === "won";
  }
}
