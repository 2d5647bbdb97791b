import { newId } from "../../../../platform/new-id.ts";
import type { Bounds } from "../../../../space/tree.ts";
import type { LoggedChange } from "../../../../timeline/changes/change.ts";
import { WorkerCrashError } from "../../../rpc/worker-client.ts";
import type { Outbox } from "../../../storage/outbox/outbox.ts";
import { recordKey } from "../../../storage/records/record-key.ts";
import { parseRecord } from "../../../storage/records/records.ts";
import { keysTouchedBy, type NumberedWrite } from "../../../storage/writes/write.ts";
import { Store } from "../../../ui/store.ts";
import type { Workbench } from "../../../workbench/workbench.ts";
import type { BoardSource } from "../../../worker/api/calls.ts";
import type { BoardChange } from "../../../worker/api/reports.ts";
import { applySettings, currentSettings, watchForChanges } from "./board-settings.ts";
import { rememberBoard } from "./last-board.ts";
import { type BoardOrigin, TrackedBoard } from "./tracked-board.ts";
import { unansweredChanges } from "./unanswered-changes.ts";

const MIN_DELAY_MILLISECONDS = 60;
/** How often a board that keeps changing is saved. */
const INTERVAL_MILLISECONDS = 600;
/** A board that opens within this time is saved at once. */
const QUICK_OPEN_MILLISECONDS = 250;
const RETRY_MILLISECONDS = 5000;

/**
 * Saves the worker's boards to the local library, each with its view and colours. Those are the
 * open board and the earlier ones that Undo can return to. It works in two ways:
 *
 * The worker reports each change before any frame shows it. `recordChange` adds the change to the
 * `TrackedBoard`, and at once puts a write in the library's outbox.
 *
 * A little later, `saveSnapshot` asks the worker for a snapshot of the whole history, which replaces the
 * changes so far.
 */
export class Autosave {
  /** The open board's record. The id is empty in a room, and until a board has opened. */
  readonly current = new Store<Pick<TrackedBoard, "id" | "name">>({ id: "", name: null });
  /** The reason that saving is failing, for as long as it is. */
  readonly problem = new Store<string | undefined>(undefined);

  /** The tracked boards, by the keys under which the worker holds them. */
  private readonly boards = new Map<string, TrackedBoard>();
  private readonly outbox: Outbox;
  private openKey = "";
  /** The last frame's generation, unless the worker has since reported something newer. */
  private shownGeneration: bigint | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueTime = 0;
  private savesUnderWay = Promise.resolve();

  constructor(private readonly workbench: Workbench) {
    const { simulation, localLibrary } = workbench;
    this.outbox = localLibrary.outbox;
    simulation.status.subscribe(({ board }) => this.switchTo(board));
    simulation.lastChange.subscribe((change) => change && this.recordChange(change));
    simulation.frame.subscribe((frame) => {
      this.shownGeneration = frame?.isSeeking ? undefined : frame?.generation;
    });
    simulation.crashCount.subscribe(() => this.writeShown());
    watchForChanges(workbench, () => this.schedule());
    localLibrary.contents.subscribe(() => this.followLibrary());
    localLibrary.outbox.problem.subscribe(() => this.publishProblem());
  }

  /** Opens a board in the worker and starts to track it. Returns the box to show. */
  async open(source: BoardSource, origin: BoardOrigin): Promise<Bounds | null> {
    // Save the open board first, since the worker may discard it to make room for the new one.
    this.saveSnapshot(this.openKey);
    const [key, board] = [newId(), new TrackedBoard(origin)];
    const replaces = [...this.boards].find(([, { id }]) => id === board.id)?.[0];
    this.boards.set(key, board);
    this.markStoredBoards();
    try {
      const start = performance.now();
      const box = await this.workbench.simulation.ask(
        "open",
        key,
        source.kind === "stored" ? { ...source, replaces } : source,
      );
      // Serialising a board that was slow to read would delay its first frame.
      if (performance.now() - start < QUICK_OPEN_MILLISECONDS) this.saveSnapshot(key);
      return box;
    } finally {
      // The board never became the open one: either opening failed, or the pattern went into a
      // room.
      if (this.openKey !== key && !board.settingsWhenLeft) this.boards.delete(key);
    }
  }

