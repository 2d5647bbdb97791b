import { finish } from "../../src/finish.ts";
import { Field } from "../../src/puzzle/field.ts";
import { judge } from "../../src/puzzle/running/judge.ts";
import { Stepper } from "../../src/puzzle/running/stepper.ts";
import { LIFE, naiveAdvance } from "./naive.js";

export const zone = (x, y, width, height) => ({ x, y, width, height });

export function isIn(zones, [x, y]) {
  return zones.some((it) => x >= it.x && y >= it.y && x < it.x + it.width && y < it.y + it.height);
}

/** What the product makes of a level with some cells flipped. */
export function play(level, toggle = []) {
  const field = new Field(level);
  const setUp = field.setUpOf(toggle);
  return { ...finish(judge(new Stepper(field), setUp)), inPlay: field.cellsInPlay(setUp) };
}

/** The same, by the rules as docs/puzzles.md words them, sharing no code with the product. */
export function naivePlay(level, toggle = []) {
  const start = new Map(level.arena.map((cell) => [String(cell), cell]));
  for (const cell of toggle) if (!start.delete(String(cell))) start.set(String(cell), cell);
  let cells = naiveAdvance([...start.values()], LIFE, 0);
  const inPlay = cells.filter((cell) => isIn(level.playables, cell)).length;
  const seen = new Map();
  for (let generation = 0; ; generation++) {
    const end = (kind, more) => ({ kind, generation, inPlay, ...more });
    const isAlive = (goal) => cells.some(([x, y]) => x === goal.x && y === goal.y);
    const trespassers = cells.filter((cell) => isIn(level.forbidden, cell));
    const key = cells.join(" ");
    if (trespassers.length > 0) return end("trespassed", { cells: trespassers });
    if (cells.length > level.populationCap) return end("crowded", { population: cells.length });
    if ([level.goal, ...level.extraGoals].every(isAlive)) return end("won");
    if (cells.length === 0 && level.deadline !== 0) return end("died");
    if (seen.has(key)) return end("repeats", { period: generation - seen.get(key) });
    if (generation === level.deadline) return end("late");
    seen.set(key, generation);
    cells = naiveAdvance(cells, LIFE, 1).filter(
      (cell) => isIn([zone(0, 0, 64, 64)], cell) && !isIn(level.deadzones, cell),
    );
  }
}

/** The cells of a picture with its corner at (left, top). */
export function drawn(left, top, ...rows) {
  return rows.flatMap((row, y) =>
    Array.from(row.matchAll(/o/g), ({ index }) => [left + index, top + y]),
  );
}
