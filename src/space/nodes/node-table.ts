/*
 * The hash table that finds a node by its contents, as WebAssembly. See node-layout.ts.
 *
 * It is open-addressed, in groups of eight entries that are compared at once. The high bits of a hash
 * choose the group where probing starts. An entry is a slot number above the hash's remaining low
 * bits, called its check, which reject nearly every wrong candidate without reading its node. A free
 * entry is 0, and follows those that are in use in its group.
 *
 * Two threads may add nodes at once. Each writes a node into slots of its own, and then claims the first
 * free entry atomically. If it loses that entry, it looks at the group again, and uses the slots later.
 */
import type { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  addressOf,
  i32,
  i64,
  type Local,
  loadWord,
  type Scalar,
  storeWord,
  VECTOR_BYTES,
  type Vector,
  v128,
} from "../../platform/wasm/instructions.ts";
import {
  BRANCH_TAG,
  CHECK_BITS,
  EMPTY,
  IS_SHARED,
  SLOT_BYTES,
  SLOT_SHIFT,
  TABLE,
  TAG_SLOTS_MASK,
  TAGS,
  type ThreadArea,
  UNFILLED_TAG,
} from "./node-layout.ts";

/** What a look-up gives for a new node when the store is full. */
export const NO_ROOM = -1;

const GROUP_ENTRIES = 8;
const GROUP_BYTES = 4 * GROUP_ENTRIES;
const MULTIPLIER = [0x9e3779b9, 0x7f4a7c15] as const;

/** The contents of a node at a byte address. `tag` is given for a leaf, and not for a branch. */
export interface Contents {
  readonly address: Scalar;
  readonly tag?: Scalar;
}

export const slotsOfLeaf = (tag: Scalar): Scalar => i32.and(tag, TAG_SLOTS_MASK);

/** Reads some addresses in a tight loop, so that their cache misses overlap. WebAssembly has no prefetch. */
export function prefetch(
  code: FunctionBuilder,
  area: ThreadArea,
  count: Scalar,
  address: (cursor: Scalar) => Scalar,
): void {
  const sum = code.keep(i32.constant(0));
  code.forEachWord(count, (cursor) =>
    code.emit(sum.set(i32.or(sum, i32.loadByte(address(cursor), 0)))),
  );
  code.emit(storeWord(area.discarded, sum));
}

/** Writes the table's operations into a kernel. */
export class NodeTable {
  private readonly table: Scalar;
  private readonly checkBits: Scalar;
  private readonly checkMask: Scalar;
  private readonly checkMasks: Vector;

  constructor(
    private readonly code: FunctionBuilder,
    private readonly area: ThreadArea,
  ) {
    this.table = code.keep(loadWord(TABLE));
    this.checkBits = code.keep(loadWord(CHECK_BITS));
    this.checkMask = code.hoist(i32.subtract(i32.shiftLeft(i32.constant(1), this.checkBits), 1));
    this.checkMasks = code.hoist(v128.splat(this.checkMask));
  }

  /** The lowest bit tells branches from leaves, so that a look-up never confuses the two. */
  hashOf({ address, tag }: Contents): Scalar {
    const { code } = this;
    const multiplier = i64.fromHalves(...MULTIPLIER);
    const hash = code.keep(i64.fromHalves(0, 0));
    const absorb = (start: Scalar, offsets: number[]): void => {
      for (const offset of offsets) {
        const folded = i64.xor(hash, i64.shiftRight(hash, 32));
        code.emit(hash.set(i64.multiply(i64.add(folded, i64.load(start, offset)), multiplier)));
      }
    };
    if (!tag) {
      absorb(address, [0, 8]);
      return code.keep(i32.or(i64.highHalf(hash), 1));
    }
    this.forEachSlot(tag, (offset) => absorb(code.keep(i32.add(address, offset)), [0, 8, 16, 24]));
    const mixed = i64.multiply(i64.xor(hash, i64.shiftRight(hash, 32)), multiplier);
    return code.keep(i32.and(i64.highHalf(mixed), ~1));
  }

