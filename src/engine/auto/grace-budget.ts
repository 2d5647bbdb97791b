/* Times are in milliseconds. */
const SHARE_OF_REMAINDER = 0.03;
const MAX_GRACE = 600;
const GRACE_PER_LOAD_TIME = 10;

/**
 * In a long run of a pattern that is not chaotic, HashLife may yet win by far. It gets extra time, called
 * grace, to start a trial early and to go on with one that it is losing. Grace is limited to a share of the
 * time that the tiles would need to finish the run, and to a total that grows with the pattern.
 */
export class GraceBudget {
  private readonly total: number;
  private spent = 0;

  /** `loadTime` is how long the pattern takes to load into tiles. */
  constructor(loadTime: number) {
    this.total = MAX_GRACE + loadTime * GRACE_PER_LOAD_TIME;
  }

  /** `remainder` is the time that the tiles would need to finish the run. */
  left(remainder: number): number {
    return Math.min(remainder * SHARE_OF_REMAINDER, this.total) - this.spent;
  }

  /** Whether a run that would take the tiles so long earns all the grace that there is. */
  isEarnedBy(remainder: number): boolean {
    return remainder * SHARE_OF_REMAINDER >= this.total;
  }

  spend(milliseconds: number): void {
    this.spent += milliseconds;
  }
}
