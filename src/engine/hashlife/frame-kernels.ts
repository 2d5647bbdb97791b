/*
 * The passes that HashLife makes over a frame (see leap-frame.ts). Most have no branch, so that their
 * waits for far-off memory overlap.
 *
 * Some passes make requests. A request is four quarters in `BATCH_QUARTERS`, and in `BATCH_TARGETS` the
 * address that awaits the answer. Once the caller has put an id for each in `BATCH_IDS`, another pass
 * delivers them. Empty quarters are common, and are answered at once.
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
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";
import {
  BATCH_IDS,
  BATCH_QUARTERS,
  BATCH_TARGETS,
  EMPTY,
  RESULT,
  RESULT_KEY,
  SOUTH_EAST,
} from "../../space/nodes/node-layout.ts";
import { addressOf, prefetch } from "../../space/nodes/node-table.ts";
import { FIRST_ROUND_PARTS, MAX_FRAME_NODES, SECOND_ROUND_PARTS } from "./leap-frame.ts";

/** A frame is given by its first word and its number of nodes. */
type FramePass<Rest extends number[] = []> = (
  frame: number,
  nodeCount: number,
  ...rest: Rest
) => number;

/** The passes that make requests return how many they made. */
export interface FrameKernels {
  /**
   * Requests the five parts of each node that straddle its quarters. The quarters themselves are put
   * first in `BATCH_IDS`, as if they had been requested and answered.
   */
  split: FramePass;
  /** Requests the four overlapping 2×2 squares of each node's nine parts. */
  regroup: FramePass;
  /** Requests each node's result, from its four parts. */
  finish: FramePass<[key: number]>;
  /** Requests each node's result, from its own quarters, which are leaves. */
  requestLeaves: FramePass;
  /** Replaces the quarters of each request by the middle of the square that they make. */
  takeMiddles(count: number): void;
  deliver(count: number): void;
  /** Delivers the answers to `requestLeaves`, and only then gives them their key. */
  remember(count: number, key: number): void;
  /** Delivers the results of the ids where those are known. The rest wait, and it returns how many. */
  deliverResults: FramePass<[count: number, key: number]>;
  /**
   * Fills the next frame with waiting parts that have no result, and returns how many. To take each
   * only once, it marks them with a key that must be negative, and new each time.
   */
  gather: FramePass<[cursor: number, waitingCount: number, key: number, mark: number]>;
  /** Replaces waiting parts by their results for as long as those are known. It returns the new cursor. */
  takeResults: FramePass<[cursor: number, waitingCount: number, key: number]>;
}

/** Lanes of the quarters of two nodes, which make the node that straddles them. */
const SIDE_BY_SIDE = [1, 4, 3, 6];
const ONE_ABOVE_THE_OTHER = [2, 3, 4, 5];
/** The byte offsets, among nine parts, of a node's own quarters. */
const CORNERS = [0, 8, 24, 32];

/** Builds a kernel whose first two parameters give a frame. The fields are byte addresses. */
class FrameCode extends FunctionBuilder {
  readonly nodeCount = this.parameters[1];
  readonly rest = this.parameters.slice(2);
  readonly frame = this.hoist(addressOf(this.parameters[0]));
  readonly parts = this.hoist(i32.add(this.frame, addressOf(this.nodeCount)));
  readonly waiting = this.hoist(
    i32.add(this.parts, i32.multiply(this.nodeCount, 4 * FIRST_ROUND_PARTS)),
  );
  /** Four times the number of requests so far. */
  private readonly requested = this.keep(i32.constant(0));

  forEachNode(writeBody: (node: Scalar, cursor: Scalar) => void): void {
    this.forEachWord(this.nodeCount, (cursor) =>
      writeBody(this.keep(addressOf(i32.load(i32.add(this.frame, cursor), 0))), cursor),
    );
  }

  partsAt(cursor: Scalar, partsPerNode: number): Scalar {
    return this.keep(i32.add(this.parts, i32.multiply(cursor, partsPerNode)));
  }

  /** `skipped` is the number of bytes of `BATCH_TARGETS` that come before the requests. */
  request(quarters: Vector, target: Scalar, skipped = i32.constant(0)): void {
    const { requested } = this;
    const [wanted, address] = [this.keep(quarters), this.keep(target)];
    this.emit(
      v128.store(i32.shiftLeft(requested, 2), 4 * BATCH_QUARTERS, wanted),
      i32.store(i32.add(requested, skipped), 4 * BATCH_TARGETS, address),
      i32.store(address, 0, i32.constant(EMPTY)),
      requested.set(i32.add(requested, addressOf(v128.anyBits(wanted)))),
    );
    this.result = i32.shiftRight(requested, 2);
  }