  /** The address of the group where probing for a hash starts. */
  groupFor(hash: Scalar): Scalar {
    const entry = i32.and(i32.shiftRight(hash, this.checkBits), -GROUP_ENTRIES);
    return i32.add(this.table, addressOf(entry));
  }

  /** The likeliest node for a hash, or the empty one. It takes no branch, and may be wrong. */
  guess(hash: Scalar): Scalar {
    const entries = this.entriesAt(this.code.keep(this.groupFor(hash)));
    const [low, high] = this.matches(entries, hash).map((isMatch, half) =>
      v128.and(isMatch, entries[half]),
    );
    return this.nodeOf(this.code.foldLanes(v128.max(low, high), v128.max));
  }

  /** 1 if a node does not have these contents, or else 0. It must be of their kind, or empty. */
  differs(node: Scalar, contents: Contents): Scalar {
    const differs = this.wordsDiffer(node, contents);
    const { tag } = contents;
    return tag
      ? i32.or(differs, i32.notEqual(i32.loadByte(this.tagAddress(node), 0), tag))
      : differs;
  }

  tagAddress(node: Scalar): Scalar {
    return i32.add(loadWord(TAGS), i32.shiftRight(node, SLOT_SHIFT));
  }

  /** The id of the node with these contents, which is added if it is new, or else `NO_ROOM`. */
  intern(contents: Contents, hash: Scalar): Scalar {
    const { code } = this;
    const node = code.keep(i32.constant(EMPTY));
    const group = code.keep(this.groupFor(hash));
    code.when(this.wordsDiffer(node, contents), () => {
      code.loopWhile(i32.equal(node, EMPTY), () => {
        const entries = this.entriesAt(group);
        const free = this.freeAmong(entries);
        const likely = code.keep(i32.and(bitsOf(this.matches(entries, hash)), i32.xor(free, -1)));
        code.loopWhile(likely, () => {
          const candidate = this.nodeOf(i32.load(firstOf(group, likely), 0));
          code.when(
            this.differs(candidate, contents),
            () => code.emit(likely.set(i32.and(likely, i32.subtract(likely, 1)))),
            () => code.emit(node.set(candidate), likely.set(i32.constant(0))),
          );
        });
        code.when(i32.equal(node, EMPTY), () =>
          code.when(
            free,
            () => this.add(contents, hash, firstOf(group, free), node),
            () => this.moveOn(group),
          ),
        );
      });
    });
    return node;
  }

  /** Enters a slot that is known not to be in the table. */
  enter(slot: Scalar, hash: Scalar): void {
    const { code } = this;
    const group = code.keep(this.groupFor(hash));
    const free = this.freeAmong(this.entriesAt(group));
    code.loopWhile(i32.equal(free, 0), () => {
      this.moveOn(group);
      code.emit(free.set(this.freeAmong(this.entriesAt(group))));
    });
    code.emit(i32.store(firstOf(group, free), 0, this.entryFor(slot, hash)));
  }

