import { LifeloomError, MemoryLimitError } from "../errors.ts";
import type { Rule } from "../rules/rule.ts";
import { Board } from "../universe/board.ts";
import type { Edit } from "../universe/edit.ts";
import { editsOf, type Link } from "./chain.ts";
import { isSameBoard, Start } from "./start.ts";

export function partsOf(edit: Edit): Edit[] {
  return edit.kind === "group" ? edit.edits.flatMap(partsOf) : [edit];
}

/** Only a lack of memory is thrown, because only that differs from one machine to the next. */
export function ifPossible(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (error instanceof MemoryLimitError || !(error instanceof LifeloomError)) throw error;
  }
}

/** Saved data may hold an edit that cannot be made. Like any such edit, it changes nothing. */
export function replay(board: Board, edit: Edit): void {
  ifPossible(() => board.apply(edit));
}

/**
 * The chain's start, or the last place where it put cells on an empty board, with all the edits of
 * that generation. The caller disposes of it.
 */
export function latestBeginning(tip: Link): Board {
  const edits = editsOf(tip);
  const revival = edits.findLastIndex(({ revives }) => revives);
  const { generation } = edits[revival] ?? tip.start;
  const board = new Board({ ...tip.start.toPattern(), generation }, "auto");
  try {
    // No stepping is needed: of all that came before an empty board, only the rule matters.
    if (revival >= 0) board.apply({ kind: "clear" });
    for (const [index, link] of edits.entries()) {
      if (link.generation > generation) break;
      const parts = partsOf(link.edit);
      const needed = index >= revival ? parts : parts.filter(({ kind }) => kind === "rule");
      if (needed.length > 0) replay(board, { kind: "group", edits: needed });
    }
    return board;
  } catch (error) {
    board.dispose();
    throw error;
  }
}

/** Where Reset goes from a link: its latest beginning, under the present rule. */
export function startToResetTo(link: Link, rule: Rule): Start {
  const { start } = link;
  const board = latestBeginning(link);
  try {
    board.setRule(rule);
    const isSame = (): boolean => isSameBoard(start.toPattern(), board.toPattern());
    const isStart = board.generation === start.generation && board.space.build(isSame);
    return isStart ? start : Start.of(board.toPattern());
  } finally {
    board.dispose();
  }
}
