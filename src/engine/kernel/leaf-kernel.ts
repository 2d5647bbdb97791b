/*
 * HashLife's base case: four 16×16 leaves in, and their middle 16×16 out, up to eight generations
 * later. Cells beyond the four count as dead. That error spreads inwards one cell a generation, so
 * it never reaches the middle.
 *
 * A leaf's plane is two vectors of eight 16-bit rows. Taking the eight vectors of four leaves as an
 * 8×8 matrix of such half-rows, its transpose is exactly the layout of block-step.ts.
 */

import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  addressOf,
  i32,
  type Local,
  type Scalar,
  VECTOR_BYTES,
  type Vector,
  v128,
} from "../../platform/wasm/instructions.ts";
import { SLOT_BYTES } from "../../space/nodes/node-layout.ts";
import { BLOCK_VECTORS, type BlockStep } from "./block-step.ts";
import { Circuit, FALSE, type Signal } from "./circuit.ts";

/**
 * Steps `count` squares, each given as the ids of four leaves, and writes the cells of their middles one
 * after another. For 0 generations, those are the middles as they stand. The first two arguments are word
 * offsets into the store.
 */
export type LeafKernel = (
  squares: number,
  middles: number,
  count: number,
  generations: number,
) => void;

const LOW_HALVES = [0, 8, 1, 9, 2, 10, 3, 11];
const HIGH_HALVES = LOW_HALVES.map((lane) => lane + 4);

/** `steps` has one entry for each phase of the rule, starting with the phase to be stepped first. */
export function buildLeafKernel(steps: BlockStep[], planes: number): FunctionBuilder {
  const code = new FunctionBuilder(4);
  const [squares, middles, count, generations] = code.parameters;
  code.forEach(count, 1, (index) => {
    const quarters = code.keep(i32.add(addressOf(squares), i32.multiply(index, VECTOR_BYTES)));
    const leaves = [0, 1, 2, 3].map((quadrant) =>
      code.keep(i32.shiftLeft(i32.load(quarters, 4 * quadrant), 2)),
    );
    const block = Array.from({ length: planes }, (_, plane) => loadPlane(code, leaves, plane));
    const remaining = code.keep(generations);
    const writeStep = (step: BlockStep): void => {
      stepInPlace(code, block, step);
      code.emit(remaining.set(i32.subtract(remaining, 1)));
    };
    if (steps.length > 1)
      code.loopWhile(i32.shiftRight(remaining, 1), () => steps.forEach(writeStep));
    code.loopWhile(remaining, () => writeStep(steps[0]));
    const target = code.keep(i32.add(addressOf(middles), i32.multiply(index, planes * SLOT_BYTES)));
    block.forEach((rows, plane) => {
      storeMiddle(code, rows, target, plane * SLOT_BYTES);
    });
  });
  return code;
}

function loadPlane(code: FunctionBuilder, leaves: Scalar[], plane: number): Local<"v128">[] {
  const circuit = new Circuit();
  const halfRows = Array.from({ length: BLOCK_VECTORS }, (_, index) => {
    const leaf = leaves[(index & 1) + 2 * (index >> 2)];
    const offset = plane * SLOT_BYTES + ((index >> 1) & 1) * VECTOR_BYTES;
    return circuit.gate(`load ${index}`, [], () => v128.load(leaf, offset));
  });
  const emit = circuit.emitter(code);
  return transpose(circuit, halfRows).map((rows) => code.keep(emit(rows)));
}

function stepInPlace(code: FunctionBuilder, block: Local<"v128">[][], step: BlockStep): void {
  const circuit = new Circuit();
  const next = step(circuit, (across, down, vector) =>
    block.map((rows, plane) =>
      across || down ? FALSE : circuit.gate(`rows ${plane} ${vector}`, [], () => rows[vector]),
    ),
  );
  const emit = circuit.emitter(code);
  const updates = next.flatMap((signals, vector) =>
    signals.map((signal, plane) => block[plane][vector].set(emit(signal))),
  );
  code.emit(...updates);
}

function storeMiddle(code: FunctionBuilder, plane: Vector[], target: Scalar, offset: number): void {
  const circuit = new Circuit();
  const middleColumns = plane.map((rows, vector) =>
    circuit.gate(`middle ${vector}`, [], () => v128.shiftRight(rows, 8)),
  );
  const [, , rows8To15, , rows16To23] = transpose(circuit, middleColumns);
  const emit = circuit.emitter(code);
  code.emit(v128.store(target, offset, emit(rows8To15)));
  code.emit(v128.store(target, offset + VECTOR_BYTES, emit(rows16To23)));
}

/** Three perfect shuffles transpose an 8×8 matrix. */
function transpose(circuit: Circuit, vectors: Signal[]): Signal[] {
  const interleave = (rows: Signal[]): Signal[] =>
    rows.map((_, index) => {
      const lanes = index & 1 ? HIGH_HALVES : LOW_HALVES;
      const pair = [rows[index >> 1], rows[(index >> 1) + 4]];
      return circuit.move(`interleave ${index & 1}`, pair, (first, second) =>
        v128.shuffle(first, second, lanes),
      );
    });
  return interleave(interleave(interleave(vectors)));
}
