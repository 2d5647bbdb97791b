// Races the built command against lifelib, through the `lifealgo` program of github.com/rokicki/lifealg.
import { join } from "node:path";
import {
  checkAim,
  checkFloor,
  compare,
  folder,
  inSeconds,
  lifeloom,
  measure,
  table,
} from "../measure.js";
import { commandFor, HEADLINE, lengthOf, pathOf, titleOf } from "../workloads.js";

const TARGET = 1;
const FLOOR = 0.6;
/** lifelib's HashLife gives a population only modulo this prime. */
const MODULUS = 1_000_000_009n;

/** That build of lifelib runs only Life. */
const WORKLOADS = HEADLINE.filter(({ soup }) => !soup || soup.rule === "B3/S23");

/** It reads only RLE. */
function rlePathOf(workload) {
  if (workload.soup) return pathOf(workload);
  const path = join(folder, `${titleOf(workload)}.rle`);
  measure(lifeloom("convert", pathOf(workload), path));
  return path;
}

export function lifelib({ runs, chosen }) {
  const program = process.env.LIFEALGO;
  if (!program) {
    console.log(
      "\nThe races against lifelib are skipped. Set LIFEALGO to the path of a built lifealgo.",
    );
    return;
  }
  const row = table(
    "Against lifelib",
    "Workload",
    "Generations",
    "lifelib",
    "One thread",
    "Ratio",
    "Two threads",
    "Ratio",
  );
  const results = chosen(WORKLOADS).map((workload) => {
    const { generations, algorithm } = workload;
    const theirEngine = algorithm === "HashLife" ? "lifelib" : "ulifelib";
    const theirCommand = [
      program,
      "-M",
      4000,
      "-m",
      generations,
      "-i",
      generations,
      "-f",
      rlePathOf(workload),
      theirEngine,
    ];
    const ourCommands = [1, 2].map((count) => commandFor(workload, "--threads", count));
    const [theirs, ...ours] = compare([theirCommand, ...ourCommands], runs);
    const expected = BigInt(/Final pop is (\d+)/.exec(theirs.outputs[0])[1]);
    for (const { population } of ours.flatMap(({ outputs }) =>
      outputs.map((output) => JSON.parse(output)),
    )) {
      if (BigInt(population) % MODULUS !== expected) {
        throw new Error(
          `${titleOf(workload)}: population ${population}, but lifelib has ${expected}`,
        );
      }
    }
    const ratios = ours.map(({ seconds }) => theirs.seconds / seconds);
    const cells = ours.flatMap(({ seconds }, index) => [
      inSeconds(seconds),
      `${ratios[index].toFixed(1)}×`,
    ]);
    row(titleOf(workload), lengthOf(workload), inSeconds(theirs.seconds), ...cells);
    return { title: titleOf(workload), ratio: Math.min(...ratios) };
  });
  const [slowest] = results.toSorted((a, b) => a.ratio - b.ratio);
  if (!slowest) return;
  const claim = `lowest ratio to lifelib ${slowest.ratio.toFixed(2)}×, on ${slowest.title}`;
  checkAim(`${claim} (target ${TARGET}×)`, slowest.ratio >= TARGET);
  checkFloor(`${claim} (floor ${FLOOR}×)`, slowest.ratio >= FLOOR);
}
