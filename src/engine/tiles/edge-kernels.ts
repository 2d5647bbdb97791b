/*
 * The WebAssembly that places and wipes the ring of cells beyond a bounded grid's edge. It reads a
 * record for each edge tile, from the edges' area of the tiles' memory:
 *
 *   tile:   | its cells | end of the record | padding | a plane of the cells inside the grid | groups |
 *   group:  | its target's cells, `IDLE` or `WANTED` | end of the group | padding | links |
 *   link:   | from | to | rotation | padding | a mask of four words |
 *
 * A link copies the masked cells of four words in a row of memory, and rotates each word to the left.
 * Cells and ends are byte addresses, of buffer 0. `from` and `to` are byte offsets into a plane.
 */
import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  addressOf,
  i32,
  type Scalar,
  VECTOR_BYTES,
  type Vector,
  v128,
} from "../../platform/wasm/instructions.ts";
import { kernelVariants } from "../../platform/wasm/lazy-kernel.ts";
import { PLANE_BYTES } from "../kernel/tile-layout.ts";

/* Offsets and sizes, in words. */
export const CELLS = 0;
export const END = 1;
export const RECORD_HEADER_WORDS = 4;
export const LINK_FROM = 0;
export const LINK_TO = 1;
export const LINK_ROTATION = 2;
export const LINK_MASK = 4;
export const LINK_WORDS = 8;
/** An entry of the log is a byte address, and the four words that were there. */
export const LOG_ENTRY_WORDS = 5;

/** A group has no target in this epoch. The kernel makes it `WANTED` if it has cells to copy. */
export const IDLE = 0;
export const WANTED = 1;

/** Its arguments are word offsets: of the records, of their end, and of a buffer from buffer 0. */
type EdgeKernel = (start: number, end: number, buffer: number) => number;

function forEachRecord(
  code: FunctionBuilder,
  start: Scalar,
  end: Scalar,
  writeBody: (record: Scalar) => void,
): void {
  const record = code.keep(start);
  code.loopWhile(i32.lessThan(record, end), () => {
    writeBody(record);
    code.emit(record.set(i32.load(record, 4 * END)));
  });
}

/**
 * Copies the cells of every group that has a target, and logs what they overwrite, after the records.
 * It returns twice the word at which the log ends, plus 1 if any group is now `WANTED`.
 */
export const placeRing = kernelVariants<[planes: number], EdgeKernel>((planes) => {
  const code = new FunctionBuilder(3);
  const [start, end, buffer] = code.parameters.map((word) => code.hoist(addressOf(word)));
  const [log, isWanted] = [end, i32.constant(0)].map((first) => code.keep(first));
  const offsets = Array.from({ length: planes }, (_, plane) => plane * PLANE_BYTES);

  function copy(link: Scalar, cells: Vector[], live: Vector, target: Scalar): void {
    const to = code.keep(i32.add(i32.add(target, buffer), i32.load(link, 4 * LINK_TO)));
    const bits = code.keep(i32.load(link, 4 * LINK_ROTATION));
    // A shift counts modulo 32, so this is right for a rotation of 0 too.
    const rotated = (words: Vector): Vector =>
      v128.or(
        v128.shiftLeft(words, bits),
        v128.shiftRight(words, i32.subtract(i32.constant(32), bits)),
      );
    offsets.forEach((offset, plane) => {
      const old = code.keep(v128.load(to, offset));
      code.emit(
        i32.store(log, 0, i32.add(to, offset)),
        v128.store(log, 4, old),
        log.set(i32.add(log, 4 * LOG_ENTRY_WORDS)),
        v128.store(to, offset, v128.select(rotated(live), rotated(cells[plane]), old)),
      );
    });
  }

  forEachRecord(code, start, end, (tile) => {
    const source = code.hoist(i32.add(i32.load(tile, 4 * CELLS), buffer));
    const groups = i32.add(tile, 4 * RECORD_HEADER_WORDS + PLANE_BYTES);
    forEachRecord(code, groups, code.keep(i32.load(tile, 4 * END)), (group) => {
      const target = code.keep(i32.load(group, 4 * CELLS));
      const link = code.keep(i32.add(group, 4 * RECORD_HEADER_WORDS));
      const carried = code.keep(v128.zero());
      const hasTarget = i32.lessThan(i32.constant(WANTED), target);
      code.loopWhile(i32.lessThan(link, i32.load(group, 4 * END)), () => {
        const from = code.keep(i32.add(source, i32.load(link, 4 * LINK_FROM)));
        const cells = offsets.map((offset): Vector => code.keep(v128.load(from, offset)));
        const occupied = cells.reduce((sofar, plane) => v128.or(sofar, plane));
        const live = code.keep(v128.and(occupied, v128.load(link, 4 * LINK_MASK)));
        code.when(
          hasTarget,
          () => copy(link, cells, live, target),
          () => code.emit(carried.set(v128.or(carried, live))),
        );
        code.emit(link.set(i32.add(link, 4 * LINK_WORDS)));
      });
      code.when(v128.anyBits(carried), () =>
        code.emit(i32.store(group, 4 * CELLS, i32.constant(WANTED)), isWanted.set(i32.constant(1))),
      );
    });
  });
  code.result = i32.add(i32.shiftRight(log, 1), isWanted);
  return code;
});

/** Kills every cell beyond the edge. */
export const wipeBeyondEdge = kernelVariants<[planes: number], EdgeKernel>((planes) => {
  const code = new FunctionBuilder(3);
  const [start, end, buffer] = code.parameters.map((word) => code.hoist(addressOf(word)));
  forEachRecord(code, start, end, (tile) => {
    const cells = code.keep(i32.add(i32.load(tile, 4 * CELLS), buffer));
    for (let offset = 0; offset < planes * PLANE_BYTES; offset += VECTOR_BYTES) {
      const inside = v128.load(tile, 4 * RECORD_HEADER_WORDS + (offset % PLANE_BYTES));
      code.emit(v128.store(cells, offset, v128.and(v128.load(cells, offset), inside)));
    }
  });
  return code;
});
