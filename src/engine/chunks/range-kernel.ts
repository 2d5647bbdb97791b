/*
 * Larger than Life and HROT, with any shape or weights. Each cell's total is a few terms from a table
 * of running sums, as summing-plan.ts explains. All the kernels of a thread take turns in one memory:
 *
 *   | program | window | result | zeros | sums |
 *
 * The sums are one flat array, and each pass runs on from the end of a row into the next. What it
 * carries across cancels in every total, so the edges need no care. The zeros are what lies before
 * the array, for the passes and the terms that reach back there.
 */
import { fixedMemory } from "../../platform/memory.ts";
import { VECTOR_BYTES } from "../../platform/wasm/instructions.ts";
import type { CountingForm } from "../../rules/counting-form.ts";
import type { Rule } from "../../rules/rule.ts";
import type { ChunkJob, ChunkKernel } from "./chunk-kernel.ts";
import { runningSums, stepRows, VECTORS_AT_ONCE, weighCells } from "./range-code.ts";
import { RangeProgram } from "./range-program.ts";

const TERMS_BETWEEN_PAUSES = 1 << 23;
/** How far the code may read or write past the end of an array. */
const OVERRUN_BYTES = VECTORS_AT_ONCE * VECTOR_BYTES;

/** Byte offsets into the memory, and the length of a row of sums. */
interface MemoryLayout {
  readonly result: number;
  readonly zeros: number;
  readonly sums: number;
  readonly rowBytes: number;
}

/** The memory and what is in it. Another job may take it over during a pause. */
interface Workspace {
  readonly memory: WebAssembly.Memory;
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  program?: RangeProgram;
  /** The phase and the length of a row that the program's lists were written for. */
  phase?: number;
  rowBytes?: number;
  job?: ChunkJob;
}

let workspace: Workspace | undefined;

function workspaceOf(size: number): Workspace {
  if (workspace && workspace.bytes.length >= size) return workspace;
  const memory = fixedMemory(size);
  workspace = {
    memory,
    bytes: new Uint8Array(memory.buffer),
    words: new Int32Array(memory.buffer),
  };
  return workspace;
}

function wholeVectors(bytes: number): number {
  return VECTOR_BYTES * Math.ceil(bytes / VECTOR_BYTES);
}

/** States above 1 fade as in Generations. */
export function rangeKernel({ range, states }: Rule, counting: CountingForm): ChunkKernel {
  const program = RangeProgram.of(counting, range);
  const { laneBytes, margin, end: window } = program;
  const weigh = weighCells(laneBytes);
  const passes = program.passes.map(([x, y]) => ({
    x,
    y,
    kernel: runningSums(laneBytes, y === 0 ? x * laneBytes : 0),
  }));
  const step = stepRows(laneBytes, counting.stencil.alternates, program.table !== 0);

  function layoutOf({ width, height, side }: ChunkJob): MemoryLayout {
    const result = window + wholeVectors(width * height);
    const zeros = result + wholeVectors(side * (height - 2 * range)) + OVERRUN_BYTES;
    // A slanting pass must reach back at least a vector, so no row is shorter than two.
    const rowBytes = Math.max(laneBytes * wholeVectors(width), 2 * VECTOR_BYTES);
    return { result, zeros, sums: zeros + (margin + 1) * rowBytes, rowBytes };
  }

  function moveIn(job: ChunkJob, { zeros, sums, rowBytes }: MemoryLayout): Workspace {
    const { width, height, phase } = job;
    const sumsEnd = sums + height * rowBytes;
    const home = workspaceOf(sumsEnd + OVERRUN_BYTES);
    if (home.job === job) return home;
    const { memory, bytes, words } = home;
    if (home.program !== program) program.writeTables(bytes);
    if (home.program !== program || home.phase !== phase || home.rowBytes !== rowBytes) {
      program.writeLists(words, rowBytes, phase);
    }
    home.program = program;
    home.phase = phase;
    home.rowBytes = rowBytes;
    home.job = job;
    bytes.set(job.window.subarray(0, width * height), window);
    words.fill(0, zeros >> 2, sums >> 2);
    weigh.on(memory)(window, width, height, sums, rowBytes);
    for (const { x, y, kernel } of passes) {
      kernel.on(memory)(sums, sumsEnd, y * rowBytes + x * laneBytes);
    }
    return home;
  }

  return function* (job) {
    const { width, side, left, top, phase } = job;
    const layout = layoutOf(job);
    const { result, sums, rowBytes } = layout;
    const [columns, rows] = [width - 2 * range, job.height - 2 * range];
    const rowsAtOnce = Math.ceil(TERMS_BETWEEN_PAUSES / (columns * program.cost));
    for (let y = 0; y < rows; y += rowsAtOnce) {
      const count = Math.min(rowsAtOnce, rows - y);
      const { memory, bytes } = moveIn(job, layout);
      step.on(memory)(
        states & 0xff,
        columns,
        count,
        program.tableAt(phase),
        (left + top + y) & 1,
        window + (y + range) * width + range,
        width,
        result,
        side,
        sums + (y + range) * rowBytes + range * laneBytes,
        rowBytes,
      );
      job.result.set(bytes.subarray(result, result + count * side), y * side);
      yield;
    }
  };
}
