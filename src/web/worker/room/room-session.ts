import { LifeloomError } from "../../../errors.ts";
import { emptyNotes } from "../../../formats/pattern-data.ts";
import { wholeBoardPart } from "../../../protocol/edit-parts.ts";
import { whyCannotChangeWholeBoard } from "../../../protocol/permissions.ts";
import type { ServerMessage } from "../../../protocol/room-messages.ts";
import type { UndoDirection } from "../../../timeline/changes/undo-direction.ts";
import type { Board } from "../../../universe/board.ts";
import type { Edit } from "../../../universe/edit.ts";
import type { SendReport } from "../api/reports.ts";
import {
  type JoinRequest,
  PREVIEWING_MESSAGE,
  ROOM_BOARD_KEY,
  type RoomCommand,
  type RoomEvent,
  type RoomStatus,
} from "../api/room.ts";
import { describeError } from "../describe-error.ts";
import type { LocalSession } from "../session/local-session.ts";
import type { Session, UndoStepKey } from "../session/session.ts";
import type { Participant } from "./participant.ts";
import { RestorePreview } from "./restore-preview.ts";
import { RoomClient } from "./room-client.ts";
import { RoomPlayer } from "./room-player.ts";
import { UnsentReporter } from "./unsent-reporter.ts";

/** The board of a live room, which is shared with others and has no history to go back through. */
export class RoomSession implements Session {
  readonly kind = "room";
  readonly timeline = undefined;
  readonly comparison = undefined;
  readonly slowMoveMessage = undefined;
  /** The room's rate is set, not measured. The page finds it in the `RoomStatus`. */
  readonly rate = 0;
  readonly isFlatOut = false;
  readonly client: RoomClient;
  needsFrame = false;

  private readonly participant: Participant;
  private readonly player: RoomPlayer;
  private readonly preview: RestorePreview;
  private readonly unsentReporter: UnsentReporter;
  private notes = emptyNotes();
  /** Whether the server is part-way through receiving a long edit of the user's. */
  private isUploading = false;
  private lastShown: { board: Board; position: object | undefined } | undefined;
  private sentStatus = "";

  /**
   * `local` is the session that resumes when the room is left. Its board stays on show, read-only,
   * until the room's has arrived.
   */
  constructor(
    request: JoinRequest,
    readonly local: LocalSession,
    private readonly send: SendReport,
    wake: () => void,
  ) {
    const { space } = local.board;
    this.client = new RoomClient(request, space, {
      onEvent: this.emit,
      onRefusal: this.warn,
      onMessage: (message) => {
        this.receive(message);
        wake();
      },
      onDisconnect: () => {
        this.player.afterDisconnection();
        this.preview.afterDisconnection();
        wake();
      },
    });
    this.participant = this.client.participant;
    this.player = new RoomPlayer(this.participant);
    this.preview = new RestorePreview(space, (message) => this.client.send(message));
    const roomName = (): string => this.notes.name ?? "Room";
    this.unsentReporter = new UnsentReporter(this.participant, roomName, this.emit);
  }

  get board(): Board {
    return this.preview.shown?.board ?? this.participant.replica?.board ?? this.local.board;
  }

  get status(): Session["status"] {
    const { replica, undoHistory, clock } = this.participant;
    if (!replica) return this.local.status;
    const isRunning = clock.state.isRunning && !this.client.isClosed && !this.preview.shown;
    return {
      board: ROOM_BOARD_KEY,
      motion: isRunning ? "forwards" : "paused",
      notes: this.notes,
      labels: this.board.labels,
      canUndo: undoHistory.can("undo"),
      canRedo: undoHistory.can("redo"),
      compared: undefined,
    };
  }

  get isSeeking(): boolean {
    return !this.participant.replica && this.local.isSeeking;
  }

  get isInTransit(): boolean {
    return !this.preview.shown && this.player.isInTransit;
  }

  /** One user's drawing cannot hold a shared clock, but a hidden tab need not keep up with it. */
  get isHeld(): boolean {
    return this.local.holds.includes("hidden");
  }

  get canChangeRule(): boolean {
    const { about } = this.client.state;
    return about !== undefined && whyCannotChangeWholeBoard(about) === undefined;
  }

  get canReplaceBoard(): boolean {
    return this.participant.isHost && this.client.readOnlyReason === undefined;
  }

  play(): void {
    this.requireEditor().control({ kind: "play" });
  }