  /** The address of the part at a waiting place. */
  waitingPart(cursor: Scalar): Scalar {
    return this.keep(i32.add(this.frame, i32.load(i32.add(this.waiting, addressOf(cursor)), 0)));
  }
}

const keyOf = (node: Scalar): Scalar => i32.load(addressOf(node), 4 * RESULT_KEY);
const resultOf = (node: Scalar): Scalar => i32.load(addressOf(node), 4 * RESULT);
const increment = (code: FunctionBuilder, counter: Local<"i32">, by: Scalar | number): void =>
  code.emit(counter.set(i32.add(counter, by)));

function buildSplit(): FunctionBuilder {
  const code = new FrameCode(2);
  const skipped = code.hoist(i32.multiply(code.nodeCount, VECTOR_BYTES));
  const corners = code.hoist(v128.constant(CORNERS));
  code.forEachNode((node, cursor) => {
    const targets = v128.add(v128.splat(code.partsAt(cursor, FIRST_ROUND_PARTS)), corners);
    code.emit(
      v128.store(addressOf(cursor), 4 * BATCH_IDS, v128.load(node, 0)),
      v128.store(addressOf(cursor), 4 * BATCH_TARGETS, targets),
    );
  });
  prefetch(code, i32.multiply(code.nodeCount, 4), (cursor) =>
    addressOf(i32.load(cursor, 4 * BATCH_IDS)),
  );
  code.forEachNode((node, cursor) => {
    const parts = code.partsAt(cursor, FIRST_ROUND_PARTS);
    const [nw, ne, sw, se] = [0, 4, 8, 12].map((offset) =>
      code.keep(v128.load(addressOf(i32.load(node, offset)), 0)),
    );
    const north = code.keep(v128.shuffle(nw, ne, SIDE_BY_SIDE));
    const south = code.keep(v128.shuffle(sw, se, SIDE_BY_SIDE));
    const request = (part: number, quarters: Vector): void =>
      code.request(quarters, i32.add(parts, 4 * part), skipped);
    request(1, north);
    request(3, v128.shuffle(nw, sw, ONE_ABOVE_THE_OTHER));
    request(4, v128.shuffle(north, south, ONE_ABOVE_THE_OTHER));
    request(5, v128.shuffle(ne, se, ONE_ABOVE_THE_OTHER));
    request(7, south);
  });
  return code;
}

function buildRegroup(): FunctionBuilder {
  const code = new FrameCode(2);
  code.forEachWord(code.nodeCount, (cursor) => {
    // A node's four new parts overwrite only old ones that have already been read.
    const [old, fresh] = [FIRST_ROUND_PARTS, SECOND_ROUND_PARTS].map((count) =>
      code.partsAt(cursor, count),
    );
    const rows = [0, 12, 24].map((offset) => code.keep(v128.load(old, offset)));
    for (let part = 0; part < SECOND_ROUND_PARTS; part++) {
      const [column, row] = [part & 1, part >> 1];
      const lanes = [0, 1, 4, 5].map((lane) => lane + column);
      code.request(v128.shuffle(rows[row], rows[row + 1], lanes), i32.add(fresh, 4 * part));
    }
  });
  return code;
}

function buildFinish(): FunctionBuilder {
  const code = new FrameCode(3);
  const [key] = code.rest;
  code.forEachNode((node, cursor) => {
    code.request(v128.load(code.partsAt(cursor, SECOND_ROUND_PARTS), 0), i32.add(node, 4 * RESULT));
    code.emit(i32.store(node, 4 * RESULT_KEY, key));
  });
  return code;
}

function buildRequestLeaves(): FunctionBuilder {
  const code = new FrameCode(2);
  code.forEachNode((node) => code.request(v128.load(node, 0), i32.add(node, 4 * RESULT)));
  prefetch(code, i32.multiply(code.nodeCount, 4), (cursor) =>
    addressOf(i32.load(cursor, 4 * BATCH_QUARTERS)),
  );
  return code;
}