  /** Renames the open board. With null, it goes back to its pattern's name. */
  rename(name: string | null): void {
    this.boards.get(this.openKey)?.rename(name);
    this.addToOutbox(this.openKey);
    this.publishCurrent();
  }

  /** Stops the open board being a draft, so that it is not deleted when another opens. */
  keep(): void {
    this.boards.get(this.openKey)?.keep();
  }

  /** Saves now, and waits for the database. It never rejects: failures appear in `problem`. */
  async flush(): Promise<void> {
    this.saveAll(false);
    await this.savesUnderWay;
    await this.outbox.flush();
  }

  /**
   * Journals everything that the page has shown, without waiting for the worker or the database.
   * Returns whether the page can now close without losing any of the user's work.
   */
  saveBeforeClosing(): boolean {
    this.writeShown();
    const pending = this.outbox.pending.get();
    const journal = this.outbox.saveJournal();
    const boards = [...this.boards.values()];
    const isSafe = ({ write }: NumberedWrite, index: number): boolean => {
      if (write.type === "purge" || write.type === "drop draft") return true;
      if (write.type === "board" && write.record.isDraft) return true;
      if (!journal || write.type !== "board" || journal[index] === pending[index]) return !!journal;
      // The write was journaled without its history, so it depends on the one in the database.
      return boards.some(
        ({ writer, canReplayFromStorage }) => writer === write.writer && canReplayFromStorage,
      );
    };
    return (
      pending.every(isSafe) && boards.every((board) => board.isDraft || board.canReplayFromSnapshot)
    );
  }

  /**
   * Writes the open board as it is on screen, with any edits that the worker has yet to confirm.
   */
  private writeShown(): void {
    const board = this.boards.get(this.openKey);
    if (!board) return;
    if (this.shownGeneration !== undefined) board.moveTo(this.shownGeneration);
    this.addToOutbox(this.openKey, unansweredChanges(this.workbench.simulation, board.generation));
  }

  private schedule(): void {
    if (this.timer !== undefined) return;
    const delay = Math.max(this.dueTime - performance.now(), MIN_DELAY_MILLISECONDS);
    this.timer = setTimeout(() => this.saveAll(true), delay);
  }

