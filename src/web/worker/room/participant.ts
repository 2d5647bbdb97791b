import { LifeloomError, LimitError } from "../../../errors.ts";
import type { Control } from "../../../protocol/clock.ts";
import { MAX_MESSAGE_BYTES } from "../../../protocol/limits.ts";
import {
  type Entry,
  endOf,
  hasSwap,
  isAfter,
  type Part,
  type Settled,
} from "../../../protocol/log.ts";
import { Replica } from "../../../protocol/replica.ts";
import type {
  ClientMessage,
  Proposal,
  ServerMessage,
  State,
} from "../../../protocol/room-messages.ts";
import { Snapshot } from "../../../protocol/snapshot.ts";
import type { Space } from "../../../space/space.ts";
import { partsOf } from "../../../timeline/replay.ts";
import { isSameBoard } from "../../../timeline/start.ts";
import type { Edit } from "../../../universe/edit.ts";
import { Audit } from "./audit.ts";
import { type Direction, Retractions } from "./retractions.ts";
import { RoomClock } from "./room-clock.ts";

/** Added to an unconfirmed edit's serial as its index, which puts it last in its generation. */
const UNCONFIRMED = 2 ** 50;
/** They are all sent again at once, which must be within the server's allowance. */
const MOST_UNCONFIRMED = 200;

export interface ParticipantHost {
  readonly space: Space;
  now(): number;
  send(message: ClientMessage): void;
}

function proposalOf({ serial, generation, parts }: Entry): Proposal {
  return { kind: "edit", serial, generation, parts };
}

/**
 * A browser's part in a room's board. Its own edits show at once, and are sent again after every
 * reconnection until the server confirms or refuses them. It knows nothing of sockets or timers.
 */
export class Participant {
  readonly clock: RoomClock;
  readonly retractions = new Retractions();
  /** Undefined until the first state. */
  replica: Replica | undefined;
  author = "";
  /** Counts the changes to the history. */
  revision = 0;
  isConnected = false;
  pending: Entry[] = [];

  private index = 0;
  private serial = 0;
  private audit: Audit | undefined;
  /** Set when the state has to be fetched again. */
  private need: "repair" | "repairing" | undefined;
  private isSuspect = false;
  private askedTime = 0;

  constructor(private readonly host: ParticipantHost) {
    this.clock = new RoomClock(host.now);
  }

  /** Call it as the hello goes out. */
  connecting(): void {
    this.askedTime = this.host.now();
  }

  disconnected(): void {
    this.isConnected = false;
    this.clock.disconnect();
  }

  receive(message: ServerMessage): void {
    const { clock } = this;
    if (message.kind === "state") this.load(message);
    else if (message.kind === "entry") this.confirm(message.entry);
    else if (message.kind === "settled") this.expect(message);
    else if (message.kind === "pong") clock.measure(message.sent, message.now);
    else if (message.kind === "clock") {
      clock.adopt(message.clock, message.revision);
      if (message.by?.author === this.author) clock.answered(message.by.ticket);
    } else if (message.kind === "refused") {
      const { ticket, serial } = message;
      if (ticket !== undefined) clock.answered(ticket);
      if (serial === undefined) return;
      this.withdraw((entry) => entry.serial === serial);
      this.retractions.afterRefusal(serial);
    }
  }

  /** Brings the board to the room's present. Returns whether it got there by the deadline. */
  catchUp(deadline: number): boolean {
    const { replica, host } = this;
    if (!replica) return true;
    if (this.need === "repair" && this.isConnected) {
      this.need = "repairing";
      this.askedTime = host.now();
      host.send({ kind: "repair" });
    }
    return replica.seek(endOf(Math.max(this.clock.generation, replica.base.generation)), deadline);
  }

  /** Compares hashes with the server, if that is due. Returns whether there is no more to do. */
  check(deadline: number): boolean {
    const { audit, replica } = this;
    if (!audit || !replica) return true;
    const verdict = audit.work(replica, deadline);
    if (verdict === "unfinished") return false;
    this.dropAudit();
    if (verdict === "agrees") {
      this.retractions.afterSettling(audit.settled);
      return true;
    }
    this.isSuspect = true;
    this.need ??= "repair";
    return false;
  }

  requireConnection(): void {
    if (!this.isConnected) throw new LifeloomError("That has to wait until the room is connected.");
  }

  control(control: Control): void {
    this.requireConnection();
    this.host.send(this.clock.control(control));
  }

  /** Makes an edit at the generation on show, or throws and changes nothing. */
  edit(edit: Edit): void {
    const { board } = this.present();
    const draft = board.copy();
    try {
      draft.apply(edit);
      const isSame = board.space.build(() => isSameBoard(board.toPattern(), draft.toPattern()));
      if (!isSame) this.propose(partsOf(edit) as Part[]);
    } finally {
      draft.dispose();
    }
  }

  /**
   * Clears at the room's own generation, which a board that is too large to keep up may never
   * reach.
   */
  clear(): void {
    this.propose([{ kind: "clear" }], undefined, this.clock.generation);
  }

