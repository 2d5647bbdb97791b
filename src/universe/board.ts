import { checkEngine, createEngine } from "../engine/create-engine.ts";
import type { Engine, EngineName } from "../engine/engine.ts";
import { LimitError } from "../errors.ts";
import { type Label, NO_LABELS } from "../formats/label.ts";
import { emptyTreeFor, type Notes, type PatternData } from "../formats/pattern-data.ts";
import { MAX_LEVEL } from "../limits.ts";
import { edgesOf } from "../rules/grid/grid.ts";
import { isSameRule, phaseAt, type Rule, sourceNamed } from "../rules/rule.ts";
import { stateMapping } from "../rules/states/state-mapping.ts";
import { parseStoredRule } from "../rules/stored-name.ts";
import { bitLength } from "../space/bits.ts";
import { leavesFor } from "../space/nodes/leaf-format.ts";
import { cropToEdges } from "../space/operations/crop.ts";
import { recode } from "../space/operations/recode.ts";
import { boundsOf } from "../space/queries/bounds.ts";
import { populationOf } from "../space/queries/count.ts";
import type { Raster, View } from "../space/queries/raster.ts";
import { sampleTree } from "../space/queries/sample.ts";
import type { Space } from "../space/space.ts";
import { type Bounds, Root, rebuildTree, type Tree } from "../space/tree.ts";
import type { Edit } from "./edit.ts";
import { editCells } from "./edit-cells.ts";
import { editLabels } from "./edit-labels.ts";

/**
 * The boards that have an engine, least recently advanced first. An engine may own a WebAssembly
 * memory, of which hosts allow only so many, so the others wait as plain trees.
 */
const boardsWithEngines = new Set<Board>();
const MAX_ENGINES = 64;

function cropToGrid(tree: Tree, { grid }: Rule): Tree {
  return grid ? cropToEdges(tree, edgesOf(grid)) : tree;
}

/** Cells, a rule and a generation. `Universe` and the app's worker are both thin layers on this. */
export class Board {
  readonly space: Space;
  rule: Rule;
  generation: bigint;
  notes: Notes;
  /** The list is replaced and never changed, so the same list means the same labels. */
  labels: readonly Label[];

  /** The cells are held by an engine while the board has one, and otherwise by a root. */
  private cells: Root | Engine;
  /** The algorithm that the next engine should try first. */
  private preferredAlgorithm: string | undefined;

  constructor(
    pattern: PatternData,
    private engineName: EngineName,
  ) {
    checkEngine(engineName, pattern.rule);
    this.space = pattern.tree.space;
    this.rule = pattern.rule;
    this.generation = pattern.generation;
    this.notes = pattern.notes;
    this.labels = pattern.labels ?? NO_LABELS;
    this.cells = new Root(pattern.tree);
  }

  get engine(): EngineName {
    return this.engineName;
  }

  set engine(name: EngineName) {
    checkEngine(name, this.rule);
    if (name !== this.engineName) this.stopEngine();
    this.engineName = name;
  }

  /** The algorithm that last advanced the board, if one is still at work. */
  get algorithm(): string | undefined {
    return this.cells instanceof Root ? undefined : this.cells.algorithm;
  }

  /** What holds the cells, unless an engine does. */
  get root(): Root | undefined {
    return this.cells instanceof Root ? this.cells : undefined;
  }

  /** Advances by `generations` or until the deadline, and returns how many it completed. */
  advance(generations: bigint, deadline: number): bigint {
    if (generations === 0n) return 0n;
    if (bitLength(generations) >= MAX_LEVEL) {
      throw new LimitError(
        `One advance must be under the limit of 2^${MAX_LEVEL - 1} generations.`,
      );
    }
    let done = 0n;
    do {
      done += this.leap(generations - done, deadline);
    } while (done < generations && performance.now() < deadline);
    return done;
  }

  /**
   * Like `advance`, but it also returns after one call of the engine, such as one HashLife leap.
   */
  leap(generations: bigint, deadline: number): bigint {
    const done = this.startEngine().advance(generations, deadline, Number(this.generation & 1n));
    this.generation += done;
    return done;
  }

  /** Makes an edit, or throws and changes nothing. */
  apply(edit: Edit): void {
    switch (edit.kind) {
      case "clear":
        this.holdAsTree(emptyTreeFor(this.space, this.rule));
        this.labels = editLabels(this.labels, edit);
        break;
      case "labels":
        this.labels = editLabels(this.labels, edit);
        break;
      case "rule":
        // The board's own `.rule` file is found too, so an edit that only changes the grid need not
        // carry it.
        this.setRule(
          parseStoredRule(edit.rule, (name) => edit.source ?? sourceNamed(this.rule, name)),
        );
        break;
      case "group":
        this.applyAll(edit.edits);
        break;
      default:
        this.load(editCells(this.snapshot(), edit, this.rule));
    }
  }

