import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Pattern, search } from "../../../../../src/index.ts";
import { COMMAND, lifeloom, scratchFolder } from "../../../../support/hosts/command.js";

/** Soups settle quickly under this rule. */
const RULE = "B36/S245";
const QUICK = `search --rule ${RULE}`;
const SAMPLE = readFileSync("test/samples/search-1.json", "utf8");
const STRESS = { tags: "stress" };

const run = (cwd, line) => lifeloom(line.split(" "), { cwd, timeout: 50_000 });
const text = (cwd, name) => readFileSync(join(cwd, name), "utf8");
const saved = (cwd, name = "s.json") => JSON.parse(text(cwd, name));
const until = (isMet) => vi.waitFor(() => expect(isMet()).toBe(true), { timeout: 40_000 });

function start(cwd, line) {
  const child = spawn(process.execPath, [COMMAND, ...line.split(" ")], { cwd });
  onTestFinished(() => child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) {
    child[name].on("data", (part) => {
      output[name] += part;
    });
  }
  return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
}

async function expectUnbroken({ rule, symmetry, seed, soups, objects, records }) {
  expect(await search({ rule, symmetry, seed, soups })).toMatchObject({ objects, records });
}

test("the fixed JSON and the file are the same on one thread and on two", async () => {
  const cwd = scratchFolder();
  const [one, two] = [1, 2].map((threads) =>
    run(cwd, `${QUICK} --seed t_ --soups 2e2 --threads ${threads} --json -o ${threads}.json`),
  );
  const { objects } = await search({ rule: RULE, seed: "t_", soups: 200 });
  expect(JSON.parse(one.stdout)).toEqual({
    rule: RULE,
    symmetry: "C1",
    seed: "t_",
    soups: 200,
    objects: objects.map(({ apgcode, name, count, samples }) => ({
      apgcode,
      name,
      count,
      samples,
    })),
    unsettled: [],
  });
  expect([two.status, two.stdout, two.stderr]).toEqual([0, one.stdout, ""]);
  expect(text(cwd, "2.json")).toBe(text(cwd, "1.json"));
});

test("a larger --soups extends a file, and the report's commands open its finds", () => {
  const cwd = scratchFolder({ "s.json": SAMPLE });
  const { stdout, stderr } = run(cwd, "search -o s.json --soups 60 --threads 1 --haul haul.txt");
  expect(stderr).toContain("Resuming s.json, which has 50 soups");
  expect(saved(cwd).soups).toBe(60);
  expect(text(cwd, "haul.txt")).toContain("@RULE b36s245\n@SYMMETRY C2_4\n@NUM_SOUPS 60\n");
  expect(stdout).toMatch(
    /^60 soups left .*How rare.*period 2 oscillator +loom_\d+ +xp2_7\n.*Longest-lived/s,
  );
  const [, line, seed] = /lifeloom (convert soup:C2_4:(\S+) .*)/.exec(stdout);
  expect(stdout).toContain(`/hashsoup/C2_4/${seed}/b36s245`);
  run(cwd, line);
  expect(
    Pattern.parse(text(cwd, "soup.rle")).equals(
      Pattern.soup(seed, { symmetry: "C2_4", rule: RULE }),
    ),
  ).toBe(true);
});

test("a shorter run leaves a longer haul log alone", STRESS, () => {
  const cwd = scratchFolder();
  const log = (soups) => run(cwd, `search --seed a --soups ${soups} --threads 1 --haul haul.txt`);
  log(4);
  expect(log(2).stderr).toContain("haul.txt already has 4 soups");
  expect(text(cwd, "haul.txt")).toContain("@NUM_SOUPS 4\n");
});

describe("refusals", () => {
  const FILES = { "s.json": SAMPLE, "cut.json": SAMPLE.slice(0, 200), "mine.txt": "mine" };

  function expectRefusal([code, flags, cause]) {
    const cwd = scratchFolder(FILES);
    const { status, stdout, stderr } = run(cwd, `search --soups 70 ${flags}`);
    expect([status, stdout, stderr]).toEqual([code, "", expect.stringMatching(cause)]);
    expect(Object.fromEntries(readdirSync(cwd).map((name) => [name, text(cwd, name)]))).toEqual(
      FILES,
    );
  }

  test.for([
    [1, "-o s.json --seed other", /different search: its seed is "loom_", not "other"/],
    [1, "-o mine.txt", /mine.txt: It is not a Lifeloom search/],
  ])("exit code %i and no changed file for %s", expectRefusal);

  test.for([
    [1, "-o s.json --rule Life", /its rule is "B36\/S245"/],
    [1, "-o cut.json", /damaged/],
    [1, "-o nowhere/s.json", /Cannot write/],
    [1, "-o new.json --haul mine.txt", /not a haul log of this search/],
    [1, "--rule B3/S23:T8,8 --threads 2 -o new.json", /^lifeloom: .* does not fit on the grid/],
    [2, "-o new.json --haul ./new.json", /different files/],
    [2, "--symmetry C3", /Choose from C1, /],
    [2, "--soups 1.5", /whole number/],
    [2, "--threads 0", /1 or more/],
  ])("exit code %i and no changed file for %s", STRESS, expectRefusal);
});

