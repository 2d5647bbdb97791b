import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { EngineError, MemoryLimitError } from "../../../src/errors.ts";
import { writeMacrocell } from "../../../src/formats/macrocell/macrocell-writer.ts";
import { boundsOf } from "../../../src/space/queries/bounds.ts";
import { sampleTree } from "../../../src/space/queries/sample.ts";
import {
  boardFrom,
  boardOf,
  cellsOnBoard,
  draw,
  GLIDER,
  picture,
  R_PENTOMINO,
} from "../../support/fixtures/boards.js";
import { rules, soup, soups } from "../../support/generators/arbitraries.js";
import { soupRle } from "../../support/generators/random.js";
import { inReadingOrder, LIFE, naiveAdvance, ruleText } from "../../support/oracles/naive-life.js";

const NO_DEADLINE = Number.POSITIVE_INFINITY;
const ALREADY_PAST = 0;

afterEach(() => vi.restoreAllMocks());

/** Makes every reading of the clock this much later, so that turns end quickly and repeatably. */
function useSteppingClock(milliseconds) {
  let now = 1;
  vi.spyOn(performance, "now").mockImplementation(() => {
    now += milliseconds;
    return now;
  });
}

function withCells(cells, changed, state) {
  const keys = new Set(changed.map(String));
  return inReadingOrder([
    ...cells.filter((cell) => !keys.has(String(cell))),
    ...(state ? changed : []),
  ]);
}

/** Large boards are compared as files, which is much quicker than cell by cell. */
function fileOf(board) {
  return writeMacrocell(board.toPattern());
}

function expectedFrom(text, generations) {
  const board = boardFrom(text, "hashlife", 256);
  board.advance(generations, NO_DEADLINE);
  return fileOf(board);
}

describe.each(["tiles", "hashlife", "auto"])("%s", (engine) => {
  test("moves a glider one cell down and right every four generations", () => {
    const board = boardFrom(GLIDER, engine);
    board.advance(4n, NO_DEADLINE);
    expect(cellsOnBoard(board)).toEqual(
      picture(`
        ....
        ..*.
        ...*
        .***`),
    );
  });

  test("equals the naive stepper on random rules and soups", () => {
    fc.assert(
      fc.property(rules, soups, fc.integer({ min: 1, max: 24 }), (rule, cells, generations) => {
        const board = boardOf(cells, ruleText(rule), engine);
        board.advance(BigInt(generations), NO_DEADLINE);
        const expected = naiveAdvance(cells, rule, generations);
        expect(board.population()).toBe(BigInt(expected.length));
        expect(board.bounds()).toEqual(boundsOf(board.snapshot()));
        expect(cellsOnBoard(board)).toEqual(expected);
        board.dispose();
      }),
    );
  });

  test("equals the naive stepper through edits, rule changes and collections", () => {
    const action = fc.oneof(
      { weight: 4, arbitrary: fc.record({ advance: fc.integer({ min: 1, max: 5 }) }) },
      { weight: 3, arbitrary: fc.record({ paint: soups, state: fc.constantFrom(0, 1) }) },
      fc.record({ rule: rules }),
      fc.constantFrom({ collect: true }, { look: true }),
    );
    useSteppingClock(6);
    fc.assert(
      fc.property(soups, fc.array(action, { minLength: 3, maxLength: 10 }), (start, actions) => {
        const board = boardOf(start, "B3/S23", engine);
        let cells = start;
        let rule = LIFE;
        for (const step of actions) {
          if (step.advance) {
            board.advance(BigInt(step.advance), NO_DEADLINE);
            cells = naiveAdvance(cells, rule, step.advance);
          } else if (step.paint) {
            draw(board, step.paint, step.state);
            cells = withCells(cells, step.paint, step.state);
          } else if (step.rule) {
            rule = step.rule;
            board.apply({ kind: "rule", rule: ruleText(rule) });
          } else if (step.collect) board.space.collect();
          else expect(cellsOnBoard(board)).toEqual(cells);
          expect(board.population()).toBe(BigInt(cells.length));
        }
        expect(cellsOnBoard(board)).toEqual(cells);
        board.dispose();
      }),
    );
  });

  test("wakes a sleeping tile for an edit that dies at once", () => {
    const block = picture("** **", 10, 10);
    const board = boardOf(block, "B3/S23", engine);
    board.advance(10n, NO_DEADLINE);
    draw(board, [[20, 20]], 1);
    board.advance(2n, NO_DEADLINE);
    expect(cellsOnBoard(board)).toEqual(block);
  });

  test("takes an edit while a step is half done", () => {
    const text = soupRle({ side: 1500, rule: "B3/S23", density: 0.12 });
    const board = boardFrom(text, engine, 256);
    board.advance(1n, NO_DEADLINE);
    while (board.advance(1n, ALREADY_PAST) > 0n);
    const patch = soup({ left: 20, top: 20, width: 40, height: 40, density: 0.4, seed: 5 });
    const reference = boardFrom(text, "hashlife", 256);
    reference.advance(board.generation, NO_DEADLINE);
    for (const each of [board, reference]) {
      draw(each, patch, 1);
      each.advance(3n, NO_DEADLINE);
    }
    expect(fileOf(board)).toBe(fileOf(reference));
  });

  test("samples a view as the tree does", () => {
    const corner = fc.integer({ min: -150, max: 60 });
    const views = fc.record({ x: corner.map(BigInt), y: corner.map(BigInt), scale: fc.nat(8) });
    fc.assert(
      fc.property(soups, views, (cells, at) => {
        const board = boardOf(cells, "B3/S23", engine);
        board.advance(3n, NO_DEADLINE);
        const view = { ...at, width: 90, height: 70 };
        expect(board.sample(view)).toEqual(sampleTree(board.snapshot(), view));
        board.dispose();
      }),
    );
  });

  test("runs two gliders a billion cells apart in the memory of two gliders", () => {
    const board = boardFrom("bo1000000000bo$2bo1000000000bo$3o999999998b3o!", engine, 1);
    board.advance(40_000n, NO_DEADLINE);
    expect(board.population()).toBe(10n);
    expect(boundsOf(board.snapshot())).toEqual({
      x: 10_000n,
      y: 10_000n,
      width: 1_000_000_004n,
      height: 3n,
    });
  });

  test("keeps the last good generation when the pattern outgrows its memory", {
    tags: "stress",
  }, () => {
    const text = soupRle({ side: 700, rule: "B2/S", density: 0.2 });
    const board = boardFrom(text, engine, 1);
    expect(() => board.advance(100_000n, NO_DEADLINE)).toThrow(MemoryLimitError);
    expect(board.generation).toBeGreaterThan(0n);
    expect(board.space.bytesInUse).toBeLessThanOrEqual(2 ** 20);
    expect(fileOf(board)).toBe(expectedFrom(text, board.generation));

    board.space.setLimit(64 * 2 ** 20);
    board.advance(5n, NO_DEADLINE);
    expect(fileOf(board)).toBe(expectedFrom(text, board.generation));
  });

  test("passes over any number of generations of a blinker", () => {
    const board = boardFrom("3o!", engine);
    board.advance(10n ** 30n + 7n, NO_DEADLINE);
    expect(cellsOnBoard(board)).toEqual(picture("* * *", 1, -1));
  });
});

