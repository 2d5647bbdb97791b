import type { WorkOptions } from "../../../platform/work.ts";
import { UNIFORM } from "../../../rules/lattice.ts";
import type { HistoryOutline } from "../../../timeline/model/outline.ts";
import type { PlayState } from "../../../timeline/playback/schedule.ts";
import { DEFAULT_SPEED, SPEEDS } from "../../../timeline/playback/speeds.ts";
import type { ArgumentsOf, ResultOf } from "../../rpc/protocol.ts";
import { WorkerClient, WorkerCrashError } from "../../rpc/worker-client.ts";
import { Store } from "../../ui/store.ts";
import type {
  BoardChange,
  BoardStatus,
  Frame,
  PopulationGraphs,
  SimulationReport,
  ViewRequest,
} from "./reports.ts";
import type { RoomEvent } from "./room.ts";
import type { SimulationApi, SimulationCalls, SimulationJobs } from "./simulation-api.ts";
import type { StopCondition } from "./stop-condition.ts";

const CRASH_MESSAGE = "The engine stopped.";
/** Reading the largest file can take longer than this, so a silent worker is not ended unasked. */
const UNRESPONSIVE_MILLISECONDS = 10_000;

const INITIAL_STATUS: BoardStatus = {
  board: "",
  motion: "paused",
  rule: {
    name: "B3/S23",
    baseName: "B3/S23",
    builtInName: "B3/S23",
    stateModel: {},
    states: 2,
    title: "Life",
    description: "",
    stateNames: [],
    scheme: { states: 2, kind: "generations", given: [] },
    lattice: "square",
    sublattices: UNIFORM,
    grid: undefined,
    edges: undefined,
  },
  notes: { name: undefined, author: undefined, comments: [] },
  labels: [],
  canUndo: false,
  canRedo: false,
  compared: undefined,
};

/** The commands that start or stop the run. */
type ControlCommand =
  "play" | "rewind" | "pause" | "step" | "back" | "seek" | "reset" | "clear" | "undo" | "redo";

/**
 * The page's view of the app's worker: stores that hold what it has reported, and the ways to call
 * it. Nothing here blocks on the worker, so the controls respond at once however busy it is.
 */
export class Simulation {
  readonly status = new Store(INITIAL_STATUS);
  /** A frame's `shading.values` go back to the worker once it is replaced, so do not keep them. */
  readonly frame = new Store<Frame | undefined>(undefined);
  readonly outline = new Store<HistoryOutline | undefined>(undefined);
  readonly graphs = new Store<PopulationGraphs | undefined>(undefined);
  readonly speed = new Store(DEFAULT_SPEED);
  readonly stopping = new Store<StopCondition>("never");
  /** Describes a step or a seek that is taking so long that the user may want to cancel it. */
  readonly waiting = new Store<string | undefined>(undefined);
  readonly roomEvent = new Store<RoomEvent | undefined>(undefined);
  /** The latest change to a board's history. It is reported before any frame shows it. */
  readonly lastChange = new Store<BoardChange | undefined>(undefined);
  /** The calls that the worker has yet to carry out, by id and oldest first. */
  readonly unanswered = new Map<
    number,
    { name: keyof SimulationCalls; args: readonly unknown[] }
  >();
  /** How many times the worker has died. After each time, every call fails until `restart`. */
  readonly crashCount = new Store(0);
  /** Whether the worker has sent nothing for a long time, although a call is waiting. */
  readonly isUnresponsive = new Store(false);

