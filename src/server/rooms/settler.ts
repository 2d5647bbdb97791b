import { isAfter } from "../../protocol/log.ts";
import type { Ledger } from "./ledger.ts";
import type { RoomServices, Settling } from "./records.ts";

/* In milliseconds. */
const FIRST_DELAY = 1000;
const INTERVAL = 5000;
/** A job may take this share of the time since the last, within these bounds. */
const SHARE = 0.3;
const LEAST_BUDGET = 1500;
const MOST_BUDGET = 4000;
/** A room that was over its budget waits this many times as long as its job took. */
const REST_AFTER_TROUBLE = 2;

/** Has a room's checkpoint brought up to date now and then, off the main thread. */
export class Settler {
  private isWorking = false;
  /** The last job got nowhere, and so would the next, until somebody changes something. */
  private isStuck = false;
  private lastStart: number;
  private restEnd = 0;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly ledger: Ledger,
    private readonly origin: string,
    private readonly services: Pick<RoomServices, "now" | "settle">,
    private readonly onResult: (settling: Settling) => void,
  ) {
    this.lastStart = services.now() - INTERVAL + FIRST_DELAY;
  }

  afterChange(): void {
    this.isStuck = false;
  }

  /** A job that has not begun is dropped. */
  stop(): void {
    this.lifetime.abort();
  }

  tick(): void {
    const { ledger, origin, services } = this;
    const now = services.now();
    const elapsed = now - this.lastStart;
    if (this.isWorking || this.isStuck || elapsed < INTERVAL || now < this.restEnd) return;
    this.lastStart = now;
    const target = ledger.close(now);
    if (!target) return;
    const milliseconds = Math.min(Math.max(SHARE * elapsed, LEAST_BUDGET), MOST_BUDGET);
    const { checkpoint, log } = ledger;
    this.isWorking = true;
    void services
      .settle({ origin, checkpoint, log: [...log], target, milliseconds }, this.lifetime.signal)
      .then((result) => {
        this.isWorking = false;
        this.isStuck = !result.checkpoint && !ledger.log.some((entry) => isAfter(entry, target));
        const end = services.now();
        if (result.trouble) this.restEnd = end + REST_AFTER_TROUBLE * Math.min(end - now, INTERVAL);
        this.onResult(result);
      });
  }
}
