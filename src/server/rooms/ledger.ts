import { type Clock, type Control, controlled, generationAt } from "../../protocol/clock.ts";
import { type Checkpoint, type Entry, hasSwap, isAfter, type Moment } from "../../protocol/log.ts";
import type { Proposal } from "../../protocol/room-messages.ts";
import type { Head, RoomRecord } from "./records.ts";

/* In milliseconds: how far from the server's present an edit or a control may be placed. */
const LATEST_EDIT = 2000;
const EARLIEST_EDIT = 250;
const LATEST_CONTROL = 500;
/** An author who is forgotten has been silent while so many others edited. */
const MOST_AUTHORS = 1000;

function between(least: number, value: number, most: number): number {
  return Math.max(Math.min(value, most), least);
}

function sizeOf(entry: Entry): number {
  return Buffer.byteLength(JSON.stringify(entry));
}

/** Puts a room's edits in order, and keeps its clock. It never looks at a cell. */
export class Ledger {
  checkpoint: Checkpoint;
  /** By index. */
  log: Entry[];
  logBytes = 0;
  index: number;
  clock: Clock;
  /** Counts the changes of the clock. */
  revision = 0;

  private readonly serials: Map<string, number>;
  /** No entry may be stamped before this, because a checkpoint there is made or under way. */
  private floor: number;
  private latestStamp: number;

  constructor({ head, checkpoint, log }: RoomRecord, now: number) {
    this.checkpoint = checkpoint;
    this.log = [];
    this.index = head.index;
    this.serials = new Map(head.serials);
    this.floor = this.latestStamp = checkpoint.generation;
    for (const entry of log) this.record(entry);
    const generation = Math.max(head.clock.generation, this.latestStamp);
    this.clock = {
      ...head.clock,
      generation,
      time: head.clock.isRunning ? now : now - LATEST_EDIT,
    };
  }

  serialOf(author: string): number {
    return this.serials.get(author) ?? 0;
  }

  headAt(now: number): Pick<Head, "clock" | "index" | "serials"> {
    const { rate, isRunning } = this.clock;
    const clock = { generation: generationAt(this.clock, now), rate, isRunning };
    return { clock, index: this.index, serials: [...this.serials] };
  }

  /** An undo is the difference between two boards at one generation, and is right at no other. */
  wouldSpoil({ generation, parts }: Proposal, now: number): boolean {
    return hasSwap(parts) && this.stampFor(generation, now) !== generation;
  }

  append(author: string, { serial, generation, parts }: Proposal, now: number): Entry {
    const stamp = this.stampFor(generation, now);
    const entry = { generation: stamp, index: this.index + 1, author, serial, parts };
    this.record(entry);
    return entry;
  }

  /** A control counts from when it was made, so a pause stops at what its sender saw. */
  control(control: Control, made: number, now: number): void {
    const time = between(now - LATEST_CONTROL, made, now);
    this.clock = controlled(this.clock, control, time, Math.max(this.floor, this.latestStamp));
    this.revision++;
  }

  /** Closes the past to edits, and gives the moment where it ends, if that is past the checkpoint. */
  close(now: number): Moment | undefined {
    const { checkpoint, index } = this;
    this.floor = this.earliestStampAt(now);
    const target = { generation: this.floor, index };
    const isNew =
      this.floor > checkpoint.generation || this.log.some((entry) => !isAfter(entry, target));
    return isNew ? target : undefined;
  }

  settle(checkpoint: Checkpoint): void {
    this.checkpoint = checkpoint;
    this.log = this.log.filter((entry) => isAfter(entry, checkpoint));
    this.logBytes = this.log.reduce((sum, entry) => sum + sizeOf(entry), 0);
  }

  /** The generation that an edit's author saw, or as near to that as may be. */
  private stampFor(seen: number, now: number): number {
    return between(this.earliestStampAt(now), seen, generationAt(this.clock, now + EARLIEST_EDIT));
  }

  private earliestStampAt(now: number): number {
    const { clock } = this;
    const isAtRest = !clock.isRunning && now - clock.time >= LATEST_EDIT;
    const window = isAtRest ? 0 : Math.ceil((clock.rate * LATEST_EDIT) / 1000);
    return Math.max(this.floor, generationAt(clock, now) - window);
  }

  private record(entry: Entry): void {
    const { serials } = this;
    const { author } = entry;
    this.log.push(entry);
    this.logBytes += sizeOf(entry);
    this.index = Math.max(this.index, entry.index);
    this.latestStamp = Math.max(this.latestStamp, entry.generation);
    const serial = Math.max(this.serialOf(author), entry.serial);
    serials.delete(author);
    serials.set(author, serial);
    const [oldest] = serials.keys();
    if (serials.size > MOST_AUTHORS) serials.delete(oldest);
  }
}
