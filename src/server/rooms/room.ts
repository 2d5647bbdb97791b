import { isDestructive, type LogPosition } from "../../protocol/log.ts";
import { whyReadOnly } from "../../protocol/permissions.ts";
import type {
  ClientMessage,
  CloseReason,
  ControlMessage,
  EditMessage,
  HelloMessage,
} from "../../protocol/room-messages.ts";
import { digestOf } from "../digest.ts";
import { messageForClient, RequestError } from "../errors.ts";
import { MAX_PEOPLE_PER_ROOM } from "../limits.ts";
import { CheckpointScheduler } from "./checkpoint-scheduler.ts";
import { whyEditIsRefused } from "./edit-checks.ts";
import { MessageQueue } from "./message-queue.ts";
import { displayNameOf, Presence, type RoomMember } from "./presence.ts";
import type { CheckpointResult, ClientChannel, RoomRecord, RoomServices } from "./records.ts";
import { RestorePointList } from "./restore-point-list.ts";
import { RoomSettings } from "./room-settings.ts";
import { RoomWriter } from "./room-writer.ts";
import { type NewEntry, Sequencer } from "./sequencer.ts";

export function noSuchRoomError(): RequestError {
  return new RequestError(
    404,
    "The room has ended, its host has replaced the links, or this link was cut short.",
  );
}

/**
 * A room that has people in it. It handles their messages: each change is checked, put in order by
 * the `Sequencer`, saved by the `RoomWriter`, and then announced through the `MessageQueue`.
 */
export class Room {
  isClosed = false;

  private readonly presence = new Presence();
  private readonly messageQueue = new MessageQueue();
  private readonly settings: RoomSettings;
  private readonly sequencer: Sequencer;
  private readonly writer: RoomWriter;
  private readonly restorePoints: RestorePointList;
  private readonly checkpoints: CheckpointScheduler;
  /** Why the server has paused the room, if it has. */
  private trouble: string | undefined;
  /** The job that found the trouble took account of every entry up to this index. */
  private troubleIndex = 0;

  constructor(
    record: RoomRecord,
    private readonly services: RoomServices,
    private readonly onClose: () => void,
  ) {
    const { presence, messageQueue } = this;
    const [settings, sequencer] = [new RoomSettings(record), new Sequencer(record, services.now())];
    const abandon = this.abandon.bind(this);
    this.settings = settings;
    this.sequencer = sequencer;
    this.writer = new RoomWriter(services, settings, sequencer, presence, messageQueue, abandon);
    this.restorePoints = new RestorePointList(record.points, messageQueue, (point) =>
      services.readPoint(record.id, point),
    );
    this.checkpoints = new CheckpointScheduler(sequencer, services, (result, target) =>
      this.applyCheckpointResult(result, target),
    );
  }

  /** Throws a `RequestError` if the key is wrong or the room is full. */
  join(channel: ClientChannel, { key, secret, name }: HelloMessage): RoomMember {
    const { presence } = this;
    const [role, author] = [this.settings.roleOf(key), digestOf(secret).slice(0, 16)];
    if (!role) {
      this.closeIfEmpty();
      throw noSuchRoomError();
    }
    // A browser often reconnects before the server has noticed that its old connection is dead.
    this.dismiss((member) => member.author === author, "You have connected again.", "try again");
    if (presence.members.size >= MAX_PEOPLE_PER_ROOM && role !== "host") {
      throw new RequestError(503, `The room is at its limit of ${MAX_PEOPLE_PER_ROOM} people.`);
    }
    // Saving updates the room's time of last use, which `lifeloom data prune` goes by.
    if (presence.members.size === 0) void this.writer.saveClock();
    const member = presence.add({ channel, author, role, name });
    this.sendAbout([member]);
    this.sendState(member);
    if (role === "host") this.restorePoints.sendAll(member);
    return member;
  }

  leave(member: RoomMember): void {
    if (this.presence.remove(member)) this.closeIfEmpty();
  }

  receive(member: RoomMember, message: ClientMessage): void {
    const { presence } = this;
    if (!presence.members.has(member)) return;
    if (message.kind === "edit") this.receiveEdit(member, message);
    else if (message.kind === "control") this.receiveControl(member, message);
    else if (message.kind === "cursor") presence.moveCursor(member, message.at);
    else if (message.kind === "name") presence.rename(member, message.name);
    else if (message.kind === "repair") this.sendState(member);
    else if (message.kind === "ping") {
      member.channel.send({ kind: "pong", sent: message.sent, now: this.services.now() });
    } else if (member.role === "host") this.receiveFromHost(member, message);
    else this.messageQueue.send([member], { kind: "refused", text: "Only the host can do that." });
  }

  /** Called about ten times a second. */
  tick(): void {
    this.presence.broadcastChanges();
    // On a full disk, saving a checkpoint would fail and so disconnect everybody.
    if (this.storageRefusal(false)) return;
    this.checkpoints.tick(this.restorePoints.points, this.storageRefusal(true) !== undefined);
  }

  /** Saves the clock where it is, and disconnects everybody, telling them to reconnect. */
  close(text: string): void {
    if (this.isClosed) return;
    void this.writer.saveClock();
    this.shutDown(text, "try again");
  }

  /** Resolves once every change so far has been saved and announced. */
  flushed(): Promise<void> {
    return this.messageQueue.flushed();
  }

  private storageRefusal(isGrowth: boolean): string | undefined {
    return this.services.storageRefusal(this.settings.id, isGrowth);
  }

