import { describe, expect, test } from "vitest";
import { writeCompactly } from "../../src/formats/write-pattern.ts";
import { hasSwap, inOrder } from "../../src/protocol/log.ts";
import { applyParts } from "../../src/protocol/parts.ts";
import { boardFrom, cellsOnBoard, GLIDER, R_PENTOMINO } from "../support/boards.js";
import { World } from "../support/room-simulation.js";

const EMPTY = "x = 0, y = 0\n!";
const RULES = ["B3/S23", "B36/S23", "B2/S/C3", "B3/S23:T40,40", "B0123478/S34678"];

const drawing = (cells, state = 1) => ({
  kind: "cells",
  x: "0",
  y: "0",
  offsets: cells.flat(),
  state,
});
const pasting = (pattern, x, y) => ({ kind: "paste", pattern, by: { x: `${x}`, y: `${y}` } });
const textOf = (board) => writeCompactly(board.toPattern());

/** All the entries in order on one board, with no rollback, checkpoint or short cut. */
function replayed(pattern, entries, generation) {
  const board = boardFrom(pattern);
  const origin = board.generation;
  const goTo = (target) => board.advance(origin + BigInt(target) - board.generation, Infinity);
  for (const entry of entries.toSorted(inOrder)) {
    goTo(entry.generation);
    applyParts(board, entry.parts);
  }
  goTo(generation);
  return board;
}

function misbehave(world, browser) {
  const { random } = world;
  const { participant } = browser;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const near = () => Math.floor(24 * random()) - 12;
  const chance = random();
  if (!browser.line)
    return chance < 0.3
      ? browser.connect()
      : chance < 0.6 && participant.replica && participant.edit(pasting(GLIDER, near(), near()));
  if (chance < 0.04) return browser.drop();
  if (!participant.replica) return undefined;
  if (chance < 0.35) return participant.edit(pasting(pick([GLIDER, R_PENTOMINO]), near(), near()));
  if (chance < 0.65)
    return participant.edit(
      drawing(
        [
          [near(), near()],
          [near(), near()],
        ],
        pick([0, 1, 1]),
      ),
    );
  if (chance < 0.8)
    return participant.isConnected && participant.retract(pick(["undo", "undo", "redo"]));
  if (chance < 0.82) return participant.clear();
  if (chance < 0.85) return participant.edit({ kind: "rule", rule: pick(RULES) });
  const controls = ["play", "play", "pause", "step"].map((kind) => ({ kind }));
  const control = pick([...controls, { kind: "rate", rate: pick([4, 30, 60]) }]);
  return participant.isConnected && participant.control(control);
}

describe("with delay, duplication, reconnection and crashes", () => {
  test.each(Array.from({ length: 12 }, (_, seed) => seed))("seed %i converges", async (seed) => {
    const pattern = `#CXRLE Gen=${seed % 2 ? 7 : 2n ** 70n}\nx = 3, y = 3\n${R_PENTOMINO}`;
    const world = new World(seed, pattern);
    world.weather = { delay: 1500, duplication: 0.15 };
    const sent = new Set();
    for (let turn = 0; turn < 120; turn++) {
      if ([0, 1, 2, 70].includes(turn)) world.join();
      for (const browser of world.browsers) {
        if (world.random() < 0.5) misbehave(world, browser);
        // An undo may be refused for coming too late. Nothing else may be lost.
        for (const { author, serial, parts } of browser.participant.pending) {
          if (!hasSwap(parts)) sent.add(`${author} ${serial}`);
        }
      }
      if (world.random() < 0.01) world.crash();
      await world.pass(200);
    }

    world.calm();
    await world.pass(4000);
    for (const browser of world.browsers) if (!browser.line) browser.connect();
    await world.pass(1000);
    world.browsers[0].participant.control({ kind: "pause" });
    await world.pass(1000);

    const committed = world.committed.map(({ author, serial }) => `${author} ${serial}`);
    expect(committed).toEqual(expect.arrayContaining([...sent]));
    expect(new Set(committed).size).toBe(committed.length);
    expect(committed.length).toBeGreaterThan(30);
    expect(world.checkpoints).toBeGreaterThan(1);
    const expected = replayed(pattern, world.committed, world.stored.head.clock.generation);
    for (const { participant, repairs } of world.browsers) {
      expect(textOf(participant.replica.board)).toBe(textOf(expected));
      // A repair would hide a fault in the protocol.
      expect(repairs).toBe(0);
    }
  });
});

async function roomOfTwo(pattern = EMPTY) {
  const world = new World(1, pattern);
  const [ann, bob] = [world.join("host"), world.join()];
  await world.pass(200);
  return { world, ann, bob };
}

