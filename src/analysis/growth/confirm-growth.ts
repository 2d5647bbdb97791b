/*
 * Confirms that a pattern whose population follows a growth law goes on growing. A gun's stream may
 * yet hit a block or a wall, and a glider may catch a puffer, so the pattern is run until all such
 * meetings would be past.
 */
import { canRun } from "../../engine/create-engine.ts";
import type { Work } from "../../platform/work.ts";
import { type ScratchBoard, usingCopy } from "../cells/scratch-board.ts";
import { commonPeriod, haveSameVelocity, type Motion } from "../objects/orbit.ts";
import type { Growth } from "../results.ts";
import { findSourceCandidate } from "./find-source.ts";
import { type GrowthLaw, populationAfter } from "./growth-law.ts";
import type { GrowthSource, Prediction } from "./source-candidate.ts";

/**
 * With a `source`, the growth is endless. Without one, the law held for as long as it was tested.
 */
export interface ConfirmedGrowth {
  readonly growth: Growth;
  readonly law: GrowthLaw;
  readonly source?: GrowthSource;
  /** With a `source`, how many more generations it may take for all its parts to pass each other. */
  readonly lastMeeting?: number;
}

/** `failsBy` is set if the law was found not to hold at that time. */
interface UnconfirmedGrowth {
  readonly growth?: undefined;
  readonly failsBy?: number;
}

/** A law is tested for at least as long as light takes to cross the pattern this many times. */
const CROSSINGS = 64;
const CROSSINGS_WITHOUT_HASHLIFE = 8;
/** Without HashLife the cost grows with the square of the time, so no longer test is begun. */
const MAX_GENERATIONS_WITHOUT_HASHLIFE = 2 ** 16;

export function* confirmGrowth(
  scratch: ScratchBoard,
  populations: readonly number[],
  law: GrowthLaw,
): Work<ConfirmedGrowth | UnconfirmedGrowth> {
  const { grid, range } = scratch.physics;
  if (grid?.width && grid.height) return {};
  const growth = law.degree === 1 ? "linear" : "quadratic";
  const span = spanOf(scratch);
  const least =
    (span / (2 * range)) * (hasHashLife(scratch) ? CROSSINGS : CROSSINGS_WITHOUT_HASHLIFE);
  // On a bounded grid, the time to test for depends on which way the cells are travelling.
  const earlyFailure = grid ? undefined : yield* testAhead(scratch, law, least, []);
  if (earlyFailure) return earlyFailure;
  const candidate =
    growth === "linear" && (yield* findSourceCandidate(scratch, populations, law.period));
  if (!candidate) return grid ? {} : { growth, law };
  const { source, motions, predictions } = candidate;
  const lastMeeting = timeOfLastMeeting(scratch, [source], motions);
  const failure = yield* testAhead(scratch, law, Math.max(least, lastMeeting), predictions);
  return failure ?? { growth, law, source, lastMeeting };
}

function spanOf({ board }: ScratchBoard): number {
  const box = board.bounds();
  return box ? Number(box.width + box.height) : 0;
}

function hasHashLife({ physics }: ScratchBoard): boolean {
  return canRun("hashlife", physics.rule);
}

/**
 * How many generations it may take for everything on the board to meet whatever it ever will.
 * Everything starts within `span` cells of everything else, and either stays put or moves at one of
 * a few velocities. A stream or a trail is a line between two points that have such velocities.
 */
export function timeOfLastMeeting(
  scratch: ScratchBoard,
  sources: readonly GrowthSource[],
  motions: readonly Motion[],
): number {
  const { physics } = scratch;
  const span = spanOf(scratch);
  const distinct: Motion[] = [{ dx: 0, dy: 0, period: 1 }];
  for (const motion of motions) {
    if (!distinct.some((known) => haveSameVelocity(known, motion))) distinct.push(motion);
  }
  const velocities = distinct.map(({ dx, dy, period }) => [dx / period, dy / period]);
  const speeds: number[] = [];
  for (const [x, y] of velocities) {
    const relative = velocities.map(([otherX, otherY]) => [otherX - x, otherY - y]);
    for (const [lineX, lineY] of relative) {
      const length = Math.hypot(lineX, lineY);
      // How fast two points approach each other, and how fast each other point approaches the line
      // between them.
      speeds.push(
        length,
        ...relative.map(([dx, dy]) => Math.abs(dx * lineY - dy * lineX) / length),
      );
    }
  }
  // A speed below this is rounding error: the paths are parallel.
  const slowest = Math.min(...speeds.filter((speed) => speed > 1e-12));
  const { grid } = physics;
  if (!grid || distinct.every((motion) => physics.canTravel(motion))) return (2 * span) / slowest;
  const time = (2 * (span + grid.width + grid.height)) / slowest;
  // Two streams that wind round a tube cross on every lap, and each time in another phase.
  const guns = sources.filter(({ kind }) => kind === "gun");
  return grid.kind === "torus" && distinct.length > 2 ? time * commonPeriod(guns) : time;
}

/** Leaps ahead, twice as far each time. Returns undefined if the law and the predictions hold. */
export function* testAhead(
  start: ScratchBoard,
  law: GrowthLaw,
  generations: number,
  predictions: readonly Prediction[],
): Work<UnconfirmedGrowth | undefined> {
  const step = commonPeriod([law, ...predictions]);
  const steps = Math.max(Math.ceil(generations / step), 4);
  const limit = hasHashLife(start) ? Number.MAX_VALUE : MAX_GENERATIONS_WITHOUT_HASHLIFE;
  if (steps * step > limit) return {};
  return yield* usingCopy(start, function* (scratch): Work<UnconfirmedGrowth | undefined> {
    if (hasHashLife(scratch)) scratch.board.engine = "hashlife";
    for (let done = 0n; done < steps; ) {
      // HashLife is quickest at powers of two, and the other engines pay for every generation.
      const leap = hasHashLife(scratch) || 2n * done <= steps ? done || 1n : BigInt(steps) - done;
      yield* scratch.advance(leap * BigInt(step));
      done += leap;
      const expected = populationAfter(law, (done * BigInt(step)) / BigInt(law.period));
      if (scratch.board.population() !== expected) return { failsBy: scratch.time };
      for (const { cells, time, period, dx, dy } of predictions) {
        const periods = (BigInt(start.time - time) + done * BigInt(step)) / BigInt(period);
        const by = { x: periods * BigInt(dx), y: periods * BigInt(dy) };
        if (!(yield* scratch.contains(cells, by))) return { failsBy: scratch.time };
      }
    }
    return undefined;
  });
}
