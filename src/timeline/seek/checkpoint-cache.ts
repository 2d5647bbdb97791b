import { MemoryLimitError } from "../../errors.ts";
import { MEGABYTE } from "../../limits.ts";
import type { Rule } from "../../rules/rule.ts";
import { SLOT_BYTES } from "../../space/nodes/node-layout.ts";
import type { Space } from "../../space/space.ts";
import { Root } from "../../space/tree.ts";
import type { Board } from "../../universe/board.ts";
import type { ChainLink } from "../model/chain.ts";
import { countUpTo } from "../model/generations.ts";
import type { RunStart } from "../model/run-start.ts";
import { NodeMemoryMeter } from "./node-memory-meter.ts";
import { type ChainPosition, leastUseful, type ThinningCandidate } from "./thinning.ts";

export interface Checkpoint extends ThinningCandidate {
  readonly cells: Root;
  readonly rule: Rule;
  /** The algorithm that was running the board, which is likely to suit it again. */
  readonly algorithm: string | undefined;
}

/** The budget is this or `BUDGET_IN_BOARDS` boards, whichever is more, up to `SHARE_OF_SPACE`. */
const DEFAULT_BUDGET_BYTES = 24 * MEGABYTE;
const BUDGET_IN_BOARDS = 16;
const SHARE_OF_SPACE = 1 / 8;
const MAX_CHECKPOINTS = 4096;
/** Thinning spares up to this many of the latest checkpoints, and as many pinned ones. */
const MAX_SPARED = 64;

/** Snapshots of boards that would otherwise have to be replayed. Any of them may be dropped. */
export class CheckpointCache {
  /** Where the user's board is. Thinning favours the checkpoints near it. */
  currentPosition: () => ChainPosition | undefined = () => undefined;

  private readonly byLink = new Map<ChainLink, Checkpoint[]>();
  /** Both sets are in order of use, least recent first. */
  private readonly all = new Set<Checkpoint>();
  private readonly pinned = new Set<Checkpoint>();
  private readonly meter: NodeMemoryMeter;
  /** What snapshots have added to the node store since its last garbage collection. */
  private addedBytes = 0;
  private collections = 0;
  private latestBytes = 0;
  private isClosed = false;

  constructor(
    private readonly space: Space,
    private readonly maxBytes = Number.POSITIVE_INFINITY,
  ) {
    this.meter = new NodeMemoryMeter(space);
  }

  get count(): number {
    return this.all.size;
  }

  /** The bytes of the nodes that checkpoints hold. */
  measure(): number {
    this.meter.clear();
    for (const { cells } of this.all) this.meter.add(cells.tree);
    return this.meter.bytes;
  }

  /** The latest checkpoint whose last edit is `link`, at or before a generation. */
  find(link: ChainLink, generation: bigint): Checkpoint | undefined {
    const list = this.byLink.get(link);
    return list?.[countUpTo(list, generation) - 1];
  }

  /** Does the slow part of storing a board, until the deadline. Returns false if there is more to do. */
  prepare(board: Board, deadline: number): boolean {
    if (!this.space.runMaintenance(deadline)) return false;
    return this.countingNodes(() => board.prepareSnapshot(deadline)) ?? true;
  }

  /** Stores a board, if there is room. Pin one that undo or redo may come back to. */
  store(board: Board, link: ChainLink, branchId: number, isPinned = false): void {
    // A run's start needs no checkpoint. It may also have cells beyond its grid's edge, which only
    // a new engine accepts.
    if (this.isClosed || (link === link.start && board.generation === link.generation)) return;
    const found = this.find(link, board.generation);
    const checkpoint =
      found?.generation === board.generation ? found : this.add(board, link, branchId);
    if (!checkpoint) return;
    for (const set of isPinned ? [this.all, this.pinned] : [this.all]) {
      set.delete(checkpoint);
      set.add(checkpoint);
    }
    const [oldest] = this.pinned;
    if (this.pinned.size > MAX_SPARED) this.pinned.delete(oldest);
    this.enforceBudget();
  }

  /** Drops about half of the checkpoints, and returns whether there were any. */
  shrink(): boolean {
    const { size } = this.all;
    while (this.all.size > size >> 1) this.thin();
    return size > 0;
  }

