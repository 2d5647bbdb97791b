import { type CircuitRule, tablesByParity } from "../../rules/rule.ts";
import { type BitPlaneLeaves, bitPlaneLeaves } from "../../space/leaf-format.ts";
import type { NodeStore } from "../../space/node-store.ts";
import { LeafRule } from "../hashlife/leaf-rule.ts";
import { blockStepFor } from "./block-step.ts";
import { LazyKernel } from "./lazy-kernel.ts";
import { buildLeafKernel, type LeafKernel } from "./leaf-kernel.ts";
import { buildTileKernel, type TileKernel } from "./tile-kernel.ts";

const MOST_CACHED_RULES = 64;
const cache = new Map<string, CompiledRule>();

/** A rule as WebAssembly. */
export class CompiledRule extends LeafRule {
  readonly leaves: BitPlaneLeaves;
  readonly period: number;
  private readonly leafKernels: LazyKernel<LeafKernel>[];
  private readonly tileKernels: LazyKernel<TileKernel>[];

  private constructor(rule: CircuitRule) {
    super();
    const steps = tablesByParity(rule).map((table) => blockStepFor(rule, table));
    this.leaves = bitPlaneLeaves(rule.states);
    this.period = steps.length;
    const { planes } = this.leaves;
    this.leafKernels = steps.map(
      (_, parity) =>
        new LazyKernel(() => buildLeafKernel(parity ? steps.toReversed() : steps, planes)),
    );
    this.tileKernels = steps.map((step) => new LazyKernel(() => buildTileKernel(step, planes)));
  }

  static of(rule: CircuitRule): CompiledRule {
    const compiled = cache.get(rule.name) ?? new CompiledRule(rule);
    cache.delete(rule.name);
    cache.set(rule.name, compiled);
    const [leastRecent] = cache.keys();
    if (cache.size > MOST_CACHED_RULES) cache.delete(leastRecent);
    return compiled;
  }

  leafKernel({ memory }: Pick<NodeStore, "memory">, parity: number): LeafKernel {
    return this.leafKernels[parity % this.period].on(memory);
  }

  tileKernel(parity: number): LazyKernel<TileKernel> {
    return this.tileKernels[parity % this.period];
  }
}
