/* Copying and comparing boxes of bytes, a vector at a time. Each may read a vector past a row's end. */

import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  i32,
  type Scalar,
  VECTOR_BYTES,
  type Vector,
  v128,
} from "../../platform/wasm/instructions.ts";
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";

/** From this address there are as many bytes of ones as the widest box has cells, and then a vector of zeros. */
export const MASKS = 0;
export const MASK_ONES = 1024;
export const MASKS_END = MASK_ONES + VECTOR_BYTES;

/** A mask of the bytes, from a column on, that lie within a row. */
function withinRow(column: Scalar, width: Scalar): Vector {
  return v128.load(i32.add(i32.subtract(i32.constant(MASK_ONES), width), column), MASKS);
}

type Copy = (
  from: number,
  fromStride: number,
  to: number,
  toStride: number,
  width: number,
  height: number,
) => void;

/** `isCopied` takes a mask of the bytes that are within the row, and returns those to write. */
function copier(isCopied: (source: Vector, inRow: Vector) => Vector): LazyKernel<Copy> {
  return new LazyKernel(() => {
    const code = new FunctionBuilder(6);
    const [from, fromStride, to, toStride, width, height] = code.parameters;
    code.forEach(width, VECTOR_BYTES, (column) => {
      const inRow = code.keep(withinRow(column, width));
      const [source, target] = [from, to].map((start) => code.keep(i32.add(start, column)));
      code.forEach(height, 1, () => {
        const cells = code.keep(v128.load(source, 0));
        code.emit(
          v128.store(target, 0, v128.select(isCopied(cells, inRow), cells, v128.load(target, 0))),
          source.set(i32.add(source, fromStride)),
          target.set(i32.add(target, toStride)),
        );
      });
    });
    return code;
  });
}

export const copyCells = copier((_, inRow) => inRow);
/** Copies only the cells that are not dead, and leaves the target as it is elsewhere. */
export const copyLiveCells = copier((cells, inRow) =>
  v128.andNot(inRow, v128.equalBytes(cells, v128.zero())),
);

/**
 * Compares two boxes, both with rows `side` apart. It writes a byte for each row at `rows`, and for each
 * column at `columns`, which is zero unless a cell there differs. It returns the gain in population.
 */
type Compare = (
  before: number,
  after: number,
  side: number,
  width: number,
  height: number,
  rows: number,
  columns: number,
) => number;

export const compareCells = new LazyKernel<Compare>(() => {
  const code = new FunctionBuilder(7);
  const [before, after, side, width, height, rows, columns] = code.parameters;
  const gain = code.keep(v128.zero());
  const zero = code.hoist(v128.zero());
  code.forEach(width, VECTOR_BYTES, (column) =>
    code.emit(v128.store(i32.add(columns, column), 0, zero)),
  );
  code.forEach(height, 1, (row) => {
    // A row has too few vectors to overflow a count in bytes.
    const [inRow, deadBefore, deadAfter] = [0, 1, 2].map(() => code.keep(zero));
    code.forEach(width, VECTOR_BYTES, (column) => {
      const mask = code.keep(withinRow(column, width));
      const [old, fresh] = [before, after].map((start) =>
        code.keep(v128.and(v128.load(i32.add(start, column), 0), mask)),
      );
      const difference = code.keep(v128.xor(old, fresh));
      const seen = code.keep(i32.add(columns, column));
      code.emit(
        v128.store(seen, 0, v128.or(v128.load(seen, 0), difference)),
        inRow.set(v128.or(inRow, difference)),
        deadBefore.set(v128.subtractBytes(deadBefore, v128.equalBytes(old, zero))),
        deadAfter.set(v128.subtractBytes(deadAfter, v128.equalBytes(fresh, zero))),
      );
    });
    code.emit(
      i32.storeByte(i32.add(rows, row), v128.anyBits(inRow)),
      gain.set(
        v128.add(gain, v128.subtract(v128.sumOfBytes(deadBefore), v128.sumOfBytes(deadAfter))),
      ),
      before.set(i32.add(before, side)),
      after.set(i32.add(after, side)),
    );
  });
  code.result = code.foldLanes(gain, v128.add);
  return code;
});
