import { CATALOG } from "../../catalog/catalog.ts";
import type { CatalogEntry } from "../../catalog/entry.ts";
import type { Work } from "../../platform/work.ts";
import { type CellList, cellCount, shiftBetween } from "../cells/cell-list.ts";
import { ScratchBoard } from "../cells/scratch-board.ts";
import { hasMotion, isUnder, orientationsOf, patternOfEntry } from "../objects/names.ts";
import type { Growth } from "../results.ts";
import type { GrowthSource } from "./source-candidate.ts";

/** No catalogue entry's population strays further than this from its trend. */
const MAX_POPULATION_DEVIATION = 1000;
const MAX_NAMED_CELLS = 200_000;

/**
 * The name of the catalogue entry that grows into the board's present cells. A growing pattern has
 * no phases to look up, so the few entries that behave alike are run until they are as large.
 */
export function* nameOfGrowingPattern(
  scratch: ScratchBoard,
  growth: Growth,
  source: GrowthSource | undefined,
): Work<string | null> {
  const { rule } = scratch.physics;
  const isAlike = ({ behaviour }: CatalogEntry): boolean =>
    behaviour.kind === "grows"
      ? behaviour.rate === growth && source?.kind !== "gun"
      : behaviour.kind === source?.kind && hasMotion(behaviour, source);
  const entries = CATALOG.filter((entry) => isUnder(entry, rule) && isAlike(entry));
  const isWorthLooking = entries.length > 0 && scratch.board.population() <= MAX_NAMED_CELLS;
  const cells = isWorthLooking && (yield* scratch.cells());
  if (!cells) return null;
  const orientations = orientationsOf(rule, cells);
  for (const entry of entries) {
    const candidate = ScratchBoard.of(patternOfEntry(scratch.board.space, entry));
    try {
      if (yield* growsInto(candidate, orientations)) return entry.name;
    } finally {
      candidate.dispose();
    }
  }
  return null;
}

function* growsInto(scratch: ScratchBoard, orientations: readonly CellList[]): Work<boolean> {
  const wanted = cellCount(orientations[0]);
  for (;;) {
    const population = Number(scratch.board.population());
    if (population > wanted + MAX_POPULATION_DEVIATION) return false;
    const cells = population === wanted && (yield* scratch.cells());
    if (cells && orientations.some((turned) => shiftBetween(turned, cells))) return true;
    // The leap is short enough that even quadratic growth cannot overshoot the wanted population.
    const leap =
      scratch.time * Math.min((wanted / (population + MAX_POPULATION_DEVIATION) - 1) / 4, 1);
    yield* scratch.advance(Math.max(Math.floor(leap), 1));
  }
}
