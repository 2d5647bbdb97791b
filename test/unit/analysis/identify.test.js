import { describe, expect, test } from "vitest";
import { describeIdentity, directionOf } from "../../../src/analysis/describe.ts";
import { identifyBoard } from "../../../src/analysis/identify.ts";
import { entryNamed, patternTextOf } from "../../../src/catalog/catalog.ts";
import { WELL_KNOWN } from "../../../src/catalog/data/well-known/index.ts";
import { describeSpeed } from "../../../src/catalog/speed.ts";
import { cancel, runToEnd, runUntil } from "../../../src/platform/work.ts";
import {
  advanced,
  boardWith,
  entry,
  identityOf,
  open,
  shifted,
  triplesOf,
} from "../../support/fixtures/analysis.js";
import { boardFrom, GLIDER, picture, R_PENTOMINO } from "../../support/fixtures/boards.js";
import { seededRandom, soupRle } from "../../support/generators/random.js";

const inRule = (rule, runs) => open(`x = 0, y = 0, rule = ${rule}\n${runs}`);
const cellsOfEntry = (name, dx = 0, dy = 0) => shifted(triplesOf(entry(name)), dx, dy);
const glider = picture(".*. ..* ***");
const block = picture("** **");

describe("the well-known entries, in a random phase and orientation", () => {
  const random = seededRandom(Number(process.env.SEED ?? 2323));
  const below = (limit) => Math.floor(random() * limit);

  function disguised({ name, rule }, generations) {
    const board = entry(name, generations);
    const [flipsX, flipsY, transposes] = [below(2), below(2), below(2)];
    const turn = ([x, y, state]) => {
      const place = [
        flipsX ? -x : x,
        (board.rule.lattice === "hexagonal" ? flipsX : flipsY) ? -y : y,
      ];
      return [...(transposes ? place.reverse() : place), state];
    };
    // A table's states may point in a direction, which turning the cells would not change.
    const cells = board.rule.stateModel.isOpaque ? triplesOf(board) : triplesOf(board).map(turn);
    return boardWith(shifted(cells, below(200) - 100, below(200) - 100), rule, generations);
  }

  const ofKind = (...kinds) =>
    WELL_KNOWN.filter(({ behaviour }) => kinds.includes(behaviour.kind)).map((item) => [
      item.name,
      item,
    ]);

  function testEach(entries, claim, check) {
    for (const [name, item] of entries) {
      const tags = ["Puffer train", "Langton's ant"].includes(name) ? ["stress"] : [];
      test(`${name} ${claim}`, { tags }, () => check(name, item));
    }
  }

  testEach(
    ofKind("still-life", "oscillator", "spaceship", "gun", "puffer"),
    "is known",
    (name, item) => {
      const { kind, period = 1, dx = 0, dy = 0, emits, count } = item.behaviour;
      const identity = identityOf(disguised(item, below(period)));
      expect(identity).toMatchObject({ kind, period });
      expect(describeSpeed(identity.dx, identity.dy, period)).toBe(describeSpeed(dx, dy, period));
      if (emits) expect(identity.emits).toMatchObject([{ name: emits, ...(count && { count }) }]);
      expect(identity.name).toBe(name);
    },
  );

  test("a puffer is named even where its population is under half of an earlier peak", () => {
    expect(identityOf(entry("Morley puffer", 32)).name).toBe("Morley puffer");
  });

  // These have no phases, but a later generation must still end at the same one.
  test.each(ofKind("dies", "settles").filter(([, { behaviour }]) => behaviour.at < 6000))(
    "%s is known",
    (name, item) => {
      const expected = { kind: item.behaviour.kind, at: BigInt(item.behaviour.at) };
      expect(identityOf(disguised(item, 0))).toMatchObject({ ...expected, name });
      expect(identityOf(disguised(item, below(item.behaviour.at)))).toMatchObject(expected);
    },
  );

  // test/golly runs these to their ends.
  const isSlow = ({ name, behaviour }) =>
    behaviour.at >= 6000 || behaviour.kind === "replicator" || /breeder/.test(name);
  test.each(WELL_KNOWN.filter(isSlow).map((item) => [item.name, item]))(
    "%s is named before its end is known",
    (name, item) => {
      expect(identityOf(disguised(item, 0), { generations: 50 })).toMatchObject({
        kind: "unknown",
        name,
      });
    },
  );

  testEach(
    ofKind("grows").filter(([, item]) => !isSlow(item)),
    "is known to grow",
    (name, item) => {
      const identity = identityOf(disguised(item, below(100)));
      expect(identity).toMatchObject({ name, growth: item.behaviour.rate, limit: null });
    },
  );
});

