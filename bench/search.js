// Times `lifeloom search` beside apgsearch. docs/search.md gives the method and the options.
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import {
  checkAim,
  checkFloor,
  compare,
  folder,
  inSeconds,
  lifeloom,
  measure,
  median,
  table,
} from "./measure.js";

const { values: options } = parseArgs({
  options: {
    memory: { type: "boolean", default: false },
    scale: { type: "string", default: "1" },
    runs: { type: "string", default: "3" },
  },
});
const RUNS = Number(options.runs);
const scaled = (soups) => Math.ceil(soups * Number(options.scale));

const LIFE = { name: "Life", rule: "B3/S23", seed: "life_", soups: scaled(50_000) };
const TLIFE = { name: "tlife", rule: "B3/S2-i34q", seed: "tlife_", soups: scaled(20_000) };
/** Each thread takes about a second to warm up, which weighs on the shorter run. */
const THREADED_SOUPS = [100_000, 300_000].map(scaled);
/** apgsearch is compiled for one rule, so each has its own program. */
const COMPARISONS = [
  { ...LIFE, variable: "APGSEARCH_LIFE", floor: 1.25, aim: 2 },
  { ...TLIFE, variable: "APGSEARCH_TLIFE", floor: 3 },
];
/** apgsearch miscounts a few soups in thousands, and counts a puffer's trail. */
const MAX_MISMATCH = 0.02;

const grouped = (number) => Math.round(number).toLocaleString("en");
const inTimes = (ratio) => `${ratio.toFixed(2)}×`;

function searchCommand({ rule, seed, soups }, threads) {
  return lifeloom(
    "search",
    "--rule",
    rule,
    "--seed",
    seed,
    "--soups",
    soups,
    "--threads",
    threads,
    "--json",
  );
}

/** apgsearch writes its log into the working folder. `-t 1` stops it after one haul. */
function peerCommand(path, { seed, soups }) {
  return ["env", "-C", folder, resolve(path), "-s", seed, "-n", soups, "-t", "1"];
}

/** How far apgsearch's counts are from ours, as a share of all objects. */
function mismatchWithPeer({ seed }, output) {
  const name = readdirSync(folder).find((each) => each.endsWith(`.${seed}.txt`));
  const [, census] = readFileSync(join(folder, name), "utf8").split("\n\n");
  const { objects } = JSON.parse(output);
  const excess = new Map(objects.map(({ apgcode, count }) => [apgcode, count]));
  for (const [, code, count] of census.matchAll(/^(\S+) (\d+)$/gm)) {
    excess.set(code, (excess.get(code) ?? 0) - Number(count));
  }
  const sum = (counts) => counts.reduce((total, count) => total + Math.abs(count), 0);
  return sum([...excess.values()]) / sum(objects.map(({ count }) => count));
}

function besideApgsearch() {
  const row = table(
    "Soups a second on one thread, under C1",
    "Rule",
    "Soups",
    "Lifeloom",
    "apgsearch",
    "Ratio",
    "Counts differ by",
  );
  const results = COMPARISONS.map((workload) => {
    const { name, soups, variable } = workload;
    const path = process.env[variable];
    const peerCommands = path ? [peerCommand(path, workload)] : [];
    const [ours, peer] = compare([searchCommand(workload, 1), ...peerCommands], RUNS);
    const ratio = peer && peer.seconds / ours.seconds;
    const mismatch = peer && mismatchWithPeer(workload, ours.outputs[0]);
    const cells = peer
      ? [grouped(soups / peer.seconds), inTimes(ratio), `${(100 * mismatch).toFixed(2)}%`]
      : ["", "", ""];
    row(name, grouped(soups), grouped(soups / ours.seconds), ...cells);
    return { ...workload, ratio, mismatch };
  });
  console.log();
  for (const { name, rule, variable, floor, aim, ratio, mismatch } of results) {
    if (ratio === undefined) {
      console.log(
        `There is no apgsearch for ${name}. Set ${variable} to one built for ${rule} and C1.`,
      );
      continue;
    }
    checkFloor(
      `${name}'s counts are within ${100 * MAX_MISMATCH}% of apgsearch's`,
      mismatch <= MAX_MISMATCH,
    );
    checkFloor(`${name} is at least ${floor}× as fast as apgsearch`, ratio >= floor);
    if (aim) checkAim(`${name} is ${aim}× as fast as apgsearch`, ratio >= aim);
  }
}

function onTwoThreads() {
  if (availableParallelism() < 2) {
    console.log("\nThere is one core, so two threads were not timed.");
    return;
  }
  const row = table("Threads, under Life", "Soups", "One", "Two", "Ratio");
  const results = THREADED_SOUPS.map((soups) => {
    const commands = [1, 2].map((threads) => searchCommand({ ...LIFE, soups }, threads));
    const [one, two] = compare(commands, RUNS);
    const ratio = one.seconds / two.seconds;
    row(grouped(soups), inSeconds(one.seconds), inSeconds(two.seconds), inTimes(ratio));
    return { soups, ratio, outputs: [...one.outputs, ...two.outputs] };
  });
  console.log();
  for (const { soups, ratio, outputs } of results) {
    checkFloor(`every run of ${grouped(soups)} gives the same result`, new Set(outputs).size === 1);
    checkAim(`two threads give 1.7× one on ${grouped(soups)} soups`, ratio >= 1.7);
  }
}

/** Each run is a new process, so that Node starts as cold as the page's worker does. */
function soupsPerSecondInNode({ rule, seed, soups }) {
  const program = `
    import { search } from "./dist/index.js";
    const start = performance.now();
    await search(${JSON.stringify({ rule, seed, soups })});
    console.log(performance.now() - start);`;
  return (
    (1000 * soups) /
    Number(measure([process.execPath, "--input-type=module", "-e", program]).output)
  );
}

async function inChromium() {
  const { soupsPerSecondInChromium } = await import("./search-browser.js");
  const [node, chromium] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    node.push(soupsPerSecondInNode(LIFE));
    chromium.push(await soupsPerSecondInChromium(LIFE));
  }
  const share = median(chromium) / median(node);
  const row = table(
    "Soups a second on one thread, without start-up",
    "Rule",
    "Node",
    "Chromium",
    "Share",
  );
  row(LIFE.name, grouped(median(node)), grouped(median(chromium)), `${Math.round(100 * share)}%`);
  console.log();
  checkAim("Chromium reaches 80% of Node", share >= 0.8);
}

function memory() {
  const row = table("Peak memory, under Life on two threads", "Soups", "Memory", "Time");
  const [small, large] = [scaled(1e6), scaled(1e7)].map((soups) => {
    const { megabytes, seconds } = measure(searchCommand({ ...LIFE, soups }, 2));
    row(grouped(soups), `${grouped(megabytes)} MB`, inSeconds(seconds));
    return megabytes;
  });
  console.log();
  checkFloor("ten times the soups take at most 20% more memory", large <= 1.2 * small);
}

if (options.memory) {
  memory();
} else {
  besideApgsearch();
  onTwoThreads();
  await inChromium();
}