  forget(start: RunStart): void {
    for (const checkpoint of this.all) {
      if (checkpoint.link.start === start) this.remove(checkpoint);
    }
  }

  close(): void {
    this.isClosed = true;
    this.removeAll();
  }

  /** Runs an operation. If memory runs out, retries with half of the checkpoints, and then none. */
  withRoom<Result>(operation: () => Result): Result {
    for (let attempt = 1; ; attempt++) {
      try {
        return operation();
      } catch (error) {
        if (!(error instanceof MemoryLimitError && this.shrink())) throw error;
        if (attempt > 1) this.removeAll();
      }
    }
  }

  /**
   * Starts a garbage collection if snapshots have left enough garbage. The node store would not
   * collect by itself until it reached its own budget, which is far above this cache's.
   */
  collectIfDue(): void {
    const { space } = this;
    if (this.addedBytes < Math.max(this.budget, (space.store.used * SLOT_BYTES) / 2)) return;
    this.addedBytes = 0;
    if (space.collections === this.collections) space.startCollection();
  }

  private get budget(): number {
    const wanted = Math.max(DEFAULT_BUDGET_BYTES, BUDGET_IN_BOARDS * this.latestBytes);
    return Math.min(wanted, this.maxBytes, this.space.limitBytes * SHARE_OF_SPACE);
  }

  private add(board: Board, link: ChainLink, branchId: number): Checkpoint | undefined {
    const { generation, rule, algorithm } = board;
    this.space.runMaintenance();
    const cells = this.countingNodes(() => new Root(board.snapshot()));
    if (!cells) return undefined;
    const checkpoint = { link, generation, branchId, cells, rule, algorithm };
    const list = this.byLink.get(link) ?? [];
    this.byLink.set(link, list);
    list.splice(countUpTo(list, generation), 0, checkpoint);
    this.meter.add(cells.tree);
    return checkpoint;
  }

  /** Runs an operation, and counts the nodes that it adds. Returns undefined if memory runs out. */
  private countingNodes<Result>(operation: () => Result): Result | undefined {
    const { space } = this;
    const usedBefore = space.store.used;
    let result: Result;
    try {
      result = operation();
    } catch (error) {
      if (error instanceof MemoryLimitError) return undefined;
      throw error;
    }
    if (space.collections === this.collections) {
      this.addedBytes += (space.store.used - usedBefore) * SLOT_BYTES;
    } else {
      this.collections = space.collections;
      this.addedBytes = 0;
    }
    return result;
  }

  private enforceBudget(): void {
    if (this.all.size > MAX_CHECKPOINTS) this.thin();
    // The latest checkpoint shares its nodes with the board, so they are not charged to the cache.
    if (this.meter.bytes <= this.budget + this.latestBytes) return;
    while (this.measureBeyondLatest() > this.budget * 0.8) this.thin();
  }

  private measureBeyondLatest(): number {
    const { meter } = this;
    const [latest, ...rest] = [...this.all].reverse();
    meter.clear();
    meter.add(latest.cells.tree);
    this.latestBytes = meter.bytes;
    for (const { cells } of rest) meter.add(cells.tree);
    return meter.bytes - this.latestBytes;
  }

  /** Drops about a quarter of the checkpoints, and at least one. */
  private thin(): void {
    const all = [...this.all];
    const count = Math.ceil(all.length / 4);
    const spared = Math.min(MAX_SPARED, all.length >> 2);
    const pinned = new Set([...this.pinned].reverse().slice(0, spared));
    const candidates = all
      .slice(0, Math.max(all.length - Math.max(spared, 1), 1))
      .filter((checkpoint) => !pinned.has(checkpoint));
    const position = this.currentPosition() ?? all[all.length - 1];
    for (const checkpoint of leastUseful(candidates, position, count)) this.remove(checkpoint);
  }

  private removeAll(): void {
    for (const checkpoint of this.all) this.remove(checkpoint);
  }

  private remove(checkpoint: Checkpoint): void {
    const { link, generation, cells } = checkpoint;
    const list = this.byLink.get(link) ?? [];
    list.splice(countUpTo(list, generation) - 1, 1);
    if (list.length === 0) this.byLink.delete(link);
    this.all.delete(checkpoint);
    this.pinned.delete(checkpoint);
    cells.release();
  }
}
