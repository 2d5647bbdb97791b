import { type Grid, imagesOf } from "../../rules/grid/grid.ts";
import type { Rect } from "../../rules/grid/rect.ts";
import { CENTRE } from "../../space/tree.ts";
import { PLANE_WORDS, TILE_SIDE, wordOfRow } from "../kernel/tile-layout.ts";
import { LINK_FROM, LINK_MASK, LINK_ROTATION, LINK_TO, LINK_WORDS } from "./edge-kernels.ts";

const FIRST_ROW = Number(CENTRE.y);
const LAST = TILE_SIDE - 1;
/** A file may put cells just beyond the edge, and those can give birth one further out. */
const REACH_BEYOND_EDGE = 2;

/** The links from one tile to the tile at (x, y). edge-kernels.ts gives their words. */
export interface LinkGroup {
  readonly x: number;
  readonly y: number;
  readonly links: number[];
}

/** A tile that touches the edge or lies just beyond it. */
export interface EdgeTile {
  readonly x: number;
  readonly y: number;
  readonly linkGroups: readonly LinkGroup[];
  /** A plane of the cells that are inside the grid. */
  readonly inside: Int32Array;
}

export function isEdgeTile({ left, top, right, bottom }: Rect, x: number, y: number): boolean {
  const west = x * TILE_SIDE;
  const north = y * TILE_SIDE + FIRST_ROW;
  const clearance = Math.min(west - left, north - top, right - west - LAST, bottom - north - LAST);
  return clearance <= 0 && clearance >= -LAST - REACH_BEYOND_EDGE;
}

/** Works out which of a tile's cells are inside a grid, and where they are copied beyond its edge. */
export function surveyTile(grid: Grid, edges: Rect, x: number, y: number): EdgeTile {
  const linkGroups: LinkGroup[] = [];
  const inside = new Int32Array(PLANE_WORDS);
  const west = x * TILE_SIDE;
  const first = Math.max(edges.left - west, 0);
  const last = Math.min(edges.right - west, LAST);
  for (let row = 0; row < TILE_SIDE; row++) {
    const cellY = y * TILE_SIDE + FIRST_ROW + row;
    const word = wordOfRow(row);
    const hasCells = first <= last && cellY >= edges.top && cellY <= edges.bottom;
    if (!hasCells) continue;
    inside[word] = (-1 << first) & (-1 >>> (LAST - last));
    const isEndRow = cellY === edges.top || cellY === edges.bottom;
    const stride = isEndRow ? 1 : Math.max(last - first, 1);
    for (let column = first; column <= last; column += stride) {
      const cellX = west + column;
      if (!isEndRow && cellX > edges.left && cellX < edges.right) continue;
      for (const image of imagesOf(grid, edges, [cellX, cellY])) {
        addLink(linkGroups, word, column, image[0], image[1] - FIRST_ROW);
      }
    }
  }
  return { x, y, linkGroups, inside };
}

/** Cells of one vector that all move the same way share a link. */
function addLink(
  linkGroups: LinkGroup[],
  word: number,
  column: number,
  toX: number,
  toY: number,
): void {
  const x = Math.floor(toX / TILE_SIDE);
  const y = Math.floor(toY / TILE_SIDE);
  let group = linkGroups.find((known) => known.x === x && known.y === y);
  if (!group) {
    group = { x, y, links: [] };
    linkGroups.push(group);
  }
  const { links } = group;
  const toWord = wordOfRow(toY & LAST);
  // A link may read past either end of a plane, but it writes only within one.
  const lane = toWord & 3;
  const [from, to] = [4 * (word - lane), 4 * (toWord - lane)];
  const rotation = (toX - column) & LAST;
  const serves = (link: number): boolean =>
    links[link + LINK_FROM] === from &&
    links[link + LINK_TO] === to &&
    links[link + LINK_ROTATION] === rotation;
  let link = 0;
  while (link < links.length && !serves(link)) link += LINK_WORDS;
  if (link === links.length) links.push(from, to, rotation, 0, 0, 0, 0, 0);
  links[link + LINK_MASK + lane] |= 1 << column;
}
