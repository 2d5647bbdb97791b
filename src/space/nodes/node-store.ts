import { MemoryLimitError } from "../../errors.ts";
import { createMemory, PAGE_BYTES } from "../../platform/memory.ts";
import type { Work } from "../../platform/work.ts";
import {
  BRANCH_TAG,
  CHECK_BITS,
  DRAFT_BRANCH,
  EMPTY,
  FIRST_SLOT,
  HELPER_AREA,
  LENT,
  LENT_SLOTS,
  NORTH_EAST,
  NORTH_WEST,
  type NodeId,
  OWNER_AREA,
  SLOT_BYTES,
  SLOT_WORDS,
  SOUTH_EAST,
  SOUTH_WEST,
  TABLE,
  TAGS,
  UNFILLED_TAG,
} from "./node-layout.ts";
import { NO_ROOM } from "./node-table.ts";
import {
  clearWords,
  type InternOne,
  indexNodes,
  internBranch,
  internLeaf,
} from "./table-kernels.ts";

/** 32-bit WebAssembly addresses 4 GB, which has to hold the table too. */
const MAX_CAPACITY = 96 * 2 ** 20;
const MAX_TABLE_LOAD = 0.75;
/** This and each doubling of it exactly fill a hash table whose size is a power of two. */
export const MIN_CAPACITY = 8192 * MAX_TABLE_LOAD;
/** A slot, its tag, and a byte for the collector's marks and queues. */
const BYTES_PER_SLOT = SLOT_BYTES + 2;
const ENTRIES_CLEARED_AT_ONCE = 1 << 19;
const CACHE_LINE_BYTES = 64;

function tableSizeFor(capacity: number): number {
  return 2 ** Math.ceil(Math.log2(capacity / MAX_TABLE_LOAD));
}

export function bytesForCapacity(capacity: number): number {
  return capacity * BYTES_PER_SLOT + tableSizeFor(capacity) * 4;
}

/** The most slots that fit in `bytes`, with their table. */
export function capacityForBytes(bytes: number): number {
  let best = 0;
  for (let size = 1024; size * 4 < bytes; size *= 2) {
    best = Math.max(best, Math.min(size * MAX_TABLE_LOAD, (bytes - size * 4) / BYTES_PER_SLOT));
  }
  return Math.min(Math.floor(best), MAX_CAPACITY);
}

/**
 * Hash-consed nodes in one WebAssembly memory, where kernels can read them in place.
 *
 * node-layout.ts describes the memory, and node-table.ts the table that finds nodes.
 *
 * Any call that adds a node may grow the memory and replace the typed arrays, so read them from
 * the store again after one. Ids stay valid: only a collection moves nodes.
 */
export class NodeStore {
  memory = createMemory(1);
  words = new Int32Array(0);
  floats = new Float64Array(0);
  tags = new Uint8Array(0);
  capacity = 0;

  /** The words at which the table starts and ends. */
  private tableStart = 0;
  private tableEnd = 0;
  private internBranch!: InternOne;
  private internLeaf!: InternOne;

  /** `makeRoom` must raise the capacity or throw. */
  constructor(private readonly makeRoom: () => void) {
    this.refreshViews();
    this.resetTo(FIRST_SLOT);
    this.resize(MIN_CAPACITY);
  }

  /** Slots in use. The next node goes here. */
  get used(): number {
    return this.words[OWNER_AREA.used];
  }

  /** Frees every slot from this one on, and any that the helper thread has been lent. */
  resetTo(slot: number): void {
    const { words } = this;
    words[OWNER_AREA.used] = slot;
    words[LENT] = words[HELPER_AREA.used] = words[HELPER_AREA.limit] = 0;
  }

  /** Sets more slots aside for the helper thread, if it has taken the last ones and there are plenty. */
  lendSlots(): void {
    const { words, used } = this;
    if (Atomics.load(words, LENT) !== 0 || used + 2 * LENT_SLOTS > this.capacity) return;
    this.tags.fill(UNFILLED_TAG, used, used + LENT_SLOTS);
    words[OWNER_AREA.used] += LENT_SLOTS;
    Atomics.store(words, LENT, used);
  }

