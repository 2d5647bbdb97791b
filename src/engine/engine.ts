import type { Raster, View } from "../space/queries/raster.ts";
import type { Bounds, Tree } from "../space/tree.ts";

export const ENGINE_NAMES = ["auto", "tiles", "hashlife"] as const;

export type EngineName = (typeof ENGINE_NAMES)[number];

/**
 * A way to run one rule. An engine starts from a tree and keeps its working state between calls.
 * Whatever it throws, it still holds the last generation that it completed.
 */
export interface Engine {
  /** The algorithm that is running now: "tiles", "hashlife" or "chunks". */
  readonly algorithm: string;

  /** Replaces the cells. The cost is in proportion to how much they differ from the present ones. */
  load(tree: Tree): void;

  /**
   * Works towards `generations` more, and returns how many it completed. It returns by about
   * `deadline`, on the clock of `performance.now`, and may do so sooner. It may complete none:
   * unfinished work waits for the next call. A call that throws has completed none. `parity` is
   * that of the present generation, which matters to a rule with two phases.
   */
  advance(generations: bigint, deadline: number, parity: number): bigint;

  /** Does the work of a snapshot until the deadline. Returns whether one would now be quick. */
  prepareSnapshot?(deadline: number): boolean;

  /** The present cells. Only what changed since the last snapshot is rebuilt. */
  snapshot(): Tree;

  /** The box around the cells, from an engine that can tell without a snapshot, and if there are any. */
  bounds?(): Bounds | undefined;

  population(): bigint;
  sample(view: View): Raster;
  dispose(): void;
}
