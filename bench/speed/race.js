// Races the built command against bgolly.
import { join } from "node:path";
import { GOLLY_5, lastCount, NEEDS_GOLLY_5 } from "../../test/support/golly/installation.js";
import { checkAim, checkFloor, compare, folder, inSeconds, measure, table } from "../measure.js";
import {
  AGAINST_GOLLY_5,
  commandFor,
  FURTHER,
  gollyOf,
  HEADLINE,
  lengthOf,
  OTHER_FAMILIES,
  pathOf,
  TIGHT_MEMORY,
  titleOf,
} from "../workloads.js";

const TARGET_MEAN = 4.5;
const TARGET_FURTHER_MEAN = 4;
const TARGET_HEADLINE_LOWEST = 2;
const TARGET_LOWEST = 1;
const FLOOR_MEAN = 2.5;
const FLOOR_LOWEST = 0.8;
const TIGHT_MEMORY_SECONDS = 30;
/** The algorithms for which both programs run HashLife. */
const HASHED = ["HashLife", "RuleLoader", "JvN"];
const COLUMNS = [
  "Generations",
  "Engines",
  "bgolly",
  "Lifeloom",
  "Ratio",
  "bgolly peak",
  "Lifeloom peak",
];

function raceOne(workload, runs) {
  const { soup, generations, algorithm, memory = 4000 } = workload;
  const { program, rules } = gollyOf(workload);
  const isBounded = soup?.rule.includes(":");
  const saved = join(folder, "theirs.rle");
  const theirCommand = [
    ...[program, "-a", algorithm, "-s", rules, "-M", memory, "-m", generations],
    // On a bounded grid bgolly would print every generation, so its result is saved and counted.
    ...(isBounded ? ["-q", "-q", "-o", saved] : ["-i", generations]),
    pathOf(workload),
  ];
  const [theirs, ours] = compare([theirCommand, commandFor(workload)], runs);
  const recount = [program, "-a", algorithm, "-m", 0, saved];
  const expected = lastCount(isBounded ? measure(recount).output : theirs.outputs[0]).population;
  for (const { population } of ours.outputs.map((output) => JSON.parse(output))) {
    if (population !== expected) {
      throw new Error(`${titleOf(workload)}: population ${population}, but bgolly has ${expected}`);
    }
  }
  return {
    ...workload,
    title: titleOf(workload),
    theirs,
    ours,
    ratio: theirs.seconds / ours.seconds,
  };
}

function raceAll(heading, workloads, runs) {
  if (workloads.length === 0) return [];
  const row = table(heading, "Workload", ...COLUMNS);
  return workloads.map((workload) => {
    const result = raceOne(workload, runs);
    const both = [result.theirs, result.ours];
    row(
      result.title,
      lengthOf(workload),
      `${workload.algorithm}, ${workload.engine}`,
      ...both.map(({ seconds }) => inSeconds(seconds)),
      `${result.ratio.toFixed(1)}×`,
      ...both.map(({ megabytes }) => `${megabytes.toFixed(0)} MB`),
    );
    return result;
  });
}

function checkMean(name, results, target) {
  const product = results.reduce((sofar, { ratio }) => sofar * ratio, 1);
  const mean = product ** (1 / results.length);
  const claim = `geometric mean of the ${name} workloads ${mean.toFixed(2)}×`;
  checkAim(`${claim} (target ${target}×)`, mean >= target);
  checkFloor(`${claim} (floor ${FLOOR_MEAN}×)`, mean >= FLOOR_MEAN);
}

export function race({ runs, chosen }) {
  const [idle] = compare([[process.execPath, "-e", "0"]], runs);
  const headline = raceAll("Headline workloads", chosen(HEADLINE), runs);
  const further = raceAll("Further workloads", chosen(FURTHER), runs);
  const others = raceAll("Other families", chosen(OTHER_FAMILIES), runs);
  if (GOLLY_5) others.push(...raceAll("Against Golly 5.1", chosen(AGAINST_GOLLY_5), runs));
  else console.log(`\nThe races against Golly 5.1 are skipped. ${NEEDS_GOLLY_5}`);
  const tight = raceAll("Under a memory budget", chosen(TIGHT_MEMORY), runs);

  console.log(
    `\nEvery population equals bgolly's. An idle Node takes ${idle.megabytes.toFixed(0)} MB.`,
  );
  if (headline.length === HEADLINE.length) {
    checkMean("headline", headline, TARGET_MEAN);
    const lowest = Math.min(...headline.map(({ ratio }) => ratio));
    checkAim(
      `lowest headline ratio ${lowest.toFixed(2)}× (target ${TARGET_HEADLINE_LOWEST}×)`,
      lowest >= TARGET_HEADLINE_LOWEST,
    );
  }
  if (further.length === FURTHER.length) checkMean("further", further, TARGET_FURTHER_MEAN);
  const [slowest] = [...headline, ...further, ...others].toSorted((a, b) => a.ratio - b.ratio);
  if (slowest) {
    const claim = `lowest ratio ${slowest.ratio.toFixed(2)}×, on ${slowest.title}`;
    checkAim(`${claim} (target ${TARGET_LOWEST}×)`, slowest.ratio >= TARGET_LOWEST);
    checkFloor(`${claim} (floor ${FLOOR_LOWEST}×)`, slowest.ratio >= FLOOR_LOWEST);
  }
  for (const { title, ratio, target } of others) {
    checkAim(`${title}: ${ratio.toFixed(2)}× (target ${target}×)`, ratio >= target);
  }
  for (const { title, algorithm, theirs, ours } of [...headline, ...further, ...others]) {
    if (!HASHED.includes(algorithm)) continue;
    const own = ours.megabytes - idle.megabytes;
    const claim = `${own.toFixed(0)} MB over an idle Node (bgolly ${theirs.megabytes.toFixed(0)} MB)`;
    checkAim(`${title}: ${claim}`, own <= theirs.megabytes);
  }
  for (const { title, ours } of tight) {
    const claim = `${inSeconds(ours.seconds)} (at most ${TIGHT_MEMORY_SECONDS} s)`;
    checkFloor(`${title}: ${claim}`, ours.seconds <= TIGHT_MEMORY_SECONDS);
  }
}