describe("hashlife", () => {
  test("equals the naive stepper when it is collected in the middle of its steps", {
    tags: "stress",
  }, () => {
    let interruptions = 0;
    fc.assert(
      fc.property(rules, fc.integer(), (rule, seed) => {
        const cells = soup({ left: -90, top: -90, width: 400, height: 250, density: 0.15, seed });
        const board = boardOf(cells, ruleText(rule), "hashlife");
        while (board.generation < 8n) {
          if (board.advance(8n - board.generation, ALREADY_PAST) === 0n) interruptions++;
          board.space.collect();
        }
        expect(cellsOnBoard(board)).toEqual(naiveAdvance(cells, rule, 8));
        board.dispose();
      }),
      { numRuns: 4 },
    );
    expect(interruptions).toBeGreaterThan(0);
  });

  test("gives the same cells under a budget that forces many collections", {
    tags: "stress",
  }, () => {
    const text = soupRle({ side: 256, rule: "B3/S23" });
    const board = boardFrom(text, "hashlife", 1);
    board.advance(3000n, NO_DEADLINE);
    const tiles = boardFrom(text, "tiles");
    tiles.advance(3000n, NO_DEADLINE);
    expect(board.space.collections).toBeGreaterThan(5);
    expect(board.space.bytesInUse).toBeLessThanOrEqual(2 ** 20);
    expect(cellsOnBoard(board)).toEqual(cellsOnBoard(tiles));
  });

  test("drops a long leap that is interrupted by a call for fewer generations", () => {
    const text = soupRle({ side: 200, rule: "B3/S23" });
    const board = boardFrom(text, "hashlife");
    board.advance(256n, NO_DEADLINE);
    expect(board.advance(256n, ALREADY_PAST)).toBe(0n);
    board.advance(3n, NO_DEADLINE);
    expect(fileOf(board)).toBe(expectedFrom(text, 259n));
  });

  test("puts a glider exactly where it should be after 4 × 10^30 generations", () => {
    const board = boardFrom(GLIDER, "hashlife");
    board.advance(4n * 10n ** 30n, NO_DEADLINE);
    expect(boundsOf(board.snapshot())).toEqual({
      x: 10n ** 30n,
      y: 10n ** 30n,
      width: 3n,
      height: 3n,
    });
  });

  test("advance(a) then advance(b) is advance(a + b)", () => {
    const generations = fc.bigInt({ min: 0n, max: 2n ** 70n });
    fc.assert(
      fc.property(generations, generations, (first, second) => {
        const board = boardFrom(R_PENTOMINO, "hashlife");
        const start = board.snapshot();
        board.advance(first, NO_DEADLINE);
        board.advance(second, NO_DEADLINE);
        const inTwo = board.snapshot();
        board.load(start);
        board.advance(first + second, NO_DEADLINE);
        expect(board.space.collections).toBe(0);
        expect(board.snapshot().node).toBe(inTwo.node);
        board.dispose();
      }),
      { numRuns: 10 },
    );
  });
});

