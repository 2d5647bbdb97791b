/*
 * One generation of a Margolus rule, in the layout of block-step.ts.
 *
 * A vector's rows all have one parity, so they are all the tops of 2×2 blocks, or all the bottoms.
 * Every cell is worked out twice, as if it were on the left of its block and as if on the right, and
 * a mask of alternate columns chooses between the two.
 */

import { v128 } from "../../platform/wasm/instructions.ts";
import { CENTRE } from "../../space/tree.ts";
import { BLOCK_VECTORS, type BlockStep, rowsOf } from "./block-step.ts";
import { ordersNear, synthesise } from "./synthesis.ts";

const PLACES = [0, 1, 2, 3];
const EVEN_COLUMNS = 0x5555_5555;

/** `table` is what each block becomes in this phase. See rules/blocks.ts. */
export function margolusStepFor(table: Uint8Array, phase: number): BlockStep {
  const formulas = PLACES.map((place) => {
    const examples = Array.from(table, (next, inputs) => ({
      inputs,
      output: ((next >> place) & 1) === 1,
    }));
    return synthesise(examples, [PLACES], ordersNear);
  });
  // Tiles and leaves start an even distance from the centre of the tree.
  const firstLeftColumn = (phase + Number(CENTRE.x)) & 1;
  const firstTopRow = (phase + Number(CENTRE.y)) & 1;
  return (circuit, read) => {
    const rows = rowsOf(circuit, (...place) => read(...place)[0]);
    const isOnLeft = circuit.gate("left columns", [], () =>
      v128.constant(PLACES.map(() => EVEN_COLUMNS << firstLeftColumn)),
    );
    return Array.from({ length: BLOCK_VECTORS }, (_, vector) => {
      const down = (vector + firstTopRow) & 1;
      const [top, bottom] = rows.slice(vector + 1 - down);
      const asLeft = formulas[2 * down](circuit, [
        top.centre,
        top.east,
        bottom.centre,
        bottom.east,
      ]);
      const asRight = formulas[2 * down + 1](circuit, [
        top.west,
        top.centre,
        bottom.west,
        bottom.centre,
      ]);
      return [circuit.xor(asRight, circuit.and(isOnLeft, circuit.xor(asLeft, asRight)))];
    });
  };
}
