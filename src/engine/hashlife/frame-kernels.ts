/*
 * The passes that HashLife makes over a frame (see leap-frame.ts). Most have no branch, so that their
 * waits for far-off memory overlap.
 *
 * Some passes make requests. A request is four quarters in the thread's `quarters`, and in its `targets`
 * the address of the part that awaits the answer. Once `ids` has an id for each, `deliver` hands them
 * out. Empty quarters are common, and are answered at once.
 */
import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  addressOf,
  i32,
  i64,
  type Local,
  loadWord,
  type Scalar,
  VECTOR_BYTES,
  type Vector,
  v128,
} from "../../platform/wasm/instructions.ts";
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";
import {
  EMPTY,
  HELPER_AREA,
  IS_SHARED,
  RESULT,
  RESULT_KEY,
  SOUTH_EAST,
  type ThreadArea,
} from "../../space/nodes/node-layout.ts";
import { prefetch } from "../../space/nodes/node-table.ts";
import { buildInternBatch, type InternBatch } from "../../space/nodes/table-kernels.ts";
import { FIRST_ROUND_PARTS, MAX_FRAME_NODES, SECOND_ROUND_PARTS } from "./leap-frame.ts";

/** A frame is given by its first word and its number of nodes. */
type FramePass<Rest extends number[] = []> = (
  frame: number,
  nodeCount: number,
  ...rest: Rest
) => number;

/** The passes that make requests return how many they made. */
export interface FrameKernels {
  /** Makes each node's quarters four of its nine parts, and requests the five that straddle them. */
  split: FramePass;
  /** Requests the four overlapping 2×2 squares of each node's nine parts. */
  regroup: FramePass;
  /** Requests each node's four parts together, as its only part. */
  joinParts: FramePass;
  /** Requests each node's own quarters, which are leaves, as its only part. */
  requestLeaves: FramePass;
  /** Replaces the quarters of each request by the middle of the square that they make. */
  takeMiddles(count: number): void;
  internBranches: InternBatch;
  internLeaves: InternBatch;
  deliver(count: number): void;
  /** These replace parts by their results where those are known. The rest wait, and they return how many. */
  recallNine: FramePass<[key: number]>;
  recallFour: FramePass<[key: number]>;
  /** Stores each node's only part as its result. */
  remember: FramePass<[key: number]>;
  /**
   * Fills the next frame with waiting parts that have no result, and returns how many. To take
   * each only once, it marks them with a key that must be negative, and new each time.
   */
  gather: FramePass<[cursor: number, end: number, key: number, mark: number]>;
  /** Replaces waiting parts by their results for as long as those are known. It returns the new cursor. */
  takeResults: FramePass<[cursor: number, end: number, key: number]>;
}

/** Lanes of the quarters of two nodes, which make the node that straddles them. */
const SIDE_BY_SIDE = [1, 4, 3, 6];
const ONE_ABOVE_THE_OTHER = [2, 3, 4, 5];
/** The places of a node's own quarters among its nine parts. */
const CORNERS = [0, 2, 6, 8];

/** Builds a kernel whose first two parameters give a frame. The places in it are byte addresses. */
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

  constructor(
    readonly area: ThreadArea,
    furtherParameters = 0,
  ) {
    super(2 + furtherParameters);
  }

  forEachNode(writeBody: (node: Scalar, cursor: Scalar) => void): void {
    this.forEachWord(this.nodeCount, (cursor) =>
      writeBody(this.keep(addressOf(i32.load(i32.add(this.frame, cursor), 0))), cursor),
    );
  }

  partsAt(cursor: Scalar, partsPerNode: number): Scalar {
    return this.keep(i32.add(this.parts, i32.multiply(cursor, partsPerNode)));
  }

  request(quarters: Vector, target: Scalar): void {
    const { requested, area } = this;
    const [wanted, address] = [this.keep(quarters), this.keep(target)];
    this.emit(
      v128.store(i32.shiftLeft(requested, 2), 4 * area.quarters, wanted),
      i32.store(requested, 4 * area.targets, address),
      i32.store(address, 0, i32.constant(EMPTY)),
      requested.set(i32.add(requested, addressOf(v128.anyBits(wanted)))),
    );
    this.result = i32.shiftRight(requested, 2);
  }

  /** Brings every node's quarters into the cache. It uses the room for requests. */
  prefetchQuarters(): void {
    const { area } = this;
    this.forEachNode((node, cursor) =>
      this.emit(v128.store(addressOf(cursor), 4 * area.quarters, v128.load(node, 0))),
    );
    prefetch(this, area, i32.multiply(this.nodeCount, 4), (cursor) =>
      addressOf(i32.load(cursor, 4 * area.quarters)),
    );
  }

  /** The address of the part at a waiting place. */
  waitingPart(cursor: Scalar): Scalar {
    return this.keep(i32.add(this.frame, i32.load(i32.add(this.waiting, addressOf(cursor)), 0)));
  }

  memoOf(node: Scalar): { result: Scalar; key: Scalar } {
    const memo = this.keep(i64.atomicLoad(addressOf(node), 4 * RESULT));
    return { result: i64.lowHalf(memo), key: i64.highHalf(memo) };
  }

  increment(counter: Local<"i32">, by: Scalar | number): void {
    this.emit(counter.set(i32.add(counter, by)));
  }
}

