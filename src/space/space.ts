import { MemoryLimitError } from "../errors.ts";
import { runUntil, type Work } from "../platform/work.ts";
import { GarbageCollection, type NodeHolder } from "./nodes/collector.ts";
import { bytesForCapacity, capacityForBytes, MIN_CAPACITY, NodeStore } from "./nodes/node-store.ts";

/** A collection keeps HashLife's memos up to this share of the store. */
const MEMO_SHARE = 0.6;
/** If reachable nodes fill more than this share, a run would do little but collect garbage. */
const NEARLY_FULL_SHARE = 0.75;
/** If they fill more than this share, any trees that can be kept elsewhere should be. */
const CROWDED_SHARE = 0.25;
/**
 * Each growth rebuilds the hash table, so below this capacity the store grows by a larger factor.
 */
const SMALL_CAPACITY = 2 ** 19;
const SMALL_GROWTH = 8;
/** Garbage grows the store freely up to this many slots, and so to 15 MB. */
const MIN_SLOTS_TO_COLLECT = 200_000;

/**
 * The nodes of any number of trees, and the memory budget that they share with the engines.
 *
 * Adding a node never collects garbage: the store grows, or throws a `MemoryLimitError` at the
 * budget. Nodes move only in `build`, `reserveBytes`, `collect`, `collectIfGrown` and the
 * methods that start maintenance, so across those a node must be kept in a `Root` or another `NodeHolder`.
 *
 * Growth and collection are together called maintenance. It runs in slices, and no tree may be read
 * until `runMaintenance` has finished it.
 */
export class Space {
  readonly store = new NodeStore(() => this.growNow());
  readonly holders = new Set<NodeHolder>();
  /** How many collections have run. */
  collections = 0;
  /**
   * Called in a collection that finds the store crowded. It may read nodes and suspend roots, but not
   * add nodes, and returns whether it let any go.
   */
  onCrowded: (() => boolean) | undefined;

  private reservedBytes = 0;
  private reachableSlots = 0;
  private slotsAfterCollecting = 0;
  private maintenance: Work | undefined;

  constructor(public limitBytes: number) {}

  /** Whether maintenance is under way, so that the next use of a tree would have to finish it. */
  get isBusy(): boolean {
    return this.maintenance !== undefined;
  }

  /** Whether the last collection left too little room to go on. */
  get isNearlyFull(): boolean {
    return this.reachableSlots > this.maxCapacity * NEARLY_FULL_SHARE;
  }

  /**
   * Runs an operation that adds nodes. If they don't fit, collects and runs it again, so it must
   * take its trees from roots and change nothing until it has succeeded.
   */
  build<Result>(operation: () => Result): Result {
    this.runMaintenance();
    try {
      return operation();
    } catch (error) {
      if (!(error instanceof MemoryLimitError)) throw error;
      this.collect();
      return operation();
    }
  }

  /** Frees every node that no holder needs. */
  collect(): void {
    this.runMaintenance();
    this.maintenance = this.collectKeeping(0);
    this.runMaintenance();
  }

  /** Starts a collection before one is needed, so that the store need not grow. */
  startCollection(): void {
    this.runMaintenance();
    this.maintenance = this.collectKeeping(this.store.capacity * MEMO_SHARE);
  }

  /**
   * Collects before there is a need, if the nodes have doubled since it last did. A loop that calls this
   * between small jobs keeps the store small.
   */
  collectIfGrown(): void {
    if (this.startCollectionIfGrown()) this.runMaintenance();
  }

  /** The same for a caller that runs maintenance in slices. Returns whether it started one. */
  startCollectionIfGrown(): boolean {
    const { used, capacity } = this.store;
    if (used <= Math.max(MIN_SLOTS_TO_COLLECT, capacity / 2, 2 * this.slotsAfterCollecting))
      return false;
    this.startCollection();
    return true;
  }

  /** Starts to make room, by growing if the budget allows or else by collecting. */
  startMakingRoom(): void {
    this.runMaintenance();
    this.reachableSlots = 0;
    this.maintenance = this.grow()
      ? this.store.reindex()
      : this.collectKeeping(this.store.capacity * MEMO_SHARE);
  }

  /** Continues any maintenance until the deadline, and returns whether none is left. */
  runMaintenance(deadline = Number.POSITIVE_INFINITY): boolean {
    if (this.maintenance && runUntil(this.maintenance, deadline).isDone)
      this.maintenance = undefined;
    return !this.isBusy;
  }

  /**
   * Takes bytes from the budget for an engine's working state, shrinking the store if need be.
   * `spareSlots` more nodes must still fit afterwards, so that the state can be saved as a tree.
   */
  reserveBytes(bytes: number, spareSlots: number): boolean {
    this.runMaintenance();
    const { store } = this;
    const capacity = capacityForBytes(this.limitBytes - this.reservedBytes - bytes);
    const fits = (): boolean => capacity >= Math.max(store.used + spareSlots, MIN_CAPACITY);
    if (!fits() && capacity >= spareSlots) this.collect();
    if (!fits()) return false;
    if (capacity < store.capacity) {
      store.resize(Math.max(store.used, MIN_CAPACITY));
      this.maintenance = store.reindex();
    }
    this.reservedBytes += bytes;
    return true;
  }

  /** Changes the budget. If it is lower, the store shrinks as far towards it as the cells allow. */
  setLimit(bytes: number): void {
    this.limitBytes = bytes;
    if (this.bytesInUse > bytes) this.reserveBytes(0, 0);
  }

  /** Returns bytes that `reserveBytes` took. */
  releaseBytes(bytes: number): void {
    this.reservedBytes -= bytes;
  }

  get bytesInUse(): number {
    return bytesForCapacity(this.store.capacity) + this.reservedBytes;
  }

  private get maxCapacity(): number {
    return capacityForBytes(this.limitBytes - this.reservedBytes);
  }

  private grow(): boolean {
    const { store } = this;
    for (let factor = store.capacity < SMALL_CAPACITY ? SMALL_GROWTH : 2; factor > 1; factor /= 2) {
      const capacity = Math.min(store.capacity * factor, this.maxCapacity);
      if (capacity <= store.capacity) return false;
      try {
        store.resize(capacity);
        return true;
      } catch (error) {
        if (!(error instanceof MemoryLimitError)) throw error;
      }
    }
    // The host has less memory than the budget, as phones often do, so lower the budget to match.
    this.limitBytes = this.bytesInUse;
    return false;
  }

  private growNow(): void {
    if (!this.grow()) throw new MemoryLimitError(this.limitBytes);
    this.maintenance = this.store.reindex();
    this.runMaintenance();
  }

  private *collectKeeping(quota: number): Work {
    do {
      const collection = new GarbageCollection(this.store, this.holders);
      yield* collection.run(quota);
      this.reachableSlots = collection.reachableSlots;
    } while (this.reachableSlots > this.maxCapacity * CROWDED_SHARE && this.onCrowded?.());
    this.collections++;
    this.slotsAfterCollecting = this.store.used;
    yield* this.store.reindex();
  }
}
