import { PatternError } from "../../../errors.ts";
import { countChangedStates } from "../../../formats/fit-rule.ts";
import type { FileContents } from "../../../formats/format.ts";
import type { Label } from "../../../formats/label.ts";
import { viewFittingSide } from "../../../picture/fit-view.ts";
import { nameOfRule } from "../../../rules/names/name-of-rule.ts";
import { LIFE } from "../../../rules/parse-rule.ts";
import {
  isExtensionOf,
  isMarkedVersionOf,
  type Rule,
  withGrid,
  withoutGrid,
} from "../../../rules/rule.ts";
import { boxAroundAll, minus } from "../../../space/box.ts";
import { type Margin, marginBetween } from "../../../space/margin.ts";
import { subtract, union } from "../../../space/operations/combine.ts";
import { translate } from "../../../space/operations/transform.ts";
import { type Turn, turnMargin, turnPiece } from "../../../space/operations/turn.ts";
import { boundsOf } from "../../../space/queries/bounds.ts";
import type { View } from "../../../space/queries/raster.ts";
import { placedBox } from "../../../space/sublattice-shift.ts";
import { type Bounds, type Point, rebuildTree } from "../../../space/tree.ts";
import { Board } from "../../../universe/board.ts";
import type { Edit } from "../../../universe/edit.ts";
import {
  boundsWithLabels,
  labelsEditBetween,
  mapLabel,
  translateLabel,
} from "../../../universe/edit-labels.ts";
import { isOnGrid } from "../../../universe/grid-wrap.ts";
import { pasteEditOf } from "../../../universe/paste-edit.ts";
import { editsBetween, type PasteMode, pasteOnto } from "../../../universe/paste-modes.ts";
import { ruleEdit } from "../../../universe/rule-edit.ts";
import { wrapCells } from "../../../universe/wrap-cells.ts";
import {
  type Clip,
  type PlacementPreview,
  pasteBox,
  type Replacement,
} from "../api/editing-calls.ts";
import type { Session } from "../session/session.ts";
import { withBoard } from "../with-board.ts";
import { type LiftedCells, withLifted } from "./lifted-cells.ts";
import { matchPhase } from "./match-phase.ts";
import { previewOf } from "./placement-preview.ts";
import { pastesOf } from "./selection-edits.ts";
import { wrapLabel } from "./selection-labels.ts";

/** A clip that is wider or taller than this is drawn by density. */
const MAX_PICTURE_SIDE = 1024;

/** A pattern that has been picked up, which can be turned and stepped before it is placed. */
export class HeldClip {
  /** The cells as they were picked up, and `phase` generations later. Both are turned together. */
  readonly original: Board;
  current: Board;
  phase = 0n;
  /** Each is turned about its own middle, after which `original` leads to `current` only with a shift. */
  isAligned = true;
  /** It was copied with the cells, and stays around them in every phase. */
  private margin: Margin;

  constructor(
    { layout, ...pattern }: FileContents,
    readonly period: number | undefined,
  ) {
    if (!boundsOf(pattern.tree) && !pattern.labels?.length)
      throw new PatternError("It has no live cells.");
    this.original = new Board({ ...pattern, rule: withoutGrid(pattern.rule) }, "auto");
    this.current = this.original.copy();
    const box = boxOf(this.original);
    this.margin = marginBetween(box, boxAroundAll([box, layout?.statedBox ?? box]));
  }

  turn(session: Session, turn: Turn): void {
    const rule = this.ruleWhenPlaced(session);
    for (const cells of [this.original, this.current]) {
      const tree = cells.snapshot();
      const turned = turnPiece({ tree, box: boxOf(cells) }, turn, rule);
      cells.load(turned.tree);
      cells.labels = cells.labels.map((label) => mapLabel(label, turned.cellAfter));
    }
    this.margin = turnMargin(this.margin, turn, rule);
    this.isAligned = this.phase === 0n;
  }

  /** Takes a copy of the cells in another phase. */
  setPhase(phase: bigint, cells: Board): void {
    this.current.dispose();
    this.current = cells.copy();
    this.phase = phase;
  }

  describe(session: Session): Clip {
    const { rule: ownRule, notes } = this.original;
    const rule = this.ruleWhenPlaced(session);
    const runsTheSame = rule.name === ownRule.name || isExtensionOf(rule, ownRule);
    const otherRule = {
      name: ownRule.name,
      title: nameOfRule(ownRule) ?? ownRule.name,
      losesOnlyHistory: isMarkedVersionOf(ownRule, rule),
    };
    return this.withCellsUnder(rule, session, (cells) => ({
      box: boxOf(cells),
      margin: this.margin,
      shading: { ...cells.sample(viewFittingSide(boxOf(cells), MAX_PICTURE_SIDE)), mode: "plain" },
      labels: cells.labels,
      name: notes.name,
      phase: this.phase,
      sublattices: rule.sublattices,
      changedCount: countChangedStates(this.current.snapshot(), ownRule, rule),
      otherRule: runsTheSame ? undefined : otherRule,
    }));
  }

  /** The clip centred on a cell, or other cells in its stead, and the board as it would receive them. */
  lift(session: Session, at: Point | Replacement, mode: PasteMode): LiftedCells {
    const { board } = session;
    const rule = this.ruleWhenPlaced(session);
    return this.withCellsUnder(rule, session, (cells) =>
      withBoard(board.copy(), (rest) => {
        if (rule === this.original.rule) rest.setRule(withGrid(rule, board.rule.grid));
        const box = "box" in at ? replaceCells(cells, at) : centreCells(cells, at);
        cells.generation = board.generation;
        const pasted = "box" in at ? box : pasteBox(box, this.margin, mode);
        return { cells: cells.copy(), box: pasted, rest: rest.copy() };
      }),
    );
  }

