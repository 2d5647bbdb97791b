import fc from "fast-check";
import { expect, test } from "vitest";
import { batchKernelsOn } from "../../src/engine/hashlife/batch-kernels.ts";
import { Circuit, FALSE, TRUE } from "../../src/engine/kernel/circuit.ts";
import { CompiledRule } from "../../src/engine/kernel/compiled-rule.ts";
import { ordersNear, synthesise } from "../../src/engine/kernel/synthesis.ts";
import { parseRule } from "../../src/rules/parse-rule.ts";
import { DRAFT, LISTED, PARTS, QUARTERS } from "../../src/space/node-layout.ts";
import { Space } from "../../src/space/space.ts";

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

test.each([false, true])("a kernel runs on a memory with shared = %s", (shared) => {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared });
  const rows = new Uint16Array(memory.buffer);
  const leaf = 4096;
  // A horizontal blinker in the north-west leaf, at (10, 10) to (12, 10).
  rows[2 * leaf + 10] = 0b111 << 10;
  CompiledRule.of(parseRule("B3/S23")).leafKernel({ memory }, 0)(leaf, 0, 0, 0, 1);
  expect([...rows.subarray(2 * DRAFT, 2 * DRAFT + 5)]).toEqual([0, 1 << 3, 1 << 3, 1 << 3, 0]);
});

test("the batch look-up finds nearly all stored branches, and lists every other", () => {
  const { store } = new Space(2 ** 24);
  const quarters = Array.from({ length: 300 }, (_, index) => [8 * index + 8, 16, 24 * index, 0]);
  const stored = quarters.map((each, index) => (index % 2 ? store.join(...each) : 0));
  store.words.set(quarters.flat(), QUARTERS);
  const { find } = batchKernelsOn(store.memory);
  const count = find(quarters.length, 0, store.tableStart, store.checkBits);
  const missed = new Set(store.words.subarray(LISTED, LISTED + count));
  const found = stored.map((_, index) => index).filter((index) => !missed.has(index));
  expect(found.filter((index) => store.words[PARTS + index] !== stored[index])).toEqual([]);
  expect(found.filter((index) => stored[index] === 0)).toEqual([]);
  expect(found.length).toBeGreaterThan(145);
});
