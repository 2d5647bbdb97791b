import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { afterEach, expect, test } from "vitest";
import { FINISHED } from "../../../../src/engine/kernel/tile-layout.ts";
import { writePattern } from "../../../../src/formats/write-pattern.ts";
import { threads } from "../../../../src/platform/threads.ts";
import { boardFrom } from "../../../support/fixtures/boards.js";
import { soupRle } from "../../../support/generators/random.js";

const textOf = (board) => writePattern(board.toPattern(), "macrocell");

afterEach(() => Object.assign(threads, { count: 1, start: undefined }));

async function expectSameCellsOnThreeThreads(rule) {
  const text = soupRle({ side: 700, rule });
  const workers = [0, 1].map(
    () => new Worker(new URL("../../../../dist/helper-thread.js", import.meta.url)),
  );
  await Promise.all(workers.map((worker) => once(worker, "online")));
  const ended = Promise.all(workers.map((worker) => once(worker, "exit")));
  let words;
  threads.count = 3;
  threads.start = () => {
    const worker = workers.pop();
    const postMessage = (setup) => {
      words = new Int32Array(setup.memory.buffer);
      worker.postMessage(setup);
    };
    return { postMessage, terminate: () => worker.terminate() };
  };

  const shared = boardFrom(text, "tiles");
  for (let helped = 0; helped < 100; helped += Number(words?.[FINISHED] > 0)) {
    expect(shared.generation).toBeLessThan(20_000n);
    shared.advance(1n, Infinity);
  }
  const [found, { generation }] = [textOf(shared), shared];
  shared.dispose();
  await ended;

  threads.count = 1;
  const alone = boardFrom(text, "tiles");
  alone.advance(generation, Infinity);
  expect(found === textOf(alone)).toBe(true);
}

test("B34/S34 gives the same cells on three threads as on one", () =>
  expectSameCellsOnThreeThreads("B34/S34"));

test.each(["B34/S34:T700,700", "B0246/S135", "345/2/4"])(
  "%s gives the same cells on three threads as on one",
  { tags: "stress" },
  expectSameCellsOnThreeThreads,
);

test("a small pattern starts no thread", () => {
  const started = [];
  Object.assign(threads, { count: 4, start: () => started.push("helper") });
  boardFrom(soupRle({ side: 128, rule: "B3/S23" }), "tiles").advance(1000n, Infinity);
  expect(started).toEqual([]);
});

test.skipIf(availableParallelism() < 2)(
  "the built library starts a helper when asked, and still lets the process end",
  { tags: "stress" },
  () => {
    const script = `(async () => {
    const { setThreadCount, Universe } = await import("lifeloom");
    const { soupRle } = await import("./test/support/generators/random.js");
    const text = soupRle({ side: 700, rule: "B34/S34" });
    const [shared, alone] = [0, 1].map(() => Universe.parse(text, { engine: "tiles" }));
    let helped = false;
    const { prototype } = require("node:worker_threads").Worker;
    const { postMessage } = prototype;
    prototype.postMessage = function (setup) {
      postMessage.call(this, setup);
      setInterval(() => (helped ||= new Int32Array(setup.memory.buffer)[${FINISHED}] > 0)).unref();
    };
    setThreadCount(2);
    while (!helped && shared.generation < 20_000n) await shared.advanceAsync(100);
    setThreadCount(1);
    alone.advance(shared.generation);
    console.log(helped, shared.population === alone.population);
  })()`;
    const { stdout, stderr } = spawnSync(process.execPath, ["-e", script], { encoding: "utf8" });
    expect(stdout + stderr).toBe("true true\n");
  },
);