  /** Sets `node`, unless the other thread takes the entry first. */
  private add({ address, tag }: Contents, hash: Scalar, entry: Scalar, node: Local<"i32">): void {
    const { code, area } = this;
    const slot = code.keep(loadWord(area.used));
    const used = code.keep(i32.add(slot, tag ? slotsOfLeaf(tag) : 1));
    const added = code.keep(i32.shiftLeft(slot, SLOT_SHIFT));
    const forEachSlot = (writeBody: (offset: Scalar) => void): void =>
      tag ? this.forEachSlot(tag, writeBody) : writeBody(i32.constant(0));
    const writeContents = (offset: Scalar): void => {
      const [from, to] = [address, addressOf(added)].map((start) =>
        code.keep(i32.add(start, offset)),
      );
      code.emit(
        v128.store(to, 0, v128.load(from, 0)),
        v128.store(to, VECTOR_BYTES, tag ? v128.load(from, VECTOR_BYTES) : v128.zero()),
      );
    };
    const setTags = (value: Scalar): void =>
      forEachSlot((offset) =>
        code.emit(i32.storeByte(this.tagAddress(i32.add(added, i32.shiftRight(offset, 2))), value)),
      );
    code.when(
      i32.lessThan(loadWord(area.limit), used),
      () => code.emit(node.set(i32.constant(NO_ROOM))),
      () => {
        forEachSlot(writeContents);
        setTags(tag ?? i32.constant(BRANCH_TAG));
        const rival = code.keep(i32.constant(0));
        code.when(
          loadWord(IS_SHARED),
          () => code.emit(rival.set(i32.compareExchange(entry, rival, this.entryFor(slot, hash)))),
          () => code.emit(i32.store(entry, 0, this.entryFor(slot, hash))),
        );
        code.when(
          rival,
          () => setTags(i32.constant(UNFILLED_TAG)),
          () => code.emit(node.set(added), storeWord(area.used, used)),
        );
      },
    );
  }

  private wordsDiffer(node: Scalar, { address, tag }: Contents): Scalar {
    const { code } = this;
    const differenceAt = (offset: Scalar, half: number): Vector =>
      v128.xor(
        v128.load(i32.add(addressOf(node), offset), half),
        v128.load(i32.add(address, offset), half),
      );
    if (!tag) return v128.anyBits(differenceAt(i32.constant(0), 0));
    const differences = code.keep(v128.zero());
    this.forEachSlot(tag, (offset) => {
      const inSlot = v128.or(differenceAt(offset, 0), differenceAt(offset, VECTOR_BYTES));
      code.emit(differences.set(v128.or(differences, inSlot)));
    });
    return v128.anyBits(differences);
  }

  private forEachSlot(tag: Scalar, writeBody: (offset: Scalar) => void): void {
    this.code.forEach(i32.multiply(slotsOfLeaf(tag), SLOT_BYTES), SLOT_BYTES, writeBody);
  }

  private entriesAt(group: Scalar): Vector[] {
    return [0, VECTOR_BYTES].map((offset) => this.code.keep(v128.load(group, offset)));
  }

  private matches(entries: Vector[], hash: Scalar): Vector[] {
    const check = this.code.keep(v128.splat(i32.and(hash, this.checkMask)));
    return entries.map((half) => v128.equal(v128.and(half, this.checkMasks), check));
  }

  private freeAmong(entries: Vector[]): Local<"i32"> {
    return this.code.keep(bitsOf(entries.map((half) => v128.equal(half, v128.zero()))));
  }

  private moveOn(group: Local<"i32">): void {
    const tableBytes = i32.shiftLeft(
      i32.constant(4),
      i32.subtract(i32.constant(32), this.checkBits),
    );
    const next = i32.add(i32.subtract(group, this.table), GROUP_BYTES);
    this.code.emit(group.set(i32.add(this.table, i32.and(next, i32.subtract(tableBytes, 1)))));
  }

  private entryFor(slot: Scalar, hash: Scalar): Scalar {
    return i32.or(i32.shiftLeft(slot, this.checkBits), i32.and(hash, this.checkMask));
  }

  private nodeOf(entry: Scalar): Scalar {
    return this.code.keep(i32.shiftLeft(i32.shiftRight(entry, this.checkBits), SLOT_SHIFT));
  }
}

/** A bit for each entry of a group, from a mask for each half of it. */
function bitsOf([low, high]: Vector[]): Scalar {
  return i32.or(v128.laneSigns(low), i32.shiftLeft(v128.laneSigns(high), GROUP_ENTRIES / 2));
}

/** The address of the first entry of a group whose bit is set. */
function firstOf(group: Scalar, bits: Scalar): Scalar {
  return i32.add(group, addressOf(i32.trailingZeros(bits)));
}
