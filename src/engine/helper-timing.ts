/* When helper threads are worth having, for the tiles and HashLife alike. Times are in milliseconds. */

/**
 * A helper takes about this long to start and to repay that, so it starts after as much work. A share of each
 * long pause is taken off the total, so a run that is mostly idle starts none.
 */
const WORK_BEFORE_HELPERS = 100;
const WORK_BEFORE_HELPERS_IN_A_LONG_RUN = 20;
const LONG_PAUSE = 10;
const SHARE_OF_A_PAUSE = 0.25;
/**
 * A longer wait for a helper means that it has lost its core. The engine then backs off, and works
 * alone for a multiple of the wait.
 */
const LONG_WAIT = 1;
const BACK_OFF_PER_WAIT = 10;
/** Time without long waits is deducted from a back-off, up to this much, since one wait means little. */
const MAX_BACK_OFF_CREDIT = 50;

/** A helper waits this long for more work. Waking it again takes far longer than most work does. */
const MAX_IDLE = 2;
const SPINS_BETWEEN_CLOCK_READINGS = 1024;

/** Follows the stretches of work that an engine could share. */
export class HelperTiming {
  private recentWork = 0;
  private hasEarnedHelpers = false;
  private workStart: number | undefined;
  private workEnd = 0;
  private backOffUntil = 0;

  /** Returns whether to share the stretch that begins now. `workAhead` is what the run is known to need still. */
  beginWork(workAhead = 0): boolean {
    const now = performance.now();
    const pause = now - this.workEnd;
    const isFlatOut = pause < LONG_PAUSE;
    this.workStart = now;
    if (!isFlatOut) this.recentWork = Math.max(this.recentWork - SHARE_OF_A_PAUSE * pause, 0);
    const isLongRun =
      workAhead >= WORK_BEFORE_HELPERS && this.recentWork >= WORK_BEFORE_HELPERS_IN_A_LONG_RUN;
    this.hasEarnedHelpers ||= isLongRun || this.recentWork >= WORK_BEFORE_HELPERS;
    return this.hasEarnedHelpers && isFlatOut && now >= this.backOffUntil;
  }

  /** Ends the stretch, if one has begun. */
  endWork(): void {
    if (this.workStart === undefined) return;
    this.workEnd = performance.now();
    this.recentWork += this.workEnd - this.workStart;
    this.workStart = undefined;
  }

  /** Spins until the helpers have done something, and backs off if that takes long. */
  waitUntil(isDone: () => boolean): void {
    if (isDone()) return;
    const start = performance.now();
    while (!isDone());
    const wait = performance.now() - start;
    if (wait <= LONG_WAIT) return;
    this.backOffUntil =
      Math.max(this.backOffUntil, start + wait - MAX_BACK_OFF_CREDIT) + BACK_OFF_PER_WAIT * wait;
  }

  /** Call this when the helpers end, so that new ones must be earned again. */
  reset(): void {
    this.recentWork = 0;
    this.hasEarnedHelpers = false;
  }
}

/** Runs on a helper. It calls `work`, which returns whether there was any, until there has been none for a while. */
export function spinUntilIdle(work: () => boolean): void {
  let idleSince: number | undefined;
  for (let spins = 1; ; spins++) {
    if (work()) idleSince = undefined;
    if (spins % SPINS_BETWEEN_CLOCK_READINGS !== 0) continue;
    idleSince ??= performance.now();
    if (performance.now() - idleSince > MAX_IDLE) return;
  }
}
