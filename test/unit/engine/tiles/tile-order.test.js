import { expect, test, vi } from "vitest";
import { SortSchedule } from "../../../../src/engine/tiles/tile-order.ts";
import { boundsOf } from "../../../../src/space/queries/bounds.ts";
import { boardFrom, cellsOnBoard } from "../../../support/fixtures/boards.js";
import { soupRle } from "../../../support/generators/random.js";

test.each(["B3/S23", "345/2/4", "B3/S23:T150,70", "B34/S34:K97*,75", "B0246/S135"])(
  "sorting the tiles in every epoch changes no cell or count under %s",
  (rule) => {
    const text = soupRle({ side: 70, rule });
    function run() {
      const board = boardFrom(text, "tiles");
      const readings = Array.from({ length: 12 }, (_, turn) => {
        board.advance(29n, Infinity);
        if (turn % 3 < 2) return board.population();
        expect(board.bounds()).toEqual(boundsOf(board.snapshot()));
        return cellsOnBoard(board);
      });
      board.dispose();
      return readings;
    }
    const unsorted = run();
    const isDue = vi.spyOn(SortSchedule.prototype, "isDue").mockReturnValue(true);
    const sorted = run();
    expect(isDue).toHaveBeenCalled();
    isDue.mockRestore();
    expect(sorted).toEqual(unsorted);
  },
);

test("sorting is due only when many tiles are awake, and enough of them have been misplaced", () => {
  const dueIn = (...counts) => {
    const schedule = new SortSchedule(1);
    return Array.from({ length: 100 }, () => schedule.isDue(...counts)).filter(Boolean).length;
  };
  expect(dueIn(5000, 5000, 5000)).toBeGreaterThan(5);
  expect(dueIn(5000, 5000, 10)).toBe(0);
  expect(dueIn(100, 100, 100)).toBe(0);
  expect(dueIn(1e6, 1e6, 1e6)).toBe(0);
});
