import type { Work } from "../../platform/work.ts";
import { countBits } from "../bits.ts";
import {
  BRANCH_TAG,
  EMPTY,
  FIRST_SLOT,
  type NodeId,
  RESULT,
  RESULT_KEY,
  SLOT_SHIFT,
  SLOT_WORDS,
  TAG_SLOTS_MASK,
} from "./node-layout.ts";
import type { NodeStore } from "./node-store.ts";

/** Anything that keeps node ids across a collection. */
export interface NodeHolder {
  /** Replaces every id held with `update(id)`. */
  updateNodes(update: (node: NodeId) => NodeId): void;
}

const SLOTS_AT_ONCE = 1 << 14;

/**
 * One mark-and-compact collection. Survivors slide down in their original order, so allocation
 * stays a pointer bump and nodes that were made together stay together.
 *
 * A survivor's new slot is the number of marked slots before it. That comes from the mark bits and
 * a running count per 32 slots, so no forwarding address is stored.
 */
export class GarbageCollection {
  /** The slots that are reachable from the holders, not counting HashLife's memos. */
  reachableSlots = 0;

  private readonly marks: Int32Array;
  private readonly markedBefore: Int32Array;
  private readonly pending: NodeId[] = [];
  private marked = FIRST_SLOT;

  constructor(
    private readonly store: NodeStore,
    private readonly holders: ReadonlySet<NodeHolder>,
  ) {
    this.marks = new Int32Array((store.used >> 5) + 1);
    this.markedBefore = new Int32Array(this.marks.length);
    this.marks.fill(-1, 0, FIRST_SLOT >> 5);
  }

  /**
   * Collects, pausing often, and leaves the store to be reindexed. HashLife's memos are kept too
   * while the survivors number under `quota` slots.
   */
  *run(quota: number): Work {
    const { store } = this;
    this.updateHolders((node) => {
      this.pending.push(node);
      return node;
    });
    while (this.markPending()) yield;
    this.reachableSlots = this.marked;

    for (let start = FIRST_SLOT; start < store.used && this.marked < quota; ) {
      const end = Math.min(start + SLOTS_AT_ONCE, store.used);
      this.markResults(start, end, quota);
      start = end;
      yield;
    }

    let total = 0;
    for (let group = 0; group < this.marks.length; group++) {
      this.markedBefore[group] = total;
      total += countBits(this.marks[group]);
    }
    for (let start = FIRST_SLOT; start < store.used; start += SLOTS_AT_ONCE) {
      this.slide(start, Math.min(start + SLOTS_AT_ONCE, store.used));
      yield;
    }
    this.updateHolders((node) => this.forward(node));
    store.resetTo(total);
  }

  private updateHolders(update: (node: NodeId) => NodeId): void {
    for (const holder of this.holders) holder.updateNodes(update);
  }

  private isMarked(slot: number): boolean {
    return (this.marks[slot >> 5] & (1 << slot)) !== 0;
  }

  /** Marks some of the pending nodes and what they contain. Returns whether any are left. */
  private markPending(): boolean {
    const { marks, pending } = this;
    const { words, tags } = this.store;
    for (let budget = SLOTS_AT_ONCE; budget > 0; budget--) {
      const node = pending.pop();
      if (node === undefined) return false;
      const slot = node >> SLOT_SHIFT;
      if (this.isMarked(slot)) continue;
      const slots = tags[slot] & TAG_SLOTS_MASK || 1;
      for (let part = slot; part < slot + slots; part++) marks[part >> 5] |= 1 << part;
      this.marked += slots;
      if (tags[slot] !== BRANCH_TAG) continue;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const child = words[node + quadrant];
        if (!this.isMarked(child >> SLOT_SHIFT)) pending.push(child);
      }
    }
    return true;
  }

  /**
   * Marks the memoised results of marked nodes. A result is nearly always made after its node, so
   * one pass in slot order also reaches the results of results.
   */
  private markResults(start: number, end: number, quota: number): void {
    const { words, tags } = this.store;
    for (let slot = start; slot < end && this.marked < quota; slot++) {
      if (!this.isMarked(slot) || tags[slot] !== BRANCH_TAG) continue;
      this.pending.push(words[(slot << SLOT_SHIFT) + RESULT]);
      while (this.markPending());
    }
  }

  private forward(node: NodeId): NodeId {
    const slot = node >> SLOT_SHIFT;
    const earlierInGroup = this.marks[slot >> 5] & ~(-1 << slot);
    return (this.markedBefore[slot >> 5] + countBits(earlierInGroup)) << SLOT_SHIFT;
  }

  private slide(start: number, end: number): void {
    const { words, tags } = this.store;
    for (let slot = start; slot < end; slot++) {
      if (!this.isMarked(slot)) continue;
      const from = slot << SLOT_SHIFT;
      const to = this.forward(from);
      const tag = tags[slot];
      tags[to >> SLOT_SHIFT] = tag;
      for (let word = 0; word < SLOT_WORDS; word++) words[to + word] = words[from + word];
      if (tag !== BRANCH_TAG) continue;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        words[to + quadrant] = this.forward(words[to + quadrant]);
      }
      const result = words[to + RESULT];
      const survives = this.isMarked(result >> SLOT_SHIFT);
      words[to + RESULT] = survives ? this.forward(result) : EMPTY;
      if (!survives) words[to + RESULT_KEY] = 0;
    }
  }
}