test("an exploding rule ends the search with exit code 1", STRESS, () => {
  const { status, stdout, stderr } = run(undefined, "search --rule B2/S --seed t_ --json");
  expect([status, stderr]).toEqual([1, expect.stringContaining("B2/S is exploding")]);
  expect(JSON.parse(stdout).unsettled).toHaveLength(10);
});

test.for([
  ["SIGINT", 130, 1],
  ["SIGTERM", 143, 2],
])("%s reports and saves every soup so far", STRESS, async ([signal, code, threads]) => {
  const cwd = scratchFolder();
  const { child, ended } = start(
    cwd,
    `${QUICK} -o s.json --soups 1e9 --haul h.txt --json --threads ${threads}`,
  );
  await until(() => saved(cwd).soups > 0);
  child.kill(signal);
  const { status, stdout, stderr } = await ended;
  expect([status, stderr]).toEqual([
    code,
    expect.stringContaining("lifeloom search -o s.json --soups 1000000000 --haul h.txt"),
  ]);
  const { seed, soups } = saved(cwd);
  expect(JSON.parse(stdout)).toMatchObject({ seed, soups });
});

test(
  "after kill -9, a search with no --seed resumes and counts each soup once",
  STRESS,
  async () => {
    const cwd = scratchFolder();
    const { child, ended } = start(cwd, `${QUICK} -o s.json`);
    await until(() => saved(cwd).soups > 0);
    child.kill("SIGKILL");
    await ended;
    const { seed, soups } = saved(cwd);
    expect(run(cwd, `${QUICK} -o s.json --soups ${soups + 100}`).status).toBe(0);
    expect(saved(cwd)).toMatchObject({ seed, soups: soups + 100 });
    await expectUnbroken(saved(cwd));
  },
);

test(
  "two processes on one file are warned, and leave the further of their searches",
  STRESS,
  async () => {
    const cwd = scratchFolder();
    const both = [1, 2].map(() => start(cwd, `${QUICK} --seed t_ -o s.json --json --threads 1`));
    await until(
      () =>
        both.every(({ child }) => child.exitCode === null) &&
        both.some(({ output }) => output.stderr.includes("Another process")),
    );
    await until(() => saved(cwd).soups > 0);
    const counts = [];
    for (const { child, ended } of both) {
      child.kill("SIGINT");
      counts.push(JSON.parse((await ended).stdout).soups);
    }
    expect(saved(cwd).soups).toBe(Math.max(...counts));
    await expectUnbroken(saved(cwd));
  },
);

test("a rule file is found with --rules, and then travels in the search's file", STRESS, () => {
  // Only a live cell with no live neighbours dies.
  const source =
    "@RULE Lonely\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n1,0,0,0,0,0,0,0,0,0\n";
  const [rules, cwd] = [scratchFolder({ "Lonely.rule": source }), scratchFolder()];
  const line = `search --rule Lonely --rules ${rules} -o s.json --threads 2 --soups`;
  expect(run(cwd, `${line} 2`).status).toBe(0);
  writeFileSync(join(rules, "Lonely.rule"), `${source}1,1,1,1,1,1,1,1,1,0\n`);
  expect(run(cwd, `${line} 3`).stderr).toContain("another version of the rule's file");
  rmSync(join(rules, "Lonely.rule"));
  expect(run(cwd, `${line} 4`).status).toBe(0);
  expect(run(cwd, "search -o s.json --soups 0").stdout).toContain("given the rule's file");
  expect(saved(cwd)).toMatchObject({ ruleSource: source, soups: 4, unsettled: [] });
});

test.for([
  ["soup:a --rule B3/S23:T20,20", "a", "C1", "B3/S23:T20,20"],
  ["soup:d2_+1:a:b --rule /2/3", "a:b", "D2_+1", "/2/3"],
  ["https://catagolue.hatsya.com/hashsoup/D4_+2/a%2Fb/b36s23", "a/b", "D4_+2", "B36/S23"],
])("%s opens as that soup", STRESS, ([words, seed, symmetry, rule]) => {
  const cwd = scratchFolder();
  expect(run(cwd, `convert ${words} out.rle`).stderr).toBe("");
  expect(Pattern.parse(text(cwd, "out.rle")).equals(Pattern.soup(seed, { symmetry, rule }))).toBe(
    true,
  );
});

test("asking for the report of a file that is missing starts no search", () => {
  const cwd = scratchFolder();
  const { status, stderr } = run(cwd, "search -o typo.json --soups 0");
  expect([status, stderr]).toEqual([1, expect.stringContaining("no search in typo.json")]);
  expect(readdirSync(cwd)).toEqual([]);
});
