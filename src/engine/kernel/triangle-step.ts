/*
 * One generation of a triangular rule on a 32×32 block, in the layout of block-step.ts.
 *
 * All the rows of a vector have one parity, so a constant mask of alternate bits picks out the
 * triangles that point down. Each neighbour is chosen by that mask from the row above or the row
 * below, and a tree of adders counts them.
 */

import { i32, v128 } from "../../platform/wasm/instructions.ts";
import type {
  CountTables,
  Offset,
  TriangleCounts,
} from "../../rules/families/triangular/triangle-counts.ts";
import { pointsDown } from "../../rules/lattice.ts";
import type { Rule } from "../../rules/rule.ts";
import { bitLength } from "../../space/bits.ts";
import { CENTRE } from "../../space/tree.ts";
import { BLOCK_VECTORS, type BlockReader, type BlockStep } from "./block-step.ts";
import { type Circuit, FALSE, not, type Signal } from "./circuit.ts";
import { stateLogicFor } from "./states/registry.ts";
import type { CellTest, StateLogic } from "./states/state-logic.ts";
import { type Formula, synthesise } from "./synthesis.ts";

const EVEN_BITS = 0x55555555;
/** Every block starts an even distance from the centre of the tree, so its first row has this parity. */
const TOP = Number(CENTRE.y);

/** A step for each phase of the rule. */
export function triangleStepsFor(rule: Rule, { offsets, phases }: TriangleCounts): BlockStep[] {
  const logic = stateLogicFor(rule.stateModel);
  if (!logic) throw new Error(`The states of ${rule.name} cannot be compiled to gates.`);
  return phases.map((tables) => stepFor(offsets, tables, logic));
}

function stepFor(offsets: readonly Offset[], tables: CountTables, logic: StateLogic): BlockStep {
  const formula = formulaFor(tables);
  return (circuit, read) =>
    Array.from({ length: BLOCK_VECTORS }, (_, vector) => {
      const mask = pointsDown(0, TOP + vector) ? EVEN_BITS : ~EVEN_BITS;
      const isDown = circuit.gate(`mask ${mask}`, [], () => v128.splat(i32.constant(mask)));
      const own = read(0, 0, vector);
      const neighbours = (test: CellTest): Signal[] =>
        offsets.map(([x, y]) => {
          const [ifDown, ifUp] = [y, -y].map((down) =>
            cellsAt(circuit, read, test, x, vector + down),
          );
          const isShared = offsets.some(([across, down]) => across === x && down === -y);
          if (isShared) return ifDown;
          return circuit.or(circuit.and(isDown, ifDown), circuit.and(not(isDown), ifUp));
        });
      return logic.next(circuit, own, {
        wouldLive: (isAlive) =>
          formula(circuit, [isAlive(circuit, own), ...sumOf(circuit, neighbours(isAlive))]),
        hasAny() {
          throw new Error("Triangular rules have no states that look at their neighbours' states.");
        },
      });
    });
}

/** Its inputs are whether the cell is alive, and then the bits of the count from the lowest. */
function formulaFor({ birth, survival }: CountTables): Formula {
  const examples = [birth, survival].flatMap((table, isAlive) =>
    table.map((output, count) => ({ inputs: 2 * count + isAlive, output })),
  );
  const inputs = Array.from(
    { length: 1 + bitLength(BigInt(birth.length - 1)) },
    (_, input) => input,
  );
  return synthesise(examples, [inputs, inputs.toReversed()]);
}

/** Tests the cells `x` columns east of a vector's. `vector` may be one before or after the block's own. */
function cellsAt(
  circuit: Circuit,
  read: BlockReader,
  test: CellTest,
  x: number,
  vector: number,
): Signal {
  function rowsOf(across: number): Signal {
    const at = (down: number): Signal =>
      test(circuit, read(across, down, vector & (BLOCK_VECTORS - 1)));
    if (vector >= 0 && vector < BLOCK_VECTORS) return at(0);
    const [upper, lower, firstLane] = vector < 0 ? [at(-1), at(0), 3] : [at(0), at(1), 1];
    const lanes = [0, 1, 2, 3].map((lane) => firstLane + lane);
    return circuit.move(`lanes ${firstLane}`, [upper, lower], (first, second) =>
      v128.shuffle(first, second, lanes),
    );
  }
  if (x === 0) return rowsOf(0);
  const [west, east, bits] = x > 0 ? [rowsOf(0), rowsOf(1), x] : [rowsOf(-1), rowsOf(0), 32 + x];
  return circuit.or(
    circuit.move(`right ${bits}`, [west], (value) => v128.shiftRight(value, bits)),
    circuit.move(`left ${32 - bits}`, [east], (value) => v128.shiftLeft(value, 32 - bits)),
  );
}

/** The bits of the number of signals that are set, from the lowest. */
function sumOf(circuit: Circuit, signals: readonly Signal[]): Signal[] {
  if (signals.length === 0) return [];
  const [ones, carries]: Signal[][] = [[...signals], []];
  while (ones.length > 1) {
    const [first, second, third = FALSE] = ones.splice(0, 3);
    const { sum, carry } = circuit.add(first, second, third);
    ones.push(sum);
    carries.push(carry);
  }
  return [ones[0], ...sumOf(circuit, carries)];
}
