import { groupDigits } from "../../../digits.ts";
import { middleOf, ORIGIN, overlaps, plus } from "../../../space/box.ts";
import type { Turn } from "../../../space/operations/turn.ts";
import { snapShift } from "../../../space/sublattice-shift.ts";
import type { Bounds, Point } from "../../../space/tree.ts";
import { viewOf } from "../../canvas/camera.ts";
import { Store, subscribeAll } from "../../ui/store.ts";
import type { Workbench } from "../../workbench/workbench.ts";
import type { FoundCopies, ReplacementPreview, Substitute } from "../../worker/api/find-calls.ts";

export interface SubstituteChoice {
  readonly name: string;
  readonly text: string | undefined;
}

/** All that the bar and the overlay show. */
export interface FindView {
  readonly found?: FoundCopies;
  /** Whether `found` is of the board as it is now. Only then are the copies outlined. */
  readonly isCurrent: boolean;
  /** The copy that was last stepped to. */
  readonly index: number;
  /** From 0 to 1, while the worker is at work. */
  readonly progress?: number;
  readonly error?: string;
  readonly substitute?: Substitute & SubstituteChoice;
  /** How many copies the replacement would change, once it is ready. */
  readonly replacedCount?: number;
  readonly preview?: ReplacementPreview;
}

export function countCopies(count: number): string {
  return count === 1 ? "1 copy" : `${groupDigits(BigInt(count))} copies`;
}

/** One search for a selection's copies. It searches again whenever the board changes and is still. */
export class Finder {
  readonly view = new Store<FindView>({ isCurrent: false, index: 0 });

  private job = new AbortController();
  private readonly unsubscribes: (() => void)[];
  /** The selected box, until the worker has taken its cells. */
  private untaken: Bounds | undefined;
  private boardSeen: string;
  private isAskingForPreview = false;
  private isClosed = false;

  constructor(
    private readonly workbench: Workbench,
    box: Bounds,
    private readonly onClose: () => void,
  ) {
    const { simulation, viewport, selection } = workbench;
    const { board, rule } = simulation.status.get();
    this.untaken = box;
    this.pause();
    selection.drop();
    this.boardSeen = this.describeBoard();
    this.unsubscribes = [
      subscribeAll([simulation.status, simulation.frame], () => {
        const status = simulation.status.get();
        if (status.board !== board || status.rule.name !== rule.name) this.close();
        else this.followBoard();
      }),
      subscribeAll([viewport.camera, viewport.size], () => void this.updatePreview()),
      subscribeAll([simulation.crashCount, workbench.screen], this.close),
    ];
    void this.refresh();
  }

  readonly step = (by: 1 | -1): void => {
    const { found, index } = this.view.get();
    const count = found?.boxes.length;
    if (!count) return;
    const next = (index + by + count) % count;
    this.update({ index: next });
    const { viewport } = this.workbench;
    viewport.makeRoomFor(found.boxes[next]);
    viewport.centreOn(middleOf(found.boxes[next]));
  };

  /** Previews a replacement, or with undefined goes back to only finding. */
  readonly choose = (choice: SubstituteChoice | undefined): void => {
    if (choice) this.pause();
    this.setSubstitute(choice && { ...choice, turns: [], offset: ORIGIN });
  };

  turn(turn: Turn): void {
    const { substitute } = this.view.get();
    if (substitute) this.setSubstitute({ ...substitute, turns: [...substitute.turns, turn] });
  }

  nudge(by: Point): void {
    const { substitute } = this.view.get();
    const step = snapShift(this.workbench.simulation.status.get().rule.sublattices, by);
    if (substitute) this.setSubstitute({ ...substitute, offset: plus(substitute.offset, step) });
  }

  readonly replaceAll = async (): Promise<void> => {
    const { simulation, notices } = this.workbench;
    const { replacedCount, substitute } = this.view.get();
    if (replacedCount === undefined || !substitute) return;
    this.update({ replacedCount: undefined });
    if (await notices.attempt("Could not replace.", () => simulation.ask("applyReplacement"))) {
      const verb = substitute.text === undefined ? "Removed" : "Replaced";
      notices.say("done", `${verb} ${countCopies(replacedCount)}.`);
      this.close();
    } else {
      this.update({ isCurrent: false });
      await this.refresh();
    }
  };

