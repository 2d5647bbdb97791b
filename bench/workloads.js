import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom, soupRle } from "../test/support/generators/random.js";
import { GOLLY_5, PACKAGED_GOLLY } from "../test/support/golly/installation.js";
import { folder, lifeloom } from "./measure.js";

/** A workload starts from a `soup`, a `file` in Golly's Patterns folder, or a catalogue `name`. */
export const HEADLINE = [
  {
    soup: { side: 4096, rule: "B3/S23" },
    generations: 4000,
    algorithm: "QuickLife",
    engine: "auto",
  },
  {
    soup: { side: 1024, rule: "B34/S34" },
    generations: 4000,
    algorithm: "QuickLife",
    engine: "auto",
  },
  {
    soup: { side: 1024, rule: "B34-q/S34-k" },
    generations: 4000,
    algorithm: "QuickLife",
    engine: "auto",
  },
  {
    file: "Life/Breeders/breeder.lif",
    generations: 10_000,
    algorithm: "QuickLife",
    engine: "tiles",
  },
  {
    soup: { side: 1024, rule: "B3/S23" },
    generations: 8192,
    algorithm: "HashLife",
    engine: "hashlife",
  },
  {
    file: "HashLife/unlimited-novelty.mc",
    generations: 2 ** 19,
    algorithm: "HashLife",
    engine: "auto",
  },
  {
    file: "HashLife/metacatacryst.mc",
    generations: 2 ** 30,
    algorithm: "HashLife",
    engine: "auto",
  },
  { file: "HashLife/gotts-dots.mc", generations: 2 ** 30, algorithm: "HashLife", engine: "auto" },
  { file: "HashLife/jagged.mc", generations: 2 ** 22, algorithm: "HashLife", engine: "auto" },
];

/** More workloads of the same kinds, to show whether the speed on those above holds in general. */
export const FURTHER = [
  ["HashLife/demonoid-c512-hashlife-friendly.mc.gz", 2 ** 20, "HashLife"],
  ["Life/Signal-Circuitry/high-bandwidth-telegraph.rle.gz", 2 ** 20, "HashLife"],
  ["HashLife/metapixel-p216-gun.mc.gz", 2 ** 22, "HashLife"],
  ["HashLife/broken-lines.mc", 2 ** 22, "HashLife"],
  ["Life/Signal-Circuitry/single-channel-spiral-growth.rle.gz", 32_768, "QuickLife"],
  [{ side: 2048, density: 0.5, rule: "B3678/S34678" }, 8000, "QuickLife"],
].map(([start, generations, algorithm]) => ({
  ...(typeof start === "string" ? { file: start } : { soup: start }),
  generations,
  algorithm,
  engine: "auto",
}));

export const OTHER_FAMILIES = [
  {
    soup: { side: 512, rule: "B3/S23:T512,512" },
    generations: 2000,
    target: 15,
    algorithm: "QuickLife",
    engine: "auto",
  },
  {
    soup: { side: 512, rule: "345/2/4" },
    generations: 1024,
    target: 8,
    algorithm: "Generations",
    engine: "auto",
  },
  {
    soup: { side: 1000, density: 0.5, rule: "R5,C0,M1,S34..58,B34..45,NM:T1000,1000" },
    generations: 2000,
    target: 3,
    algorithm: "Larger than Life",
    engine: "auto",
  },
  {
    file: "Loops/Evoloop.rle",
    generations: 16_384,
    target: 2,
    algorithm: "RuleLoader",
    engine: "auto",
  },
];

/**
 * These race Golly 5.1, and a `file` is one of its patterns. In place of a soup or a file, a workload
 * may have a `title` and a function `text` that gives a pattern.
 */
export const AGAINST_GOLLY_5 = [
  {
    soup: { side: 512, rule: "R2,C0,S12-24,B15-20,NW1222123432249422343212221:T512,512" },
    generations: 300,
    target: 1,
    algorithm: "Larger than Life",
    engine: "auto",
  },
  {
    soup: { side: 512, rule: "R3,C0,S18-32,B19-26,NL:T512,512" },
    generations: 1000,
    target: 1,
    algorithm: "Larger than Life",
    engine: "auto",
  },
  {
    title: "1024² soup of mixed colours and marks, LifeSuper",
    text: () => mixedSoup("LifeSuper", 1024, "AAAACDEGHIKMOQSUW"),
    generations: 4000,
    target: 3,
    algorithm: "Super",
    engine: "auto",
  },
  ...[
    ["small-JvN-self-replicator.rle", 65_536],
    ["NP-replicator.rle.gz", 2 ** 25],
    ["Boustrophedon-replicator.rle", 32_768],
  ].map(([file, generations]) => ({
    file: `Self-Rep/JvN/${file}`,
    generations,
    target: 1,
    algorithm: "JvN",
    engine: "auto",
  })),
].map((workload) => ({ ...workload, golly: GOLLY_5 }));

/** A square of which 40% is filled at random from some letters of multi-state RLE. */
function mixedSoup(rule, side, letters) {
  const random = seededRandom(1);
  const cell = () => (random() < 0.4 ? letters[Math.floor(random() * letters.length)] : ".");
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
  return `x = ${side}, y = ${side}, rule = ${rule}\n${rows.join("$\n")}!\n`;
}

/** Both programs get the same small budget, so both must collect garbage. */
export const TIGHT_MEMORY = [
  {
    file: "HashLife/gotts-dots.mc",
    generations: 2 ** 29,
    algorithm: "HashLife",
    engine: "auto",
    memory: 48,
  },
];

/** These begin as chaos, which suits the tiles, and end as ash and gliders, which only HashLife can skip. */
export const METHUSELAHS = ["acorn", "lidka"].map((name) => ({ name, generations: 1e9 }));

export function titleOf({ soup, file, name, title, memory }) {
  const start =
    title ?? name ?? (soup ? `${soup.side}² soup, ${soup.rule}` : file.split("/").at(-1));
  return memory ? `${start} in ${memory} MB` : start;
}

export function lengthOf({ generations }) {
  const exponent = Math.log2(generations);
  return exponent > 16 && Number.isInteger(exponent)
    ? `2^${exponent}`
    : generations.toLocaleString("en");
}

export function gollyOf({ golly = PACKAGED_GOLLY }) {
  return golly;
}

export function pathOf(workload) {
  const { soup, file, name, text } = workload;
  if (!soup && !text) return name ?? gollyOf(workload).pattern(file);
  const key = createHash("sha256").update(JSON.stringify(soup ?? workload.title));
  const path = join(folder, `${key.digest("hex").slice(0, 12)}.rle`);
  if (!existsSync(path)) writeFileSync(path, soup ? soupRle(soup) : text());
  return path;
}

export function commandFor(workload, ...flags) {
  const { generations, engine = "auto", memory = 2000 } = workload;
  const settings = ["--engine", engine, "--rules", gollyOf(workload).rules, "--memory", memory];
  return lifeloom("run", pathOf(workload), "-g", generations, ...settings, "--json", ...flags);
}