  private applyAll(edits: readonly Edit[]): void {
    const draft = this.copy();
    try {
      for (const edit of edits) draft.apply(edit);
      this.holdAsTree(draft.snapshot());
      this.rule = draft.rule;
      this.labels = draft.labels;
    } finally {
      draft.dispose();
    }
  }

  /**
   * Changes the rule. Cells keep their states where it has them, and any off its grid are dropped.
   */
  setRule(rule: Rule): void {
    checkEngine(this.engineName, rule);
    const old = this.rule;
    if (isSameRule(rule, old)) return;
    const states = stateMapping(rule, old);
    this.holdAsTree(
      rebuildTree(this.snapshot(), (tree) =>
        cropToGrid(recode(tree, leavesFor(rule), states), rule),
      ),
    );
    this.rule = rule;
  }

  /** Replaces the cells, and keeps the rule. Any beyond the grid's edge are dropped. */
  load(tree: Tree): void {
    const confined = rebuildTree(tree, (loaded) => cropToGrid(loaded, this.rule));
    if (this.cells instanceof Root) this.cells.tree = confined;
    else this.cells.load(confined);
  }

  /**
   * Replaces the cells, rule, generation, notes and labels with a pattern's, from the same space.
   * `algorithm` is one that is known to suit the pattern. If the board's engine is using it
   * already, that engine is kept, and the cost depends only on how much the cells differ.
   */
  restore({ tree, rule, generation, notes, labels }: PatternData, algorithm?: string): void {
    // What an engine has worked out ahead holds only for the same phase of the rule.
    const keepsEngine =
      algorithm === this.algorithm &&
      isSameRule(rule, this.rule) &&
      phaseAt(rule, generation) === phaseAt(rule, this.generation);
    if (this.cells instanceof Root || !keepsEngine) this.holdAsTree(tree);
    else this.cells.load(tree);
    this.preferredAlgorithm = algorithm;
    this.rule = rule;
    this.generation = generation;
    this.notes = notes;
    this.labels = labels ?? NO_LABELS;
  }

  /** Does the work of a snapshot until the deadline. Returns false if there is more to do. */
  prepareSnapshot(deadline: number): boolean {
    return this.cells instanceof Root || (this.cells.prepareSnapshot?.(deadline) ?? true);
  }

  snapshot(): Tree {
    return this.cells instanceof Root ? this.cells.tree : this.cells.snapshot();
  }

  toPattern(): PatternData {
    const { rule, generation, notes, labels } = this;
    return { tree: this.snapshot(), rule, generation, notes, labels };
  }

  population(): bigint {
    return this.cells instanceof Root ? populationOf(this.cells.tree) : this.cells.population();
  }

  /** The smallest box around every cell that is not dead, or null if there are none. */
  bounds(): Bounds | null {
    return (
      (this.cells instanceof Root ? undefined : this.cells.bounds?.()) ?? boundsOf(this.snapshot())
    );
  }

  /** Whether it has neither cells nor labels. */
  isBlank(): boolean {
    return this.labels.length === 0 && this.population() === 0n;
  }

  sample(view: View): Raster {
    return this.cells instanceof Root ? sampleTree(this.cells.tree, view) : this.cells.sample(view);
  }

  /** An independent board. It shares every node with this one. */
  copy(): Board {
    return new Board(this.toPattern(), this.engineName);
  }

  /** Frees the engine's working state, and keeps the cells. */
  stopEngine(): void {
    this.holdAsTree(this.snapshot());
  }

  dispose(): void {
    if (this.cells instanceof Root) this.cells.release();
    else this.cells.dispose();
    boardsWithEngines.delete(this);
  }

  private startEngine(): Engine {
    boardsWithEngines.delete(this);
    const [leastRecent] = boardsWithEngines;
    if (boardsWithEngines.size >= MAX_ENGINES) leastRecent.stopEngine();
    if (this.cells instanceof Root) {
      const root = this.cells;
      this.cells = createEngine(this.engineName, root.tree, this.rule, this.preferredAlgorithm);
      root.release();
    }
    boardsWithEngines.add(this);
    return this.cells;
  }

  private holdAsTree(tree: Tree): void {
    this.dispose();
    this.cells = new Root(tree);
    this.preferredAlgorithm = undefined;
  }
}
