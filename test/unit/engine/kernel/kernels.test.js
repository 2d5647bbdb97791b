import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Circuit, FALSE, TRUE } from "../../../../src/engine/kernel/circuit.ts";
import { CompiledRule } from "../../../../src/engine/kernel/compiled-rule.ts";
import { EFFORTS } from "../../../../src/engine/kernel/minimise.ts";
import { ordersNear, synthesise } from "../../../../src/engine/kernel/synthesis.ts";
import { rowOf, windowFormula } from "../../../../src/engine/kernel/window-formula.ts";
import { parseRule } from "../../../../src/rules/parse-rule.ts";
import { boardFrom, cellsOnBoard } from "../../../support/fixtures/boards.js";
import { soupRle } from "../../../support/generators/random.js";

test("a synthesised formula gives every output that was asked for", () => {
  const tables = fc.array(fc.constantFrom(true, false, undefined), {
    minLength: 64,
    maxLength: 64,
  });
  fc.assert(
    fc.property(tables, (table) => {
      const examples = table.flatMap((output, inputs) =>
        output === undefined ? [] : [{ inputs, output }],
      );
      const formula = synthesise(examples, [[0, 1, 2, 3, 4, 5]], ordersNear);
      for (const { inputs, output } of examples) {
        // With constants for inputs, a circuit folds to its answer.
        const constants = Array.from({ length: 6 }, (_, bit) =>
          (inputs >> bit) & 1 ? TRUE : FALSE,
        );
        expect(formula(new Circuit(), constants)).toBe(output ? TRUE : FALSE);
      }
    }),
  );
});

describe("a minimised circuit", () => {
  /** With constants for inputs, a circuit folds to its answer. */
  function tableOf(formula) {
    const circuit = new Circuit();
    const row = (cells) => rowOf(circuit, (cells >> 2) & TRUE, (cells >> 1) & TRUE, cells & TRUE);
    return new Uint8Array(512).map((_, cells) =>
      formula(circuit, row(cells >> 6), row(cells >> 3), row(cells)),
    );
  }

  /** Counts the gates for two rows that are each other's partners, since those share some. */
  function gatesIn(formula) {
    const circuit = new Circuit();
    const [above, upper, lower, below] = [0, 3, 6, 9].map((first) =>
      rowOf(circuit, ...[0, 1, 2].map((cell) => circuit.input(first + cell))),
    );
    const outputs = [formula(circuit, lower, upper, above), formula(circuit, upper, lower, below)];
    return new Set(outputs.flatMap((output) => [...circuit.gatesBehind(output)])).size;
  }

  test.each(["B3/S23", "B3678/S34678", "B2/S34H", "B34-q/S34-k", "B3-cnqy4ik5k/S2-c3-ace4tw5ar6e"])(
    "for %s is right, and smaller than the unminimised one",
    (name) => {
      const [transitions] = parseRule(name).transitions;
      const formula = windowFormula(transitions, EFFORTS.light);
      expect(tableOf(formula)).toEqual(transitions);
      expect(gatesIn(formula)).toBeLessThan(gatesIn(windowFormula(transitions, EFFORTS.none)));
    },
  );

  test("is right for any table, however near to a rule that counts", () => {
    const bases = fc.constantFrom("B/S", "B3/S23", "B1357/S1357", "B/S012345678", "B2/S34H");
    fc.assert(
      fc.property(bases, fc.array(fc.nat(511), { maxLength: 200 }), (name, flips) => {
        const transitions = parseRule(name).transitions[0].slice();
        for (const cells of flips) transitions[cells] ^= 1;
        expect(tableOf(windowFormula(transitions, EFFORTS.light))).toEqual(transitions);
      }),
      {
        numRuns: 30,
        examples: [
          ["B/S", []],
          ["B/S012345678", []],
        ],
      },
    );
  });

  test.each(["tiles", "hashlife"])("takes over in the middle of a run on %s", (engine) => {
    // This rule differs when it is turned upside down.
    const text = soupRle({ side: 100, rule: engine === "tiles" ? "B2/S34H" : "B24/S35H" });
    const [board, reference] = [boardFrom(text, engine), boardFrom(text, "hashlife")];
    reference.advance(12n, Infinity);
    board.advance(3n, Infinity);
    const rule = CompiledRule.of(board.rule);
    const unminimised = rule.tileKernel(0);
    rule.recordSteps(Infinity);
    expect(rule.tileKernel(0)).not.toBe(unminimised);
    board.advance(9n, Infinity);
    expect(cellsOnBoard(board)).toEqual(cellsOnBoard(reference));
  });
});

test.each([false, true])("a kernel runs on a memory with shared = %s", (shared) => {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared });
  const rows = new Uint16Array(memory.buffer);
  const [square, middle, leaf] = [64, 128, 4096];
  // A horizontal blinker in the north-west leaf, at (10, 10) to (12, 10).
  rows[2 * leaf + 10] = 0b111 << 10;
  new Int32Array(memory.buffer)[square] = leaf;
  CompiledRule.of(parseRule("B3/S23")).leafKernel({ memory }, 0)(square, middle, 1, 1);
  expect([...rows.subarray(2 * middle, 2 * middle + 5)]).toEqual([0, 1 << 3, 1 << 3, 1 << 3, 0]);
});
