/*
 * One generation of a 32×32 block, as a circuit. Both kernels are built around it.
 *
 * A block is eight vectors for each bit plane. Row r is in vector r mod 8, lane r div 8, and bit x
 * of a lane is column x. The rows above and below a vector's are then the vectors before and after
 * it, and only the first and last need their lanes moved.
 *
 * Each row's three horizontal cells are added once, into two bits, which serve the rows above and
 * below. Those sums and a row's own west and east cells give the count of neighbours. The rule reads
 * that, and single neighbours too if their arrangement matters.
 */

import type { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import { type Scalar, VECTOR_BYTES, type Vector, v128 } from "../../platform/wasm/instructions.ts";
import type { Rule } from "../../rules/rule.ts";
import { CENTRE_BIT, maskOfNeighbourhood, transitionsFrom } from "../../rules/transitions.ts";
import { Circuit, type Signal } from "./circuit.ts";
import { stateLogicFor } from "./states/registry.ts";
import { anyOf, type CellTest } from "./states/state-logic.ts";
import { type RowSignals, rowOf, windowFormula } from "./window-formula.ts";

export const BLOCK_VECTORS = 8;
const SIDES = ["west", "centre", "east"] as const;

/** The planes of one vector of the block (0, 0), or of a block beside it. */
export type BlockReader = (across: number, down: number, vector: number) => Signal[];

/** Gives the planes of each vector of the block, a generation later. */
export type BlockStep = (circuit: Circuit, read: BlockReader) => Signal[][];

/** `transitions` is the rule's table for one phase. `effort` is one of minimise.ts's `EFFORTS`. */
export function blockStepFor(rule: Rule, transitions: Uint8Array, effort: number): BlockStep {
  const flipped = transitionsFrom(
    (cells) => transitions[(cells >> 6) | (cells & 0o70) | ((cells & 7) << 6)] === 1,
  );
  const withAbove = windowFormula(transitions, effort);
  const isSymmetric = flipped.every((next, cells) => next === transitions[cells]);
  const withBelow = isSymmetric ? withAbove : windowFormula(flipped, effort);
  const logic = stateLogicFor(rule.stateModel);
  if (!logic) throw new Error(`The states of ${rule.name} cannot be compiled to gates.`);
  const nearMask = maskOfNeighbourhood(rule.neighbourhood) | CENTRE_BIT;
  const vectors = Array.from({ length: BLOCK_VECTORS }, (_, vector) => vector);
  return (circuit, read) => {
    const verdicts = memoised((isAlive) => {
      const rows = rowsOf(circuit, (...place) => isAlive(circuit, read(...place)));
      return vectors.map((vector) => {
        const [above, here, below] = rows.slice(vector, vector + 3);
        return vector % 2 === 0
          ? withBelow(circuit, below, here, above)
          : withAbove(circuit, above, here, below);
      });
    });
    const shown: BlockReader = (...place) =>
      logic.show?.(circuit, read(...place)) ?? read(...place);
    let shownCells: Signal[][][] | undefined;
    const sightings = memoised((test) => {
      shownCells ??= cellsOfRows(circuit, shown);
      const rows = shownCells.map((row) => row.map((cell) => test(circuit, cell)));
      return vectors.map((vector) => anyWithin(circuit, rows.slice(vector, vector + 3), nearMask));
    });
    return vectors.map((vector) =>
      logic.next(circuit, read(0, 0, vector), {
        wouldLive: (isAlive) => verdicts(isAlive)[vector],
        hasAny: (test) => sightings(test)[vector],
      }),
    );
  };
}

/**
 * Writes the code that steps one block, and stores its planes at `output`. `load` reads a vector of
 * the block or of one beside it, by its offset in bytes.
 */
export function emitBlockStep(
  code: FunctionBuilder,
  step: BlockStep,
  planes: number,
  output: Scalar,
  load: (across: number, down: number, offset: number) => Vector,
): void {
  const offsetOf = (plane: number, vector: number): number =>
    (plane * BLOCK_VECTORS + vector) * VECTOR_BYTES;
  const circuit = new Circuit();
  const next = step(circuit, (across, down, vector) =>
    Array.from({ length: planes }, (_, plane) =>
      circuit.gate(`load ${across} ${down} ${plane} ${vector}`, [], () =>
        load(across, down, offsetOf(plane, vector)),
      ),
    ),
  );
  const emit = circuit.emitter(code);
  // The first vector comes last, since it needs the last one's rows, which would tie up registers.
  for (let turn = 1; turn <= BLOCK_VECTORS; turn++) {
    const vector = turn % BLOCK_VECTORS;
    next[vector].forEach((signal, plane) => {
      code.emit(v128.store(output, offsetOf(plane, vector), emit(signal)));
    });
  }
}

function memoised(build: (test: CellTest) => Signal[]): (test: CellTest) => Signal[] {
  const built = new Map<CellTest, Signal[]>();
  return (test) => {
    const signals = built.get(test) ?? build(test);
    built.set(test, signals);
    return signals;
  };
}

/** For each row that `rowsOf` gives, the planes of its west, centre and east cells. */
function cellsOfRows(circuit: Circuit, read: BlockReader): Signal[][][] {
  const planes = read(0, 0, 0).map((_, plane) =>
    rowsOf(circuit, (...place) => read(...place)[plane]),
  );
  return planes[0].map((_, row) => SIDES.map((side) => planes.map((rows) => rows[row][side])));
}

/** Whether any cell of three rows is set, among those that a mask picks out. */
function anyWithin(circuit: Circuit, rows: readonly Signal[][], mask: number): Signal {
  const picked = rows.map((row, down) =>
    row.filter((_, across) => (mask >> (8 - 3 * down - across)) & 1),
  );
  // Each row is combined by itself first, so that the rows above and below share its gates.
  return anyOf(
    circuit,
    picked.map((row) => anyOf(circuit, row)),
  );
}

/** The block's eight vectors of rows, with one more before and after them. */
export function rowsOf(
  circuit: Circuit,
  cells: (across: number, down: number, vector: number) => Signal,
): RowSignals[] {
  const left = (signal: Signal, bits: number): Signal =>
    circuit.move(`left ${bits}`, [signal], (value) => v128.shiftLeft(value, bits));
  const right = (signal: Signal, bits: number): Signal =>
    circuit.move(`right ${bits}`, [signal], (value) => v128.shiftRight(value, bits));

  function row(cellsAt: (across: number) => Signal): RowSignals {
    const centre = cellsAt(0);
    const west = circuit.or(left(centre, 1), right(cellsAt(-1), 31));
    const east = circuit.or(right(centre, 1), left(cellsAt(1), 31));
    return rowOf(circuit, west, centre, east);
  }

  function straddle(upper: RowSignals, lower: RowSignals, firstLane: number): RowSignals {
    const lanes = [0, 1, 2, 3].map((lane) => firstLane + lane);
    const part = (key: keyof RowSignals): Signal =>
      circuit.move(`lanes ${firstLane}`, [upper[key], lower[key]], (first, second) =>
        v128.shuffle(first, second, lanes),
      );
    return {
      west: part("west"),
      centre: part("centre"),
      east: part("east"),
      ones: part("ones"),
      twos: part("twos"),
    };
  }

  const last = BLOCK_VECTORS - 1;
  const own = Array.from({ length: BLOCK_VECTORS }, (_, vector) =>
    row((across) => cells(across, 0, vector)),
  );
  // One vector holds both rows from beyond: the one below in its first lane, and above in its last.
  const beyond = row((across) =>
    circuit.move("beyond", [cells(across, 1, 0), cells(across, -1, last)], (below, above) =>
      v128.shuffle(below, above, [0, 1, 6, 7]),
    ),
  );
  return [straddle(beyond, own[last], 3), ...own, straddle(own[0], beyond, 1)];
}
