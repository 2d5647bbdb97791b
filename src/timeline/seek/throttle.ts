/** Spaces out a recurring task so that it takes at most a share of the time, whatever it costs. */
export class Throttle {
  /**
   * The task's milliseconds, smoothed because clocks are coarse and garbage collection intrudes.
   */
  cost = 0;

  private dueTime = 0;

  constructor(private readonly share: number) {}

  isDue(now: number): boolean {
    return now >= this.dueTime;
  }

  /** Records that the task, begun at `start`, has just finished. */
  record(start: number): void {
    const now = performance.now();
    const taken = Math.min(now - start, 8 * this.cost + 0.5);
    this.cost += (taken - this.cost) / 4;
    // The smoothed cost lags behind that of a growing board, which would then exceed its share.
    this.dueTime = now + Math.max(this.cost, taken) / this.share;
  }
}
