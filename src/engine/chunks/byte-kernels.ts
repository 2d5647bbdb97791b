/* Copying and comparing boxes of bytes, a vector at a time. Each may read a vector past a row's end. */

import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import { i32, VECTOR_BYTES, type Vector, v128 } from "../../platform/wasm/instructions.ts";
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";

/**
 * The address of a vector of ones followed by one of zeros. Any prefix mask can be read from there.
 */
export const MASKS = 0;
export const MASKS_END = 2 * VECTOR_BYTES;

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
      const excess = code.keep(i32.subtract(i32.add(column, VECTOR_BYTES), width));
      const inRow = code.keep(
        v128.load(i32.multiply(excess, i32.lessThan(excess, VECTOR_BYTES)), MASKS),
      );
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
 * Compares `height` whole rows. It writes a byte for each row at `rows`, and a byte for each column
 * at `columns`, which is zero unless a cell there differs. The word after the columns receives the
 * change in population.
 */
type Compare = (
  before: number,
  after: number,
  side: number,
  height: number,
  rows: number,
  columns: number,
) => void;

export const compareCells = new LazyKernel<Compare>(() => {
  const code = new FunctionBuilder(6);
  const [before, after, side, height, rows, columns] = code.parameters;
  const [deadBefore, deadAfter] = [0, 1].map(() => code.keep(v128.zero()));
  code.forEach(side, VECTOR_BYTES, (column) =>
    code.emit(v128.store(i32.add(columns, column), 0, v128.zero())),
  );
  code.forEach(height, 1, (row) => {
    // A row has too few vectors to overflow a count in bytes.
    const [inRow, ...dead] = [0, 1, 2].map(() => code.keep(v128.zero()));
    code.forEach(side, VECTOR_BYTES, (column) => {
      const cells = [before, after].map((start) => code.keep(v128.load(i32.add(start, column), 0)));
      const difference = code.keep(v128.xor(cells[0], cells[1]));
      const at = code.keep(i32.add(columns, column));
      code.emit(
        v128.store(at, 0, v128.or(v128.load(at, 0), difference)),
        inRow.set(v128.or(inRow, difference)),
        ...dead.map((count, which) =>
          count.set(v128.subtractBytes(count, v128.equalBytes(cells[which], v128.zero()))),
        ),
      );
    });
    code.emit(
      i32.storeByte(i32.add(rows, row), v128.anyBits(inRow)),
      deadBefore.set(v128.add(deadBefore, v128.sumOfBytes(dead[0]))),
      deadAfter.set(v128.add(deadAfter, v128.sumOfBytes(dead[1]))),
      before.set(i32.add(before, side)),
      after.set(i32.add(after, side)),
    );
  });
  const gain = code.keep(v128.subtract(deadBefore, deadAfter));
  const lanes = [0, 1, 2, 3].map((lane) => v128.lane(gain, lane));
  code.emit(
    i32.store(
      i32.add(columns, side),
      0,
      lanes.reduce((sum, lane) => i32.add(sum, lane)),
    ),
  );
  return code;
});
