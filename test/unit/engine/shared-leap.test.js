import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { afterEach, expect, test, vi } from "vitest";
import { HelperTiming } from "../../../src/engine/helper-timing.ts";
import { writePattern } from "../../../src/formats/write-pattern.ts";
import { threads } from "../../../src/platform/threads.ts";
import { HELPER_AREA } from "../../../src/space/nodes/node-layout.ts";
import { boardFrom } from "../../support/fixtures/boards.js";
import { soupRle } from "../../support/generators/random.js";

const textOf = (board) => writePattern(board.toPattern(), "macrocell");

afterEach(() => {
  Object.assign(threads, { count: 1, start: undefined });
  vi.restoreAllMocks();
});

/** Runs a soup until the helper has been seen to add many nodes, and compares it with the tiles. */
async function expectSameCellsWithHelper(rule, megabytes, minCollections) {
  const text = soupRle({ side: 160, rule });
  const worker = new Worker(new URL("../../../dist/helper-thread.js", import.meta.url));
  await once(worker, "online");
  const ended = once(worker, "exit");
  Object.assign(threads, { count: 2, start: () => worker });
  // On a busy machine the engine would rightly back off, and work alone.
  vi.spyOn(HelperTiming.prototype, "beginWork").mockReturnValue(true);

  const shared = boardFrom(text, "hashlife", megabytes);
  const { space } = shared;
  const limits = new Set();
  while (limits.size < 5 || space.collections < minCollections) {
    expect(shared.generation).toBeLessThan(50_000n);
    shared.advance(37n, Infinity);
    // This word changes whenever the helper has filled its slots and taken more.
    limits.add(space.store.words[HELPER_AREA.limit]);
  }
  const [found, { generation }] = [textOf(shared), shared];
  shared.dispose();
  await ended;

  threads.count = 1;
  const alone = boardFrom(text, "tiles");
  alone.advance(generation, Infinity);
  // The macrocell format lists each distinct node once, so a node that was stored twice would show too.
  expect(found === textOf(alone)).toBe(true);
}

test("HashLife gives the same cells on two threads as the tiles do on one", () =>
  expectSameCellsWithHelper("B34/S34", 64, 0));

test.each(["B34/S34", "B0246/S135", "345/2/4"])(
  "HashLife on two threads gives the same cells under %s while it collects garbage",
  { tags: "stress" },
  (rule) => expectSameCellsWithHelper(rule, 12, 4),
);