describe("tiles", () => {
  test("names the engines that can reach cells too far away for it", () => {
    const board = boardFrom(`#CXRLE Pos=${2n ** 60n},0\n${GLIDER}`, "tiles");
    expect(() => board.advance(1n, NO_DEADLINE)).toThrow(EngineError);
    expect(() => board.advance(1n, NO_DEADLINE)).toThrow(/hashlife or auto/);
    expect(board.population()).toBe(5n);
  });

  test("makes no nodes for a frame, and few for a snapshot after a small change", () => {
    const board = boardFrom(soupRle({ side: 300, rule: "B3/S012345678" }), "tiles");
    board.apply({ kind: "rule", rule: "B/S012345678" });
    board.advance(4n, NO_DEADLINE);
    draw(board, [[-5, -5]], 1);
    const { store } = board.space;
    const before = store.used;
    board.advance(2n, NO_DEADLINE);
    const loaded = store.used;
    board.sample({ x: 0n, y: 0n, scale: 1, width: 200, height: 200 });
    board.population();
    expect(store.used).toBe(loaded);
    board.snapshot();
    expect(store.used - before).toBeLessThan(20);
  });
});

describe("auto", () => {
  const CHAOS = soupRle({ side: 200, rule: "B34/S34" });

  /** The algorithms that take turns on the way to a generation, until there have been `count` turns. */
  function turnsOf(board, goal, count = Infinity) {
    const algorithms = [];
    while (board.generation < goal && algorithms.length < count) {
      board.advance(goal - board.generation, ALREADY_PAST);
      if (algorithms.at(-1) !== board.algorithm) algorithms.push(board.algorithm);
    }
    return algorithms;
  }

  test("changes engine back and forth without changing the result", () => {
    useSteppingClock(1);
    const board = boardFrom(CHAOS, "auto");
    board.advance(1n, NO_DEADLINE);
    expect(turnsOf(board, 900n).slice(0, 3)).toEqual(["tiles", "hashlife", "tiles"]);
    expect(fileOf(board)).toBe(expectedFrom(CHAOS, 900n));
  });

  test("spends no trial on a single advance that will soon be over", () => {
    useSteppingClock(1);
    expect(turnsOf(boardFrom(CHAOS, "auto"), 900n)).toEqual(["tiles"]);
  });

  test("tries HashLife far sooner in a long run of a sparse pattern than in one of chaos", () => {
    useSteppingClock(1);
    const [sparse, dense] = [0.05, 0.37].map((density) => {
      const board = boardFrom(soupRle({ side: 2000, density, rule: "B2/S" }), "auto");
      expect(turnsOf(board, 10n ** 5n, 2)).toEqual(["tiles", "hashlife"]);
      return board.generation;
    });
    expect(2n * sparse).toBeLessThan(dense);
  });

  test.each([
    [0.05, "hashlife"],
    [0.37, "tiles"],
  ])("starts a very long run of a soup of density %d on %s", (density, algorithm) => {
    useSteppingClock(1);
    const board = boardFrom(soupRle({ side: 700, density, rule: "B2/S" }), "auto");
    expect(turnsOf(board, 10n ** 9n, 1)).toEqual([algorithm]);
  });

  test("finds its way to HashLife for a run that tiles could never finish", () => {
    const board = boardFrom(R_PENTOMINO, "auto");
    board.advance(10n ** 18n, NO_DEADLINE);
    expect(board.algorithm).toBe("hashlife");
    expect(board.population()).toBe(116n);
  });
});

test("a paused leap goes on after another board has worked out all that it was waiting for", () => {
  const text = soupRle({ side: 64, rule: "B3/S23" });
  for (let slices = 12; slices < 40; slices++) {
    const paused = boardFrom(text, "hashlife");
    const other = paused.copy();
    for (let slice = 0; slice < slices; slice++)
      paused.leap(4096n - paused.generation, ALREADY_PAST);
    other.advance(4096n, NO_DEADLINE);
    paused.advance(4096n - paused.generation, NO_DEADLINE);
    expect(paused.snapshot().node).toBe(other.snapshot().node);
    for (const board of [paused, other]) board.dispose();
  }
});