  /** Shows what `stamp` would do. */
  preview(session: Session, at: Point, view: View, mode: PasteMode): PlacementPreview {
    return withLifted(this.lift(session, at, mode), ({ cells, box, rest }) =>
      rest.space.build(() => {
        const [piece, before] = [{ tree: cells.snapshot(), box }, rest.snapshot()];
        const wrapped = wrapCells(piece.tree, box, rest.rule.grid);
        const erased = subtract(before, pasteOnto(before, piece, mode, rest.rule));
        return previewOf({ ...wrapped, box, lost: union(wrapped.lost, erased) }, view);
      }),
    );
  }

  /** The edits that place what `lift` gives, and how many cells the grid's edge cuts off. */
  stamp(
    session: Session,
    at: Point | Replacement,
    mode: PasteMode,
  ): { edits: Edit[]; lostCount: bigint } {
    const rule = this.ruleWhenPlaced(session);
    const paste = mode === "add" && !("box" in at) && this.plainPaste(session, at);
    const { edits: cellEdits, lostCount } = paste
      ? { edits: [paste], lostCount: 0n }
      : withLifted(this.lift(session, at, mode), (lifted) => editsPlacing(lifted, mode));
    // The modes that only take cells away bring no labels.
    const add = mode === "and" || mode === "subtract" ? [] : this.labelsPlaced(session, at);
    const edits = cellEdits.concat(labelsEditBetween([], add) ?? []);
    if (rule !== this.original.rule || edits.length === 0) return { edits, lostCount };
    return { edits: [ruleEdit(withGrid(rule, session.board.rule.grid)), ...edits], lostCount };
  }

  dispose(): void {
    this.original.dispose();
    this.current.dispose();
  }

  /**
   * The rule that the cells will run under. An empty board takes the clip's rule, unless the user
   * has chosen a rule other than Life for it that has enough states.
   */
  private ruleWhenPlaced({ board, canChangeRule }: Session): Rule {
    const ownRule = this.original.rule;
    const boardRule = withoutGrid(board.rule);
    const isReplaceable = boardRule.name === LIFE || ownRule.states > boardRule.states;
    const takesRule = canChangeRule && isReplaceable && ownRule.name !== boardRule.name;
    return takesRule && board.population() === 0n ? ownRule : boardRule;
  }

  private labelsPlaced(session: Session, at: Point | Replacement): Label[] {
    if (this.current.labels.length === 0) return [];
    const { grid } = session.board.rule;
    if ("box" in at) return (at.labels ?? []).map((label) => wrapLabel(label, grid));
    const rule = this.ruleWhenPlaced(session);
    const ownBox = this.withCellsUnder(rule, session, boxOf);
    const by = minus(placedBox(ownBox, at, rule.sublattices), ownBox);
    return this.current.labels.map((label) => wrapLabel(translateLabel(label, by), grid));
  }

  /** A paste with an offset, if no edge is in the way. It spares shifting a large tree twice. */
  private plainPaste(session: Session, at: Point): Edit | undefined {
    const rule = this.ruleWhenPlaced(session);
    return this.withCellsUnder(rule, session, (cells) => {
      const box = placedBox(boxOf(cells), at, rule.sublattices);
      if (!isOnGrid(box, session.board.rule.grid)) return undefined;
      return pasteEditOf(cells.snapshot(), rule, minus(box, boxOf(cells)));
    });
  }

  private withCellsUnder<Result>(
    rule: Rule,
    { board }: Session,
    use: (cells: Board) => Result,
  ): Result {
    return withBoard(this.current.copy(), (cells) => {
      cells.setRule(rule);
      // Only a clip that was made for such a rule has a phase to keep.
      if (this.original.rule.phaseCount > 1) matchPhase(cells, board.generation);
      return use(cells);
    });
  }
}

/** Gives a board other cells, and returns their box. */
function replaceCells(board: Board, { cells, box }: Replacement): Bounds {
  board.apply({ kind: "group", edits: [{ kind: "clear" }, ...cells] });
  return box;
}

/** Centres a board's cells on a cell, along with its labels, and returns their new box. */
function centreCells(board: Board, middle: Point): Bounds {
  const from = boxOf(board);
  const box = placedBox(from, middle, board.rule.sublattices);
  translateBoard(board, minus(box, from));
  return box;
}

export function translateBoard(board: Board, by: Point): void {
  board.load(rebuildTree(board.snapshot(), (tree) => translate(tree, by)));
  board.labels = board.labels.map((label) => translateLabel(label, by));
}

function editsPlacing(
  { cells, box, rest }: LiftedCells,
  mode: PasteMode,
): { edits: Edit[]; lostCount: bigint } {
  const { space, rule } = rest;
  return space.build(() => {
    const [piece, before] = [{ tree: cells.snapshot(), box }, rest.snapshot()];
    const { tree, lostCount } = wrapCells(piece.tree, box, rule.grid);
    if (mode === "add") return { edits: pastesOf(tree, rest), lostCount };
    return { edits: editsBetween(before, pasteOnto(before, piece, mode, rule), rule), lostCount };
  });
}

/** The box of the live cells or, if there are none, that of the labels. */
export function boxOf(cells: Board): Bounds {
  const box = cells.bounds() ?? boundsWithLabels(undefined, cells.labels);
  if (!box) throw new PatternError("It has no live cells under this rule.");
  return box;
}