  private receiveEdit(member: RoomMember, edit: EditMessage): void {
    const { sequencer } = this;
    const { author, role } = member;
    if (edit.serial <= sequencer.serialOf(author)) return;
    const text = whyEditIsRefused(edit, {
      sequencer,
      author,
      access: this.settings.accessOf(role),
      now: this.services.now(),
      storageRefusal: (isGrowth) => this.storageRefusal(isGrowth),
    });
    if (text) this.messageQueue.send([member], { kind: "refused", text, serial: edit.serial });
    else this.append(member, edit);
  }

  private append(member: RoomMember, edit: NewEntry): void {
    const { services } = this;
    const authorship = {
      author: member.author,
      name: displayNameOf(member),
      time: services.date(),
    };
    const entry = this.sequencer.append(authorship, edit, services.now());
    this.checkpoints.afterChange();
    if (isDestructive(entry.parts)) this.checkpoints.expedite(entry);
    this.writer.save({ kind: "entry", entry });
    this.messageQueue.send(this.presence.members, { kind: "entry", entry });
  }

  private receiveControl(member: RoomMember, { control, time, ticket }: ControlMessage): void {
    const { sequencer, messageQueue, services } = this;
    if (ticket <= member.ticket) return;
    member.ticket = ticket;
    const text = whyReadOnly(this.settings.accessOf(member.role));
    if (text) {
      messageQueue.send([member], { kind: "refused", text, ticket });
      return;
    }
    const marker = sequencer.runMarkerFor(control, services.now());
    if (marker && !this.storageRefusal(true)) this.append(member, marker);
    sequencer.control(control, time, services.now());
    this.checkpoints.afterChange();
    messageQueue.waitFor(this.writer.saveClock());
    this.sendClock({ author: member.author, ticket });
    if (sequencer.clock.isRunning) this.setTrouble(undefined);
  }

  private receiveFromHost(host: RoomMember, message: ClientMessage): void {
    const { settings, writer } = this;
    switch (message.kind) {
      case "fetch point":
        void this.restorePoints.sendCells(host, message.id);
        return;
      case "end":
        writer.save({ kind: "end" });
        this.shutDown("The host has ended the room.", "gone");
        return;
      case "lock":
        settings.isLocked = message.isLocked;
        break;
      case "allow":
        settings.allowsWholeBoard = message.allowsWholeBoard;
        break;
      case "replace links":
        settings.replaceGuestKeys();
        break;
      default:
        return;
    }
    writer.saveHead();
    if (message.kind === "replace links") {
      const text = "The host has replaced the room’s links. Ask for a new one.";
      this.dismiss(({ role }) => role !== "host", text, "gone");
    }
    this.sendAbout(this.presence.members);
  }

  private applyCheckpointResult(
    { reached, history, trouble }: CheckpointResult,
    target: LogPosition,
  ): void {
    if (this.isClosed) return;
    const { sequencer, writer } = this;
    const { members } = this.presence;
    const pauses = trouble !== undefined && sequencer.clock.isRunning;
    const now = this.services.now();
    if (pauses) sequencer.control({ kind: "pause" }, now, now);
    if (reached) sequencer.setCheckpoint(reached.checkpoint, reached.origin);
    if (pauses || reached || history) writer.saveHead({ checkpoint: reached?.checkpoint, history });
    if (pauses) this.sendClock();
    if (reached) {
      const { generation, index, hash } = reached.checkpoint;
      this.messageQueue.send(members, { kind: "settled", generation, index, hash });
    }
    if (history) this.restorePoints.update(history, members);
    // A job that succeeds while the room is paused does not show that the board has become cheaper
    // to run, so the trouble is cleared only if somebody has edited it since.
    if (trouble || sequencer.index > this.troubleIndex) this.setTrouble(trouble);
    if (trouble) this.troubleIndex = sequencer.lastIndexCoveredBy(target);
  }

  private setTrouble(trouble: string | undefined): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.sendAbout(this.presence.members);
  }

  private sendClock(by?: { author: string; ticket: number }): void {
    const { clock, revision } = this.sequencer;
    this.messageQueue.send(this.presence.members, { kind: "clock", clock, revision, by });
  }

  private sendState({ author, channel }: RoomMember): void {
    const state = this.sequencer.stateFor(author);
    // The browser sets its clock by `now`, so that is read as the message leaves.
    this.messageQueue.enqueue(() => channel.send({ ...state, now: this.services.now() }));
  }

  private sendAbout(members: Iterable<RoomMember>): void {
    for (const member of members) {
      this.messageQueue.send([member], this.settings.aboutMessage(member.role, this.trouble));
    }
  }

  private dismiss(
    isDismissed: (member: RoomMember) => boolean,
    text: string,
    outlook: CloseReason["outlook"],
  ): void {
    for (const member of [...this.presence.members].filter(isDismissed)) {
      this.presence.remove(member);
      this.messageQueue.enqueue(() => member.channel.close(text, outlook));
    }
  }

  private closeIfEmpty(): void {
    if (this.presence.members.size === 0) this.close("");
  }

  private shutDown(text: string, outlook: CloseReason["outlook"]): void {
    this.isClosed = true;
    this.checkpoints.stop();
    this.dismiss(() => true, text, outlook);
    this.onClose();
  }

  /**
   * After a failed save, the room in memory is ahead of the disk. Everybody is disconnected at once,
   * before the outbox can announce the lost change, and reconnects to what was stored.
   */
  private abandon(error: unknown, earlierMembers: readonly RoomMember[]): void {
    const text = messageForClient(error);
    for (const { channel } of [...earlierMembers, ...this.presence.members]) {
      channel.close(text, "try again");
    }
    if (!this.isClosed) this.shutDown(text, "try again");
  }
}