test("a stroke shows at once, and lands for everyone at the generation that its author saw", async () => {
  const { world, ann, bob } = await roomOfTwo();
  ann.participant.control({ kind: "play" });
  await world.pass(1000);
  const { generation } = ann.participant.replica.moment;
  world.weather = { delay: 900, duplication: 0 };
  ann.participant.edit(pasting(`#CXRLE Pos=0,0\nx = 3, y = 3\n${GLIDER}`, 0, 0));
  expect([ann.cells.length, bob.cells.length]).toEqual([5, 0]);
  await world.pass(2000);
  expect(world.committed).toMatchObject([{ generation }]);
  expect(bob.cells).toHaveLength(5);
});

test("a board that has gone wrong is repaired unasked", async () => {
  const { world, ann, bob } = await roomOfTwo();
  // The same cells in another place, which only a hash of position can tell.
  bob.tamper = (message) =>
    message.kind === "entry"
      ? { ...message, entry: { ...message.entry, parts: [drawing([[9, 9]])] } }
      : message;
  ann.participant.edit(drawing([[1, 1]]));
  await world.pass(300);
  expect(bob.cells).toEqual([[9, 9]]);
  await world.pass(7000);
  expect([bob.cells, bob.repairs, ann.repairs]).toEqual([[[1, 1]], 1, 0]);
});

describe("undo", () => {
  test("takes back only one's own cells, even where strokes cross", async () => {
    const { world, ann, bob } = await roomOfTwo();
    ann.participant.edit(
      drawing([
        [0, 0],
        [1, 0],
      ]),
    );
    await world.pass(200);
    bob.participant.edit(
      drawing([
        [1, 0],
        [2, 0],
      ]),
    );
    await world.pass(8000);
    ann.participant.retract("undo");
    await world.pass(200);
    expect(bob.cells).toEqual([
      [1, 0],
      [2, 0],
    ]);
    expect(world.committed).toHaveLength(3);
    ann.participant.retract("redo");
    await world.pass(200);
    expect(bob.cells).toHaveLength(3);
  });

  test("that comes too late for its generation is refused, and leaves no wreck", async () => {
    const { world, ann, bob } = await roomOfTwo();
    ann.participant.control({ kind: "play" });
    ann.participant.edit(pasting(GLIDER, 0, 0));
    await world.pass(1000);
    ann.line.up.due = world.now + 3000;
    ann.participant.retract("undo");
    await world.pass(4000);
    expect([ann.refused, ann.cells.length, bob.cells.length]).toEqual([[2], 5, 5]);
  });

  test("takes back a glider that has flown, and a rule with the cells that it cut off", async () => {
    const { world, ann, bob } = await roomOfTwo("#CXRLE Pos=-40,30\nx = 2, y = 2\n2o$2o!");
    const block = bob.cells;
    ann.participant.control({ kind: "play" });
    ann.participant.edit(pasting(GLIDER, 0, 0));
    ann.participant.edit({ kind: "rule", rule: "B3/S23:T20,20" });
    await world.pass(12_000);
    expect(bob.cells).toHaveLength(5);
    ann.participant.retract("undo");
    await world.pass(300);
    expect([bob.cells.length, bob.participant.replica.board.rule.name]).toEqual([9, "B3/S23"]);
    ann.participant.retract("undo");
    await world.pass(300);
    expect(bob.cells).toEqual(block);
  });
});

test("a refused edit leaves its author's board", async () => {
  const { world, ann, bob } = await roomOfTwo();
  ann.send({ kind: "lock", isLocked: true });
  await world.pass(100);
  bob.participant.edit(drawing([[1, 1]]));
  bob.participant.control({ kind: "play" });
  expect(cellsOnBoard(bob.participant.replica.board)).toHaveLength(1);
  await world.pass(500);
  expect([bob.cells, bob.participant.clock.generation, world.committed]).toEqual([[], 0, []]);
  expect(bob.participant.retractions.can("undo")).toBe(false);
});

test("a room stands still while it is empty, and runs on when somebody returns", async () => {
  const { world, ann, bob } = await roomOfTwo(GLIDER);
  ann.participant.control({ kind: "play" });
  await world.pass(1000);
  for (const browser of [ann, bob]) browser.drop();
  await world.pass(20_000);
  const { clock } = world.join().participant;
  await world.pass(100);
  expect(clock.clock.isRunning).toBe(true);
  expect(clock.generation).toBeGreaterThan(29);
  expect(clock.generation).toBeLessThan(100);
});
