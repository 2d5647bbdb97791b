import { cornerOfGrid } from "../../formats/pattern-data.ts";
import { type LabelProjection, textShapeOf } from "../../picture/labels/label-shapes.ts";
import type { Bounds } from "../../space/tree.ts";
import type { Board } from "../../universe/board.ts";
import { fromJsonPoint } from "../../universe/edit.ts";
import { boundsWithLabels } from "../../universe/edit-labels.ts";
import type { BoxToShow } from "../canvas/camera.ts";

const MAX_SHOWN_GRID_SIDE = 1024;

/** The worker has no fonts, so it takes each character to be a little wider than most are. */
const ROUGH_PROJECTION: LabelProjection = {
  locate: () => ({ x: 0, y: 0 }),
  measure: (text, fontSize) => 0.6 * text.length * fontSize,
  scale: 1,
};

/** The box to fit the camera to, which holds the cells and the labels. */
export function boxToShow(board: Board): BoxToShow | null {
  const box = boundsWithLabels(cellsToShow(board) ?? undefined, board.labels);
  const texts = board.labels
    .filter((label) => label.kind === "text")
    .map((label) => {
      const { width, height } = textShapeOf(label, ROUGH_PROJECTION);
      return { cell: fromJsonPoint(label.at), width, height };
    });
  return box && texts.length > 0 ? { ...box, texts } : (box ?? null);
}

/** The whole of a small bounded grid, and otherwise the live cells. */
function cellsToShow(board: Board): Bounds | null {
  const { width = 0, height = 0 } = board.rule.grid ?? {};
  if (Math.min(width, height) === 0 || Math.max(width, height) > MAX_SHOWN_GRID_SIDE) {
    return board.bounds();
  }
  return { ...cornerOfGrid(board.rule), width: BigInt(width), height: BigInt(height) };
}
