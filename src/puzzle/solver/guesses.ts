/* Set-ups that are worth a try when there are too many to try them all. */
import { type Arena, arenaOf, both, type Cell, cellsOf, either, flip, has } from "../arena.ts";
import type { Field } from "../field.ts";
import { moved, orientationsOf, placingsOf, type Shape } from "../shapes.ts";

type Random = () => number;

const SMALLEST_SOUP = 4;
const LARGEST_SOUP = 14;

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

export class Guesses {
  private readonly room: Cell[];
  private readonly lyings: Shape[];

  /** `shapes` are the ones that a player would think of. */
  constructor(
    private readonly field: Field,
    private readonly shapes: readonly Shape[],
    private readonly random: Random,
  ) {
    this.room = cellsOf(field.room);
    this.lyings = shapes.flatMap(orientationsOf);
  }

  /** The level as it is, then each shape everywhere, smallest first, and then guesses for ever. */
  *all(best: () => Arena | undefined): Generator<Arena> {
    const { field, random } = this;
    const hasPlaced = field.cellsInPlay(field.start) > 0;
    const bases = hasPlaced ? [field.fixed, field.start] : [field.fixed];
    yield* bases;
    for (const shape of this.shapes.toSorted((first, second) => first.length - second.length)) {
      for (const cells of placingsOf(shape, field.room)) {
        for (const base of bases) yield either(base, arenaOf(cells));
      }
    }
    for (;;) {
      const known = best();
      if (known) yield this.trimmed(known);
      const parts = random() < 0.5 ? [this.part()] : [this.part(), this.part()];
      yield either(pick(bases, random), both(arenaOf(parts.flat()), field.room));
      if (hasPlaced) yield this.trimmed(field.start);
    }
  }

  /** A shape or a small soup, somewhere in the room. */
  private part(): Cell[] {
    const { random } = this;
    const [x, y] = pick(this.room, random);
    if (random() < 0.5) return moved(pick(this.lyings, random), x - 1, y - 1);
    const count = SMALLEST_SOUP + Math.floor(random() ** 2 * (LARGEST_SOUP - SMALLEST_SOUP));
    return Array.from({ length: count }, () => this.near([x, y]));
  }

  /** A set-up with some of its cells taken away, and fewer put back nearby. */
  private trimmed(setUp: Arena): Arena {
    const { field, random } = this;
    const own = cellsOf(both(setUp, field.room));
    const next = setUp.slice();
    const taken = own.length === 0 ? 0 : 1 + Math.floor(random() ** 2 * Math.min(own.length, 6));
    for (let count = 0; count < taken; count++) {
      const [cell] = own.splice(Math.floor(random() * own.length), 1);
      flip(next, ...cell);
      const instead = this.near(cell);
      const isPutBack = count > 0 && random() < 0.8 && !has(setUp, ...instead);
      if (isPutBack && has(field.room, ...instead)) flip(next, ...instead);
    }
    return next;
  }

  private near([x, y]: Cell): Cell {
    const jitter = (): number => Math.round(2 * (this.random() - this.random()));
    return [x + jitter(), y + jitter()];
  }
}
