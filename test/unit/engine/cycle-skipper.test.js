import { expect, test } from "vitest";
import { boardFrom, cellsOnBoard, GLIDER } from "../../support/fixtures/boards.js";
import { soupRle } from "../../support/generators/random.js";

function gliderOnTorusAfter(generations) {
  const board = boardFrom(`x = 3, y = 3, rule = B3/S23:T11,11\n${GLIDER}`);
  board.advance(generations, Infinity);
  return cellsOnBoard(board);
}

test("a finite board skips whole periods, even ones that span many checks", () => {
  const period = 4n * 11n;
  expect(gliderOnTorusAfter(10n ** 30n * period + 77n)).toEqual(gliderOnTorusAfter(77n));
});

test("the checks of a board that never repeats do not grow the store", { tags: "stress" }, () => {
  const board = boardFrom(soupRle({ side: 256, rule: "B34/S34:T256,256" }));
  // Each check adds 341 nodes, so this makes over 400,000.
  expect(board.advance(1200n * 1680n, Infinity)).toBe(1200n * 1680n);
  expect(board.space.store.used).toBeLessThan(300_000);
});