  pause(): void {
    this.requireEditor().control({ kind: "pause" });
  }

  step(): void {
    this.requireEditor().control({ kind: "step" });
  }

  edit(edit: Edit): void {
    this.requireEditor().edit(edit);
  }

  clear(): void {
    const editor = this.requireEditor();
    this.client.requirePermission([{ kind: "clear" }]);
    this.pauseIfRunning();
    editor.clear();
  }

  undoOrRedo(direction: UndoDirection): void {
    this.requireEditor().undoOrRedo(direction);
  }

  nextStep(direction: UndoDirection): UndoStepKey | undefined {
    return this.participant.undoHistory.next(direction);
  }

  /** Replaces the room's board, for everybody, with one that the host has opened. */
  replaceBoard(board: Board): void {
    const part = wholeBoardPart(board, "open");
    this.preview.close();
    this.requireEditor().replace(part);
  }

  handleCommand(command: Exclude<RoomCommand, { kind: "leave" }>): void {
    switch (command.kind) {
      case "rate":
        this.requireEditor().control(command);
        break;
      case "preview":
        if (command.point) this.participant.requireConnection();
        this.preview.choose(command.point);
        break;
      case "restore":
        this.restorePreviewed();
        break;
      default:
        this.client.sendSocial(command);
    }
    this.reportStatus();
  }

  work(deadline: number): number {
    const wait = this.client.isClosed || this.isHeld ? Infinity : this.player.work(deadline);
    const { board, lastShown } = this;
    const position = this.preview.shown ?? this.participant.replica?.position;
    this.needsFrame ||= board !== lastShown?.board || position !== lastShown.position;
    this.lastShown = { board, position };
    this.reportStatus();
    return Math.min(wait, this.unsentReporter.report());
  }

  close(): void {
    this.unsentReporter.reportLeaving();
    this.preview.close();
    this.client.close();
  }

  private readonly emit = (event: RoomEvent): void => this.send({ kind: "room", event });

  private readonly warn = (text: string): void =>
    this.send({ kind: "notice", text, isError: true });

  /** Returns the participant, or throws if the user may not change the room at present. */
  private requireEditor(): Participant {
    const reason = this.client.readOnlyReason ?? (this.preview.shown && PREVIEWING_MESSAGE);
    if (reason) throw new LifeloomError(reason);
    return this.participant;
  }

  private pauseIfRunning(): void {
    const { participant } = this;
    if (participant.isConnected && participant.clock.state.isRunning) {
      participant.control({ kind: "pause" });
    }
  }

  /** The room is paused first, so that everybody sees exactly the board that was previewed. */
  private restorePreviewed(): void {
    const { participant, preview } = this;
    if (!preview.shown) return;
    const { cells, generation } = preview.shown;
    participant.requireConnection();
    this.pauseIfRunning();
    participant.replace({ kind: "board", cells, generation, reason: "restore" });
    preview.close();
  }

  private receive(message: ServerMessage): void {
    // Any change to the room may cure a failure, as by clearing a board that was too large.
    if (message.kind !== "pong") this.player.failure = undefined;
    switch (message.kind) {
      case "about":
        this.notes = { ...this.notes, name: message.name || undefined };
        break;
      case "received":
        this.isUploading = true;
        break;
      case "refused":
        // This cannot wait for the next turn, since another refusal may replace this one's board.
        this.unsentReporter.report();
        break;
      case "point":
        try {
          if (!this.preview.receive(message)) this.warn("That restore point is no longer kept.");
        } catch (error) {
          this.warn(`This browser cannot open that board. ${describeError(error)}`);
        }
    }
  }

  private reportStatus(): void {
    const { author, clock, pending, isConnected } = this.participant;
    this.isUploading &&= isConnected && pending.length > 0;
    const uploading = this.isUploading ? "Sending the board to the room…" : undefined;
    const status: RoomStatus = {
      ...this.client.state,
      author,
      rate: clock.state.rate,
      unsent: isConnected ? 0 : pending.length,
      hasPending: pending.length > 0,
      chosenPoint: this.preview.chosen?.id,
      shownPoint: this.preview.shown?.id,
      lag: this.player.lagMessage ?? uploading,
    };
    const json = JSON.stringify(status);
    if (json !== this.sentStatus) this.emit({ kind: "status", status });
    this.sentStatus = json;
  }
}
