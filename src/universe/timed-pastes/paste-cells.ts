/* The cells of one of a script's pastes, and what they do to those beneath. */
import { groupDigits } from "../../digits.ts";
import { LimitError } from "../../errors.ts";
import { emptyNotes, emptyTreeFor } from "../../formats/pattern-data.ts";
import { readRle } from "../../formats/rle/rle-reader.ts";
import {
  COPY_MODE,
  OR_MODE,
  type PasteSource,
  type Placement,
  TRANSFORMS,
} from "../../formats/viewer-script/pastes.ts";
import { type Rule, withoutGrid } from "../../rules/rule.ts";
import { boxBetween, lastCellOf, minus, plus } from "../../space/box.ts";
import { Painter } from "../../space/operations/painter.ts";
import { liveCellsOf } from "../../space/queries/cells.ts";
import { populationOf } from "../../space/queries/count.ts";
import type { Space } from "../../space/space.ts";
import { type Bounds, type Point, stateAt, type Tree } from "../../space/tree.ts";
import { Board } from "../board.ts";

/** A paste goes cell by cell: through its live cells or, if dead ones count too, its whole box. */
const MAX_CELLS = 250_000n;

/** Under History, a cell that a paste kills leaves a trail. */
const [HISTORY_STATES, TRAIL] = [7, 2];

type Cell = Point & { readonly state: number };

/** The cells that a paste visits, from the script's origin. */
export type PasteCells = readonly Cell[];

/** The state that results from pasting one state over another. */
type PasteRule = (pasted: number, beneath: number) => number;

/** By mode, what LifeViewer does to the bits of two states. `not` counts down from the last state. */
const OPERATIONS: readonly ((x: number, y: number, not: (state: number) => number) => number)[] = [
  () => 0,
  (x, y) => x & y,
  (x, y, not) => x & not(y),
  (x) => x,
  (x, y, not) => not(x) & y,
  (_, y) => y,
  (x, y) => x ^ y,
  (x, y) => x | y,
  (x, y, not) => not(x | y),
  (x, y, not) => not(x ^ y),
  (_, y, not) => not(y),
  (x, y, not) => x | not(y),
  (x, _, not) => not(x),
  (x, y, not) => not(x) | y,
  (x, y, not) => not(x & y),
  () => 1,
];

function operationOn(states: number, mode: number): PasteRule {
  const last = states - 1;
  return (x, y) =>
    Math.min(
      Math.max(
        OPERATIONS[mode](x, y, (state) => last - state),
        0,
      ),
      last,
    );
}

/** Each case is what LifeViewer does under that kind of rule. */
export function pasteRuleFor(mode: number, { states, stateModel }: Rule): PasteRule {
  const [onBits, onStates] = [operationOn(2, mode), operationOn(states, mode)];
  const layOver: PasteRule = (pasted, beneath) => pasted || beneath;
  // No mode brings a cell to life where both are dead.
  if (states === 2) return (pasted, beneath) => (pasted | beneath ? onBits(pasted, beneath) : 0);
  if (stateModel.isOpaque) return onStates;
  // Investigator.
  if (stateModel.countsAsAlive) return mode === OR_MODE ? layOver : onStates;
  // Generations, where it numbers the pasted state and the result backwards, but not the one beneath.
  if (!stateModel.asHistory) {
    const reversed = (state: number): number => state && states - state;
    return (pasted, beneath) =>
      mode !== COPY_MODE && reversed(pasted) === beneath
        ? beneath
        : reversed(onStates(reversed(pasted), beneath));
  }
  // Under History and Super the odd states are alive, and a cell keeps its mark unless that changes.
  if (mode === COPY_MODE) return layOver;
  const killed = states === HISTORY_STATES ? TRAIL : 0;
  return (pasted, beneath) => {
    const result = onBits(pasted & 1, beneath & 1);
    return result === (beneath & 1) ? beneath : result || killed;
  };
}

function checkSize(count: bigint): void {
  if (count <= MAX_CELLS) return;
  throw new LimitError(`One paste is limited to ${groupDigits(MAX_CELLS)} cells.`);
}

function listCells(tree: Tree): Cell[] {
  checkSize(populationOf(tree));
  return [...liveCellsOf(() => tree)];
}

function place(point: Point, placements: readonly Placement[]): Point {
  return placements.reduce(({ x, y }, placement) => {
    const [a, b, c, d] = TRANSFORMS[placement.transform].map(BigInt);
    return { x: a * x + b * y + BigInt(placement.x), y: c * x + d * y + BigInt(placement.y) };
  }, point);
}

function paint(tree: Tree, cells: readonly Cell[]): Tree {
  return Painter.paint(tree, (painter) => {
    for (const { x, y, state } of cells) painter.setRun(...painter.locate(x, y), 1, state);
  });
}

/** The live cells of a source, and their box, which includes any dead cells that its RLE spells out. */
function shapeOf(
  { runs, placements, evolution }: PasteSource,
  rule: Rule,
  space: Space,
): { cells: Cell[]; box: Bounds | null } {
  const { tree, layout } = readRle(`x = 0, y = 0\n${runs.replace(/!?$/, "!")}`, { space, rule });
  const placed = (point: Point): Point => place(minus(point, layout.box), placements);
  const cells = listCells(tree).map((cell) => ({ ...placed(cell), state: cell.state }));
  if (evolution === 0) {
    return { cells, box: boxBetween(placed(layout.box), placed(lastCellOf(layout.box))) };
  }
  const start = paint(emptyTreeFor(space, rule), cells);
  const board = new Board({ tree: start, rule, generation: 0n, notes: emptyNotes() }, "auto");
  try {
    board.advance(BigInt(evolution), Infinity);
    return { cells: listCells(board.snapshot()), box: board.bounds() };
  } finally {
    board.dispose();
  }
}

/** Throws if the cells are not valid under the rule, or are too many. It may collect garbage. */
export function cellsOfPaste(
  source: PasteSource,
  mode: number,
  rule: Rule,
  space: Space,
): PasteCells {
  const { cells, box } = shapeOf(source, withoutGrid(rule), space);
  const combine = pasteRuleFor(mode, rule);
  const states = Array.from({ length: rule.states }, (_, state) => state);
  if (!box || states.every((state) => combine(0, state) === state)) return cells;
  checkSize(box.width * box.height);
  const all: Cell[] = [];
  for (let y = 0n; y < box.height; y++) {
    for (let x = 0n; x < box.width; x++) all.push({ ...plus(box, { x, y }), state: 0 });
  }
  for (const cell of cells) all[Number((cell.y - box.y) * box.width + cell.x - box.x)] = cell;
  return all;
}

/** The tree with some cells pasted at an origin. It may collect garbage. */
export function pasteCells(tree: Tree, cells: PasteCells, origin: Point, combine: PasteRule): Tree {
  const changed = cells.flatMap((cell) => {
    const { x, y } = plus(cell, origin);
    const beneath = stateAt(tree, x, y);
    const state = combine(cell.state, beneath);
    return state === beneath ? [] : [{ x, y, state }];
  });
  return changed.length === 0 ? tree : paint(tree, changed);
}