describe("what is reported", () => {
  test("a glider has a direction, a heat, a box and a code", () => {
    const identity = identityOf(boardWith(shifted(glider, 10, -7)));
    expect(identity).toMatchObject({
      kind: "spaceship",
      apgcode: "xq4_153",
      dx: 1,
      dy: 1,
      heat: 4,
      population: 5n,
      bounds: { x: 10n, y: -7n, width: 3n, height: 3n },
    });
    expect(describeIdentity(identity)).toBe("Glider: c/4 diagonal spaceship");
    expect(directionOf(identity)).toBe("south-east");
    expect(structuredClone(identity)).toEqual(identity);
  });

  test("heat is the mean number of cells that change", () => {
    const heatOf = (name) => identityOf(entry(name)).heat;
    expect(["block", "beacon", "lwss"].map(heatOf)).toEqual([0, 2, 11]);
    expect(heatOf("pulsar")).toBeCloseTo(42.67, 2);
    expect(heatOf("pentadecathlon")).toBeCloseTo(22.4);
  });

  test("generations are the board's own", () => {
    const identity = identityOf(boardWith(picture("**"), "B3/S23", 10n ** 30n));
    expect(identity).toMatchObject({ kind: "dies", at: 10n ** 30n + 1n });
  });

  test("an empty board is empty", () => {
    expect(identityOf(boardWith([]))).toMatchObject({ kind: "empty", bounds: null, period: 0 });
  });

  test("oscillators side by side have their common period, without running it", () => {
    const cells = [
      ...cellsOfEntry("Gabriel's p138"),
      ...cellsOfEntry("centinal", 100),
      ...cellsOfEntry("tumbler", 200),
    ];
    const identity = identityOf(boardWith(cells), { generations: 5000 });
    expect(identity).toMatchObject({ kind: "oscillator", period: 48_300, name: null });
  });

  test("spaceships that part are no spaceship", () => {
    const identity = identityOf(boardWith([...glider, ...picture("*** *.. .*.", -10, -10)]));
    expect(identity).toMatchObject({ kind: "settles", at: 0n, period: 0 });
  });

  test("a glider that is bound for a distant block has not settled", () => {
    const far = (distance) =>
      identityOf(boardWith([...glider, ...shifted(block, distance, distance)]), {
        generations: 5000,
      });
    expect(far(1_000_000)).toMatchObject({ kind: "unknown", limit: "generations", examined: 5000 });
    expect(far(1000).at - far(100).at).toBe(3600n);
  });

  test("a gun is no gun if its stream will hit something", () => {
    const gun = cellsOfEntry("Gosper glider gun");
    const [x, y] = triplesOf(entry("Gosper glider gun", 30_000)).at(-1);
    const withBlock = (dx) =>
      identityOf(boardWith([...gun, ...shifted(block, x + dx, y)]), { generations: 1000 });
    expect(withBlock(0).kind).toBe("unknown");
    expect(withBlock(100)).toMatchObject({ kind: "gun", period: 30, name: null });
  });

  test("a gun keeps its name with a long stream, and its period beside other oscillators", {
    tags: "stress",
  }, () => {
    expect(identityOf(entry("Gosper glider gun", 20_011)).name).toBe("Gosper glider gun");
    const cells = [...cellsOfEntry("new gun"), ...cellsOfEntry("pulsar", 0, -300)];
    expect(identityOf(boardWith(cells))).toMatchObject({
      kind: "gun",
      period: 46,
      emits: [{ count: 1 }],
    });
  });

  test("a selection is taken by itself", () => {
    const board = boardWith([...glider, ...shifted(block, 4, 4)]);
    expect(identityOf(board, { box: { x: -1n, y: -1n, width: 5n, height: 5n } }).name).toBe(
      "Glider",
    );
  });
});

