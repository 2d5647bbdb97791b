import { expect, test, vi } from "vitest";
import { SortSchedule } from "../../../../src/engine/tiles/tile-order.ts";
import { boundsOf } from "../../../../src/space/queries/bounds.ts";
import { boardFrom, cellsOnBoard } from "../../../support/fixtures/boards.js";
import { seededRandom, soupRle } from "../../../support/generators/random.js";

test.each(["B3/S23", "345/2/4", "B3/S23:T150,70", "B34/S34:K97*,75", "B0246/S135"])(
  "sorting some of the tiles in every epoch changes no cell or count under %s",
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
    const random = seededRandom(1);
    const takeDue = vi.spyOn(SortSchedule.prototype, "takeDue").mockImplementation((tileEnd) => {
      const start = random() < 0.5 ? 0 : Math.floor(random() * tileEnd);
      return { start, end: start + Math.ceil(random() * (tileEnd - start)) };
    });
    const sorted = run();
    expect(takeDue).toHaveBeenCalled();
    takeDue.mockRestore();
    expect(sorted).toEqual(unsorted);
  },
);

/** The segments that fall due in 20 epochs, while the tiles from `first` on are awake and misplaced. */
function dueSegments({ tileEnd, first = 0, planes = 1 }) {
  const schedule = new SortSchedule(planes);
  return Array.from({ length: 20 }, () => {
    for (let tile = first; tile < tileEnd; tile++) schedule.addMisplaced(tile, tileEnd);
    return schedule.takeDue(tileEnd);
  }).filter(Boolean);
}

test("sorting is due only when many tiles are awake, and enough of them have been misplaced", () => {
  expect(dueSegments({ tileEnd: 5000 })).toEqual(Array(3).fill({ start: 0, end: 5000 }));
  expect(dueSegments({ tileEnd: 5000, first: 4990 })).toEqual([]);
  expect(dueSegments({ tileEnd: 100 })).toEqual([]);
});

test("a large board is sorted a segment at a time, and only where its tiles are misplaced", () => {
  expect(dueSegments({ tileEnd: 40_000, first: 16_384, planes: 2 }).slice(0, 2)).toEqual([
    { start: 16_384, end: 32_768 },
    { start: 32_768, end: 40_000 },
  ]);
});
