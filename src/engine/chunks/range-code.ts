/*
 * The WebAssembly for rules that add up a stencil. Sums are lanes of 1, 2 or 4 bytes, and may overflow:
 * all arithmetic is modular, so a total is right if the lanes can tell all possible totals apart.
 *
 * The code is the same for every rule, and reads the rule from lists of records, each of four words:
 *
 * | Record | Words |
 * |---|---|
 * | A state's weight | The state, and its weight, each repeated in every byte. There is at least one |
 * | A pair of terms | The byte offsets of a sum to add, and of one to subtract |
 * | A scaled term | The byte offset of a sum, and its factor in every lane |
 * | An interval | Its least total and its length in every lane, and its verdict in every byte |
 *
 * A list is given by the address of two words, which hold its start and its end.
 */

import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  i32,
  type Local,
  type Scalar,
  VECTOR_BYTES,
  type Vector,
  v128,
} from "../../platform/wasm/instructions.ts";
import { kernelVariants } from "../../platform/wasm/lazy-kernel.ts";

export const RECORD_BYTES = 16;
export const LIST_BYTES = 8;
/** How many vectors of totals are worked out together, to share the cost of reading a record. */
export const VECTORS_AT_ONCE = 4;

/** The addresses of the lists. Terms have a second list, just after, for the odd cells. */
export const LISTS = { stateWeights: 0, intervals: 8, pairs: 16, scaled: 32 } as const;
/** Room for the totals of the cells in hand. */
const TOTALS = 48;
export const HEADER_END = TOTALS + VECTORS_AT_ONCE * VECTOR_BYTES;

/** A verdict on a total is a byte, with these bits for birth and survival. */
export const [BIRTH_BIT, SURVIVAL_BIT] = [1, 2];
export const ONE_IN_EACH_BYTE = 0x01010101;

export type LaneBytes = 1 | 2 | 4;

const LANES = {
  1: {
    add: v128.addBytes,
    subtract: v128.subtractBytes,
    // WebAssembly cannot multiply bytes, so a rule with scaled terms has wider lanes.
    multiply: undefined,
    lessThan: v128.lessThanBytes,
    unpack: (bytes: Vector) => bytes,
    pack: ([bytes]: Vector[]) => bytes,
    odd: Array(4).fill(0xff00ff00),
  },
  2: {
    add: v128.addHalves,
    subtract: v128.subtractHalves,
    multiply: v128.multiplyHalves,
    lessThan: v128.lessThanHalves,
    unpack: v128.unpackBytesToHalves,
    pack: v128.packHalves,
    odd: Array(4).fill(0xffff0000),
  },
  4: {
    add: v128.add,
    subtract: v128.subtract,
    multiply: v128.multiply,
    lessThan: v128.lessThan,
    unpack: v128.unpackBytes,
    pack: v128.packBytes,
    odd: [0, -1, 0, -1],
  },
};

const indices = (length: number): number[] => Array.from({ length }, (_, index) => index);
const repeated = (word: number): Vector => v128.constant([word, word, word, word]);

function forEachRecord(
  code: FunctionBuilder,
  list: number,
  writeBody: (field: (index: number) => Scalar, record: Scalar) => void,
): void {
  const [record, end] = [0, 4].map((offset) => code.keep(i32.load(i32.constant(list), offset)));
  code.loopWhile(i32.lessThan(record, end), () => {
    writeBody((index) => i32.load(record, 4 * index), record);
    code.emit(record.set(i32.add(record, RECORD_BYTES)));
  });
}

type WeighCells = (
  cells: number,
  width: number,
  rows: number,
  sums: number,
  rowBytes: number,
) => void;

