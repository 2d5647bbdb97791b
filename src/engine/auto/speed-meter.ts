interface Reading {
  readonly milliseconds: number;
  readonly generations: number;
}

const RECENT_READINGS = 8;

/**
 * Measures an engine's recent speed. It uses about the last half of its turn, to leave out warm-up.
 */
export class SpeedMeter {
  /** All the time spent in this turn. */
  milliseconds = 0;

  private older: Reading = { milliseconds: 0, generations: 0 };
  private newer = this.older;
  private latest = this.older;
  private readonly recentSpeeds: number[] = [];

  /** Work that has not yet completed a generation does not count against the engine until it does. */
  get generationsPerMillisecond(): number {
    const { latest, older } = this;
    if (latest.generations === 0) return 0;
    return (latest.generations - older.generations) / (latest.milliseconds - older.milliseconds);
  }

  /** The highest speed between any two of the last few readings. */
  get bestRecentSpeed(): number {
    return Math.max(0, ...this.recentSpeeds);
  }

  record(milliseconds: number, generations: bigint): void {
    this.milliseconds += milliseconds;
    if (generations === 0n) return;
    this.recentSpeeds.push(Number(generations) / (this.milliseconds - this.latest.milliseconds));
    if (this.recentSpeeds.length > RECENT_READINGS) this.recentSpeeds.shift();
    const total = this.latest.generations + Number(generations);
    this.latest = { milliseconds: this.milliseconds, generations: total };
    if (this.milliseconds > 1.5 * this.newer.milliseconds) {
      this.older = this.newer;
      this.newer = this.latest;
    }
  }
}
