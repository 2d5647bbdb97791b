import { beforeEach, describe, expect, test, vi } from "vitest";
import { LimitError } from "../../../../src/errors.ts";
import { cellsOnBoard } from "../../../support/fixtures/boards.js";
import {
  advance,
  fill,
  goTo,
  plainBoardAt,
  timelineFrom,
  useCountingClock,
} from "../../../support/fixtures/timelines.js";
import { soupRle } from "../../../support/generators/random.js";

const GUN = `24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$
  10bo5bo7bo$11bo3bo$12b2o!`;

beforeEach(() => useCountingClock(0.02));

describe("seeking", () => {
  test("a gun can be sent to 10^18 and stepped back, and its graph is true and even", {
    tags: ["stress"],
  }, () => {
    const timeline = timelineFrom(GUN);
    const far = 10n ** 18n;
    goTo(timeline, far);
    goTo(timeline, far - 1n);
    expect(timeline.board.population()).toBe(plainBoardAt(GUN, far - 1n).population());
    fill(timeline);
    const { generations, populations } = timeline.graph();
    // Past its first period the gun adds five cells every 30 generations.
    const early = Array.from({ length: 60 }, (_, at) => plainBoardAt(GUN, at).population());
    const truth = (at) => (at < 30n ? early[at] : early[30n + (at % 30n)] + (at / 30n - 1n) * 5n);
    expect(populations).toEqual(generations.map(truth));
    const tenths = new Set(generations.map((at) => (at * 10n) / (far + 1n)));
    const decades = timeline.graph({ isLogarithmic: true, columns: 50 }).generations;
    expect([tenths.size, new Set(decades.map((at) => `${at}`.length)).size]).toEqual([10, 19]);
    expect(timeline.csv().endsWith(`\n${far},${truth(far)}\n`)).toBe(true);
  });

  test("a large board's checkpoint is made over several calls, while the board waits", () => {
    const soup = soupRle({ side: 64, rule: "B3/S23" });
    const timeline = timelineFrom(soup);
    const prepare = vi.spyOn(timeline.board, "prepareSnapshot").mockReturnValue(false);
    const slice = () => timeline.advance(10_000n, performance.now() + 1);
    while (prepare.mock.calls.length === 0) slice();
    expect([slice(), slice(), timeline.measureCheckpoints().count]).toEqual([0n, 0n, 0]);
    prepare.mockRestore();
    advance(timeline, 1);
    expect(timeline.measureCheckpoints().count).toBe(1);
    const before = timeline.board.generation - 1n;
    goTo(timeline, before);
    expect(cellsOnBoard(timeline.board)).toEqual(cellsOnBoard(plainBoardAt(soup, before)));
  });

  test("a seek can be cancelled, and one that is too far or too early does no harm", () => {
    const text = soupRle({ side: 32, rule: "B34/S34:T32,32" });
    const timeline = timelineFrom(text);
    timeline.seek(10n ** 30n);
    for (let turn = 0; turn < 5; turn++) expect(timeline.continueSeek(0)).toBe(false);
    timeline.cancelSeek();
    const { board } = timeline;
    expect([timeline.continueSeek(0), timeline.end]).toEqual([true, board.generation]);
    expect(cellsOnBoard(board)).toEqual(cellsOnBoard(plainBoardAt(text, board.generation)));
    expect(() => timeline.seek(2n ** 3000n)).toThrow(LimitError);
    goTo(timeline, -5);
    expect(board.generation).toBe(0n);
  });

  test("cells beyond a grid's edge count again when the start is replayed", () => {
    const text = "#CXRLE Pos=-5,-1\nx = 1, y = 3, rule = B3/S23:P8,8\no$o$o!";
    const timeline = timelineFrom(text);
    advance(timeline, 2);
    goTo(timeline, 1);
    expect(cellsOnBoard(timeline.board)).toEqual([[-4, 0]]);
  });
});

test("after a long seek into the past, in either direction, a step back replays little", () => {
  useCountingClock(0.2);
  const timeline = timelineFrom(GUN);
  advance(timeline, 2 ** 30);
  const restore = vi.spyOn(timeline.board, "restore");
  for (const generation of [300_000_007, 900_000_011]) {
    goTo(timeline, generation);
    goTo(timeline, generation - 1);
    expect(Number(restore.mock.lastCall[0].generation)).toBeGreaterThan(generation - 5000);
  }
});