/** Writes the weight of each cell's state as a lane. A row of lanes must be a multiple of 16 long. */
export const weighCells = kernelVariants<[LaneBytes], WeighCells>((laneBytes) => {
  const code = new FunctionBuilder(5);
  const [cells, width, rows, sums, rowBytes] = code.parameters;
  const { add, unpack } = LANES[laneBytes];
  const firstRecord = i32.load(i32.constant(LISTS.stateWeights), 0);
  const weighState = (field: (index: number) => Scalar, isFirst: boolean): void => {
    const [state, weight] = [0, 1].map((index) => code.hoist(v128.splat(field(index))));
    const [from, to] = [cells, sums].map((start) => code.keep(start));
    code.forEach(rows, 1, () => {
      code.forEach(width, VECTOR_BYTES, (column) => {
        const weights = code.keep(
          v128.and(v128.equalBytes(v128.load(i32.add(from, column), 0), state), weight),
        );
        const target = code.keep(i32.add(to, i32.multiply(column, laneBytes)));
        for (const part of indices(laneBytes)) {
          const [lanes, offset] = [unpack(weights, part), part * VECTOR_BYTES];
          code.emit(
            v128.store(target, offset, isFirst ? lanes : add(lanes, v128.load(target, offset))),
          );
        }
      });
      code.emit(from.set(i32.add(from, width)), to.set(i32.add(to, rowBytes)));
    });
  };
  forEachRecord(code, LISTS.stateWeights, (field, record) =>
    code.when(
      i32.equal(record, firstRecord),
      () => weighState(field, true),
      () => weighState(field, false),
    ),
  );
  return code;
});

type RunningSums = (start: number, end: number, stepBytes: number) => void;

/**
 * Adds to each lane, in order, the one that is `stepBytes` before it. A step shorter than a vector
 * is compiled in, as `shortStep`. For any other step, that is 0.
 */
export const runningSums = kernelVariants<[LaneBytes, shortStep: number], RunningSums>(
  (laneBytes, shortStep) => {
    const { add } = LANES[laneBytes];
    const code = new FunctionBuilder(3);
    const [at, end, stepBytes] = code.parameters;
    const [zero, carried] = [0, 1].map(() => code.keep(v128.zero()));
    const bytes = indices(VECTOR_BYTES);
    code.loopWhile(i32.lessThan(at, end), () => {
      const sums = code.keep(v128.load(at, 0));
      if (shortStep === 0) {
        code.emit(v128.store(at, 0, add(sums, v128.load(i32.subtract(at, stepBytes), 0))));
      } else {
        for (let shift = shortStep; shift < VECTOR_BYTES; shift *= 2) {
          const shifted = bytes.map((byte) => VECTOR_BYTES - shift + byte);
          code.emit(sums.set(add(sums, v128.shuffle(zero, sums, shifted))));
        }
        const last = bytes.map((byte) => VECTOR_BYTES - shortStep + (byte % shortStep));
        code.emit(
          v128.store(at, 0, add(sums, carried)),
          carried.set(add(carried, v128.shuffle(sums, sums, last))),
        );
      }
      code.emit(at.set(i32.add(at, VECTOR_BYTES)));
    });
    return code;
  },
);

/** The totals of the cells from the one whose entry in the running sums is at `origin`. */
function addUpTerms(
  code: FunctionBuilder,
  laneBytes: LaneBytes,
  origin: Scalar,
  stencil: number,
): Local<"v128">[] {
  const { add, subtract, multiply } = LANES[laneBytes];
  const totals = indices(VECTORS_AT_ONCE).map(() => code.keep(v128.zero()));
  const addToTotals = (term: (offset: number) => Vector): void =>
    code.emit(...totals.map((total, index) => total.set(add(total, term(index * VECTOR_BYTES)))));
  forEachRecord(code, LISTS.pairs + stencil * LIST_BYTES, (field) => {
    const [plus, minus] = [0, 1].map((index) => code.keep(i32.add(origin, field(index))));
    addToTotals((offset) => subtract(v128.load(plus, offset), v128.load(minus, offset)));
  });
  if (!multiply) return totals;
  forEachRecord(code, LISTS.scaled + stencil * LIST_BYTES, (field) => {
    const at = code.keep(i32.add(origin, field(0)));
    const factor = code.keep(v128.splat(field(1)));
    addToTotals((offset) => multiply(v128.load(at, offset), factor));
  });
  return totals;
}

