interface Reading {
  readonly milliseconds: number;
  readonly generations: number;
}

const RECENT_STRETCHES = 8;
/** In milliseconds. A browser's clock is too coarse to time a shorter stretch. */
const MIN_STRETCH = 3;

/**
 * Measures an engine's recent speed. It uses about the last half of its turn, to leave out warm-up.
 */
export class SpeedMeter {
  /** All the time spent in this turn. */
  milliseconds = 0;

  private older: Reading = { milliseconds: 0, generations: 0 };
  private newer = this.older;
  private latest = this.older;
  private stretchStart = this.older;
  private readonly recentSpeeds: number[] = [];

  /** Work that has not yet completed a generation does not count against the engine until it does. */
  get generationsPerMillisecond(): number {
    return this.latest.generations === 0 ? 0 : speedBetween(this.older, this.latest);
  }

  /** The highest speed over any of the last few short stretches. */
  get bestRecentSpeed(): number {
    return Math.max(this.generationsPerMillisecond, ...this.recentSpeeds);
  }

  record(milliseconds: number, generations: bigint): void {
    this.milliseconds += milliseconds;
    if (generations === 0n) return;
    const total = this.latest.generations + Number(generations);
    this.latest = { milliseconds: this.milliseconds, generations: total };
    if (this.milliseconds >= this.stretchStart.milliseconds + MIN_STRETCH) {
      this.recentSpeeds.push(speedBetween(this.stretchStart, this.latest));
      if (this.recentSpeeds.length > RECENT_STRETCHES) this.recentSpeeds.shift();
      this.stretchStart = this.latest;
    }
    if (this.milliseconds > 1.5 * this.newer.milliseconds) {
      this.older = this.newer;
      this.newer = this.latest;
    }
  }
}

function speedBetween(earlier: Reading, later: Reading): number {
  return (later.generations - earlier.generations) / (later.milliseconds - earlier.milliseconds);
}
