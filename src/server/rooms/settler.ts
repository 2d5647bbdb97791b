import type { Ledger } from "./ledger.ts";
import type { RoomServices, Settling } from "./records.ts";

/* In milliseconds. */
const FIRST_DELAY = 1000;
const INTERVAL = 5000;
/** A job may take this share of the time since the last, within these bounds. */
const SHARE = 0.3;
const LEAST_BUDGET = 1500;
const MOST_BUDGET = 4000;

/** Has a room's checkpoint brought up to date now and then, off the main thread. */
export class Settler {
  private isWorking = false;
  /** The last job got nowhere, and so would the next, until somebody changes something. */
  private isStuck = false;
  private lastStart: number;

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

  tick(): void {
    const { ledger, origin, services } = this;
    const now = services.now();
    const elapsed = now - this.lastStart;
    if (this.isWorking || this.isStuck || elapsed < INTERVAL) return;
    this.lastStart = now;
    const target = ledger.close(now);
    if (!target) return;
    const milliseconds = Math.min(Math.max(SHARE * elapsed, LEAST_BUDGET), MOST_BUDGET);
    const { checkpoint, log, index } = ledger;
    this.isWorking = true;
    void services
      .settle({ origin, checkpoint, log: [...log], target, milliseconds })
      .then((result) => {
        this.isWorking = false;
        this.isStuck = !result.checkpoint && ledger.index === index;
        this.onResult(result);
      });
  }
}
