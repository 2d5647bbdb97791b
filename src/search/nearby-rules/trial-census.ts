import type { CellList } from "../../analysis/cells/cell-list.ts";
import { cancel, type Work } from "../../platform/work.ts";
import type { Rule } from "../../rules/rule.ts";
import type { Space } from "../../space/space.ts";
import { exactCensus } from "../exact-census.ts";
import { FastCensus } from "../fast/fast-census.ts";
import type { FoundKind } from "../tally.ts";

/** A soup is taken to be unsettled once it passes any of these. Few of Life's do. */
const MAX_POPULATION = 3000;
const MAX_TILE_STEPS = 300_000;
const MAX_STEPS = 60;
/** The limits of a soup under a rule that has no fast census, and what its generations cost in steps. */
const EXACT_LIMITS = {
  generations: 1500,
  limits: { population: MAX_POPULATION, cellGenerations: 600_000 },
};
const EXACT_STEPS_PER_SOUP = 2;
const EXACT_GENERATIONS_PER_STEP = 200;

/** Hosts allow only so many WebAssembly memories, so each trial leaves its field's for the next. */
let spareMemory: WebAssembly.Memory | undefined;

/**
 * A census that soon gives up on a soup, for trying many rules. Its work is counted in steps of about a
 * millisecond or two, and never by the clock, so a trial ends in the same way on every machine.
 */
export class TrialCensus {
  steps = 0;
  private fast: FastCensus | undefined;

  constructor(
    private readonly rule: Rule,
    private readonly space: Space,
  ) {}

  /** One item for each copy of an object that the soup leaves, or undefined if it does not settle. */
  *objectsOf(soup: CellList): Work<readonly FoundKind[] | undefined, unknown> {
    const { rule, space } = this;
    this.fast ??= FastCensus.for(rule, space, { memory: spareMemory });
    if (this.fast) {
      if (spareMemory === this.fast.field.memory) spareMemory = undefined;
      return yield* this.quickly(this.fast, soup);
    }
    const { settledAt, countedAt, objects, examined } = yield* exactCensus(
      soup,
      rule,
      space,
      EXACT_LIMITS,
    );
    this.steps += EXACT_STEPS_PER_SOUP + examined / EXACT_GENERATIONS_PER_STEP;
    if (settledAt === null || countedAt === null) return undefined;
    return objects.flatMap((row) => Array<FoundKind>(row.count).fill(row));
  }

  /** Gives up the field's memory. Another soup would start afresh. */
  release(): void {
    spareMemory = this.fast?.field.memory ?? spareMemory;
    this.fast = undefined;
  }

  private *quickly(fast: FastCensus, soup: CellList): Work<readonly FoundKind[] | undefined> {
    const { field } = fast;
    const [lastStep, lastTileStep] = [this.steps + MAX_STEPS, field.tileSteps + MAX_TILE_STEPS];
    const work = fast.censusOf(soup);
    try {
      // The fast census yields after fixed amounts of work, so its yields are the steps.
      do {
        const step = work.next(Infinity);
        if (step.done) return typeof step.value === "object" ? step.value.objects : undefined;
        this.steps++;
        yield;
      } while (
        this.steps < lastStep &&
        field.tileSteps < lastTileStep &&
        field.population < MAX_POPULATION
      );
    } finally {
      cancel(work);
    }
    // A census that was cancelled may have half learnt something.
    this.release();
    return undefined;
  }
}
