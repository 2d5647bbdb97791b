import { afterEach, expect, test, vi } from "vitest";
import { ChunkMemory } from "../../../src/engine/chunks/chunk-memory.ts";
import { boardFrom, cellsOnBoard } from "../../support/fixtures/boards.js";
import { soupRle } from "../../support/generators/random.js";

const RULE = "R5,C0,M1,S34..58,B34..45,NM";

afterEach(() => vi.restoreAllMocks());

test("a board keeps its cells when the chunks' memory grows under it", () => {
  const text = soupRle({ side: 200, density: 0.5, rule: RULE });
  const [steady, growing] = [boardFrom(text), boardFrom(text)];
  steady.advance(6n, Infinity);
  const { makeRoomFor } = ChunkMemory.prototype;
  let extraSlots = 0;
  vi.spyOn(ChunkMemory.prototype, "makeRoomFor").mockImplementation(function (slotCount) {
    extraSlots += 100;
    return makeRoomFor.call(this, slotCount + extraSlots);
  });
  growing.advance(6n, Infinity);
  expect(extraSlots).toBeGreaterThan(2000);
  expect(cellsOnBoard(growing)).toEqual(cellsOnBoard(steady));
});

test("generations that an edit cuts short give their slots back", () => {
  const board = boardFrom(soupRle({ side: 500, density: 0.5, rule: RULE }));
  const allocate = vi.spyOn(ChunkMemory.prototype, "allocate");
  for (let turn = 0; turn < 50; turn++) {
    for (let pause = 0; pause < 12; pause++) expect(board.leap(1n, 0)).toBe(0n);
    board.apply({ kind: "cells", x: "0", y: "0", offsets: [0, 0], state: turn % 2 });
  }
  const slots = allocate.mock.results.map(({ value }) => value);
  expect(slots.length).toBeGreaterThan(120);
  expect(new Set(slots).size).toBeLessThan(40);
});
