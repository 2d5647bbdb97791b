import { ARENA_WORDS, type Arena, flip, has, overlaps, populationOf } from "../arena.ts";
import type { Field } from "../field.ts";
import {
  ALERT,
  Alert,
  type ArenaKernel,
  BOARD,
  CAP,
  COUNTING_KERNEL,
  DEAD,
  KERNEL_WORDS,
  LEFT,
  MARK,
  PLAIN_KERNEL,
  WATCHED,
} from "./arena-kernel.ts";

/** Why a run is over. In one generation, a broken rule comes before a win. */
export type Ending = "trespassed" | "crowded" | "won" | "late" | "repeats";

/* Hosts allow only so many memories, so steppers take turns with one. */
const memory = new WebAssembly.Memory({ initial: 1 });
const words = new Int32Array(memory.buffer, 0, KERNEL_WORDS);
const board = words.subarray(BOARD, BOARD + ARENA_WORDS);
let tenant: Stepper | undefined;

/** One run of a level at a time. */
export class Stepper {
  generation = 0;
  /** Generations stepped in all runs. Searches are paced by this, and never by the clock. */
  effort = 0;

  private readonly kernel: ArenaKernel;
  private readonly cap: number;
  private readonly deadline: number;
  /** What it has in the kernel's memory, while another stepper is using that. */
  private readonly belongings = new Int32Array(KERNEL_WORDS);

  constructor(readonly field: Field) {
    const { populationCap = Infinity, deadline = Infinity } = field.challenge;
    this.cap = populationCap;
    this.deadline = deadline;
    const canBeCrowded = populationCap < 32 * ARENA_WORDS;
    this.kernel = (canBeCrowded ? COUNTING_KERNEL : PLAIN_KERNEL).on(memory);
    const watched = field.forbidden.slice();
    // There is no win without any one goal, so one is enough to watch.
    if (!has(watched, ...field.goals[0])) flip(watched, ...field.goals[0]);
    this.belongings.set(watched, WATCHED);
    this.belongings.set(field.dead, DEAD);
    this.belongings[CAP] = canBeCrowded ? populationCap : 0;
  }

  /** The present generation. It is valid only until this or another stepper is next used. */
  get board(): Arena {
    this.moveIn();
    return board;
  }

  /** Starts a run, and says whether it is over already. A caller may know the population. */
  start(setUp: Arena, population?: number): Ending | undefined {
    this.board.set(setUp);
    this.generation = 0;
    this.mark();
    const isCrowded = this.cap < Infinity && (population ?? populationOf(setUp)) > this.cap;
    return this.endingAt(Alert.watched | (isCrowded ? Alert.crowded : 0));
  }

  /** Makes the present generation the one that later ones are compared with. */
  mark(): void {
    this.moveIn();
    words.copyWithin(MARK, BOARD, BOARD + ARENA_WORDS);
  }

  /** Steps up to a generation, but no further than the end of the run. */
  runTo(generation: number): Ending | undefined {
    this.moveIn();
    const last = Math.min(generation, this.deadline);
    while (this.generation < last) {
      const ending = this.endingAt(this.step(last - this.generation));
      if (ending) return ending;
    }
    return undefined;
  }

  /** Steps on, whatever happens. */
  skip(generations: number): void {
    this.moveIn();
    const last = this.generation + generations;
    while (this.generation < last) this.step(last - this.generation);
  }

  private step(most: number): number {
    this.kernel(most);
    const taken = most - words[LEFT];
    this.generation += taken;
    this.effort += taken;
    return words[ALERT];
  }

  private endingAt(alert: number): Ending | undefined {
    const isWatched = (alert & Alert.watched) !== 0;
    const { challenge, forbidden, goals } = this.field;
    if (isWatched && challenge.forbidden.length > 0 && overlaps(board, forbidden)) {
      return "trespassed";
    }
    if (alert & Alert.crowded) return "crowded";
    if (isWatched && goals.every(isAlive)) return "won";
    if (alert & Alert.repeated) return "repeats";
    return this.generation >= this.deadline ? "late" : undefined;
  }

  private moveIn(): void {
    if (tenant === this) return;
    tenant?.belongings.set(words);
    words.set(this.belongings);
    tenant = this;
  }
}

function isAlive(cell: readonly number[]): boolean {
  return has(board, cell[0], cell[1]);
}
