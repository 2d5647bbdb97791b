import type { PatternData } from "../formats/pattern-data.ts";
import type { Work } from "../platform/work.ts";
import type { Space } from "../space/space.ts";
import type { Board } from "../universe/board.ts";
import type { Edit } from "../universe/edit.ts";
import { BookmarkEditor } from "./changes/bookmark-editor.ts";
import { BranchEditor } from "./changes/branch-editor.ts";
import { HistoryEditor } from "./changes/history-editor.ts";
import { RunEditor } from "./changes/run-editor.ts";
import type { UndoDirection } from "./changes/undo-direction.ts";
import { csvOf, graphOf } from "./graph/graph.ts";
import { editsOf } from "./model/chain.ts";
import {
  type BranchPosition,
  findBranch,
  findById,
  hasBranch,
  startsEmpty,
} from "./model/history.ts";
import { outlineOf } from "./model/make-outline.ts";
import type { GraphOptions, HistoryOutline, PopulationGraph } from "./model/outline.ts";
import { flattenEdit, latestStartingBoard } from "./model/replay.ts";
import { BranchFollower } from "./seek/branch-follower.ts";
import { type LoadedHistory, loadHistory, newHistory } from "./storage/load.ts";
import { HistorySaver, type SaveOptions } from "./storage/save.ts";
import type { SavedTimeline } from "./storage/schema.ts";
import { TimelineState } from "./timeline-state.ts";

export interface TimelineOptions {
  /** The most memory for checkpoints. They never take more than an eighth of the space's. */
  readonly checkpointBytes?: number;
}

/** What a replay must know about the moment of a change, in order to make it in the same way. */
interface ChangePoint extends BranchPosition {
  /** The branch's furthest generation. An edit before it starts a branch. */
  readonly end: bigint;
  /** The last id given to a run, branch or bookmark. */
  readonly lastId: number;
}

/**
 * A board and its whole history. docs/timeline.md describes it.
 *
 * Any call that moves the board may only begin a seek, so call `continueSeek` until it returns true.
 * A call that throws has changed nothing, except that the board may have gone part of its way.
 */
export class Timeline {
  readonly runs: RunEditor;
  readonly branches: BranchEditor;
  readonly bookmarks: BookmarkEditor;

  private readonly state: TimelineState;
  private readonly editor: HistoryEditor;
  private readonly saver = new HistorySaver();

  constructor(source: PatternData | LoadedHistory, { checkpointBytes }: TimelineOptions = {}) {
    const loaded = "history" in source ? source : newHistory(source);
    const { space, history, position, lastId } = loaded;
    this.state = new TimelineState(space, history, position.branch, checkpointBytes);
    this.editor = new HistoryEditor(this.state, lastId);
    this.runs = new RunEditor(this.editor);
    this.branches = new BranchEditor(this.editor, this.runs);
    this.bookmarks = new BookmarkEditor(this.editor);
    try {
      this.state.resume(loaded);
    } catch (error) {
      this.dispose();
      throw error;
    }
    for (const { text, ...position } of loaded.checkpoints) {
      if (text !== undefined) this.saver.checkpoints.remember(position, text);
    }
  }

  /** Loads what `save` returned, or throws a `LifeloomError` that says what is wrong with it. */
  static load(data: unknown, space: Space, options?: TimelineOptions): Timeline {
    return new Timeline(loadHistory(data, space), options);
  }

  /** The board at the present position. It is always the same object. Callers must not change it. */
  get board(): Board {
    return this.state.cursor.board;
  }

  /** Changes whenever the outline does, except when a branch merely grows longer. */
  get revision(): number {
    return this.state.revision;
  }

  /** The run's first generation. */
  get start(): bigint {
    return this.state.run.start.generation;
  }

  /** Whether the present branch has labels at any generation. */
  get hasLabels(): boolean {
    const { tip } = this.state.branch;
    const edits = editsOf(tip).flatMap(({ edit }) => flattenEdit(edit));
    return tip.start.labels.length > 0 || edits.some(({ kind }) => kind === "labels");
  }

  /** The branch's furthest generation. */
  get end(): bigint {
    return this.state.branch.trace.end;
  }

  /** The generation that the seek under way is going to, if there is one. */
  get target(): bigint | undefined {
    return this.state.cursor.target;
  }

