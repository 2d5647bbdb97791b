import { explainCell } from "../../analysis/explain/explain-cell.ts";
import type { Notes } from "../../formats/pattern-data.ts";
import { Shader } from "../../picture/shading/shader.ts";
import { later } from "../../timeline/model/generations.ts";
import type { HistoryOutline } from "../../timeline/model/outline.ts";
import type { Board } from "../../universe/board.ts";
import { type Camera, viewOf } from "../canvas/camera.ts";
import { cameraFollowing } from "../canvas/follow.ts";
import type { Figures, Frame, ViewRequest } from "./api/reports.ts";
import { summariseRule } from "./api/rule-summary.ts";
import type { Workspace } from "./workspace.ts";

const MAX_COMMENT_LINES = 500;
const GRAPH_COLUMNS = 600;
const GRAPH_INTERVAL_MILLISECONDS = 100;
/** Following the pattern needs a snapshot, which may take only this share of a run's time. */
const MAX_FOLLOWING_SHARE = 0.2;

function truncateComments(notes: Notes): Notes {
  return { ...notes, comments: notes.comments.slice(0, MAX_COMMENT_LINES) };
}

/** Sends the page what it needs in order to show the current session. */
export class Reporter {
  view: ViewRequest | undefined;
  /** The id of the last command that was carried out. */
  lastCommand = 0;

  private readonly shader = new Shader();
  private sentStatus: unknown[] = [];
  private sentSlowMove: string | undefined;
  private sentOutline: { board: Board; revision?: number; outline?: HistoryOutline } | undefined;
  private sentFigures: { figures: Figures; lastCommand: number } | undefined;
  private nextGraphTime = 0;
  private nextFiguresTime = 0;
  private nextFollowingTime = 0;

  constructor(private readonly workspace: Workspace) {}

  /** Sends whichever of the status, the history's outline and the slow-move message has changed. */
  sendChanges(): void {
    const { session, send } = this.workspace;
    const { board, timeline, status, slowMoveMessage } = session;

    const statusFields = [board.rule, ...Object.values(status)];
    if (statusFields.some((field, index) => field !== this.sentStatus[index])) {
      this.sentStatus = statusFields;
      const notes = truncateComments(status.notes);
      send({ kind: "status", status: { ...status, notes, rule: summariseRule(board.rule) } });
    }

    const isNewBoard = this.sentOutline?.board !== board;
    if (isNewBoard) this.shader.forget();
    if (isNewBoard || this.sentOutline?.revision !== timeline?.revision) {
      const outline = timeline?.outline();
      this.sentOutline = { board, revision: timeline?.revision, outline };
      send({ kind: "outline", outline });
      this.nextGraphTime = 0;
    }

    if (slowMoveMessage !== this.sentSlowMove) send({ kind: "waiting", text: slowMoveMessage });
    this.sentSlowMove = slowMoveMessage;
  }

  /**
   * Sends the population graphs, and returns whether the page is now up to date. A run changes them
   * far more often than anyone could read, so all but the final ones are rate-limited.
   */
  sendGraphs(isFinal: boolean): boolean {
    const { timeline, comparison } = this.workspace.session;
    if (!timeline) return true;
    if (!isFinal && performance.now() < this.nextGraphTime) return false;
    const branchEnds = this.sentOutline?.outline?.branches.map((branch) => branch.end) ?? [];
    const end = branchEnds.reduce(later, timeline.end);
    const isLogarithmic = this.view?.isGraphLogarithmic;
    const options = { to: end, columns: GRAPH_COLUMNS, isLogarithmic };
    const branch = comparison?.branch;
    const own = timeline.graph(options);
    const compared = branch === undefined ? undefined : timeline.graph({ ...options, branch });
    this.workspace.send({ kind: "graphs", graphs: { own, compared, end } });
    this.nextGraphTime = performance.now() + GRAPH_INTERVAL_MILLISECONDS;
    return true;
  }

  sendFrame(request: ViewRequest): void {
    const { board, comparison, isSeeking } = this.workspace.session;
    const camera = this.followPattern(request);
    const view = viewOf(camera, request.size);
    const compared = comparison?.shade(view);
    const shading = compared?.shading ?? this.shader.shade(board, view, request.mode);
    const frame: Frame = {
      shading,
      generation: board.generation,
      figures: this.figures(),
      isSeeking,
      lastCommand: this.lastCommand,
      viewId: request.id,
      camera,
      explanation: request.explains && explainCell(board, request.explains),
      differences: compared?.differences,
    };
    this.workspace.send({ kind: "frame", frame }, [shading.values.buffer]);
  }

  /**
   * Nobody can read the figures of a run that is flat out, so they change only as often as its graph.
   * That spares the worker a count of every cell, and the page a layout, in most frames.
   */
  private figures(): Figures {
    const { board, rate, isFlatOut } = this.workspace.session;
    const { sentFigures, lastCommand } = this;
    const canWait = isFlatOut && performance.now() < this.nextFiguresTime;
    if (canWait && sentFigures?.lastCommand === lastCommand) return sentFigures.figures;
    const figures = { generation: board.generation, population: board.population(), rate };
    this.sentFigures = { figures, lastCommand };
    this.nextFiguresTime = performance.now() + GRAPH_INTERVAL_MILLISECONDS;
    return figures;
  }

  /** The worker moves the camera, because a fast pattern would be gone before the page caught up. */
  private followPattern(request: ViewRequest): Camera {
    const { board, status } = this.workspace.session;
    const { closestZoom } = request;
    const start = performance.now();
    const isDue = start >= this.nextFollowingTime || status.motion === "paused";
    if (closestZoom === undefined || !isDue) return request.camera;
    const box = board.bounds();
    const camera = box
      ? cameraFollowing(request.camera, box, request, closestZoom)
      : request.camera;
    this.view = { ...request, camera };
    this.nextFollowingTime = start + (performance.now() - start) / MAX_FOLLOWING_SHARE;
    return camera;
  }
}