  /** The id of the branch with these four children, which is added if it is new. */
  join(nw: NodeId, ne: NodeId, sw: NodeId, se: NodeId): NodeId {
    if ((nw | ne | sw | se) === EMPTY) return EMPTY;
    const { words } = this;
    words[DRAFT_BRANCH + NORTH_WEST] = nw;
    words[DRAFT_BRANCH + NORTH_EAST] = ne;
    words[DRAFT_BRANCH + SOUTH_WEST] = sw;
    words[DRAFT_BRANCH + SOUTH_EAST] = se;
    const node = this.internBranch(BRANCH_TAG);
    if (node !== NO_ROOM) return node;
    this.makeRoom();
    return this.join(nw, ne, sw, se);
  }

  /** The id of the leaf that has been composed at `DRAFT_LEAF`, which is added if it is new. */
  internDraft(tag: number): NodeId {
    const leaf = this.internLeaf(tag);
    if (leaf !== NO_ROOM) return leaf;
    this.makeRoom();
    return this.internDraft(tag);
  }

  /**
   * Makes sure of some words after the table, and returns the first. They are for whoever asked last,
   * and are lost when the capacity changes.
   */
  workArea(wordCount: number): number {
    if (this.words.length < this.tableEnd + wordCount) {
      this.allocate(() => this.growTo(4 * (this.tableEnd + wordCount)));
      this.refreshViews();
    }
    return this.tableEnd;
  }

  /**
   * Changes the capacity and leaves the table unusable: `reindex` must run to its end before the
   * next node is added. If the host has no memory to give, this throws and nothing has changed.
   */
  resize(capacity: number): void {
    const { used } = this;
    const tableSize = tableSizeFor(capacity);
    const [oldTags, tags] = [this.capacity * SLOT_BYTES, capacity * SLOT_BYTES];
    const table = CACHE_LINE_BYTES * Math.ceil((tags + capacity) / CACHE_LINE_BYTES);
    const end = table + 4 * tableSize;
    if (capacity >= this.capacity) {
      this.allocate(() => this.growTo(end));
      new Uint8Array(this.memory.buffer).copyWithin(tags, oldTags, oldTags + used);
    } else {
      // A WebAssembly memory cannot shrink, so the nodes move to a smaller one.
      this.memory = this.allocate(() => createMemory(Math.ceil(end / PAGE_BYTES)));
      new Int32Array(this.memory.buffer).set(this.words.subarray(0, used * SLOT_WORDS));
      new Uint8Array(this.memory.buffer).set(this.tags.subarray(0, used), tags);
    }
    this.capacity = capacity;
    this.tableStart = table / 4;
    this.tableEnd = end / 4;
    this.refreshViews();
    this.words[OWNER_AREA.limit] = capacity;
    this.words[TAGS] = tags;
    this.words[TABLE] = table;
    this.words[CHECK_BITS] = Math.clz32(tableSize) + 1;
    this.internBranch = internBranch.on(this.memory);
    this.internLeaf = internLeaf.on(this.memory);
  }

  /** Rebuilds the table from the nodes, pausing often. */
  *reindex(): Work {
    const { memory, tableEnd, used } = this;
    for (let start = this.tableStart; start < tableEnd; start += ENTRIES_CLEARED_AT_ONCE) {
      clearWords.on(memory)(start, Math.min(ENTRIES_CLEARED_AT_ONCE, tableEnd - start));
      yield;
    }
    const index = indexNodes.on(memory);
    for (let slot = FIRST_SLOT; slot < used; slot = index(slot)) yield;
  }

  private refreshViews(): void {
    const { buffer } = this.memory;
    this.words = new Int32Array(buffer);
    this.floats = new Float64Array(buffer);
    this.tags = new Uint8Array(buffer, this.capacity * SLOT_BYTES, this.capacity);
  }

  private growTo(bytes: number): void {
    const missingBytes = bytes - this.memory.buffer.byteLength;
    if (missingBytes > 0) this.memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
  }

  private allocate<Result>(allocation: () => Result): Result {
    try {
      return allocation();
    } catch (error) {
      if (error instanceof RangeError) throw new MemoryLimitError(bytesForCapacity(this.capacity));
      throw error;
    }
  }
}