describe("other rules", () => {
  test("a hexagonal object has one code in all twelve orientations", () => {
    let cells = triplesOf(open("xp4_14g/B2/S34H"));
    const codes = new Set();
    for (let turn = 0; turn < 6; turn++) {
      cells = cells.map(([x, y]) => [x - y, x]);
      for (const turned of [cells, cells.map(([x, y]) => [y, x])]) {
        codes.add(identityOf(boardWith(turned, "B2/S34H")).apgcode);
      }
    }
    expect([...codes]).toEqual([expect.stringMatching(/^xp4_/)]);
  });

  test("a code uses only the symmetries that the rule has", () => {
    // Every cell moves one place to the right.
    const table = Array.from({ length: 32 }, (_, cells) => (cells >> 3) & 1).join("");
    const rule = `MAP${Buffer.from(table.match(/.{8}/g).map((bits) => Number.parseInt(bits, 2))).toString("base64")}`;
    const identify = (rows) => identityOf(boardWith(picture(rows), rule));
    expect(identify("* *")).toMatchObject({ kind: "spaceship", dx: 1, dy: 0, apgcode: "xq1_3" });
    expect(identify("** .*").apgcode).toBe("xq1_13");
    expect(identify("** *.").apgcode).toBe("xq1_31");
    expect(identify("**").apgcode).toBe("xq1_11");
  });

  test("under a flashing background, periods are even and the code is that of an even generation", () => {
    const codes = [0, 1, 2, 3].map(
      (generations) => identityOf(advanced(open("xp6_3/B0135/S0"), generations)).apgcode,
    );
    expect(codes).toEqual(new Array(4).fill("xp6_3"));
    // The same cells at an odd generation are something else.
    expect(identityOf(boardWith(picture("* *"), "B0135/S0", 1)).period).not.toBe(6);
  });

  test("a History rule is judged by its live cells", () => {
    expect(identityOf(advanced(inRule("LifeHistory", ".C$2.A$3E!"), 41))).toMatchObject({
      name: "Glider",
      population: 5n,
    });
    expect(identityOf(inRule("LifeHistory", "3B$3D!")).kind).toBe("empty");
  });

  test("a History rule's walls still kill", () => {
    const board = inRule("LifeHistory", ".A$2.A$3A9$30F!");
    const { kind, at } = identityOf(board);
    expect(kind).toBe("settles");
    const living = () => triplesOf(board).filter(([, , state]) => state % 2 === 1);
    advanced(board, at - 1n);
    const before = living();
    advanced(board, 1);
    const settled = living();
    advanced(board, 2);
    expect([living(), before.length === settled.length]).toEqual([settled, false]);
  });

  test("Life's names hold where its objects work, and only there", { tags: ["stress"] }, () => {
    expect(identityOf(inRule("B36/S23", GLIDER)).name).toBe("Glider");
    expect(identityOf(inRule("B3/S123", "3o!")).name).toBeNull();
  });

  test("cells in higher states have a layered apgcode", () => {
    expect(identityOf(entry("Brian's Brain photon"))).toMatchObject({
      kind: "spaceship",
      apgcode: "xq1_03_3",
    });
  });
});

describe("bounded grids", () => {
  test.each(["T20,30", "T1000,999", "K20*,20", "T20+3,20", "T0,16"])(
    "a glider on :%s is a glider",
    (grid) => {
      const board = boardWith(glider, `B3/S23:${grid}`);
      expect(identityOf(board)).toMatchObject({ name: "Glider", period: 4, dx: 1, dy: 1 });
    },
  );

  test("an object across a corner's seams is whole", () => {
    const cells = cellsOfEntry("pulsar", 10, 10).map(([x, y]) => [
      ((x + 16) % 32) - 16,
      ((y + 16) % 32) - 16,
    ]);
    expect(identityOf(boardWith(cells, "B3/S23:T32,32")).name).toBe("Pulsar");
  });

  test("a glider that meets a wall settles", () => {
    expect(identityOf(boardWith(glider, "B3/S23:P20,20"))).toMatchObject({
      kind: "settles",
      period: 1,
    });
  });

  test("stripes round a torus are a still life with no name", () => {
    const stripes = picture("****** ...... ****** ...... ******", -3, -3);
    expect(identityOf(boardWith(stripes, "B3/S23:T6,6"))).toMatchObject({
      kind: "still-life",
      name: null,
    });
  });

  test("an empty grid that fills itself is not empty", () => {
    const identity = identityOf(boardWith([], "R1,C0,M1,S1..2,B0..0,NM,Literal:T6,6"));
    expect(identity).toMatchObject({ kind: "oscillator", period: 2 });
  });
});

