import { SOCKET_PATH } from "../../../protocol/room-messages.ts";
import { DEFAULT_SPEED, paceOf, SPEEDS } from "../../../timeline/playback/speeds.ts";
import { keyring } from "../../storage/keyring.ts";
import { Store } from "../../ui/store.ts";
import type { Workbench } from "../../workbench/workbench.ts";
import {
  ROOM_BOARD_KEY,
  type RoomCommand,
  type RoomEvent,
  type RoomStatus,
  unsentIdOf,
} from "../../worker/api/room.ts";
import { currentBoardName, openBoard, openingOf } from "../boards/index.ts";
import { enterRoom, hideKeyInAddress, isRoomAddress } from "./address.ts";
import { announceWipe } from "./announce-wipe.ts";
import { CursorExchange } from "./cursors/cursor-exchange.ts";
import { announceLeaving } from "./left-room.ts";
import { RestorePointBrowser } from "./restore-points/restore-point-browser.ts";
import { handOverUnsentCopies } from "./unsent/open-unsent.ts";
import { keepUnsentCopies, unsentCopies } from "./unsent/unsent-copies.ts";

const INITIAL_STATUS: RoomStatus = {
  connection: "connecting",
  people: [],
  author: "",
  rate: paceOf(SPEEDS[DEFAULT_SPEED]) ?? 1,
  unsent: 0,
  hasPending: false,
};

/**
 * The page's side of one stay in a room. It sends the user's commands to the worker, whose
 * `RoomSession` has the connection and the board, and turns that session's events into state.
 */
export class RoomController {
  readonly status = new Store(INITIAL_STATUS);
  /** False until the room's board has arrived, and again once another board has replaced it. */
  readonly isBoardShown = new Store(false);
  readonly cursors: CursorExchange;
  readonly restorePoints: RestorePointBrowser;

  private hasAskedToEnd = false;
  /** Whether the user is leaving the room because they opened another board. */
  private hasOpenedBoard = false;
  private leavingMessage = "You have left the room.";

  constructor(
    readonly workbench: Workbench,
    readonly key: string,
  ) {
    this.cursors = new CursorExchange(workbench);
    this.restorePoints = new RestorePointBrowser(workbench, this.status);
  }

  /** Connects to the room. Returns the function that disconnects. */
  join(): () => void {
    const { simulation } = this.workbench;
    const address = new URL(SOCKET_PATH, location.href).href.replace(/^http/, "ws");
    simulation.tell("joinRoom", { address, key: this.key, name: keyring.get().name });
    const cleanUps = [
      simulation.roomEvent.subscribe((event) => event && this.handleEvent(event)),
      simulation.status.subscribe(({ board }) => this.onBoardChanged(board === ROOM_BOARD_KEY)),
      this.cursors.start(),
    ];
    // This subscription outlasts the others, since the worker reports unsent edits as it leaves.
    const stopKeepingUnsent = keepUnsentCopies(this.workbench);
    const confirmUnload = (event: Event): void => {
      if (this.status.get().hasPending) event.preventDefault();
    };
    addEventListener("beforeunload", confirmUnload);
    return () => {
      for (const cleanUp of cleanUps) cleanUp();
      removeEventListener("beforeunload", confirmUnload);
      this.announceLeaving();
      handOverUnsentCopies(this.workbench, this.disconnect().finally(stopKeepingUnsent));
    };
  }

  send(command: RoomCommand): void {
    if (command.kind === "end") {
      this.hasAskedToEnd = true;
      // The host is about to get a copy of the board on screen, which must not be a restore point.
      this.restorePoints.preview(undefined);
    }
    this.workbench.simulation.tell("roomCommand", command);
  }

  rename(name: string): void {
    keyring.rename(name);
    this.send({ kind: "name", name: name.trim() });
  }

  /** Leaves the room, and opens its cells as a board of the user's own. */
  async takeCopy(): Promise<void> {
    const { workbench } = this;
    const { simulation, notices, viewport } = workbench;
    const name = `${currentBoardName(workbench) ?? "Untitled"} (copy)`;
    await notices.attempt("Could not copy the board.", async () => {
      const text = await simulation.ask("write", { format: "macrocell", name });
      const camera = viewport.camera.get();
      const { author, shownPoint } = this.status.get();
      this.hasOpenedBoard = true;
      this.isBoardShown.set(false);
      this.send({ kind: "leave" });
      const request = { opening: openingOf(text, name), what: "the copy", origin: "kept" } as const;
      const isOpen = await openBoard(workbench, request);
      viewport.jumpTo(camera);
      // The board on screen included the unconfirmed edits, so they need no second copy.
      if (isOpen && shownPoint === undefined) unsentCopies.remove(unsentIdOf(author, 0));
      this.leavingMessage = isOpen
        ? "This copy is yours alone, and is kept in Boards."
        : "The copy could not be opened.";
      this.leave();
    });
  }

  /** Goes to the sandbox. That unmounts the room's screen, which disconnects. */
  leave(): void {
    location.hash = "";
  }

  private async disconnect(): Promise<{ hasOpenedBoard: boolean }> {
    // This fails only if the worker has crashed, and then it has nothing more to report.
    await this.workbench.simulation.ask("roomCommand", { kind: "leave" }).catch(() => undefined);
    return { hasOpenedBoard: this.hasOpenedBoard };
  }

  private announceLeaving(): void {
    const { about, connection } = this.status.get();
    if (!about || isRoomAddress(location.hash)) return;
    const rejoin = { label: "Rejoin", run: () => enterRoom(this.key) };
    const offer = connection === "closed" ? undefined : rejoin;
    announceLeaving(this.workbench, { kind: "hint", text: this.leavingMessage, offer });
  }

  private onBoardChanged(isRoomBoard: boolean): void {
    if (isRoomBoard === this.isBoardShown.get()) return;
    this.isBoardShown.set(isRoomBoard);
    if (isRoomBoard) {
      this.workbench.simulation.graphs.set(undefined);
      return;
    }
    this.hasOpenedBoard = true;
    // Opening a board clears notices as it finishes, so the notice about leaving must come later.
    setTimeout(() => isRoomAddress(location.hash) && this.leave());
  }

  private handleEvent(event: RoomEvent): void {
    const { workbench, cursors, restorePoints } = this;
    if (event.kind === "status") this.onStatus(event.status);
    if (event.kind === "cursors") cursors.receive(event.cursors);
    if (event.kind === "history") restorePoints.update(event);
    if (event.kind === "wiped") announceWipe(workbench, event, Boolean(restorePoints.shown.get()));
  }

  private onStatus(status: RoomStatus): void {
    const old = this.status.get();
    const { about, connection } = status;
    this.status.set(status);
    this.restorePoints.syncWithStatus(status);
    this.cursors.keepOnly(status.people);
    if (connection === "closed") this.onClosed();
    if (!about || connection !== "connected") return;
    // The rest is needed only on connecting, and when the host has replaced the links.
    if (old.connection === "connected" && old.about?.keys.watch === about.keys.watch) return;
    hideKeyInAddress(this.key, about.keys.watch);
    if (about.role === "host")
      keyring.add("rooms", { id: about.id, key: this.key, name: about.name });
  }

  private onClosed(): void {
    if (this.status.get().isGone) keyring.forget("rooms", this.key);
    if (!this.hasAskedToEnd) return;
    this.hasAskedToEnd = false;
    void this.takeCopy();
  }
}
