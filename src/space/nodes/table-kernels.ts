/*
 * The kernels that look nodes up, add them, and rebuild the table.
 *
 * One node at a time, nearly all of a look-up goes on waiting for far-off memory and on branches that
 * cannot be predicted. A batch is therefore done in passes, each a short loop with no branch, so that
 * the waits overlap. The few look-ups that need more are listed, and settled one at a time.
 */
import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  addressOf,
  i32,
  loadWord,
  type Scalar,
  VECTOR_BYTES,
} from "../../platform/wasm/instructions.ts";
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";
import {
  DRAFT_BRANCH,
  DRAFT_LEAF,
  MAX_BATCH,
  type NodeId,
  OWNER_AREA,
  SLOT_BYTES,
  SLOT_SHIFT,
  type ThreadArea,
  UNFILLED_TAG,
} from "./node-layout.ts";
import { type Contents, NodeTable, prefetch, slotsOfLeaf } from "./node-table.ts";

/** Gives the id of the node that is composed at `DRAFT_BRANCH` or `DRAFT_LEAF`, or `NO_ROOM`. */
export type InternOne = (tag: number) => NodeId;

export const [internBranch, internLeaf] = [DRAFT_BRANCH, DRAFT_LEAF].map(
  (draft) =>
    new LazyKernel<InternOne>(() => {
      const code = new FunctionBuilder(1);
      const table = new NodeTable(code, OWNER_AREA);
      const tag = draft === DRAFT_LEAF ? code.parameters[0] : undefined;
      const contents = { address: i32.constant(4 * draft), tag };
      code.result = table.intern(contents, table.hashOf(contents));
      return code;
    }),
);

/**
 * Gives ids to the first `count` of a thread's `quarters` or `leaves`, and writes them to its `ids` from
 * the index `first`. It must have room for them all.
 */
export type InternBatch = (count: number, first: number, tag: number) => void;

export function buildInternBatch(area: ThreadArea, areLeaves: boolean): FunctionBuilder {
  const code = new FunctionBuilder(3);
  const [count, first, tag] = code.parameters;
  const table = new NodeTable(code, area);
  const firstId = code.keep(addressOf(first));
  const hashAt = (cursor: Scalar): Scalar => i32.load(cursor, 4 * area.hashes);
  const idAt = (cursor: Scalar): Scalar => i32.load(i32.add(firstId, cursor), 4 * area.ids);
  const setId = (cursor: Scalar, node: Scalar): void =>
    code.emit(i32.store(i32.add(firstId, cursor), 4 * area.ids, node));
  function contentsAt(cursor: Scalar): Contents {
    const stride = areLeaves ? i32.multiply(slotsOfLeaf(tag), SLOT_BYTES / 4) : VECTOR_BYTES / 4;
    const start = 4 * (areLeaves ? area.leaves : area.quarters);
    const address = code.keep(i32.add(i32.multiply(cursor, stride), start));
    return { address, tag: areLeaves ? tag : undefined };
  }

  code.forEachWord(count, (cursor) =>
    code.emit(i32.store(cursor, 4 * area.hashes, table.hashOf(contentsAt(cursor)))),
  );
  prefetch(code, area, count, (cursor) => table.groupFor(hashAt(cursor)));
  code.forEachWord(count, (cursor) => setId(cursor, table.guess(code.keep(hashAt(cursor)))));
  prefetch(code, area, count, (cursor) => addressOf(idAt(cursor)));

  const missCount = code.keep(i32.constant(0));
  code.forEachWord(count, (cursor) => {
    const isWrong = table.differs(code.keep(idAt(cursor)), contentsAt(cursor));
    code.emit(
      i32.store(addressOf(missCount), 4 * area.misses, cursor),
      missCount.set(i32.add(missCount, isWrong)),
    );
  });
  code.forEachWord(missCount, (place) => {
    const cursor = code.keep(i32.load(place, 4 * area.misses));
    setId(cursor, table.intern(contentsAt(cursor), code.keep(hashAt(cursor))));
  });
  return code;
}

/** Enters a batch of nodes in the table, starting at a slot. It returns the slot after the last. */
export const indexNodes = new LazyKernel<(slot: number) => number>(() => {
  const code = new FunctionBuilder(1);
  const [slot] = code.parameters;
  const area = OWNER_AREA;
  const table = new NodeTable(code, area);
  const count = code.keep(i32.constant(0));
  const hashAt = (cursor: Scalar): Scalar => i32.load(cursor, 4 * area.hashes);
  code.loopWhile(
    i32.and(i32.lessThan(slot, loadWord(area.used)), i32.lessThan(count, MAX_BATCH)),
    () => {
      const node = code.keep(i32.shiftLeft(slot, SLOT_SHIFT));
      const tag = code.keep(i32.loadByte(table.tagAddress(node), 0));
      const list = (contents: Contents, slots: Scalar | number): void =>
        code.emit(
          i32.store(addressOf(count), 4 * area.hashes, table.hashOf(contents)),
          i32.store(addressOf(count), 4 * area.misses, slot),
          count.set(i32.add(count, 1)),
          slot.set(i32.add(slot, slots)),
        );
      const address = code.keep(addressOf(node));
      code.when(
        tag,
        () =>
          code.when(
            i32.equal(tag, UNFILLED_TAG),
            () => code.emit(slot.set(i32.add(slot, 1))),
            () => list({ address, tag }, slotsOfLeaf(tag)),
          ),
        () => list({ address }, 1),
      );
    },
  );
  prefetch(code, area, count, (cursor) => table.groupFor(hashAt(cursor)));
  code.forEachWord(count, (cursor) =>
    table.enter(i32.load(cursor, 4 * area.misses), code.keep(hashAt(cursor))),
  );
  code.result = slot;
  return code;
});

/** Sets some words to 0. On a shared memory, this is several times quicker than a typed array's `fill`. */
export const clearWords = new LazyKernel<(start: number, count: number) => void>(() => {
  const code = new FunctionBuilder(2);
  const [start, length] = code.parameters.map(addressOf);
  code.emit(i32.fill(start, i32.constant(0), length));
  return code;
});
