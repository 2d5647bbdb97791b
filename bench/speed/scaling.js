// How the engines' time follows the threads that they have, and the work that there is.
import { importSource } from "../../scripts/import-source.js";
import { soupRle } from "../../test/support/generators/random.js";
import { checkAim, checkFloor, compare, inSeconds, median, table } from "../measure.js";
import { commandFor, HEADLINE, lengthOf, titleOf } from "../workloads.js";

const THREADS_TARGET = 1.6;
const THREADED = [
  { soup: { side: 8192, rule: "B34/S34" }, generations: 3000, isLarge: true },
  { soup: { side: 4096, rule: "B34/S34" }, generations: 2000, isLarge: true },
  { soup: { side: 4096, rule: "B3/S23" }, generations: 4000, isLarge: true },
  { soup: { side: 2048, rule: "B34/S34:T2048,2048" }, generations: 8000, isLarge: true },
  { soup: { side: 1024, rule: "B34/S34" }, generations: 4000 },
  { file: "Life/Breeders/breeder.lif", generations: 10_000 },
  { name: "acorn", generations: 5206 },
  ...HEADLINE.filter(({ algorithm }) => algorithm === "HashLife").map((workload) => ({
    ...workload,
    engine: "hashlife",
  })),
].map((workload) => ({ engine: "tiles", ...workload }));

export function threads({ runs, chosen }) {
  const row = table("Threads", "Workload", "Generations", "Engine", "One thread", "Two", "Gain");
  const results = chosen(THREADED).map((workload) => {
    const on = (count) => commandFor(workload, "--threads", count);
    const [one, two] = compare([on(1), on(2)], runs);
    if (new Set([...one.outputs, ...two.outputs]).size > 1) {
      throw new Error(`${titleOf(workload)} depends on the number of threads.`);
    }
    const gain = one.seconds / two.seconds;
    row(
      titleOf(workload),
      lengthOf(workload),
      workload.engine,
      inSeconds(one.seconds),
      inSeconds(two.seconds),
      `${gain.toFixed(2)}×`,
    );
    return { workload, gain };
  });
  for (const { workload, gain } of results.filter(({ workload }) => workload.isLarge)) {
    checkAim(
      `${titleOf(workload)}: ${gain.toFixed(2)}× (target ${THREADS_TARGET}×)`,
      gain >= THREADS_TARGET,
    );
  }
}

const ACTIVITY_TARGET = 12;
/** "No longer", with room for the noise of two timings. */
const ASH_TARGET = 1.1;
/** Above this, settled tiles are evidently being stepped. */
const MAX_ASH_SLOWDOWN = 3;
const SIDES = [640, Math.round(640 * Math.sqrt(10))];
const STRETCHES_PER_RUN = 15;

/** A square of blocks and blinkers, with a pentadecathlon in every 32 cells of a row above it. */
function settledRle(side, oscillators) {
  const across = (unit) => `${unit.repeat(Math.floor(side / 8))}$`;
  const band = `${across("2o6b").repeat(2)}2$${across("3b3o2b")}3$`;
  return `x = 0, y = 0\n${"10o22b".repeat(oscillators)}100$${band.repeat(Math.floor(side / 8))}!`;
}

export async function scaling({ runs }) {
  const { Universe } = await importSource("index");
  /** Milliseconds a generation, for boards that take turns. */
  function stepTimes(texts, generations) {
    const universes = texts.map((text) => Universe.parse(text, { engine: "tiles" }));
    const rounds = Array.from({ length: runs * STRETCHES_PER_RUN }, () =>
      universes.map((universe) => {
        const start = performance.now();
        universe.advance(generations);
        return (performance.now() - start) / generations;
      }),
    );
    return texts.map((_, index) => median(rounds.map((round) => round[index])));
  }

  const row = table(
    "Time and work",
    "A generation of",
    ...SIDES.map((side) => `${side}²`),
    "Ratio",
  );
  const ratioOf = (title, textOf, generations) => {
    const times = stepTimes(SIDES.map(textOf), generations);
    const ratio = times[1] / times[0];
    row(title, ...times.map((time) => `${(time * 1000).toFixed(1)} µs`), `${ratio.toFixed(2)}×`);
    return ratio;
  };
  const active = ratioOf("A B34/S34 soup", (side) => soupRle({ side, rule: "B34/S34" }), 64);
  const settled = ratioOf("Ash, beside 100 oscillators", (side) => settledRle(side, 100), 2048);
  checkAim(
    `ten times the active cells take ${active.toFixed(1)}× as long (target ${ACTIVITY_TARGET}×)`,
    active <= ACTIVITY_TARGET,
  );
  checkAim(
    `ten times the settled area takes ${settled.toFixed(2)}× as long (target: no longer)`,
    settled <= ASH_TARGET,
  );
  checkFloor(
    `settled area costs at most ${MAX_ASH_SLOWDOWN}× as much`,
    settled <= MAX_ASH_SLOWDOWN,
  );
}
