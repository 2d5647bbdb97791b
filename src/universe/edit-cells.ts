import { LimitError, PatternError } from "../errors.ts";
import { emptyTreeFor } from "../formats/pattern.ts";
import { readPattern } from "../formats/read-pattern.ts";
import { isHexagonal } from "../rules/neighbourhood.ts";
import type { Rule } from "../rules/rule.ts";
import { cropToBox } from "../space/crop.ts";
import { fillBox } from "../space/fill.ts";
import { invertBox, overlay } from "../space/overlay.ts";
import { Painter } from "../space/painter.ts";
import { LONGEST_SOUP_SIDE, needsSquare, type SoupRecipe, soupOf } from "../space/soup.ts";
import { translate } from "../space/transform.ts";
import { type Bounds, Root, rebuilt, type Tree } from "../space/tree.ts";
import { turnPiece } from "../space/turn.ts";
import { boxOf, type CellEdit, type CellsEdit, pointOf } from "./edit.ts";

/** The cells after an edit. Collections may run on the way. */
export function editCells(tree: Tree, edit: CellEdit, rule: Rule): Tree {
  switch (edit.kind) {
    case "cells":
      checkState(edit.state, rule);
      return paintCells(tree, edit);
    case "clear":
      return emptyTreeFor(tree.space, rule);
    case "fill":
      checkState(edit.state, rule);
      return rebuilt(tree, (cells) => fillBox(cells, boxOf(edit.area), edit.state));
    case "invert":
      return rebuilt(tree, (cells) => invertBox(cells, boxOf(edit.area)));
    case "crop":
      return rebuilt(tree, (cells) => cropToBox(cells, boxOf(edit.area)));
    case "soup":
      checkState(edit.recipe.states, rule);
      return paintSoup(tree, boxOf(edit.area), edit.recipe);
    case "move":
      return changePiece(tree, boxOf(edit.area), (piece) =>
        rebuilt(piece, (cells) => translate(cells, pointOf(edit.by))),
      );
    case "turn": {
      const box = boxOf(edit.area);
      const turn = (piece: Tree): Tree =>
        turnPiece({ tree: piece, box }, edit.turn, isHexagonal(rule)).tree;
      return changePiece(tree, box, turn);
    }
    case "paste":
      return layOver(tree, () => {
        const pasted = readPattern(edit.pattern, {
          space: tree.space,
          rule: { ...rule, grid: undefined },
        });
        return rebuilt(pasted.tree, (cells) => translate(cells, pointOf(edit.by)));
      });
  }
}

function checkState(state: number, { name, states }: Rule): void {
  if (state >= states) throw new PatternError(`${name} has no state ${state}.`);
}

function paintCells(tree: Tree, edit: CellsEdit): Tree {
  const { x, y } = pointOf(edit);
  const { offsets, state } = edit;
  return Painter.paint(tree, (painter) => {
    const [left, top] = painter.locate(x, y);
    for (let index = 0; index < offsets.length; index += 2) {
      painter.run(left + offsets[index], top + offsets[index + 1], 1, state);
    }
  });
}

function paintSoup(tree: Tree, box: Bounds, recipe: SoupRecipe): Tree {
  let [width, height] = [Number(box.width), Number(box.height)];
  if (width * height > LONGEST_SOUP_SIDE ** 2) {
    throw new LimitError(
      `A soup is limited to the area of ${LONGEST_SOUP_SIDE} by ${LONGEST_SOUP_SIDE} cells.`,
    );
  }
  // Otherwise an area with no width could be any number of rows long.
  if (width * height === 0) return tree;
  if (needsSquare(recipe.symmetry)) width = height = Math.min(width, height);
  const stateAt = soupOf(recipe, width, height);
  const emptied = rebuilt(tree, (cells) => fillBox(cells, box, 0));
  return Painter.paint(emptied, (painter) => {
    const [left, top] = painter.locate(
      box.x + (box.width - BigInt(width)) / 2n,
      box.y + (box.height - BigInt(height)) / 2n,
    );
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const state = stateAt(x, y);
        if (state !== 0) painter.run(left + x, top + y, 1, state);
      }
    }
  });
}

/** Lifts the cells in a box, changes them, and lays them down again. */
function changePiece(tree: Tree, box: Bounds, change: (piece: Tree) => Tree): Tree {
  const whole = new Root(tree);
  try {
    const rest = rebuilt(tree, (cells) => fillBox(cells, box, 0));
    return layOver(rest, () => change(rebuilt(whole.tree, (cells) => cropToBox(cells, box))));
  } finally {
    whole.release();
  }
}

/** Keeps a tree safe while another is made, and then lays that one over it. */
function layOver(tree: Tree, make: () => Tree): Tree {
  const under = new Root(tree);
  try {
    return rebuilt(make(), (over) => overlay(under.tree, over));
  } finally {
    under.release();
  }
}