/** A byte for each total, with the bits of the intervals that hold it. */
function judgeByIntervals(code: FunctionBuilder, laneBytes: LaneBytes, totals: Vector[]): Vector[] {
  const { subtract, lessThan, pack } = LANES[laneBytes];
  const verdicts = indices(VECTORS_AT_ONCE / laneBytes).map(() => code.keep(v128.zero()));
  forEachRecord(code, LISTS.intervals, (field) => {
    const [least, length, bits] = [0, 1, 2].map((index) => code.keep(v128.splat(field(index))));
    const isWithin = totals.map((total) => lessThan(subtract(total, least), length));
    verdicts.forEach((verdict, index) => {
      const bytes = pack(isWithin.slice(index * laneBytes, (index + 1) * laneBytes));
      code.emit(verdict.set(v128.or(verdict, v128.and(bytes, bits))));
    });
  });
  return verdicts;
}

/** The same for totals of 2 bytes, by looking each one up in a table. */
function judgeByTable(code: FunctionBuilder, table: Scalar, totals: Vector[]): Vector[] {
  const start = i32.constant(TOTALS);
  code.emit(...totals.map((total, index) => v128.store(start, index * VECTOR_BYTES, total)));
  return indices(VECTORS_AT_ONCE / 2).map((index) => {
    const verdicts = indices(VECTOR_BYTES).reduce((vector, byte) => {
      const total = i32.loadHalf(start, 2 * (index * VECTOR_BYTES + byte));
      return v128.loadByte(i32.add(table, total), vector, byte);
    }, v128.zero());
    return code.keep(verdicts);
  });
}

/**
 * `startsOdd` is the parity of x + y at the first cell to step. The last six arguments are three pairs
 * of that cell's address in an array, and the distance between the array's rows.
 */
type StepRows = (
  states: number,
  width: number,
  rows: number,
  table: number,
  startsOdd: number,
  cells: number,
  cellsStride: number,
  result: number,
  resultStride: number,
  sums: number,
  sumsStride: number,
) => void;

/** It works on whole groups of vectors, so it reads and writes past the end of each row. */
export const stepRows = kernelVariants<
  [LaneBytes, alternates: boolean, hasTable: boolean],
  StepRows
>((laneBytes, alternates, hasTable) => {
  const code = new FunctionBuilder(11);
  const [states, width, rows, table, startsOdd, ...places] = code.parameters;
  const [cells, cellsStride, result, resultStride, sums, sumsStride] = places;
  const ones = code.hoist(repeated(ONE_IN_EACH_BYTE));
  const pastLast = code.hoist(v128.splat(i32.multiply(states, ONE_IN_EACH_BYTE)));
  const oddLanes = v128.constant(LANES[laneBytes].odd);
  const isOdd = code.keep(v128.xor(oddLanes, v128.splat(i32.multiply(startsOdd, -1))));

  code.forEach(rows, 1, () => {
    code.forEach(width, (VECTORS_AT_ONCE * VECTOR_BYTES) / laneBytes, (column) => {
      const origin = code.keep(i32.add(sums, i32.multiply(column, laneBytes)));
      const totals = addUpTerms(code, laneBytes, origin, 0);
      if (alternates) {
        const odd = addUpTerms(code, laneBytes, origin, 1);
        code.emit(...totals.map((even, at) => even.set(v128.select(isOdd, odd[at], even))));
      }
      const verdicts = hasTable
        ? judgeByTable(code, table, totals)
        : judgeByIntervals(code, laneBytes, totals);
      verdicts.forEach((verdict, index) => {
        const offset = index * VECTOR_BYTES;
        const state = code.keep(v128.load(i32.add(cells, column), offset));
        const older = code.keep(v128.addBytes(state, ones));
        const isDead = code.keep(v128.equalBytes(state, v128.zero()));
        // For states 0 and 1, the next state up is also the bit that applies.
        const bit = v128.and(older, v128.or(isDead, v128.equalBytes(state, ones)));
        const fails = v128.equalBytes(v128.and(verdict, bit), v128.zero());
        const aged = v128.andNot(older, v128.or(isDead, v128.equalBytes(older, pastLast)));
        code.emit(v128.store(i32.add(result, column), offset, v128.select(fails, aged, ones)));
      });
    });
    code.emit(
      isOdd.set(v128.not(isOdd)),
      cells.set(i32.add(cells, cellsStride)),
      result.set(i32.add(result, resultStride)),
      sums.set(i32.add(sums, sumsStride)),
    );
  });
  return code;
});
