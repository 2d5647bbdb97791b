import { type Arena, type Cell, flip, has, without } from "../arena.ts";
import type { Field } from "../field.ts";
import { shapeOfStamp } from "../inventory.ts";
import { placingsOf } from "../shapes.ts";
import type { Candidates } from "./candidates.ts";

interface Kind {
  readonly size: number;
  readonly count: number;
  readonly placings: readonly (readonly Cell[])[];
}

/** Lists the ways to use an inventory: any of its stamps, any way up, with no overlap. */
export class Stampings implements Candidates {
  share = 0;
  readonly largestSize: number;

  private readonly kinds: Kind[];
  private readonly setUp: Arena;
  private readonly sums = new Map<string, boolean>();

  constructor(private readonly field: Field) {
    const room = without(field.room, field.forbidden);
    this.kinds = field.challenge.inventory.map((stock) => {
      const shape = shapeOfStamp(stock);
      return { size: shape.length, count: stock.count, placings: [...placingsOf(shape, room)] };
    });
    this.largestSize = this.capacityFrom(0);
    this.setUp = field.fixed.slice();
  }

  ofSize(size: number): Generator<Arena | undefined> {
    this.share = 0;
    return this.complete({ cells: size, kind: 0, used: 0, from: 0, isFirst: true });
  }

  /** Some of the stamps, anywhere. */
  atRandom(random: () => number): Arena {
    const setUp = this.field.fixed.slice();
    for (const { count, placings } of this.kinds) {
      const wanted = placings.length > 0 ? Math.ceil(Math.sqrt(random()) * (count + 1)) - 1 : 0;
      for (let each = 0; each < wanted; each++) {
        const cells = placings[Math.floor(random() * placings.length)];
        if (isClear(setUp, cells)) flipAll(setUp, cells);
      }
    }
    return setUp;
  }

  private capacityFrom(kind: number): number {
    return this.kinds.slice(kind).reduce((sum, { size, count }) => sum + size * count, 0);
  }

  /** Stamps go down kind by kind, and within a kind in the order of its placings. */
  private *complete(rest: {
    cells: number;
    kind: number;
    used: number;
    from: number;
    isFirst: boolean;
  }): Generator<Arena | undefined> {
    const { cells, kind, used, from, isFirst } = rest;
    const { setUp } = this;
    yield cells === 0 ? setUp : undefined;
    if (cells === 0 || !this.canMake(cells, kind, used)) return;
    const { size, count, placings } = this.kinds[kind];
    const canUse = used < count && this.canMake(cells - size, kind, used + 1);
    for (let index = from; canUse && index < placings.length; index++) {
      if (isFirst) this.share = index / placings.length;
      if (!isClear(setUp, placings[index])) continue;
      flipAll(setUp, placings[index]);
      const next = { cells: cells - size, kind, used: used + 1, from: index + 1, isFirst: false };
      yield* this.complete(next);
      flipAll(setUp, placings[index]);
    }
    yield* this.complete({ cells, kind: kind + 1, used: 0, from: 0, isFirst });
  }

  /** Whether the sizes of the stamps that are left can add up to a number. */
  private canMake(cells: number, kind: number, used: number): boolean {
    if (cells <= 0 || kind === this.kinds.length) return cells === 0;
    const key = `${cells} ${kind} ${used}`;
    const { size, count } = this.kinds[kind];
    const can =
      this.sums.get(key) ??
      ((used < count && this.canMake(cells - size, kind, used + 1)) ||
        this.canMake(cells, kind + 1, 0));
    this.sums.set(key, can);
    return can;
  }
}

function isClear(setUp: Arena, cells: readonly Cell[]): boolean {
  return !cells.some(([x, y]) => has(setUp, x, y));
}

function flipAll(setUp: Arena, cells: readonly Cell[]): void {
  for (const [x, y] of cells) flip(setUp, x, y);
}
