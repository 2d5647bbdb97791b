import { expect, test } from "vitest";
import { runToEnd } from "../../../../../src/platform/work.ts";
import {
  HistoryEncoder,
  parseHistory,
} from "../../../../../src/web/worker/session/history-text.ts";

/** Its length is odd, so that some chunk ends in the middle of each kind of character. */
const cellsOf = (name) => `${name}"\\\n🙂é`.repeat(260_000);

const historyOf = (starts, checkpoints) => ({
  starts: starts.map((cells) => ({ rule: "B3/S23", cells })),
  runs: [],
  checkpoints: checkpoints.map((cells) => ({ link: 0, cells })),
});

test("a short history is a string", () => {
  const history = historyOf(["a"], ["b"]);
  expect(new HistoryEncoder().encode(history)).toBe(JSON.stringify(history));
});

test("long cells come back as they were, whether prepared, new or repeated", async () => {
  const [first, second, third] = ["a", "b", "c"].map(cellsOf);
  const encoder = new HistoryEncoder();
  runToEnd(encoder.prepare(second));
  for (const history of [
    historyOf([first, "short"], [second]),
    historyOf([first, first], ["short", third]),
  ]) {
    const parsed = await parseHistory(encoder.encode(history));
    expect(JSON.stringify(parsed) === JSON.stringify(history)).toBe(true);
  }
});