function buildTakeMiddles(): FunctionBuilder {
  const code = new FunctionBuilder(1);
  code.forEach(i32.multiply(code.parameters[0], VECTOR_BYTES), VECTOR_BYTES, (request) => {
    for (let quadrant = 0; quadrant <= SOUTH_EAST; quadrant++) {
      const offset = 4 * (BATCH_QUARTERS + quadrant);
      const innermost = i32.load(addressOf(i32.load(request, offset)), 4 * (SOUTH_EAST - quadrant));
      code.emit(i32.store(request, offset, innermost));
    }
  });
  return code;
}

function buildDeliver(withKey: boolean): FunctionBuilder {
  const code = new FunctionBuilder(withKey ? 2 : 1);
  const [count, key] = code.parameters;
  code.forEachWord(count, (cursor) => {
    const target = code.keep(i32.load(cursor, 4 * BATCH_TARGETS));
    code.emit(i32.store(target, 0, i32.load(cursor, 4 * BATCH_IDS)));
    if (withKey) code.emit(i32.store(target, 4 * (RESULT_KEY - RESULT), key));
  });
  return code;
}

function buildDeliverResults(): FunctionBuilder {
  const code = new FrameCode(4);
  const [count, key] = code.rest;
  const waitingCount = code.keep(i32.constant(0));
  code.forEachWord(count, (cursor) => {
    const [part, target] = [BATCH_IDS, BATCH_TARGETS].map((area) =>
      code.keep(i32.load(cursor, 4 * area)),
    );
    // The empty node has no key, but its result field is empty too.
    const isUnknown = code.keep(i32.and(i32.notEqual(keyOf(part), key), i32.notEqual(part, EMPTY)));
    code.emit(
      i32.store(target, 0, i32.select(isUnknown, part, resultOf(part))),
      i32.store(
        i32.add(code.waiting, addressOf(waitingCount)),
        0,
        i32.subtract(target, code.frame),
      ),
    );
    increment(code, waitingCount, isUnknown);
  });
  code.result = waitingCount;
  return code;
}

function buildGather(): FunctionBuilder {
  const code = new FrameCode(6);
  const [cursor, waitingCount, key, mark] = code.rest;
  const nextFrame = code.hoist(i32.add(code.waiting, i32.subtract(code.waiting, code.parts)));
  const count = code.keep(i32.constant(0));
  code.loopWhile(
    i32.and(i32.lessThan(cursor, waitingCount), i32.lessThan(count, MAX_FRAME_NODES)),
    () => {
      const part = code.keep(i32.load(code.waitingPart(cursor), 0));
      const oldKey = code.keep(keyOf(part));
      const isNew = code.keep(i32.and(i32.notEqual(oldKey, key), i32.notEqual(oldKey, mark)));
      code.emit(
        i32.store(addressOf(part), 4 * RESULT_KEY, i32.select(isNew, mark, oldKey)),
        i32.store(i32.add(nextFrame, addressOf(count)), 0, part),
      );
      increment(code, count, isNew);
      increment(code, cursor, 1);
    },
  );
  code.result = count;
  return code;
}

function buildTakeResults(): FunctionBuilder {
  const code = new FrameCode(5);
  const [cursor, end, key] = code.rest;
  code.loopWhile(i32.lessThan(cursor, end), () => {
    const place = code.waitingPart(cursor);
    const part = code.keep(i32.load(place, 0));
    code.when(
      i32.equal(keyOf(part), key),
      () => code.emit(i32.store(place, 0, resultOf(part)), cursor.set(i32.add(cursor, 1))),
      () => code.emit(end.set(cursor)),
    );
  });
  code.result = cursor;
  return code;
}

const KERNELS = Object.entries({
  split: buildSplit,
  regroup: buildRegroup,
  finish: buildFinish,
  requestLeaves: buildRequestLeaves,
  takeMiddles: buildTakeMiddles,
  deliver: () => buildDeliver(false),
  remember: () => buildDeliver(true),
  deliverResults: buildDeliverResults,
  gather: buildGather,
  takeResults: buildTakeResults,
} satisfies Record<keyof FrameKernels, unknown>).map(([name, build]) => ({
  name,
  kernel: new LazyKernel(build),
}));

const linked = new WeakMap<WebAssembly.Memory, FrameKernels>();

export function frameKernelsOn(memory: WebAssembly.Memory): FrameKernels {
  const kernels =
    linked.get(memory) ??
    Object.fromEntries(KERNELS.map(({ name, kernel }) => [name, kernel.on(memory)]));
  linked.set(memory, kernels as FrameKernels);
  return kernels as FrameKernels;
}
