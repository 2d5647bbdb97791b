import { expect, test } from "vitest";
import { LazyKernel } from "../../../src/platform/wasm/lazy-kernel.ts";
import { BYTE_LEAVES, bitPlaneLeaves } from "../../../src/space/nodes/leaf-format.ts";
import {
  DRAFT_LEAF,
  FIRST_SLOT,
  LENT_SLOTS,
  OWNER_AREA,
} from "../../../src/space/nodes/node-layout.ts";
import { buildInternBatch } from "../../../src/space/nodes/table-kernels.ts";
import { Space } from "../../../src/space/space.ts";

const [internBranches, internLeaves] = [false, true].map(
  (areLeaves) => new LazyKernel(() => buildInternBatch(OWNER_AREA, areLeaves)),
);
const FORMATS = [bitPlaneLeaves(2), bitPlaneLeaves(4), bitPlaneLeaves(256), BYTE_LEAVES];

function leafOf(store, { tag, wordCount }, firstWord) {
  store.words.fill(0, DRAFT_LEAF, DRAFT_LEAF + wordCount)[DRAFT_LEAF] = firstWord;
  return store.internDraft(tag);
}

test("a batch gives the same ids as single look-ups, to stored, new, repeated and empty branches", () => {
  const { store } = new Space(2 ** 24);
  const quarters = Array.from({ length: 300 }, (_, index) => [
    8 * (index % 200),
    0,
    24 * (index % 200),
    0,
  ]);
  const stored = quarters.filter((_, index) => index % 2).map((each) => store.join(...each));
  store.words.set(quarters.flat(), OWNER_AREA.quarters);
  internBranches.on(store.memory)(quarters.length, 0, 0);
  const ids = [...store.words.subarray(OWNER_AREA.ids, OWNER_AREA.ids + quarters.length)];
  expect(ids.filter((_, index) => index % 2)).toEqual(stored);
  expect(store.used).toBe(FIRST_SLOT + 199);
  expect(ids).toEqual(quarters.map((each) => store.join(...each)));
});

test("equal words are different nodes in each format of leaf, and as a branch", () => {
  const { store } = new Space(2 ** 24);
  const ids = FORMATS.map((format) => leafOf(store, format, 8));
  expect(new Set([...ids, store.join(8, 0, 0, 0)]).size).toBe(FORMATS.length + 1);
  for (const [index, { tag }] of FORMATS.entries()) {
    store.words[OWNER_AREA.leaves] = 8;
    internLeaves.on(store.memory)(2, 5, tag);
    expect([...store.words.subarray(OWNER_AREA.ids + 5, OWNER_AREA.ids + 7)]).toEqual([
      ids[index],
      0,
    ]);
  }
});

test("every node is still found after the table has filled and grown", () => {
  const { store } = new Space(2 ** 26);
  const makeNodes = () =>
    Array.from({ length: 20_000 }, (_, index) =>
      store.join(0, leafOf(store, FORMATS[index % 4], index + 1), 0, 0),
    );
  const { capacity } = store;
  const ids = makeNodes();
  const { used } = store;
  expect(store.capacity).toBeGreaterThan(8 * capacity);
  expect(new Set(ids).size).toBe(ids.length);
  expect(makeNodes()).toEqual(ids);
  expect(store.used).toBe(used);
});

test("slots that were lent and never filled give no node, whatever they held before", () => {
  const space = new Space(2 ** 26);
  const { store } = space;
  const addBranches = (count) =>
    Array.from({ length: count }, (_, index) => store.join(8 * index + 8, 0, 0, 0));
  addBranches(40_000);
  space.collect();
  store.lendSlots();
  expect(store.used).toBe(FIRST_SLOT + LENT_SLOTS);
  space.startMakingRoom();
  space.runMaintenance();
  addBranches(100);
  expect(store.used).toBe(FIRST_SLOT + LENT_SLOTS + 100);
});
