import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";
import type { Rule } from "../../rules/rule.ts";
import { tablesByPhase } from "../../rules/transitions.ts";
import { type BitPlaneLeaves, bitPlaneLeaves } from "../../space/nodes/leaf-format.ts";
import type { NodeStore } from "../../space/nodes/node-store.ts";
import { LeafRule } from "../hashlife/leaf-rule.ts";
import { type BlockStep, blockStepFor } from "./block-step.ts";
import { buildLeafKernel, type LeafKernel } from "./leaf-kernel.ts";
import { margolusStepFor } from "./margolus-step.ts";
import { EFFORTS } from "./minimise.ts";
import { stateLogicFor } from "./states/registry.ts";
import { buildTileKernel, type TileKernel } from "./tile-kernel.ts";
import { triangleStepsFor } from "./triangle-step.ts";

const MAX_CACHED_RULES = 64;
const cache = new Map<string, CompiledRule>();

/** After this many block steps, the time to minimise the circuit is small beside the time already spent. */
const MINIMISING_SCHEDULE = [
  { blockSteps: 1_000_000, effort: EFFORTS.light },
  { blockSteps: 50_000_000, effort: EFFORTS.full },
];

/** The effort that is now worth spending on a circuit, if its count of block steps has just made that more. */
export function effortDue(oldBlockSteps: number, newBlockSteps: number): number | undefined {
  let due: number | undefined;
  for (const { blockSteps, effort } of MINIMISING_SCHEDULE) {
    if (oldBlockSteps < blockSteps && blockSteps <= newBlockSteps) due = effort;
  }
  return due;
}

/**
 * A rule as WebAssembly. Its first kernels are quick to make, and are replaced by minimised ones
 * once it has been much used.
 */
export class CompiledRule extends LeafRule {
  readonly leaves: BitPlaneLeaves;
  readonly phaseCount: number;
  private leafKernels: LazyKernel<LeafKernel>[] = [];
  private tileKernels: LazyKernel<TileKernel>[] = [];
  private blockSteps = 0;

  private constructor(private readonly rule: Rule) {
    super(rule.range);
    this.leaves = bitPlaneLeaves(rule.states);
    this.compile(EFFORTS.none);
    this.phaseCount = this.tileKernels.length;
  }

  static supports({ transitions, triangleCounts, blocks, stateModel }: Rule): boolean {
    return (
      (transitions ?? triangleCounts ?? blocks) !== undefined &&
      stateLogicFor(stateModel) !== undefined
    );
  }

  static of(rule: Rule): CompiledRule {
    const compiled = cache.get(rule.name) ?? new CompiledRule(rule);
    cache.delete(rule.name);
    cache.set(rule.name, compiled);
    const [leastRecent] = cache.keys();
    if (cache.size > MAX_CACHED_RULES) cache.delete(leastRecent);
    return compiled;
  }

  leafKernel({ memory }: Pick<NodeStore, "memory">, parity: number): LeafKernel {
    return this.leafKernels[parity % this.phaseCount].on(memory);
  }

  override leafModules(memory: WebAssembly.Memory): WebAssembly.Module[] {
    return [0, 1].map((parity) => this.leafKernels[parity % this.phaseCount].moduleFor(memory));
  }

  tileKernel(parity: number): LazyKernel<TileKernel> {
    return this.tileKernels[parity % this.phaseCount];
  }

  override recordSteps(blocks: number): void {
    const effort = effortDue(this.blockSteps, this.blockSteps + blocks);
    this.blockSteps += blocks;
    if (effort !== undefined && canMinimise(this.rule)) this.compile(effort);
  }

  private compile(effort: number): void {
    const { rule } = this;
    const { planes } = this.leaves;
    const steps = blockStepsFor(rule, effort);
    this.leafKernels = steps.map(
      (_, parity) =>
        new LazyKernel(() => buildLeafKernel(parity ? steps.toReversed() : steps, planes)),
    );
    this.tileKernels = steps.map(
      (step) => new LazyKernel(() => buildTileKernel(step, planes, rule.range)),
    );
  }
}

/** Triangular and Margolus rules have the same circuit at any effort. */
export function canMinimise({ triangleCounts, blocks }: Rule): boolean {
  return !triangleCounts && !blocks;
}

/** A step for each of the rule's phases, from whichever fast form it has. */
export function blockStepsFor(rule: Rule, effort: number): BlockStep[] {
  if (rule.triangleCounts) return triangleStepsFor(rule, rule.triangleCounts);
  if (rule.blocks) return rule.blocks.map(margolusStepFor);
  return tablesByPhase(rule).map((table) => blockStepFor(rule, table, effort));
}
