import type { Allowance } from "./limits.ts";

/** A token bucket. It needs no timer, since it refills when it is looked at. */
export class Bucket {
  private level: number;
  private time = performance.now();

  constructor(private readonly allowance: Allowance) {
    this.level = allowance.burst;
  }

  get isFull(): boolean {
    return this.refill() >= this.allowance.burst;
  }

  /** Takes an amount, and returns true, if there is so much. */
  take(amount = 1): boolean {
    if (this.refill() < amount) return false;
    this.level -= amount;
    return true;
  }

  private refill(): number {
    const { burst, perSecond } = this.allowance;
    const now = performance.now();
    this.level = Math.min(this.level + ((now - this.time) * perSecond) / 1000, burst);
    this.time = now;
    return this.level;
  }
}
