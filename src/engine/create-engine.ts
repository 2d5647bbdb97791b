import { EngineError } from "../errors.ts";
import { edgesOf } from "../rules/grid/grid.ts";
import { widened } from "../rules/grid/rect.ts";
import { hasFastForm, isCounting, type Rule } from "../rules/rule.ts";
import { cropToEdges } from "../space/operations/crop.ts";
import { rebuildTree, type Tree } from "../space/tree.ts";
import { AutoEngine } from "./auto/auto-engine.ts";
import { ChunkEngine } from "./chunks/chunk-engine.ts";
import { createChunkKernel } from "./chunks/create-kernel.ts";
import { CycleSkipper } from "./cycle-skipper.ts";
import { ENGINE_NAMES, type Engine, type EngineName } from "./engine.ts";
import { HashLifeEngine } from "./hashlife/hashlife-engine.ts";
import { CompiledRule } from "./kernel/compiled-rule.ts";
import { ScalarLeafRule } from "./scalar/scalar-leaf-rule.ts";
import { TileEngine } from "./tiles/tile-engine.ts";

interface EngineFactory {
  /** The name by which a user can ask for it. Asking for `auto` matches every factory. */
  readonly name: EngineName;
  supports(rule: Rule): boolean;
  /** `favoured` is the algorithm to try first, if the caller knows of one that suits the pattern. */
  create(tree: Tree, rule: Rule, favoured: string | undefined): Engine;
}

/** The first factory that matches is used, so they are listed from the fastest to the slowest. */
const ENGINE_FACTORIES: readonly EngineFactory[] = [
  {
    name: "auto",
    supports: (rule) => CompiledRule.supports(rule) && !rule.grid,
    create: (tree, rule, favoured) =>
      new AutoEngine(tree, CompiledRule.of(rule), favoured === "hashlife"),
  },
  {
    name: "tiles",
    // The ring of cells that tiles copy beyond an edge is one cell thick.
    supports: (rule) => CompiledRule.supports(rule) && (!rule.grid || rule.range === 1),
    create(tree, rule) {
      const tiles = new TileEngine(tree, CompiledRule.of(rule), rule.grid);
      return rule.grid ? new CycleSkipper(tiles, tree.space) : tiles;
    },
  },
  {
    name: "hashlife",
    supports: (rule) => CompiledRule.supports(rule) && !rule.grid,
    create: (tree, rule) => new HashLifeEngine(tree, CompiledRule.of(rule)),
  },
  {
    name: "hashlife",
    // It needs byte leaves, and a rule with a fast form has its cells in bit planes.
    supports: (rule) => rule.range === 1 && !rule.grid && !hasFastForm(rule),
    create: (tree, rule) => new HashLifeEngine(tree, ScalarLeafRule.of(rule)),
  },
  // The fallback. Where no faster kernel applies, it calls the rule's `next` for each cell.
  {
    name: "auto",
    supports: () => true,
    create: (tree, rule) =>
      new CycleSkipper(new ChunkEngine(tree, rule, createChunkKernel(rule)), tree.space),
  },
];

function findFactory(name: EngineName, rule: Rule): EngineFactory | undefined {
  return ENGINE_FACTORIES.find(
    (factory) => (name === "auto" || name === factory.name) && factory.supports(rule),
  );
}

/** `auto` can run every rule. */
export function canRun(name: EngineName, rule: Rule): boolean {
  return findFactory(name, rule) !== undefined;
}

function cannotRunError(name: EngineName, rule: Rule): EngineError {
  const suitable = ENGINE_NAMES.filter((other) => canRun(other, rule)).join(" or ");
  return new EngineError(`The ${name} engine cannot run ${rule.name}. Use ${suitable}.`);
}

export function checkEngine(name: EngineName, rule: Rule): void {
  if (!canRun(name, rule)) throw cannotRunError(name, rule);
}

/**
 * A file may put cells beyond a grid's edge. As in Golly, those that touch the grid count as
 * neighbours for one step, except under Larger than Life and other long ranges, and on triangles.
 */
export function countsCellsBeyondEdge(rule: Rule): boolean {
  return rule.range === 1 && !isCounting(rule) && !rule.triangleCounts;
}

export function createEngine(name: EngineName, start: Tree, rule: Rule, favoured?: string): Engine {
  const factory = findFactory(name, rule);
  if (!factory) throw cannotRunError(name, rule);
  const kept = rule.grid && widened(edgesOf(rule.grid), countsCellsBeyondEdge(rule) ? 1 : 0);
  const tree = kept ? rebuildTree(start, (cells) => cropToEdges(cells, kept)) : start;
  return factory.create(tree, rule, favoured);
}