  readonly close = (): void => {
    if (this.isClosed) return;
    this.isClosed = true;
    this.job.abort();
    for (const unsubscribe of this.unsubscribes) unsubscribe();
    this.workbench.simulation.tell("endFind");
    this.onClose();
  };

  /** Others share a room's clock, so a search does not stop it. */
  private pause(): void {
    const { simulation, isInRoom } = this.workbench;
    if (simulation.isRunning && !isInRoom) simulation.control("pause");
  }

  private update(changes: Partial<FindView>): void {
    if (!this.isClosed) this.view.set({ ...this.view.get(), ...changes });
  }

  private setSubstitute(substitute: FindView["substitute"]): void {
    this.update({ substitute, preview: substitute && this.view.get().preview });
    void this.refresh();
  }

  /** A string that changes whenever the cells may have. */
  private describeBoard(): string {
    const { simulation } = this.workbench;
    const frame = simulation.frame.get();
    if (simulation.isRunning || frame?.isSeeking) return "moving";
    return [frame?.generation, frame?.figures.population, frame?.lastCommand].join();
  }

  private followBoard(): void {
    const seen = this.describeBoard();
    if (seen === this.boardSeen) return;
    this.boardSeen = seen;
    this.update({ isCurrent: false, replacedCount: undefined, preview: undefined });
    // The first search is left to finish, and then sees that it is out of date.
    if (this.untaken) return;
    if (seen !== "moving") {
      void this.refresh();
      return;
    }
    this.job.abort();
    this.update({ progress: undefined });
  }

  /** Searches if the copies are out of date, and then works out any replacement. */
  private async refresh(): Promise<void> {
    if (this.isClosed) return;
    const { simulation } = this.workbench;
    this.job.abort();
    this.job = new AbortController();
    const { signal } = this.job;
    const watch = { signal, onProgress: (progress: number) => this.update({ progress }) };
    this.update({ progress: 0, error: undefined, replacedCount: undefined });
    try {
      while (!this.view.get().isCurrent) {
        const { boardSeen, untaken } = this;
        const found = await simulation.runJob(watch, "findCopies", untaken);
        signal.throwIfAborted();
        this.untaken = undefined;
        const wanted = untaken
          ? found.boxes.findIndex((box) => overlaps(box, untaken))
          : this.view.get().index;
        const index = Math.max(Math.min(wanted, found.boxes.length - 1), 0);
        const isMoving = this.boardSeen === "moving";
        this.update({ found, index, isCurrent: boardSeen === this.boardSeen && !isMoving });
        if (isMoving) break;
      }
      const { substitute, isCurrent } = this.view.get();
      if (substitute && isCurrent) {
        const replacedCount = await simulation.runJob(watch, "prepareReplacement", substitute);
        signal.throwIfAborted();
        this.update({ replacedCount });
        void this.updatePreview();
      }
      this.update({ progress: undefined });
    } catch (error) {
      if (signal.aborted) return;
      this.update({ progress: undefined, preview: undefined, error: (error as Error).message });
    }
  }

  /** Only one request is in flight at a time, so that a fast pan cannot pile them up. */
  private async updatePreview(): Promise<void> {
    const { simulation, viewport } = this.workbench;
    const { replacedCount, substitute } = this.view.get();
    if (this.isAskingForPreview || this.isClosed || replacedCount === undefined) return;
    const [camera, size] = [viewport.camera.get(), viewport.size.get()];
    this.isAskingForPreview = true;
    // This call fails only if the worker has crashed, which is reported elsewhere.
    const preview = await simulation
      .ask("previewReplacement", viewOf(camera, size))
      .catch(() => undefined);
    this.isAskingForPreview = false;
    const now = this.view.get();
    if (now.substitute === substitute && now.isCurrent) this.update({ preview });
    if (
      camera !== viewport.camera.get() ||
      size !== viewport.size.get() ||
      now.substitute !== substitute
    ) {
      await this.updatePreview();
    }
  }
}
