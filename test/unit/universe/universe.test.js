import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import * as library from "../../../src/index.ts";
import { cellsIn, GLIDER, R_PENTOMINO } from "../../support/fixtures/boards.js";
import { soupRle } from "../../support/generators/random.js";

const { LimitError, RuleError, setMemoryLimit, Universe } = library;

test("the library exports just these", () => {
  expect(Object.keys(library).sort()).toEqual([
    "ArchiveChoiceError",
    "EngineError",
    "LifeloomError",
    "LimitError",
    "MemoryLimitError",
    "Pattern",
    "PatternError",
    "RuleError",
    "Universe",
    "census",
    "censusAsync",
    "identify",
    "identifyAsync",
    "render",
    "search",
    "searchCatalog",
    "setMemoryLimit",
    "setThreadCount",
  ]);
});

test("the R-pentomino has 116 cells at generation 1103", () => {
  const universe = Universe.parse(R_PENTOMINO);
  universe.advance(1100);
  universe.advance(3n);
  expect([universe.generation, universe.population]).toEqual([1103n, 116n]);
  expect(universe.bounds).toEqual({ x: -240n, y: -258n, width: 501n, height: 525n });
});

test("cells can be set, read and cleared", () => {
  const universe = new Universe();
  expect(universe.bounds).toBeNull();
  universe.setCell(-3, 2n ** 80n);
  expect([universe.getCell(-3n, 2 ** 80), universe.getCell(-3, 0)]).toEqual([1, 0]);
  universe.setCell(-3, 2n ** 80n, 0);
  expect(universe.population).toBe(0n);
  universe.setCells([
    [0, 0],
    [1, 0],
  ]);
  universe.clear();
  expect(cellsIn(universe)).toEqual([]);
});

test("a clone goes its own way", () => {
  const original = Universe.parse(GLIDER);
  const clone = original.clone();
  clone.rule = "B2/S";
  clone.advance(3);
  original.dispose();
  expect([clone.rule, clone.generation]).toEqual(["B2/S", 3n]);
  expect(() => original.population).toThrow(/disposed/);
});

test("a rule given to parse takes the place of the file's, even an unknown one", () => {
  expect(Universe.parse("x = 1, y = 1, rule = Unheard\no!", { rule: "23/36" }).rule).toBe(
    "B36/S23",
  );
});

test("a refused change leaves the universe as it was", () => {
  const universe = Universe.parse(GLIDER);
  const before = universe.toText();
  expect(() => Object.assign(universe, { rule: "nonsense" })).toThrow(RuleError);
  expect(() => Object.assign(universe, { engine: "quick" })).toThrow(/auto, tiles, hashlife/);
  expect(() =>
    universe.setCells([
      [9, 9],
      [0.5, 1],
    ]),
  ).toThrow(/whole number/);
  expect(() => universe.setCell(0, 0, 2)).toThrow(/from 0 to 1/);
  expect(() => universe.advance(-1)).toThrow(/negative/);
  expect(() => universe.advance(1e30)).toThrow(/bigint/);
  expect(() => universe.advance("4")).toThrow(TypeError);
  expect(() => universe.advance(2n ** 5000n)).toThrow(LimitError);
  expect(() => setMemoryLimit(0)).toThrow(RangeError);
  for (const count of [0, 1.5, "2"])
    expect(() => library.setThreadCount(count)).toThrow(RangeError);
  expect(universe.toText()).toBe(before);
});

test("the largest tree can be stepped, counted, measured and saved", () => {
  const far = 2n ** 2040n;
  const universe = Universe.parse(`#CXRLE Pos=${far},${-far}\n${GLIDER}`);
  universe.advance(4);
  const copy = Universe.parse(universe.toText("macrocell"));
  expect(copy.population).toBe(5n);
  expect(copy.bounds.x).toBe(far + 1n);
  copy.rule = "WireWorld";
  expect(copy.population).toBe(5n);
  copy.rule = "Life:T9";
  expect(copy.bounds).toEqual({ x: -1n, y: -1n, width: 3n, height: 3n });
  expect(() => universe.setCell(2n ** 2050n, 0)).toThrow(LimitError);
});

test.each(["tiles", "hashlife", "auto"])(
  "a cancelled run on %s stops at a whole generation",
  async (engine) => {
    const text = soupRle({ side: 300, rule: "B34/S34" });
    const universe = Universe.parse(text, { engine });
    const controller = new AbortController();
    const onProgress = (generation) => generation > 20n && controller.abort();
    const run = universe.advanceAsync(10n ** 12n, { signal: controller.signal, onProgress });
    await expect(run).rejects.toThrow(expect.objectContaining({ name: "AbortError" }));
    const reference = Universe.parse(text, { engine: "tiles" });
    reference.advance(universe.generation);
    expect(universe.toText()).toBe(reference.toText());
  },
);

test("20,000 universes can be alive and running at once", { tags: "stress" }, () => {
  const glider = Universe.parse(GLIDER);
  const universes = Array.from({ length: 20_000 }, () => glider.clone());
  for (const universe of universes) universe.advance(4);
  expect(universes.filter(({ bounds }) => bounds.x === 1n)).toHaveLength(20_000);
  for (const universe of universes) universe.dispose();
});

test("the built library frees universes that are dropped without dispose", {
  tags: "stress",
}, () => {
  // Two hundred of these would need several times the limit.
  const script = `
    import { setMemoryLimit, Universe } from "lifeloom";
    import { soupRle } from "./test/support/generators/random.js";
    setMemoryLimit(1);
    for (let seed = 1; seed <= 200; seed++) {
      Universe.parse(soupRle({ side: 200, rule: "B3/S23", seed }));
      if (seed % 20 === 0) {
        gc();
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    }
    console.log("done");`;
  const flags = ["--expose-gc", "--input-type=module", "-e", script];
  const { stdout, stderr } = spawnSync(process.execPath, flags, { encoding: "utf8" });
  expect(stdout + stderr).toBe("done\n");
});
