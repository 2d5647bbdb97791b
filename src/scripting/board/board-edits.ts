/* The open board's side of a run: its snapshot beforehand, and the edit that the run comes to. */
import { LifeloomError } from "../../errors.ts";
import { uniqueLabels } from "../../formats/label.ts";
import { emptyTreeFor } from "../../formats/pattern-data.ts";
import { phaseAt } from "../../rules/rule.ts";
import { type Bounds, rebuildTree, type Tree, trim, withRoot } from "../../space/tree.ts";
import type { Board } from "../../universe/board.ts";
import { type Edit, toJsonBox } from "../../universe/edit.ts";
import { editCells } from "../../universe/edit-cells.ts";
import { labelsEditBetween } from "../../universe/edit-labels.ts";
import { pasteEditOf } from "../../universe/paste-edit.ts";
import { editsBetween } from "../../universe/paste-modes.ts";
import { ruleEdit } from "../../universe/rule-edit.ts";
import { cellsUnder, fillUnder } from "../../universe/wrap-cells.ts";
import type { BoardChanges, BoardSnapshot } from "./board-state.ts";

export function snapshotOf(
  board: Board,
  key: string,
  selection: Bounds | undefined,
  needsCells: boolean,
): BoardSnapshot {
  const { rule, generation } = board;
  const cells = needsCells ? pasteEditOf(board.snapshot(), rule) : undefined;
  return { key, rule: ruleEdit(rule), generation, selection, cells };
}

function hasSameCells(board: Board, { cells }: BoardSnapshot, read: BoardChanges["read"]): boolean {
  if (!read || !cells) return true;
  const { space, rule } = board;
  const partOf = (tree: Tree): Tree =>
    trim(read === "all" ? tree : cellsUnder(tree, read, rule.grid));
  return withRoot(editCells(emptyTreeFor(space, rule), cells, rule), (before) =>
    withRoot(board.snapshot(), (now) =>
      space.build(() => partOf(before.tree).node === partOf(now.tree).node),
    ),
  );
}

/** Why the changes no longer suit the board, if they do not. */
function findConflict(
  board: Board,
  key: string,
  snapshot: BoardSnapshot,
  { read, placed }: BoardChanges,
): string | undefined {
  const { rule, source } = ruleEdit(board.rule);
  if (key !== snapshot.key) return "Another board was opened";
  if (rule !== snapshot.rule.rule || source !== snapshot.rule.source) return "The rule changed";
  if (
    placed &&
    phaseAt(board.rule, board.generation) !== phaseAt(board.rule, snapshot.generation)
  ) {
    return "The board went on to the rule's other phase";
  }
  return hasSameCells(board, snapshot, read) ? undefined : "The cells that were read changed";
}

function cellEditsOf(board: Board, { erased, placed, rule: newRule }: BoardChanges): Edit[] {
  const { space, rule } = board;
  if (newRule) {
    const box = board.bounds();
    const emptying: Edit[] = box ? [{ kind: "fill", area: toJsonBox(box), state: 0 }] : [];
    return [...emptying, newRule, ...(placed ? [placed.cells] : [])];
  }
  return withRoot(board.snapshot(), (before) => {
    let tree = erased === "all" ? emptyTreeFor(space, rule) : before.tree;
    for (const box of erased === "all" ? [] : erased) {
      tree = rebuildTree(tree, (cells) => fillUnder(cells, box, rule.grid, 0));
    }
    return withRoot(placed ? editCells(tree, placed.cells, rule) : tree, (after) =>
      space.build(() => editsBetween(before.tree, after.tree, rule)),
    );
  });
}

/**
 * The one edit that makes a run's changes to the board as it is now, or undefined if they change
 * nothing. It throws if they were worked out from something that has changed since the snapshot.
 */
export function editOfRun(
  board: Board,
  key: string,
  snapshot: BoardSnapshot,
  changes: BoardChanges,
): Edit | undefined {
  const conflict = findConflict(board, key, snapshot, changes);
  if (conflict) {
    throw new LifeloomError(
      `${conflict} while the script ran, so it has changed nothing. Run it again with the board paused.`,
    );
  }
  const kept = changes.removesLabels ? [] : board.labels;
  const labels = labelsEditBetween(board.labels, uniqueLabels([...kept, ...changes.labels]));
  const edits = [...cellEditsOf(board, changes), ...(labels ? [labels] : [])];
  return edits.length > 0 ? { kind: "group", edits } : undefined;
}