  private readonly client = new WorkerClient<SimulationApi>({
    createWorker: () => new Worker(new URL("../worker.ts", import.meta.url), { type: "module" }),
    crashMessage: CRASH_MESSAGE,
    onReport: (report) => this.receive(report),
    onActivity: () => this.markResponsive(),
    onCrash: () => this.afterCrash(),
  });
  private readonly holds = new Set<string>();
  /** The reply to the latest control. Until it arrives, the motion that is reported is outdated. */
  private pendingControl: Promise<unknown> | undefined;
  private reportedMotion = INITIAL_STATUS.motion;
  private view: ViewRequest | undefined;
  private unresponsiveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly notify: (kind: "error" | "hint", text: string) => void) {
    this.client.start();
    this.speed.subscribe((index) => this.tell("setSpeed", index));
    this.stopping.subscribe((condition) => this.tell("setStopping", condition));
  }

  get isRunning(): boolean {
    return this.status.get().motion !== "paused";
  }

  /** The id of the last call sent. A frame shows its effect once the frame's `lastCommand` reaches it. */
  get lastCommand(): number {
    return this.client.lastRequestId;
  }

  /** Makes a call and returns its result. Any error is left to the caller. */
  async ask<Name extends keyof SimulationCalls>(
    name: Name,
    ...args: ArgumentsOf<SimulationCalls[Name]>
  ): Promise<ResultOf<SimulationCalls[Name]>> {
    this.requireWorker();
    const reply = this.client.call(name, ...args);
    const id = this.lastCommand;
    this.unanswered.set(id, { name, args });
    const markUnresponsive = (): void => this.isUnresponsive.set(true);
    this.unresponsiveTimer ??= setTimeout(markUnresponsive, UNRESPONSIVE_MILLISECONDS);
    try {
      return await reply;
    } finally {
      this.unanswered.delete(id);
    }
  }

  /** Makes a call whose result is not needed. Any error is shown to the user. */
  tell<Name extends keyof SimulationCalls>(
    name: Name,
    ...args: ArgumentsOf<SimulationCalls[Name]>
  ): void {
    this.ask(name, ...args).catch(this.showError);
  }

  /** Like `tell`, for a command that starts or stops the run. The status shows its effect at once. */
  control<Name extends ControlCommand>(
    name: Name,
    ...args: ArgumentsOf<SimulationCalls[Name]>
  ): void {
    const reply = this.ask(name, ...args).catch(this.showError);
    this.pendingControl = reply;
    this.showMotion(name === "play" ? "forwards" : name === "rewind" ? "backwards" : "paused");
    void reply.then(() => {
      if (this.pendingControl !== reply) return;
      this.pendingControl = undefined;
      this.showMotion(this.reportedMotion);
    });
  }

  async runJob<Name extends keyof SimulationJobs>(
    options: WorkOptions<number>,
    name: Name,
    ...args: ArgumentsOf<SimulationJobs[Name]>
  ): Promise<ResultOf<SimulationJobs[Name]>> {
    this.requireWorker();
    return this.client.runJob(options, name, ...args);
  }

  /** Says what frames should show from now on. */
  setView(view: ViewRequest): void {
    this.view = view;
    this.client.send({ kind: "view", view });
  }

  setSpeed(index: number): void {
    if (index in SPEEDS) this.speed.set(index);
  }

  /** Adds or removes one reason to keep a running board still. It runs again when none is left. */
  hold(reason: string, isHeld: boolean): void {
    if (isHeld === this.holds.has(reason)) return;
    if (isHeld) this.holds.add(reason);
    else this.holds.delete(reason);
    this.tell("hold", [...this.holds]);
  }

  /** Ends a worker that has hung. This counts as a crash. */
  readonly terminate = (): void => this.client.terminate();

  /** Starts a new worker after a crash, with the same settings and a blank board. */
  restart(): void {
    this.client.start();
    this.tell("setSpeed", this.speed.get());
    this.tell("setStopping", this.stopping.get());
    this.tell("hold", [...this.holds]);
    if (this.view) this.setView(this.view);
  }

  /** The client would start a blank worker on demand, but only `restart` may replace a dead one. */
  private requireWorker(): void {
    if (!this.client.isRunning) throw new WorkerCrashError(CRASH_MESSAGE);
  }

  /** A crash is reported once, by whoever watches `crashCount`, and not by each call that it fails. */
  private readonly showError = (error: Error): void => {
    if (!(error instanceof WorkerCrashError)) this.notify("error", error.message);
  };

  private markResponsive(): void {
    clearTimeout(this.unresponsiveTimer);
    this.unresponsiveTimer = undefined;
    this.isUnresponsive.set(false);
  }

  private afterCrash(): void {
    this.markResponsive();
    this.reportedMotion = "paused";
    this.showMotion("paused");
    this.waiting.set(undefined);
    // The lost calls are still in `unanswered`, so that listeners can save the edits among them.
    this.crashCount.set(this.crashCount.get() + 1);
  }

  private showMotion(motion: PlayState): void {
    const status = this.status.get();
    if (motion !== status.motion) this.status.set({ ...status, motion });
  }

  private receive(report: SimulationReport): void {
    switch (report.kind) {
      case "frame":
        this.showFrame(report.frame);
        break;
      case "status":
        this.updateStatus(report.status);
        break;
      case "changed": {
        // Calls are carried out in order, so it is the oldest unanswered one that made the change.
        const [oldest] = this.unanswered.keys();
        this.unanswered.delete(oldest);
        this.lastChange.set(report.change);
        break;
      }
      case "outline":
        this.outline.set(report.outline);
        break;
      case "room":
        this.roomEvent.set(report.event);
        break;
      case "graphs":
        this.graphs.set(report.graphs);
        break;
      case "waiting":
        this.waiting.set(report.text);
        break;
      case "notice":
        this.notify(report.isError ? "error" : "hint", report.text);
    }
  }

  private showFrame(frame: Frame): void {
    const spare = this.frame.get()?.shading.values.buffer;
    // This is asked for first, so that the worker makes the next frame while this one is drawn.
    requestAnimationFrame(() => this.client.send({ kind: "frame shown", spare }, spare && [spare]));
    this.frame.set(frame);
  }

  private updateStatus(status: BoardStatus): void {
    const shown = this.status.get();
    this.reportedMotion = status.motion;
    // Keeping the same object for the same rule saves its colours from being computed again.
    const isSameRule = JSON.stringify(status.rule) === JSON.stringify(shown.rule);
    this.status.set({
      ...status,
      rule: isSameRule ? shown.rule : status.rule,
      motion: this.pendingControl ? shown.motion : status.motion,
    });
  }
}