  private saveAll(canWait: boolean): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.dueTime = performance.now() + INTERVAL_MILLISECONDS;
    for (const [key, { failure }] of this.boards) {
      if (key === this.openKey || failure !== undefined) this.saveSnapshot(key, canWait);
    }
  }

  /**
   * Fetches a board's present state from the worker, and writes what has changed. With `canWait`,
   * the worker may put off a slow snapshot.
   */
  private saveSnapshot(key: string, canWait = false): void {
    const saving = this.fetchFromWorker(key, canWait).then(() => {
      const board = this.boards.get(key);
      // An empty key means that the worker has just restarted, and this board is about to reopen.
      if (board?.isDraft && key !== this.openKey && this.openKey !== "") this.dropDraft(board);
      else this.addToOutbox(key);
      this.publishProblem();
    });
    this.savesUnderWay = this.savesUnderWay.then(() => saving);
  }

  private async fetchFromWorker(key: string, canWait: boolean): Promise<void> {
    const board = this.boards.get(key);
    if (!board) return;
    try {
      const saved = await this.workbench.simulation.ask("save", key, board.needsSnapshot, canWait);
      if (saved === "busy" || saved?.isBehind) this.schedule();
      if (saved === "busy") return;
      board.failure = undefined;
      if (saved) board.applySaved(saved);
      if (saved && key === this.openKey) {
        this.shownGeneration = undefined;
        this.forgetAllBut(saved.heldKeys);
      }
    } catch (error) {
      if (error instanceof WorkerCrashError) return;
      board.failure = (error as Error).message;
      this.dueTime = performance.now() + RETRY_MILLISECONDS;
      this.schedule();
    }
  }

  private addToOutbox(key: string, unanswered?: readonly LoggedChange[]): void {
    const board = this.boards.get(key);
    const settings =
      key === this.openKey ? currentSettings(this.workbench) : board?.settingsWhenLeft;
    const write = settings && board?.nextWrite(settings, unanswered);
    if (write) this.outbox.add(write);
  }

  private recordChange({ board: key, change, generation, isWork }: BoardChange): void {
    const board = this.boards.get(key);
    if (!board) return;
    this.shownGeneration = undefined;
    if (isWork) board.keep();
    board.addChange(change ?? null, generation);
    if (change) this.addToOutbox(key);
    // This change cannot be replayed, so it needs a snapshot. A large board waits for the timer.
    else if (!board.isLarge) this.saveSnapshot(key);
    this.schedule();
  }

  private switchTo(key: string): void {
    if (key === this.openKey) return;
    const [leftKey, left, entered] = [
      this.openKey,
      this.boards.get(this.openKey),
      this.boards.get(key),
    ];
    if (left) left.settingsWhenLeft = { ...currentSettings(this.workbench), isRunning: false };
    this.openKey = key;
    this.shownGeneration = undefined;
    this.addToOutbox(leftKey);
    this.workbench.viewport.isFollowing.set(false);
    if (entered) this.enter(entered);
    this.publishCurrent();
    this.saveSnapshot(leftKey);
    this.addToOutbox(key);
  }

  private enter(board: TrackedBoard): void {
    const settings = board.settingsWhenLeft ?? board.settings;
    board.settingsWhenLeft = undefined;
    if (settings) applySettings(this.workbench, settings);
    board.settings = {
      ...currentSettings(this.workbench),
      isRunning: settings?.isRunning ?? false,
    };
    // Undo may have returned to a board whose record has been deleted. If so, create it again.
    const { boards, deleted } = this.workbench.localLibrary.contents.get();
    if (boards.some(({ id }) => id === board.id)) return;
    const entries = deleted.filter(({ recordId, record }) => {
      const { revision } = parseRecord("boards", record).record ?? {};
      return recordId === board.id && revision === board.revision;
    });
    board.recreate(entries.map(({ id }) => id));
  }

  private dropDraft({ id, writer, baseRevision }: TrackedBoard): void {
    if (id !== this.current.get().id)
      this.outbox.add({ type: "drop draft", id, writer, baseRevision });
  }

  /** Stops tracking the boards that Undo and Redo can no longer reach. */
  private forgetAllBut(keys: readonly string[]): void {
    for (const [key, { settingsWhenLeft }] of this.boards) {
      if (settingsWhenLeft && !keys.includes(key)) this.boards.delete(key);
    }
  }

  /**
   * Brings the tracked boards up to date with the library: which are fully stored, which have been
   * renamed, and which were stored as a copy because another tab changed them too.
   */
  private followLibrary(): void {
    const stored = new Map(
      this.workbench.localLibrary.contents.get().boards.map((board) => [board.id, board]),
    );
    this.markStoredBoards();
    for (const board of this.boards.values()) {
      if (stored.has(board.copyId)) this.continueAsCopy(board);
      board.name = (stored.get(board.id) ?? board).name;
    }
    this.publishCurrent();
  }

  /**
   * A board is stored once no pending write bears on it. Writes taken over from another tab count
   * too: a copy that they would make may never be made, if that tab commits them first.
   */
  private markStoredBoards(): void {
    const listed = new Set(this.workbench.localLibrary.contents.get().boards.map(({ id }) => id));
    const pending = new Set(this.outbox.pending.get().flatMap(keysTouchedBy));
    for (const board of this.boards.values()) {
      if (listed.has(board.id) && !pending.has(recordKey("boards", board.id))) board.markStored();
    }
  }

  private continueAsCopy(board: TrackedBoard): void {
    Object.assign(board, { id: board.copyId, copyId: newId() });
    if (board.isDraft) return;
    this.workbench.notices.say(
      "hint",
      "Another tab has changed this board, so this one goes on as a copy.",
    );
  }

  private publishCurrent(): void {
    // A room's board is not tracked.
    const { id = "", name = null } = this.boards.get(this.openKey) ?? {};
    const shown = this.current.get();
    if (id === shown.id && name === shown.name) return;
    this.current.set({ id, name });
    if (id) rememberBoard(id);
  }

  private publishProblem(): void {
    const failed = [...this.boards.values()].find(({ failure }) => failure !== undefined);
    this.problem.set(this.outbox.problem.get() ?? failed?.failure);
  }
}
