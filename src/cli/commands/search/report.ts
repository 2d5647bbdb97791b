/* What `lifeloom search` prints at its end. */
import { countWithNoun, groupDigits } from "../../../digits.ts";
import { printable } from "../../../errors.ts";
import { soupAddress } from "../../../formats/apgcode/catagolue.ts";
import { catagolueRule } from "../../../formats/apgcode/catagolue-rule.ts";
import { LIFE } from "../../../rules/parse-rule.ts";
import type { SearchSpec } from "../../../search/batch.ts";
import { describeRarity, subtitleOf } from "../../../search/describe-find.ts";
import { ruleOf } from "../../../search/spec.ts";
import { RECORD_KINDS, type RecordKind, type Tally } from "../../../search/tally.ts";
import { soupName } from "../../files/soup-name.ts";
import { tabulate } from "../../terminal/table.ts";

const MAX_LISTED_SOUPS = 10;

const RECORDS: Readonly<Record<RecordKind, { title: string; unit: string }>> = {
  longestLived: { title: "Longest-lived", unit: "generation" },
  largestAsh: { title: "Largest ash", unit: "cell" },
  slowestToDie: { title: "Slowest to die", unit: "generation" },
};

export function jsonReport({ rule, symmetry, seed }: SearchSpec, tally: Tally): string {
  const { soups, unsettled } = tally;
  const objects = tally.objects.map(({ apgcode, name, count, samples }) => ({
    apgcode,
    name,
    count,
    samples,
  }));
  return JSON.stringify({ rule, symmetry, seed, soups, objects, unsettled });
}

/** A word as a POSIX shell needs it. */
export function shellWord(text: string): string {
  return /^[\w+:,./=@-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

function summary({ rule, symmetry, seed }: SearchSpec, { soups, objects }: Tally): string[] {
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  return [
    `${countWithNoun(soups, "soup")} left ${countWithNoun(total, "object")} of ${countWithNoun(objects.length, "kind")}.`,
    `Rule ${rule}, symmetry ${symmetry}, seed ${shellWord(seed)}`,
  ];
}

function objectTable({ seed }: SearchSpec, { soups, objects }: Tally): string[] {
  if (objects.length === 0) return [];
  const rows = objects.map((object) => [
    groupDigits(BigInt(object.count)),
    describeRarity(object.count, soups),
    object.name ?? "(no name)",
    subtitleOf(object),
    seed + object.samples[0],
    object.apgcode,
  ]);
  return tabulate([["Count", "How rare", "Name", "Kind", "First soup", "apgcode"], ...rows], [0]);
}

function recordTable({ seed }: SearchSpec, { records }: Tally): string[] {
  const rows = RECORD_KINDS.flatMap((kind) =>
    records[kind].map(({ soup, value }, place) => [
      place === 0 ? RECORDS[kind].title : "",
      countWithNoun(value, RECORDS[kind].unit),
      seed + soup,
    ]),
  );
  return tabulate(rows, [1]);
}

function soupList(title: string, seed: string, soups: readonly number[]): string[] {
  if (soups.length === 0) return [];
  const seeds = soups.slice(0, MAX_LISTED_SOUPS).map((soup) => `  ${seed}${soup}`);
  const rest = soups.length - seeds.length;
  const more = rest > 0 ? [`  and ${groupDigits(BigInt(rest))} more, which --json lists`] : [];
  return [`${countWithNoun(soups.length, "soup")} ${title}:`, ...seeds, ...more];
}

/** Commands to copy, for the rarest object and for the first soup that made it. */
function nextSteps(spec: SearchSpec, tally: Tally, rulesFolder: string | undefined): string[] {
  const rarest = tally.objects.at(-1);
  const soup = rarest?.samples[0] ?? tally.unsettled.at(0);
  if (soup === undefined) return [];
  const seed = spec.seed + soup;
  const flags = [
    ...(spec.rule === LIFE ? [] : ["--rule", spec.rule]),
    ...(rulesFolder === undefined ? [] : ["--rules", rulesFolder]),
  ];
  const line = (...words: string[]): string =>
    `  lifeloom ${[...words, ...flags].map(shellWord).join(" ")}`;
  const needsFile = spec.ruleSource !== undefined && rulesFolder === undefined;
  const file = soupName(seed, spec.symmetry);
  // The codes of guns, puffers and very large objects hold no cells.
  const code = tally.objects.findLast(({ apgcode }) => apgcode.startsWith("x"))?.apgcode;
  const rule = catagolueRule(ruleOf(spec));
  return [
    `Other commands open any of these soups and apgcodes${needsFile ? ", given the rule's file" : ""}. For example:`,
    line("watch", file),
    line("convert", file, "soup.rle"),
    ...(code ? [line("render", code, "-o", "find.png")] : []),
    ...(rule ? [`That soup on Catagolue: ${soupAddress(spec.symmetry, seed, rule)}`] : []),
  ];
}

export function textReport(spec: SearchSpec, tally: Tally, rulesFolder?: string): string {
  const exploded = new Set(tally.exploded);
  const unfinished = tally.unsettled.filter((soup) => !exploded.has(soup));
  const sections = [
    summary(spec, tally),
    objectTable(spec, tally),
    recordTable(spec, tally),
    soupList("did not settle", spec.seed, unfinished),
    soupList("grew too large to count", spec.seed, tally.exploded),
    nextSteps(spec, tally, rulesFolder),
  ];
  // Names and seeds may come from a file, and must not steer the terminal.
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => printable(line)).join("\n"))
    .join("\n\n");
}
