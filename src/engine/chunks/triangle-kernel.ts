/*
 * Triangular rules, sixteen cells at a time and a byte for each. Triangles point down and up in turn,
 * so a mask of alternate bytes picks each neighbour from the row above or from the row below.
 *
 * All the kernels of a thread take turns in one memory, which holds the window and then the result.
 */
import { fixedMemory } from "../../platform/memory.ts";
import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import { i32, VECTOR_BYTES, type Vector, v128 } from "../../platform/wasm/instructions.ts";
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";
import type {
  CountTables,
  Offset,
  TriangleCounts,
} from "../../rules/families/triangular/triangle-counts.ts";
import { pointsDown } from "../../rules/lattice.ts";
import type { Rule } from "../../rules/rule.ts";
import type { ChunkKernel } from "./chunk-kernel.ts";

const EVEN_BYTES = 0x00ff00ff;

/** `cells` is the first cell to step, and `mask` has ones for those of its first four that point down. */
type StepRows = (
  states: number,
  columns: number,
  rows: number,
  cells: number,
  stride: number,
  result: number,
  resultStride: number,
  mask: number,
) => void;

function buildKernel(
  offsets: readonly Offset[],
  { birth, survival }: CountTables,
): FunctionBuilder {
  const code = new FunctionBuilder(8);
  const [states, columns, rows, cells, stride, result, resultStride, mask] = code.parameters;
  const bytesOf = (value: number): Vector => v128.constant(Array(4).fill(value * 0x01010101));
  const ones = code.keep(bytesOf(1));
  const pastLast = code.keep(v128.splat(i32.multiply(states, 0x01010101)));
  const isDown = code.keep(v128.splat(mask));
  code.forEach(rows, 1, () => {
    code.forEach(columns, VECTOR_BYTES, (column) => {
      const here = code.keep(i32.add(cells, column));
      const cellAt = (x: number, y: number): Vector =>
        v128.load(i32.add(i32.add(here, i32.multiply(stride, y)), x), 0);
      const count = code.keep(
        offsets
          .map(([x, y]) =>
            y === 0 ? cellAt(x, 0) : v128.select(isDown, cellAt(x, y), cellAt(x, -y)),
          )
          // A true comparison is -1, so subtracting it adds one.
          .reduce((sum, cell) => v128.subtractBytes(sum, v128.equalBytes(cell, ones)), v128.zero()),
      );
      const isIn = (table: readonly boolean[]): Vector =>
        table.reduce(
          (any, lives, each) => (lives ? v128.or(any, v128.equalBytes(count, bytesOf(each))) : any),
          v128.zero(),
        );
      const state = code.keep(v128.load(here, 0));
      const isDead = code.keep(v128.equalBytes(state, v128.zero()));
      const survives = v128.and(v128.equalBytes(state, ones), isIn(survival));
      const older = code.keep(v128.addBytes(state, ones));
      const aged = v128.andNot(older, v128.or(isDead, v128.equalBytes(older, pastLast)));
      const next = v128.select(v128.select(isDead, isIn(birth), survives), ones, aged);
      code.emit(v128.store(i32.add(result, column), 0, next));
    });
    code.emit(
      isDown.set(v128.not(isDown)),
      cells.set(i32.add(cells, stride)),
      result.set(i32.add(result, resultStride)),
    );
  });
  return code;
}

const kernelsByForm = new WeakMap<TriangleCounts, LazyKernel<StepRows>[]>();
let memory: WebAssembly.Memory | undefined;

/** States above 1 fade as in Generations. */
export function triangleKernel({ range, states }: Rule, form: TriangleCounts): ChunkKernel {
  const kernels =
    kernelsByForm.get(form) ??
    form.phases.map((tables) => new LazyKernel<StepRows>(() => buildKernel(form.offsets, tables)));
  kernelsByForm.set(form, kernels);
  return function* ({ window, width, height, result, side, left, top, phase }) {
    const [columns, rows] = [width - 2 * range, height - 2 * range];
    const resultStart = width * height + VECTOR_BYTES;
    memory = fixedMemory(resultStart + rows * side + VECTOR_BYTES, memory);
    const bytes = new Uint8Array(memory.buffer);
    bytes.set(window.subarray(0, width * height));
    const mask = pointsDown(left, top) ? EVEN_BYTES : ~EVEN_BYTES;
    const first = range * width + range;
    kernels[phase].on(memory)(states & 0xff, columns, rows, first, width, resultStart, side, mask);
    result.set(bytes.subarray(resultStart, resultStart + rows * side));
    yield;
  };
}
