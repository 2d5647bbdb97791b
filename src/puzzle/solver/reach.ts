import { type Cell, cellsOf, either, flip, has, isInside, without } from "../arena.ts";
import type { Field } from "../field.ts";

const AROUND: readonly Cell[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x): Cell => [x, y]))
  .filter(([x, y]) => x !== 0 || y !== 0);

/**
 * Whether life could get to every goal in time, if cells never died. A birth needs three neighbours,
 * so a "no" proves that the level cannot be won.
 */
export function isWithinReach(field: Field): boolean {
  const { deadline = Infinity } = field.challenge;
  const barren = either(field.dead, field.forbidden);
  const reached = without(either(field.fixed, field.room), field.forbidden);
  const around = ([x, y]: Cell): Cell[] => AROUND.map(([across, down]) => [x + across, y + down]);
  const canBeBorn = (cell: Cell): boolean =>
    isInside(...cell) &&
    !has(reached, ...cell) &&
    !has(barren, ...cell) &&
    around(cell).filter((neighbour) => has(reached, ...neighbour)).length >= 3;

  let newest = cellsOf(reached);
  for (let generation = 0; generation < deadline && newest.length > 0; generation++) {
    const born = newest.flatMap(around).filter(canBeBorn);
    newest = [];
    for (const cell of born) {
      if (has(reached, ...cell)) continue;
      flip(reached, ...cell);
      newest.push(cell);
    }
  }
  return field.goals.every((goal) => has(reached, ...goal));
}
