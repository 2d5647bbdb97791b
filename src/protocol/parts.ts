import { emptyTreeFor } from "../formats/pattern.ts";
import { isSameRule, sourceOf } from "../rules/rule.ts";
import { ORIGIN } from "../space/box.ts";
import { EMPTY } from "../space/node-layout.ts";
import { overlay } from "../space/overlay.ts";
import { Root, type Tree } from "../space/tree.ts";
import { ifPossible } from "../timeline/replay.ts";
import type { Board } from "../universe/board.ts";
import { placeOf } from "../universe/edit.ts";
import { editCells } from "../universe/edit-cells.ts";
import { pasteOf } from "../universe/paste-edit.ts";
import type { Part, Swap } from "./log.ts";

/** The cells of a tree that another does not have in the same state. */
function unshared(tree: Tree, other: Tree): Tree {
  return overlay(overlay(other, tree), other, (state, theirs) => (state === theirs ? 0 : state));
}

function swap(board: Board, { taken, given }: Swap): void {
  const { space, rule } = board;
  const roots: Root[] = [];
  try {
    roots.push(new Root(board.snapshot()));
    for (const pattern of [taken, given]) {
      const paste = { kind: "paste", pattern, by: placeOf(ORIGIN) } as const;
      const none = emptyTreeFor(space, rule);
      roots.push(new Root(pattern ? editCells(none, paste, rule) : none));
    }
    const [cells, out, into] = roots;
    board.load(space.build(() => overlay(into.tree, unshared(cells.tree, out.tree))));
  } finally {
    for (const root of roots) root.release();
  }
}

export function applyParts(board: Board, parts: readonly Part[]): void {
  for (const part of parts) {
    ifPossible(() => (part.kind === "swap" ? swap(board, part) : board.apply(part)));
  }
}

/** The parts that turn one board into another, and touch no cell in which the two agree. */
export function partsBetween(present: Board, wanted: Board): Part[] {
  const { rule, space } = wanted;
  const parts: Part[] = [];
  const boards = [present.copy(), wanted.copy()];
  const [from, to] = boards;
  function textOf(own: Board, other: Board): string {
    const tree = space.build(() => unshared(own.snapshot(), other.snapshot()));
    return tree.node === EMPTY ? "" : pasteOf(tree, rule).pattern;
  }
  try {
    if (!isSameRule(from.rule, rule)) {
      parts.push({ kind: "rule", rule: rule.name, source: sourceOf(rule) });
      from.setRule(rule);
    }
    const [taken, given] = [textOf(from, to), textOf(to, from)];
    return taken || given ? [...parts, { kind: "swap", taken, given }] : parts;
  } finally {
    for (const board of boards) board.dispose();
  }
}
