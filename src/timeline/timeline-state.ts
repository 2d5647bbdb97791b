import type { PatternData } from "../formats/pattern-data.ts";
import type { Space } from "../space/space.ts";
import { Board } from "../universe/board.ts";
import { GraphFiller } from "./graph/graph-filler.ts";
import type { ChainLink } from "./model/chain.ts";
import { earlier } from "./model/generations.ts";
import {
  type Branch,
  type BranchPosition,
  findBranch,
  type History,
  lineageOf,
  ownerOf,
  type Run,
} from "./model/history.ts";
import { CheckpointCache } from "./seek/checkpoint-cache.ts";
import { HistoryCursor } from "./seek/history-cursor.ts";
import { Throttle } from "./seek/throttle.ts";
import type { LoadedHistory } from "./storage/load.ts";

/** The largest share of the time that counting the population may take. */
const SAMPLING_SHARE = 0.01;

/**
 * The present history, and the board's place in it. As the board runs, this extends its branch and
 * samples its population.
 */
export class TimelineState {
  readonly checkpoints: CheckpointCache;
  readonly cursor: HistoryCursor;
  readonly filler: GraphFiller;
  run: Run;
  /** The board's branch, and then its ancestors. */
  lineage: readonly Branch[];
  revision = 0;

  private readonly sampling = new Throttle(SAMPLING_SHARE);
  /** The generation last sampled on this branch. A vast population is slow to count twice. */
  private lastSampled: bigint | undefined;
  private isDisposed = false;

  /** The board begins at the start of the branch's run. */
  constructor(
    space: Space,
    public history: History,
    branchId: number,
    checkpointBytes?: number,
  ) {
    const { run, branch } = findBranch(history, branchId);
    this.run = run;
    this.lineage = lineageOf(run, branch);
    this.checkpoints = new CheckpointCache(space, checkpointBytes);
    this.filler = new GraphFiller(this.checkpoints);
    const cursor = new HistoryCursor(this.checkpoints, branch.tip, branch.id);
    this.cursor = cursor;
    this.checkpoints.currentPosition = () => cursor.position;
    cursor.afterStep = (now) => {
      this.branch.trace.extendTo(cursor.board.generation);
      if (!this.sampling.isDue(now)) return;
      this.samplePopulation();
      this.sampling.record(now);
    };
  }

  get branch(): Branch {
    return this.lineage[0];
  }

  /** Where the board is or, if it is seeking a generation already visited, where it will be. */
  get position(): BranchPosition {
    const { target, board } = this.cursor;
    const isKnown = target !== undefined && target <= this.branch.trace.end;
    return { branch: this.branch.id, generation: isKnown ? target : board.generation };
  }

  /** Restores a loaded history's checkpoints, and begins a seek to its position. */
  resume({ history, position, checkpoints }: LoadedHistory): void {
    for (const { link, generation, read } of checkpoints) {
      const board = new Board({ ...this.checkpoints.withRoom(read), generation }, "auto");
      this.checkpoints.store(board, link, position.branch, true);
      board.dispose();
    }
    this.goTo(history, position);
    this.samplePopulation();
  }

  /** Adds the board's population to the graph. */
  samplePopulation(): void {
    const { board, hasAllEdits: isWhole } = this.cursor;
    const { generation } = board;
    if (!isWhole || generation === this.lastSampled) return;
    ownerOf(this.lineage, generation).trace.add(generation, board.population());
    this.lastSampled = generation;
  }

  /** Call this before the board jumps elsewhere, so that coming back is quick. */
  checkpointBeforeJump(): void {
    this.samplePopulation();
    this.cursor.checkpoint(true);
  }

  /**
   * Switches to a history, and begins a seek to a position in it. If it throws, nothing has
   * changed.
   */
  goTo(history: History, { branch: id, generation }: BranchPosition): void {
    const { run, branch } = findBranch(history, id);
    this.cursor.follow(branch.tip, id, generation);
    this.setHistory(history, run, branch);
  }

  /** Switches to a history in which `link` results in `pattern`, and makes that the board. */
  adopt(history: History, id: number, link: ChainLink, pattern: PatternData): void {
    const { run, branch } = findBranch(history, id);
    this.cursor.adopt(link, id, pattern);
    this.cursor.follow(branch.tip, id, pattern.generation);
    this.setHistory(history, run, branch);
  }

  /** Begins a seek to a branch of any run, by default at `positionOn` it. */
  switchBranch(id: number, generation?: bigint): void {
    const { branch } = findBranch(this.history, id);
    this.checkpointBeforeJump();
    this.goTo(this.history, this.positionOn(branch));
    if (generation !== undefined) this.cursor.seek(generation);
  }

  /** The present generation on another branch, or that branch's furthest if it is less. */
  positionOn({ id, trace }: Branch): BranchPosition {
    return { branch: id, generation: earlier(this.position.generation, trace.end) };
  }

  /** Ends any seek at the generation that the board has reached, with all its edits applied. */
  stopSeek(): void {
    this.cursor.advance(0n, Number.POSITIVE_INFINITY);
  }

  /** A branch and its ancestors, with the board's present population among their samples. */
  sampledLineage(id = this.branch.id): Branch[] {
    const { run, branch } = findBranch(this.history, id);
    this.samplePopulation();
    return lineageOf(run, branch);
  }

  fillGraph(deadline: number): boolean {
    this.samplePopulation();
    const branches = [...this.lineage, ...this.run.branches];
    return this.filler.fill(branches, this.cursor.milliseconds, deadline);
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.filler.stop();
    this.checkpoints.close();
    this.cursor.board.dispose();
  }

  private setHistory(history: History, run: Run, branch: Branch): void {
    this.filler.stop();
    this.history = history;
    this.run = run;
    this.lineage = lineageOf(run, branch);
    this.lastSampled = undefined;
    this.revision++;
  }
}
