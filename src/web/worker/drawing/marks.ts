import { isSameRule } from "../../../rules/rule.ts";
import {
  type MarkChange,
  type RuleForm,
  ruleInForm,
  statesAfter,
} from "../../../rules/states/marks.ts";
import { highestState } from "../../../space/queries/highest-state.ts";
import { type Bounds, rebuildTree, stateAt } from "../../../space/tree.ts";
import { type CellsEdit, type Edit, fromJsonPoint, toJsonBox } from "../../../universe/edit.ts";
import { boxesOnGrid } from "../../../universe/grid-wrap.ts";
import { cellsUnder } from "../../../universe/wrap-cells.ts";
import { planRuleChange } from "../editing/rule-change.ts";
import type { Session } from "../session/session.ts";

export function convertRule(session: Session, form: RuleForm): bigint {
  const { board } = session;
  const rule = ruleInForm(board.rule, form);
  if (isSameRule(rule, board.rule)) return 0n;
  const { edit, loss } = planRuleChange(board, rule);
  session.edit(edit);
  return loss?.changedCount ?? 0n;
}

export function changeMarks(
  session: Session,
  change: Exclude<MarkChange, "mark">,
  selection: Bounds | undefined,
): boolean {
  const { board } = session;
  const { grid } = board.rule;
  const states = statesAfter(change, board.rule);
  const box = selection ?? board.bounds();
  if (!box) return false;
  const cells = rebuildTree(board.snapshot(), (tree) => cellsUnder(tree, box, grid));
  const isChanged = states.map((state, before) => Number(state !== before));
  if (highestState(cells, isChanged) === 0) return false;
  const edits = boxesOnGrid(box, grid).map(
    (part): Edit => ({ kind: "recode", area: toJsonBox(part), states }),
  );
  session.edit({ kind: "group", edits });
  return true;
}

export function changeMarksAlong(session: Session, stroke: CellsEdit, change: MarkChange): void {
  const states = statesAfter(change, session.board.rule);
  const tree = session.board.snapshot();
  const { x, y } = fromJsonPoint(stroke);
  const offsetsByState = new Map<number, number[]>();
  for (let index = 0; index < stroke.offsets.length; index += 2) {
    const [across, down] = stroke.offsets.slice(index, index + 2);
    const before = stateAt(tree, x + BigInt(across), y + BigInt(down));
    if (states[before] === before) continue;
    const offsets = offsetsByState.get(states[before]) ?? [];
    offsets.push(across, down);
    offsetsByState.set(states[before], offsets);
  }
  const edits = Array.from(offsetsByState, ([state, offsets]) => ({ ...stroke, offsets, state }));
  if (edits.length > 0) session.edit({ kind: "group", edits });
}
