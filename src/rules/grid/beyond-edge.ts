import { cellBeyondEdge, edgesOf, type Grid } from "./grid.ts";
import { overlap, type Rect, widened } from "./rect.ts";

/**
 * Splits the part of a box that lies beyond a grid's edge, up to `range` cells out, into pieces.
 * For each, `visit` gets its top left corner, and the box of cells inside that it is joined to.
 */
export function forEachPieceBeyondEdge(
  grid: Grid,
  range: number,
  box: Rect,
  visit: (left: number, top: number, source: Rect) => void,
): void {
  if (grid.kind === "plane") return;
  const edges = edgesOf(grid);
  const isInside =
    box.left >= edges.left &&
    box.top >= edges.top &&
    box.right <= edges.right &&
    box.bottom <= edges.bottom;
  if (isInside) return;
  const near = overlap(box, widened(edges, range));
  for (let down = -1; down <= 1; down++) {
    const top = Math.max(near.top, startOfSpan(down, edges.top, edges.bottom));
    const bottom = Math.min(near.bottom, startOfSpan(down + 1, edges.top, edges.bottom) - 1);
    for (let across = -1; across <= 1 && top <= bottom; across++) {
      const left = Math.max(near.left, startOfSpan(across, edges.left, edges.right));
      const right = Math.min(near.right, startOfSpan(across + 1, edges.left, edges.right) - 1);
      if (left <= right && (down !== 0 || across !== 0))
        visitPiece(grid, { left, top, right, bottom }, visit);
    }
  }
}

/** Span -1 of an axis lies before the grid, span 0 is the grid, and span 1 lies after it. */
function startOfSpan(span: number, first: number, last: number): number {
  if (span < 0) return -Infinity;
  if (span > 1) return Infinity;
  return span === 0 ? first : last + 1;
}

function visitPiece(
  grid: Grid,
  piece: Rect,
  visit: (left: number, top: number, source: Rect) => void,
): void {
  // A plain torus joins a whole piece at once. Other grids rotate or cut it, so they go cell by
  // cell.
  const isRigid = grid.kind === "torus" && grid.shiftX === 0 && grid.shiftY === 0;
  const width = isRigid ? piece.right - piece.left + 1 : 1;
  const height = isRigid ? piece.bottom - piece.top + 1 : 1;
  for (let y = piece.top; y <= piece.bottom; y += height) {
    for (let x = piece.left; x <= piece.right; x += width) {
      const [left, top] = cellBeyondEdge(grid, [x, y]);
      visit(x, y, { left, top, right: left + width - 1, bottom: top + height - 1 });
    }
  }
}
