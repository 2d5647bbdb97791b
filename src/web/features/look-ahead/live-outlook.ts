import { isSameCell } from "../../../space/box.ts";
import type { Bounds } from "../../../space/tree.ts";
import { Store } from "../../ui/store.ts";
import { perWorkbench, type Workbench } from "../../workbench/workbench.ts";
import type { Moved } from "../../worker/api/editing-calls.ts";
import type { Outlook } from "../../worker/api/look-ahead-calls.ts";
import type { Frame } from "../../worker/api/reports.ts";
import { movedOf, selectionChangesOf } from "../selection/index.ts";
import { withReaction } from "./paint-reaction.ts";
import { lookAheadStateOf } from "./state.ts";

/** While the board runs, an answer stays this long, so that it can be read and costs the run little. */
const REFRESH_MILLISECONDS = 1000;

/** There is either nothing to say, an answer on its way, or the answer for the present position. */
export type OutlookStatus = "quiet" | "waiting" | Outlook;

function areaOf({ width, height }: Bounds): bigint {
  return width * height;
}

/** Whether it is a ghost, or a selection in the middle of a drag. */
function isInHand(moved: Moved | undefined): boolean {
  return moved !== undefined && (moved.kind === "ghost" || !isSameCell(moved.from, moved.box));
}

/** Keeps asking what will come of placing the ghost or the selection, for as long as it is watched. */
class LiveOutlook {
  readonly status = new Store<OutlookStatus>("quiet");

  private request: AbortController | undefined;
  private isOutdated = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The selection's last box. Merely selecting something is no question about it. */
  private selected: Bounds | undefined;
  private isMoving = false;
  private isWatched = false;

  constructor(private readonly workbench: Workbench) {}

  /** Returns the function that stops watching. */
  watch(): () => void {
    const { simulation } = this.workbench;
    const moved = movedOf(this.workbench);
    let lastFrame = simulation.frame.get();
    let wasRunning = simulation.isRunning;
    const onFrame = (frame: Frame | undefined): void => {
      const hasRun = frame?.generation !== lastFrame?.generation;
      const isCommand = frame?.lastCommand !== lastFrame?.lastCommand;
      const isNewView = frame?.viewId !== lastFrame?.viewId;
      const hasNewCells = frame?.figures.population !== lastFrame?.figures.population;
      lastFrame = frame;
      // Once the board has run, a selection that was put down earlier is just a part of it.
      const hasSettledIn = hasRun && this.isMoving && !isInHand(moved.get());
      if (hasSettledIn) this.isMoving = false;
      const isOnlyView = isNewView && !hasRun && !hasNewCells;
      if (hasSettledIn || isCommand || !(isOnlyView || simulation.isRunning)) this.restart();
    };
    const subscriptions = [
      moved.subscribe((value) => this.follow(value)),
      simulation.frame.subscribe(onFrame),
      simulation.status.subscribe(() => {
        if (wasRunning !== simulation.isRunning) this.restart();
        wasRunning = simulation.isRunning;
      }),
      selectionChangesOf(this.workbench).subscribe(() => {
        this.isMoving = moved.get() !== undefined;
        this.restart();
      }),
    ];
    this.isWatched = true;
    this.follow(moved.get());
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
      this.isWatched = false;
      this.follow(undefined);
    };
  }

  private follow(moved: Moved | undefined): void {
    const box = moved?.kind === "selection" ? moved.box : undefined;
    const before = this.selected;
    const isSamePiece = box && before && areaOf(box) === areaOf(before);
    const hasMoved = isSamePiece && (this.isMoving || !isSameCell(box, before));
    this.isMoving = isInHand(moved) || Boolean(hasMoved);
    this.selected = box;
    this.restart();
  }

  /** Takes down the answer, which may no longer be true, and asks again. */
  private restart(): void {
    this.show(this.isMoving && this.status.get() !== "quiet" ? "waiting" : "quiet");
    this.request?.abort();
    void this.ask();
  }

  private show(status: OutlookStatus): void {
    const marks = typeof status === "string" ? undefined : status.marks;
    const before = this.status.get();
    this.status.set(status);
    // Try nearby draws with the same store, so only this class's own drawing is taken down.
    if (marks || typeof before !== "string")
      lookAheadStateOf(this.workbench).painter.set(
        marks && ((scene) => withReaction(scene, marks)),
      );
  }

  /** Only one request is in flight at a time, so that a fast pointer cannot pile them up. */
  private async ask(): Promise<void> {
    const { simulation } = this.workbench;
    const moved = movedOf(this.workbench).get();
    clearTimeout(this.timer);
    this.isOutdated = this.request !== undefined;
    if (this.request || !moved || !this.isMoving || !this.isWatched) return;
    const request = new AbortController();
    this.request = request;
    // The user did not ask, so a failure is not reported. Placing the cells would report its own.
    const outlook = await simulation
      .runJob({ signal: request.signal }, "lookAhead", moved)
      .catch(() => undefined);
    this.request = undefined;
    if (!request.signal.aborted) this.show(outlook ?? "quiet");
    if (this.isOutdated) void this.ask();
    else if (simulation.isRunning)
      this.timer = setTimeout(() => void this.ask(), REFRESH_MILLISECONDS);
  }
}

export const liveOutlookOf = perWorkbench((workbench) => new LiveOutlook(workbench));
