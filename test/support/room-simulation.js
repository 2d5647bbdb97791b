// A room, its browsers, the network and the disk, all on one pretend clock.
import { nextTask } from "../../src/platform/next-task.ts";
import { isAfter } from "../../src/protocol/log.ts";
import { PROTOCOL_VERSION } from "../../src/protocol/room-messages.ts";
import { digestOf } from "../../src/server/digest.ts";
import { Room } from "../../src/server/rooms/room.ts";
import { beginRoom, settle } from "../../src/server/work/pattern-jobs.ts";
import { Space } from "../../src/space/space.ts";
import { Participant } from "../../src/web/worker/room/participant.ts";
import { cellsOnBoard } from "./boards.js";
import { seededRandom } from "./random.js";

const TICK = 100;
const CALM = { delay: 20, duplication: 0 };

class Browser {
  repairs = 0;
  refused = [];
  /** Changes a message on its way here. */
  tamper = (message) => message;

  constructor(world, key, secret) {
    Object.assign(this, { world, key, secret });
    const skew = 1e6 * world.random();
    const send = (message) => this.send(message);
    this.participant = new Participant({ space: world.space, now: () => world.now + skew, send });
  }

  get cells() {
    return cellsOnBoard(this.participant.replica.board);
  }

  connect() {
    const { world, participant, key, secret } = this;
    const line = { up: { due: 0 }, down: { due: 0 } };
    this.line = line;
    const send = (message) =>
      world.carry(line.down, message, (arrived) => {
        if (this.line !== line) return;
        if (arrived.kind === "refused") this.refused.push(arrived.serial);
        participant.receive(this.tamper(arrived));
      });
    const link = { send, close: () => this.line === line && this.drop() };
    participant.connecting();
    const hello = { kind: "hello", version: PROTOCOL_VERSION, key, secret, name: "" };
    world.carry(line.up, hello, () => {
      if (line.room || this.line !== line) return;
      line.room = world.openRoom();
      line.member = line.room.join(link, hello);
    });
  }

  /** What is on its way up may still arrive, and the server notices only later. */
  drop() {
    const { line, world } = this;
    this.line = undefined;
    this.participant.disconnected();
    world.after(2000 * world.random(), () => line.room?.leave(line.member));
  }

  send(message) {
    const { line, world } = this;
    if (message.kind === "repair") this.repairs++;
    world.carry(line.up, message, (arrived) => {
      if (line.room === world.room) line.room?.receive(line.member, arrived);
    });
  }

  work() {
    do this.participant.catchUp(Infinity);
    while (!this.participant.check(Infinity));
  }
}

export class World {
  now = 0;
  space = new Space(64 * 2 ** 20);
  browsers = [];
  weather = CALM;
  /** Every entry that has reached the disk. */
  committed = [];
  checkpoints = 0;

  #events = [];
  #disk = {};
  #writes = [];

  constructor(seed, pattern, rate = 30) {
    this.random = seededRandom(seed);
    const { origin, checkpoint } = beginRoom(this.space, pattern);
    const clock = { generation: 0, rate, isRunning: false };
    const head = { name: "", origin, isLocked: false, clock, index: 0, serials: [] };
    const keys = { edit: "edit", watch: "watch" };
    this.stored = { id: "room", hostDigest: digestOf("host"), keys, head, checkpoint, log: [] };
  }

  join(key = "edit") {
    const browser = new Browser(this, key, `secret ${this.browsers.length}`);
    this.browsers.push(browser);
    browser.connect();
    return browser;
  }

  calm() {
    this.weather = CALM;
  }

  after(delay, action) {
    const time = this.now + delay;
    const position = this.#events.findLastIndex((event) => event.time <= time) + 1;
    this.#events.splice(position, 0, { time, action });
  }

  /** Late, and in order as over TCP. A duplicate may come at any time afterwards. */
  carry(direction, message, deliver) {
    const { delay, duplication } = this.weather;
    const text = JSON.stringify(message);
    direction.due = Math.max(direction.due, this.now + delay * this.random() ** 3);
    this.after(direction.due - this.now + 1, () => deliver(JSON.parse(text)));
    if (this.random() >= duplication) return;
    this.after(direction.due - this.now + 2 + delay * this.random(), () =>
      deliver(JSON.parse(text)),
    );
  }

  /** As in the server, reading a room waits for the writes before it. */
  openRoom() {
    if (this.room && !this.room.isClosed) return this.room;
    for (const write of this.#writes.splice(0)) write();
    const disk = this.#disk;
    const services = {
      now: () => this.now,
      fullness: () => undefined,
      save: (_, change) =>
        new Promise((resolve) => {
          if (disk !== this.#disk) return;
          this.#writes.push(() => resolve(this.#commit(change)));
          this.after(30 * this.random(), () => disk === this.#disk && this.#writes.shift()?.());
        }),
      settle: (job) =>
        new Promise((resolve) => {
          const result = settle(this.space, { ...job, milliseconds: Infinity });
          this.after(500 * this.random(), () => resolve(result));
        }),
    };
    this.room = new Room(this.stored, services, () => undefined);
    return this.room;
  }

  /** As by kill -9: whatever has not reached the disk is lost. */
  crash() {
    this.#disk = {};
    this.#writes = [];
    this.room = undefined;
    for (const browser of this.browsers) if (browser.line) browser.drop();
  }

  async pass(milliseconds) {
    for (const end = this.now + milliseconds; this.now < end; ) {
      const next = Math.min(this.now + TICK, end);
      while (this.#events[0]?.time <= next) {
        const { time, action } = this.#events.shift();
        this.now = time;
        action();
        await nextTask();
      }
      this.now = next;
      if (!this.room?.isClosed) this.room?.tick();
      for (const browser of this.browsers) browser.work();
      await nextTask();
    }
  }

  #commit({ kind, entry, ...change }) {
    const { log, checkpoint: old } = this.stored;
    const { head, keys, checkpoint = old } = change;
    if (kind === "entry") this.committed.push(entry);
    if (checkpoint !== old) this.checkpoints++;
    this.stored =
      kind === "entry"
        ? { ...this.stored, log: [...log, entry] }
        : {
            ...this.stored,
            head,
            keys,
            checkpoint,
            log: log.filter((each) => isAfter(each, checkpoint)),
          };
  }
}