describe("huge boards", () => {
  /** A leaf repeated over a square of side 2^40. */
  function tiled(leaf) {
    const levels = Array.from(
      { length: 37 },
      (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`,
    );
    return open(["[M2]", leaf, ...levels].join("\n"));
  }

  test("a fleet of 10^22 gliders is a spaceship", () => {
    expect(identityOf(tiled(".*$..*$***$"))).toMatchObject({
      kind: "spaceship",
      period: 4,
      dx: 1,
      dy: 1,
      apgcode: null,
    });
  });

  test("as many pre-blocks settle at once", () => {
    expect(identityOf(tiled("**$*$"))).toMatchObject({ kind: "settles", at: 1n, period: 1 });
  });

  test("a pattern that explodes is stopped", { tags: "stress" }, () => {
    const identity = identityOf(open(soupRle({ side: 64, rule: "B2/S" })));
    expect(identity).toMatchObject({ kind: "unknown", limit: "population" });
  });

  test("running out of memory is an answer", () => {
    const identity = identityOf(boardFrom(soupRle({ side: 64, rule: "B2/S" }), "auto", 1));
    expect(describeIdentity(identity)).toMatch(
      /^Unknown after [\d,]+ generations, for lack of memory$/,
    );
  });
});

describe("an analysis", () => {
  test("says what it does not know, and goes on from there", () => {
    const analysis = identifyBoard(open(R_PENTOMINO), { generations: 1000 });
    expect(describeIdentity(runToEnd(analysis.run()))).toBe(
      "R-pentomino: unknown after 1,000 generations",
    );
    expect(analysis.extend(1000)).toBe(true);
    expect(analysis.examined).toBe(1000);
    expect(runToEnd(analysis.run())).toMatchObject({ kind: "settles", at: 1103n, period: 2 });
    expect(analysis.extend(1000)).toBe(false);
  });

  test.each(["B-heptomino", "Gosper glider gun", "space rake"])(
    "on %s is unharmed by collections and by changes to the board",
    (name) => {
      const board = boardFrom(patternTextOf(entryNamed(name)));
      const analysis = identifyBoard(board);
      const work = analysis.run();
      for (let slice = 0; !runUntil(work, 0).isDone; slice++) {
        if (slice % 7 !== 0) continue;
        board.advance(1n, Infinity);
        board.space.collect();
      }
      expect(runToEnd(analysis.run())).toEqual(identityOf(entry(name)));
    },
  );

  test("leaves the board alone, and frees all that it holds whenever it is dropped", () => {
    const board = boardFrom(patternTextOf(entryNamed("Gosper glider gun")));
    const before = [triplesOf(board), board.generation, board.space.holders.size];
    for (let slices = 0, isDone = false; !isDone; slices += 13) {
      const analysis = identifyBoard(board);
      const work = analysis.run();
      for (let slice = 0; slice <= slices && !isDone; slice++) ({ isDone } = runUntil(work, 0));
      cancel(work);
      expect([triplesOf(board), board.generation, board.space.holders.size]).toEqual(before);
    }
  });

  test("that is disposed of while it runs frees its boards, and then throws", () => {
    const board = boardFrom(patternTextOf(entryNamed("Gosper glider gun")));
    const holders = board.space.holders.size;
    const analysis = identifyBoard(board);
    const work = analysis.run();
    for (let slice = 0; slice < 50; slice++) runUntil(work, 0);
    analysis.dispose();
    expect(board.space.holders.size).toBe(holders);
    expect(() => runUntil(work, 0)).toThrow("disposed");
  });
});