  retract(direction: Direction): void {
    const { retractions, author, pending } = this;
    if (!retractions.can(direction)) return;
    this.requireConnection();
    const { board, generation } = this.present();
    this.propose(
      retractions.partsFor(direction, { board, generation, author, pending }),
      direction,
    );
  }

  dispose(): void {
    this.dropAudit();
    this.retractions.restart([]);
    this.replica?.dispose();
    this.replica = undefined;
  }

  /** The board, with all the edits of its generation. */
  private present(): Pick<Replica, "board"> & { generation: number } {
    const { replica } = this;
    if (!replica) throw new LifeloomError("The room has not opened yet.");
    const generation = Math.max(
      replica.moment?.generation ?? this.clock.generation,
      replica.base.generation,
    );
    replica.seek(endOf(generation), Infinity);
    return { board: replica.board, generation };
  }

  private propose(parts: Part[], cause?: Direction, wanted = this.present().generation): void {
    const { replica } = this;
    if (!replica) return;
    const serial = this.serial + 1;
    const generation = Math.max(wanted, replica.base.generation);
    const entry = { generation, index: UNCONFIRMED + serial, author: this.author, serial, parts };
    if (new Blob([JSON.stringify(proposalOf(entry))]).size > MAX_MESSAGE_BYTES) {
      throw new LimitError(
        `That is over the limit of ${MAX_MESSAGE_BYTES / 1024} kB for one edit in a room.`,
      );
    }
    if (this.pending.length >= MOST_UNCONFIRMED) {
      throw new LimitError(`${MOST_UNCONFIRMED} edits are waiting to be sent, which is the limit.`);
    }
    this.serial = serial;
    this.retractions.afterEdit(serial, replica.base, cause);
    if (parts.length === 0) return;
    this.hold(entry);
    if (this.isConnected) this.host.send(proposalOf(entry));
    replica.seek(endOf(generation), Infinity);
  }

  private hold(entry: Entry): void {
    this.pending.push(entry);
    this.replica?.add(entry);
    this.revision++;
  }

  private withdraw(isWithdrawn: (entry: Entry) => boolean): Entry[] {
    const withdrawn = this.pending.filter(isWithdrawn);
    for (const entry of withdrawn) this.replica?.remove(entry);
    this.pending = this.pending.filter((entry) => !isWithdrawn(entry));
    this.revision += withdrawn.length;
    return withdrawn;
  }

  /** The server will move edits that are too early or too late, so they are shown there now. */
  private restampPending(least: number, most = Infinity): void {
    for (const entry of this.withdraw(
      ({ generation }) => generation < least || generation > most,
    )) {
      const generation = Math.max(Math.min(entry.generation, most), least);
      // An undo is right only at its own generation.
      if (hasSwap(entry.parts)) this.retractions.afterRefusal(entry.serial);
      else this.hold({ ...entry, generation });
    }
    this.pending.sort((first, second) => first.serial - second.serial);
  }

  private confirm(entry: Entry): void {
    if (entry.index > this.index + 1) this.need ??= "repair";
    if (entry.index !== this.index + 1) return;
    this.index = entry.index;
    if (entry.author === this.author) this.withdraw(({ serial }) => serial <= entry.serial);
    else this.revision++;
    this.replica?.add(entry);
    this.retractions.record(entry);
  }

  private expect(settled: Settled): void {
    const { replica, audit } = this;
    if (!replica || !isAfter(settled, audit?.settled ?? replica.base)) return;
    this.restampPending(settled.generation);
    // A whole interval behind, as a slow or hidden tab is, it is quicker to take the server's board.
    if (audit) this.need ??= "repair";
    this.dropAudit();
    this.audit = new Audit(settled);
  }

  private load(state: State): void {
    const { clock, retractions, host } = this;
    const { checkpoint, log, index } = state;
    if (this.isConnected && this.need !== "repairing") return;
    const replica = new Replica(Snapshot.of(checkpoint, state.origin, host.space), log);
    const missed = log.filter((entry) => entry.index > this.index);
    const isWhole = this.replica && !this.isSuspect && missed.length === index - this.index;
    if (isWhole) for (const entry of missed) retractions.record(entry);
    else retractions.restart(log);

    this.dropAudit();
    const pending = this.withdraw(() => true).filter(({ serial }) => serial > state.serial);
    this.replica?.dispose();
    Object.assign(this, { replica, index, author: state.author, isConnected: true });
    this.need = undefined;
    this.isSuspect = false;
    this.revision++;
    clock.measure(this.askedTime, state.now);
    clock.adopt(state.clock, state.revision);
    for (const entry of pending) this.hold(entry);
    this.restampPending(checkpoint.generation, clock.generation);
    for (const entry of this.pending) host.send(proposalOf(entry));
  }

  private dropAudit(): void {
    this.audit?.dispose();
    this.audit = undefined;
  }
}
