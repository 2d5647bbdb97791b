import { countChangedStates, snapOntoGrid } from "../../../formats/fit-rule.ts";
import { edgesOf } from "../../../rules/grid/grid.ts";
import type { Rule } from "../../../rules/rule.ts";
import { middleOf, ORIGIN } from "../../../space/box.ts";
import { cropToEdges } from "../../../space/operations/crop.ts";
import { translate } from "../../../space/operations/transform.ts";
import { populationOf } from "../../../space/queries/count.ts";
import { type Point, rebuildTree } from "../../../space/tree.ts";
import type { Board } from "../../../universe/board.ts";
import { type Edit, toJsonBox, toJsonPoint } from "../../../universe/edit.ts";
import { translateLabel } from "../../../universe/edit-labels.ts";
import { ruleEdit } from "../../../universe/rule-edit.ts";
import type { RuleLoss } from "../api/calls.ts";
import { withLabels } from "./selection-labels.ts";

function lossAfterMove(board: Board, rule: Rule, by: Point): RuleLoss {
  const { grid } = rule;
  const population = board.population();
  const kept = rebuildTree(board.snapshot(), (tree) =>
    grid ? cropToEdges(translate(tree, by), edgesOf(grid)) : tree,
  );
  const cutCount = population - populationOf(kept);
  return { cutCount, changedCount: countChangedStates(kept, board.rule, rule) };
}

/**
 * The edit that gives a board a new rule, and what that would lose. A bounded grid is always centred
 * on the origin, so the edit first moves the cells and labels there if that saves any cells.
 */
export function planRuleChange(
  board: Board,
  rule: Rule,
): { edit: Edit; loss: RuleLoss | undefined } {
  const { grid } = rule;
  const box = board.bounds();
  let edit: Edit = ruleEdit(rule);
  let loss = lossAfterMove(board, rule, ORIGIN);
  if (grid && box && loss.cutCount > 0n) {
    const middle = middleOf(box);
    const toCentre = { x: grid.width ? -middle.x : 0n, y: grid.height ? -middle.y : 0n };
    const by = snapOntoGrid(rule, box, toCentre);
    const lossIfCentred = lossAfterMove(board, rule, by);
    if (lossIfCentred.cutCount < loss.cutCount) {
      const move = { kind: "move", area: toJsonBox(box), by: toJsonPoint(by) } as const;
      const labels = board.labels.map((label) => translateLabel(label, by));
      edit = withLabels({ kind: "group", edits: [move, edit] }, board.labels, labels);
      loss = lossIfCentred;
    }
  }
  return { edit, loss: loss.cutCount + loss.changedCount > 0n ? loss : undefined };
}
