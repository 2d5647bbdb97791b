import { edgesOf } from "../../rules/grid/grid.ts";
import type { Rule } from "../../rules/rule.ts";
import { powerOfTwo } from "../../space/bits.ts";
import { lastCellOf } from "../../space/box.ts";
import type { Bounds } from "../../space/tree.ts";
import type { Board } from "../../universe/board.ts";
import { viewFittingSide } from "../fit-view.ts";
import type { ColourMode } from "../shading/shading.ts";
import type { Framing, Interval } from "./layout.ts";

/**
 * A hexagonal pattern's leftmost and rightmost cells are found in a sample of this many pixels a
 * side.
 */
const SLANT_SAMPLE_SIDE = 256;
const EMPTY_BOARD_INTERVAL: Interval = { min: -6n, max: 5n };

const larger = (first: bigint, second: bigint): bigint => (first > second ? first : second);

function include(interval: Interval | undefined, min: bigint, max: bigint): Interval {
  return interval
    ? { min: -larger(-interval.min, -min), max: larger(interval.max, max) }
    : { min, max };
}

function widen({ min, max }: Interval, margin: bigint): Interval {
  return { min: min - margin, max: max + margin };
}

function boxOf(across: Interval, down: Interval): Bounds {
  const [x, y] = [across.min, down.min];
  return { x, y, width: across.max - x + 1n, height: down.max - y + 1n };
}

/** Whether a rule's grid has edges all round, so that its framing does not depend on the cells. */
export function isEnclosed({ grid }: Rule): boolean {
  return grid !== undefined && grid.width > 0 && grid.height > 0;
}

/** Tracks the extent of the cells of any number of boards. */
export class ExtentTracker {
  private across: Interval | undefined;
  private down: Interval | undefined;
  private slant: Interval | undefined;

  constructor(private readonly measuresSlant = false) {}

  /** The smallest box around every cell seen. */
  get bounds(): Bounds | undefined {
    return this.across && this.down && boxOf(this.across, this.down);
  }

  add(board: Board): void {
    const bounds = board.bounds();
    if (!bounds) return;
    const last = lastCellOf(bounds);
    this.across = include(this.across, bounds.x, last.x);
    this.down = include(this.down, bounds.y, last.y);
    if (this.measuresSlant) this.addSlant(board, bounds);
  }

  /** What to show: the grid where it has edges and the cells where it has none, with a margin. */
  framing(rule: Rule, mode: ColourMode): Framing {
    const edges = rule.grid && edgesOf(rule.grid);
    const intervalOf = (
      first = Infinity,
      last = Infinity,
      cells = EMPTY_BOARD_INTERVAL,
    ): Interval => (Number.isFinite(first) ? { min: BigInt(first), max: BigInt(last) } : cells);
    const across = intervalOf(edges?.left, edges?.right, this.across);
    const down = intervalOf(edges?.top, edges?.bottom, this.down);
    const { width, height } = boxOf(across, down);
    const longest = larger(width, height);
    const birthRange = mode === "forecast" ? rule.range : 1;
    const margin = isEnclosed(rule)
      ? larger(1n, longest / 50n)
      : larger(BigInt(birthRange + 1), longest / 25n);
    return {
      box: boxOf(widen(across, margin), widen(down, margin)),
      slant: edges ? undefined : this.slant && widen(this.slant, 2n * margin),
    };
  }

  private addSlant(board: Board, bounds: Bounds): void {
    const { values, x, y, width, scale } = board.sample(viewFittingSide(bounds, SLANT_SAMPLE_SIDE));
    let [min, max] = [Infinity, -Infinity];
    for (let index = 0; index < values.length; index++) {
      if (values[index] === 0) continue;
      const slant = 2 * (index % width) - Math.floor(index / width);
      min = Math.min(min, slant);
      max = Math.max(max, slant);
    }
    const side = powerOfTwo(scale);
    const atCorner = (slant: number): bigint => 2n * x - y + BigInt(slant) * side;
    this.slant = include(this.slant, atCorner(min) - (side - 1n), atCorner(max) + 2n * (side - 1n));
  }
}