  get canUndo(): boolean {
    return this.nextStep("undo") !== undefined;
  }

  get canRedo(): boolean {
    return this.nextStep("redo") !== undefined;
  }

  /** The step that Undo or Redo would take, as an opaque key. */
  nextStep(direction: UndoDirection): object | undefined {
    return this.editor.undoStack.next(direction);
  }

  get changePoint(): ChangePoint {
    return { ...this.state.position, end: this.end, lastId: this.editor.lastId };
  }

  /**
   * Begins a seek to a point that the board had reached before it was saved and loaded. If another
   * tab has deleted that branch, the board stays where it is.
   */
  returnTo({ branch, generation, end, lastId }: ChangePoint): void {
    const { state, editor } = this;
    if (!state.history.some((run) => hasBranch(run, branch))) return;
    findBranch(state.history, branch).branch.trace.extendTo(end);
    editor.lastId = Math.max(editor.lastId, lastId);
    state.switchBranch(branch, generation);
  }

  /** Ends any seek, goes forward until the deadline at most, and returns by how many generations. */
  advance(generations: bigint, deadline: number): bigint {
    return this.state.cursor.advance(generations, deadline);
  }

  /** Begins a seek to a generation, past or future. One before the run's start means the start. */
  seek(generation: bigint): void {
    const { state, board } = this;
    if (board.generation === this.end && generation < board.generation) {
      state.samplePopulation();
      state.cursor.checkpoint();
    }
    state.cursor.seek(generation, generation < this.end);
  }

  /** Works on any seek until the deadline, and returns whether it is over. */
  continueSeek(deadline: number): boolean {
    return this.state.cursor.continueSeek(deadline);
  }

  cancelSeek(): void {
    this.state.cursor.cancelSeek();
  }

  /** Edits the board where it is. An edit that changes nothing is no undo step, and returns false. */
  edit(edit: Edit): boolean {
    return this.editor.edit(edit);
  }

  undo(): boolean {
    return this.editor.undoStack.undo();
  }

  redo(): boolean {
    return this.editor.undoStack.redo();
  }

  outline(): HistoryOutline {
    const { history, run, branch } = this.state;
    return outlineOf(history, run, branch);
  }

  graph(options: GraphOptions = {}): PopulationGraph {
    return graphOf(this.state.sampledLineage(options.branch), options);
  }

  /** Every sample of the present branch's population, as exact integers. */
  csv(): string {
    return csvOf(this.state.sampledLineage());
  }

  /** Samples generations that the graph lacks, in idle time. Returns whether it has finished. */
  fillGraph(deadline: number): boolean {
    return this.state.fillGraph(deadline);
  }

  /** A second board on a branch. The caller disposes of it. */
  follower(id = this.state.branch.id): BranchFollower {
    const { state } = this;
    const { tip } = findBranch(state.history, id).branch;
    return state.checkpoints.withRoom(() => new BranchFollower(state.checkpoints, tip, id));
  }

  /** A run's start or, if that is empty, what was drawn later. The caller disposes of it. */
  boardOfRun(id: number): Board {
    const { history, checkpoints } = this.state;
    const run = findById(history, id, "run");
    const link = startsEmpty(run) ? run.branches[0].tip : run.start;
    return checkpoints.withRoom(() => latestStartingBoard(link));
  }

  save(options: SaveOptions = {}): SavedTimeline {
    this.editor.starts.forgetUnusedText();
    return this.saver.save(this.state, options);
  }

  /**
   * Writes out the present cells, for a later `save({ cells: "last" })` to include. It returns their
   * text, unless they are the run's start.
   */
  writeCells(): Work<string | undefined> {
    return this.saver.checkpoints.write(this.state.cursor, this.state.checkpoints);
  }

  /** How many checkpoints there are, and the size of their nodes. */
  measureCheckpoints(): { count: number; bytes: number } {
    const { checkpoints } = this.state;
    return { count: checkpoints.count, bytes: checkpoints.measure() };
  }

  /** Frees some memory, beginning with what will be missed least. Returns false if none is left. */
  freeMemory(): boolean {
    const { filler, checkpoints } = this.state;
    return checkpoints.shrink() || filler.stop() || this.editor.starts.free();
  }

  dispose(): void {
    this.state.dispose();
    this.editor.starts.dispose();
  }
}
