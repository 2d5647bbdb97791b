import type { Work } from "../platform/work.ts";
import type { Space } from "../space/space.ts";
import type { Board } from "../universe/board.ts";
import { Analysis, type BoardAnalysisOptions } from "./analysis.ts";
import type { Ash } from "./ash/find-ash.ts";
import type { ScratchBoard } from "./cells/scratch-board.ts";
import type { Fate, FateSearch } from "./fate/fate-search.ts";
import { figuresOf } from "./figures/cycle-figures.ts";
import { ruleRangeOf } from "./figures/rule-range.ts";
import { nameOfGrowingPattern } from "./growth/growing-names.ts";
import { nameOfExactCells } from "./objects/names.ts";
import {
  commonPeriod,
  haveSameVelocity,
  isMoving,
  type Motion,
  type Orbit,
} from "./objects/orbit.ts";
import { kindOf, speciesOf } from "./objects/species.ts";
import { findUnwrappedOrbit } from "./objects/unwrap.ts";
import type { Identity } from "./results.ts";
import { latticeFieldsOf } from "./results.ts";

export type PartialIdentity = Partial<Identity>;

/** Above this many cells in all its phases, a pattern is not traced for its name, code and heat. */
const MAX_TRACED_CELLS = 4_000_000;
const UNWRAPPING_EFFORT = 200_000;
const MAX_LOOKED_UP_CELLS = 20_000;

/** Prepares to identify a copy of a board's cells, so the board itself may go on changing. */
export function identifyBoard(
  board: Board,
  options: BoardAnalysisOptions = {},
): Analysis<Identity> {
  return new Analysis(board, options, {
    *answer(search) {
      const fate = yield* search.fate();
      const findings = yield* identifyFate(search, fate);
      const rules = yield* ruleRangeOf(search, fate);
      const name = (yield* nameAsDrawn(search.start)) ?? findings.name ?? null;
      return identityOf(search.start, findings, rules ?? {}, { name, examined: search.examined });
    },
    giveUp: ({ start, examined }, limit) => identityOf(start, { limit, examined }),
  });
}

function identityOf({ board, physics }: ScratchBoard, ...findings: PartialIdentity[]): Identity {
  const given = { population: board.population(), bounds: board.bounds() };
  return completeIdentity(latticeFieldsOf(physics.rule), given, ...findings);
}

/** Later findings replace earlier ones. */
export function completeIdentity(...findings: PartialIdentity[]): Identity {
  const unknown: Identity = {
    kind: "unknown",
    name: null,
    apgcode: null,
    period: 0,
    dx: 0,
    dy: 0,
    lattice: "square",
    isHexagonal: false,
    heat: null,
    mod: null,
    volatility: null,
    strictVolatility: null,
    temperature: null,
    populationRange: null,
    periodMap: null,
    minRule: null,
    maxRule: null,
    population: 0n,
    bounds: null,
    emits: [],
    at: null,
    growth: null,
    limit: null,
    examined: 0,
  };
  // Spreading this many fields takes as long as identifying a block does.
  return Object.assign(unknown, ...findings);
}

export function* identifyOrbit(orbit: Orbit, space: Space): Work<PartialIdentity> {
  const { kind, name, apgcode } = yield* speciesOf(orbit, space);
  return { kind, name, apgcode, ...orbit.trueMotion, heat: orbit.heat };
}

function* nameAsDrawn(start: ScratchBoard): Work<string | null> {
  const { board, physics } = start;
  const cells = board.population() <= MAX_LOOKED_UP_CELLS && (yield* start.cells());
  return cells ? nameOfExactCells(board.space, physics.rule, cells) : null;
}

function* identifyFate(search: FateSearch, fate: Fate): Work<PartialIdentity> {
  const { start, scratch } = search;
  if (fate.kind === "unknown") return { limit: fate.limit };
  if (fate.kind === "grows") {
    const { growth, source } = fate;
    return { ...source, growth, name: yield* nameOfGrowingPattern(scratch, growth, source) };
  }
  const { ash, cycle, trueMotion, time } = fate;
  const at = start.firstGeneration + BigInt(time);
  const isEmpty = ash
    ? ash.orbits.length === 0
    : scratch.board.population() === 0n && cycle?.period === scratch.physics.phaseCount;
  if (isEmpty) return time === 0 ? { kind: "empty" } : { kind: "dies", at };
  const motion = trueMotion ?? (ash && commonMotion(ash.orbits));
  if (time === 0 && motion) return yield* identifyPeriodic(start, motion, ash);
  const parts = ash?.orbits.map((orbit) => orbit.trueMotion);
  const staying = (parts ?? (trueMotion ? [trueMotion] : [])).filter((part) => !isMoving(part));
  return { kind: "settles", at, period: staying.length > 0 ? commonPeriod(staying) : 0 };
}

/** The motion of some parts as a whole, if they all have the same velocity. */
function commonMotion(parts: readonly Motion[]): Motion | undefined {
  const [first] = parts;
  if (!parts.every((part) => haveSameVelocity(part, first))) return undefined;
  const period = commonPeriod(parts);
  const laps = period / first.period;
  return { period, dx: first.dx * laps, dy: first.dy * laps };
}

function* identifyPeriodic(
  start: ScratchBoard,
  motion: Motion,
  ash: Ash | undefined,
): Work<PartialIdentity> {
  const { board, physics } = start;
  const { period } = motion;
  const population = Number(board.population());
  const isAffordable = population * period <= MAX_TRACED_CELLS;
  // On a bounded grid, the period may be a spaceship's lap of the grid, and its own far shorter.
  const isTraced =
    physics.isEmptySpaceStable &&
    (isAffordable || (physics.grid && population <= MAX_LOOKED_UP_CELLS));
  const cells = isTraced && (yield* start.cells());
  const maxEffort = isAffordable ? 4 * MAX_TRACED_CELLS : UNWRAPPING_EFFORT;
  const orbit = cells && (yield* findUnwrappedOrbit(physics, cells, 0, maxEffort));
  if (orbit && (isMoving(orbit) || !isMoving(motion))) {
    return { ...(yield* identifyOrbit(orbit, board.space)), ...(yield* figuresOf(orbit, start)) };
  }
  const heat = ash?.orbits.reduce((sum, part) => sum + part.heat, 0) ?? null;
  const parts = physics.phaseCount > 1 ? ash?.orbits.map((part) => part.trueMotion) : undefined;
  const shown = (parts && commonMotion(parts)) ?? motion;
  const kind = kindOf(shown);
  const { dx, dy } = shown;
  return { kind, period: shown.period, dx, dy, heat: kind === "still-life" ? 0 : heat };
}