function buildSplit(area: ThreadArea): FunctionBuilder {
  const code = new FrameCode(area);
  code.prefetchQuarters();
  code.forEachNode((node, cursor) => {
    const parts = code.partsAt(cursor, FIRST_ROUND_PARTS);
    const [nw, ne, sw, se] = CORNERS.map((part, quadrant) => {
      const quarter = code.keep(i32.load(node, 4 * quadrant));
      code.emit(i32.store(parts, 4 * part, quarter));
      return code.keep(v128.load(addressOf(quarter), 0));
    });
    const north = code.keep(v128.shuffle(nw, ne, SIDE_BY_SIDE));
    const south = code.keep(v128.shuffle(sw, se, SIDE_BY_SIDE));
    const request = (part: number, quarters: Vector): void =>
      code.request(quarters, i32.add(parts, 4 * part));
    request(1, north);
    request(3, v128.shuffle(nw, sw, ONE_ABOVE_THE_OTHER));
    request(4, v128.shuffle(north, south, ONE_ABOVE_THE_OTHER));
    request(5, v128.shuffle(ne, se, ONE_ABOVE_THE_OTHER));
    request(7, south);
  });
  return code;
}

/** In this pass and the next, a node's new parts overwrite only old ones that have already been read. */
function buildRegroup(area: ThreadArea): FunctionBuilder {
  const code = new FrameCode(area);
  code.forEachWord(code.nodeCount, (cursor) => {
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

function buildJoinParts(area: ThreadArea): FunctionBuilder {
  const code = new FrameCode(area);
  code.forEachWord(code.nodeCount, (cursor) =>
    code.request(v128.load(code.partsAt(cursor, SECOND_ROUND_PARTS), 0), code.partsAt(cursor, 1)),
  );
  return code;
}

function buildRequestLeaves(area: ThreadArea): FunctionBuilder {
  const code = new FrameCode(area);
  code.prefetchQuarters();
  code.forEachNode((node, cursor) => code.request(v128.load(node, 0), code.partsAt(cursor, 1)));
  return code;
}

function buildTakeMiddles({ quarters }: ThreadArea): FunctionBuilder {
  const code = new FunctionBuilder(1);
  code.forEach(i32.multiply(code.parameters[0], VECTOR_BYTES), VECTOR_BYTES, (request) => {
    for (let quadrant = 0; quadrant <= SOUTH_EAST; quadrant++) {
      const offset = 4 * (quarters + quadrant);
      const innermost = i32.load(addressOf(i32.load(request, offset)), 4 * (SOUTH_EAST - quadrant));
      code.emit(i32.store(request, offset, innermost));
    }
  });
  return code;
}

function buildDeliver({ targets, ids }: ThreadArea): FunctionBuilder {
  const code = new FunctionBuilder(1);
  code.forEachWord(code.parameters[0], (cursor) =>
    code.emit(i32.store(i32.load(cursor, 4 * targets), 0, i32.load(cursor, 4 * ids))),
  );
  return code;
}

/** The helper thread lists each node's parts from the last, and so works from the opposite corner. */
function buildRecall(area: ThreadArea, partsPerNode: number): FunctionBuilder {
  const code = new FrameCode(area, 1);
  const [wantedKey] = code.rest;
  const next = code.keep(code.waiting);
  code.forEachWord(code.nodeCount, (cursor) => {
    const parts = code.partsAt(cursor, partsPerNode);
    const place = code.keep(i32.subtract(parts, code.frame));
    for (let turn = 0; turn < partsPerNode; turn++) {
      const offset = 4 * (area === HELPER_AREA ? partsPerNode - 1 - turn : turn);
      const part = code.keep(i32.load(parts, offset));
      const { result, key } = code.memoOf(part);
      // The empty node has no key, but its result field is empty too.
      const isUnknown = code.keep(i32.and(i32.notEqual(key, wantedKey), i32.notEqual(part, EMPTY)));
      code.emit(
        i32.store(parts, offset, i32.select(isUnknown, part, result)),
        i32.store(next, 0, i32.add(place, offset)),
      );
      code.increment(next, addressOf(isUnknown));
    }
  });
  code.result = i32.shiftRight(i32.subtract(next, code.waiting), 2);
  return code;
}

function buildRemember(area: ThreadArea): FunctionBuilder {
  const code = new FrameCode(area, 1);
  const [key] = code.rest;
  const storeAll = (store: typeof i64.store): void =>
    code.forEachNode((node, cursor) =>
      code.emit(store(node, 4 * RESULT, i64.fromHalves(key, i32.load(code.partsAt(cursor, 1), 0)))),
    );
  code.when(
    loadWord(IS_SHARED),
    () => storeAll(i64.atomicStore),
    () => storeAll(i64.store),
  );
  return code;
}

function buildGather(area: ThreadArea): FunctionBuilder {
  const code = new FrameCode(area, 4);
  const [cursor, end, key, mark] = code.rest;
  const nextFrame = code.hoist(i32.add(code.waiting, i32.subtract(code.waiting, code.parts)));
  const count = code.keep(i32.constant(0));
  code.loopWhile(i32.and(i32.lessThan(cursor, end), i32.lessThan(count, MAX_FRAME_NODES)), () => {
    const part = code.keep(i32.load(code.waitingPart(cursor), 0));
    const keyAddress = code.keep(addressOf(i32.add(part, RESULT_KEY)));
    const oldKey = code.keep(i32.load(keyAddress, 0));
    const isNew = code.keep(i32.and(i32.notEqual(oldKey, key), i32.notEqual(oldKey, mark)));
    code.emit(
      i32.store(i32.select(isNew, keyAddress, i32.constant(4 * area.discarded)), 0, mark),
      i32.store(i32.add(nextFrame, addressOf(count)), 0, part),
    );
    code.increment(count, isNew);
    code.increment(cursor, 1);
  });
  code.result = count;
  return code;
}

function buildTakeResults(area: ThreadArea): FunctionBuilder {
  const code = new FrameCode(area, 3);
  const [cursor, end, wantedKey] = code.rest;
  code.loopWhile(i32.lessThan(cursor, end), () => {
    const place = code.waitingPart(cursor);
    const { result, key } = code.memoOf(i32.load(place, 0));
    code.when(
      i32.equal(key, wantedKey),
      () => code.emit(i32.store(place, 0, result), cursor.set(i32.add(cursor, 1))),
      () => code.emit(end.set(cursor)),
    );
  });
  code.result = cursor;
  return code;
}

const BUILDERS: Record<keyof FrameKernels, (area: ThreadArea) => FunctionBuilder> = {
  split: buildSplit,
  regroup: buildRegroup,
  joinParts: buildJoinParts,
  requestLeaves: buildRequestLeaves,
  takeMiddles: buildTakeMiddles,
  internBranches: (area) => buildInternBatch(area, false),
  internLeaves: (area) => buildInternBatch(area, true),
  deliver: buildDeliver,
  recallNine: (area) => buildRecall(area, FIRST_ROUND_PARTS),
  recallFour: (area) => buildRecall(area, SECOND_ROUND_PARTS),
  remember: buildRemember,
  gather: buildGather,
  takeResults: buildTakeResults,
};

/** Returns a function that links a thread's kernels to a memory, once for each memory. */
export function frameKernelsFor(area: ThreadArea): (memory: WebAssembly.Memory) => FrameKernels {
  const lazyKernels = Object.entries(BUILDERS).map(([name, build]) => ({
    name,
    kernel: new LazyKernel(() => build(area)),
  }));
  const linked = new WeakMap<WebAssembly.Memory, unknown>();
  return (memory) => {
    if (!linked.has(memory))
      linked.set(
        memory,
        Object.fromEntries(lazyKernels.map(({ name, kernel }) => [name, kernel.on(memory)])),
      );
    return linked.get(memory) as FrameKernels;
  };
}
