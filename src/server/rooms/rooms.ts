import { type NewRoom, newToken, type RoomKeys } from "../../protocol/api.ts";
import type { Hello } from "../../protocol/room-messages.ts";
import type { Database } from "../data/database.ts";
import { RoomStore } from "../data/room-store.ts";
import { digestOf } from "../digest.ts";
import { explain, Refusal } from "../refusal.ts";
import { Turns } from "../turns.ts";
import type { Lane, Run } from "../work/lane.ts";
import type { Member } from "./company.ts";
import type { Link, RoomServices } from "./records.ts";
import { noSuchRoom, Room } from "./room.ts";

const TICK_MILLISECONDS = 100;
const GOING_DOWN = "The server is restarting.";

/** The rooms that have people in them. The rest are only rows, and with none there is no timer. */
export class Rooms {
  private readonly store: RoomStore;
  private readonly services: RoomServices;
  private readonly loaded = new Map<string, Room>();
  /** Joins take turns, so that two at once do not load a room twice. */
  private readonly joins = new Turns();
  private timer: ReturnType<typeof setInterval> | undefined;
  private isClosed = false;

  /** Checkpoints have a thread of their own, so that a heavy room holds up no request. */
  constructor(
    private readonly database: Database,
    lane: Lane,
  ) {
    this.store = new RoomStore(database);
    this.services = {
      now: () => Math.round(performance.timeOrigin + performance.now()),
      save: (id, change) => this.store.save(id, change),
      settle: (job, signal) =>
        lane
          .runner(signal)("settle", job)
          .catch((error) => ({ trouble: explain(error) })),
      fullness: () => database.fullness,
    };
  }

  get count(): number {
    return this.loaded.size;
  }

  async create(
    { name, pattern, rate, isRunning }: NewRoom,
    run: Run,
  ): Promise<{ id: string; keys: RoomKeys }> {
    await this.database.requireRoom();
    const { origin, checkpoint } = await run("beginRoom", pattern);
    const [id, host, edit, watch] = Array.from({ length: 4 }, newToken);
    const clock = { generation: 0, rate, isRunning };
    const head = { name, origin, isLocked: false, clock, index: 0, serials: [] };
    await this.store.add({
      id,
      hostDigest: digestOf(host),
      keys: { edit, watch },
      head,
      checkpoint,
    });
    return { id, keys: { host, edit, watch } };
  }

  /** Rejects with a `Refusal`. */
  join(link: Link, hello: Hello): Promise<{ room: Room; member: Member }> {
    return this.joins.take(async () => {
      const id = await this.store.idFor(hello.key);
      const room = id && (this.loaded.get(id) ?? (await this.load(id)));
      if (!room) throw noSuchRoom();
      return { room, member: room.join(link, hello) };
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const rooms = await this.joins.take(async () => [...this.loaded.values()]);
    for (const room of rooms) room.close(GOING_DOWN);
    await Promise.all(rooms.map((room) => room.flushed()));
  }

  private async load(id: string): Promise<Room | undefined> {
    if (this.isClosed) throw new Refusal(503, GOING_DOWN);
    const record = await this.store.load(id);
    if (!record) return undefined;
    const room = new Room(record, this.services, () => this.unload(id));
    this.loaded.set(id, room);
    this.timer ??= setInterval(() => {
      for (const each of this.loaded.values()) each.tick();
    }, TICK_MILLISECONDS);
    return room;
  }

  private unload(id: string): void {
    this.loaded.delete(id);
    if (this.loaded.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
