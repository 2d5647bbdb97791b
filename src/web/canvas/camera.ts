import {
  GEOMETRIES,
  type Lattice,
  parityOf,
  project,
  spanOf,
  unproject,
} from "../../picture/lattice.ts";
import type { View } from "../../space/queries/raster.ts";
import type { Bounds, Point } from "../../space/tree.ts";

/** A position on the canvas, in CSS pixels from its centre. */
export interface ScreenOffset {
  readonly x: number;
  readonly y: number;
}

export interface CanvasSize {
  readonly width: number;
  readonly height: number;
}

/** A coordinate as a cell and a fraction of one, so that it is exact however far out it lies. */
interface Coordinate {
  readonly cell: bigint;
  readonly fraction: number;
}

/** The board position at the centre of the canvas, and as `zoom` a cell's width in CSS pixels. */
export interface Camera {
  readonly x: Coordinate;
  readonly y: Coordinate;
  readonly zoom: number;
  readonly lattice: Lattice;
}

export const MAX_ZOOM = 64;
/** At this zoom the number of cells across a screen is still a finite double. */
export const MIN_ZOOM = 2 ** -1000;
export const NORMAL_ZOOM = 16;
const MAX_FITTED_ZOOM = 24;
const MIN_CRISP_FITTED_ZOOM = 1;
const FITTED_FRACTION = 0.92;
/** The CSS pixels of height that floating controls and notices cover, at the top and bottom. */
const COVERED_HEIGHT = 96;
/** On a canvas that is wider than a phone's, the tools are at the side, and take this much more. */
const COVERED_WIDTH = 72;
const MAX_PHONE_WIDTH = 600;
/** Frames extend this far beyond the canvas, so that a pan does not uncover blank areas. */
const MARGIN_PIXELS = 48;

export const HOME_CAMERA: Camera = {
  x: { cell: 0n, fraction: 0 },
  y: { cell: 0n, fraction: 0 },
  zoom: NORMAL_ZOOM,
  lattice: "square",
};

function shifted({ cell, fraction }: Coordinate, cells: number): Coordinate {
  const whole = Math.floor(fraction + cells);
  return { cell: cell + BigInt(whole), fraction: fraction + cells - whole };
}

/** Moves the camera along the screen's axes, by distances that are measured in cell widths. */
function moved(camera: Camera, across: number, down: number): Camera {
  const by = unproject(camera.lattice, across, down);
  return { ...camera, x: shifted(camera.x, by.x), y: shifted(camera.y, by.y) };
}

/** The camera after the board is dragged by an offset. */
export function panned(camera: Camera, by: ScreenOffset): Camera {
  return moved(camera, -by.x / camera.zoom, -by.y / camera.zoom);
}

/** The camera at another zoom, with the same cell under `anchor`. */
export function zoomed(camera: Camera, wanted: number, anchor: ScreenOffset): Camera {
  const zoom = clampZoom(wanted);
  const change = 1 / camera.zoom - 1 / zoom;
  return { ...moved(camera, anchor.x * change, anchor.y * change), zoom };
}

export function clampZoom(zoom: number): number {
  return Math.min(Math.max(zoom, MIN_ZOOM), MAX_ZOOM);
}

/**
 * The scale of the frames for a zoom. One pixel of a frame covers 2^scale cells: a single cell or,
 * zoomed out, a block of cells that is one to two CSS pixels wide.
 */
function scaleFor(zoom: number): number {
  return Math.max(Math.ceil(-Math.log2(zoom) - 1e-9), 0);
}

/** The nearest zoom at which every pixel of a frame is the same whole number of device pixels. */
export function crispZoom(zoom: number, pixelRatio: number, round = Math.round): number {
  const ratio = pixelRatio * 2 ** scaleFor(zoom);
  return clampZoom(Math.max(round(zoom * ratio), Math.ceil(pixelRatio)) / ratio);
}

export function cellAt(camera: Camera, at: ScreenOffset): Point {
  const { x, y, zoom, lattice } = camera;
  const there = moved(camera, at.x / zoom, at.y / zoom);
  const { isSquare, cellUnder } = GEOMETRIES[lattice];
  if (isSquare || zoom < 1) return { x: there.x.cell, y: there.y.cell };
  const middle = project(lattice, x.fraction, y.fraction);
  const parity = parityOf({ x: x.cell, y: y.cell });
  const cell = cellUnder(middle.x + at.x / zoom, middle.y + at.y / zoom, parity);
  return { x: x.cell + BigInt(cell.x), y: y.cell + BigInt(cell.y) };
}

/** Where a cell is on the canvas: its top-left corner or, with a `fraction` of 0.5, its centre. */
export function offsetOf({ x, y, zoom, lattice }: Camera, cell: Point, fraction = 0): ScreenOffset {
  const across = Number(cell.x - x.cell) - x.fraction + fraction;
  const down = Number(cell.y - y.cell) - y.fraction + fraction;
  return project(lattice, across * zoom, down * zoom);
}

/** A box of cells to show, and any texts in it, whose sizes are in CSS pixels at every zoom. */
export interface BoxToShow extends Bounds {
  readonly texts?: readonly (CanvasSize & { readonly cell: Point })[];
}

/** The largest zoom at which a box is clear of the controls that float over the board. */
export function zoomToFit(box: BoxToShow, size: CanvasSize, lattice: Lattice): number {
  const height = Math.max(size.height - COVERED_HEIGHT, size.height / 2);
  const width = size.width > MAX_PHONE_WIDTH ? size.width - COVERED_WIDTH : size.width;
  const span = spanOf(lattice, Number(box.width), Number(box.height));
  let zoom = Math.min(width / span.x, height / span.y);
  // A text that is nearly as large as the canvas is cut off, rather than shrink the cells to nothing.
  const limit = (room: number, text: number, cells: number): number =>
    Math.max(room - text, room / 4) / Math.abs(cells);
  for (const { cell, ...text } of box.texts ?? []) {
    const twice = (at: bigint, length: bigint): number => Number(2n * at + 1n - length);
    const apart = project(
      lattice,
      twice(cell.x - box.x, box.width),
      twice(cell.y - box.y, box.height),
    );
    zoom = Math.min(zoom, limit(width, text.width, apart.x), limit(height, text.height, apart.y));
  }
  return FITTED_FRACTION * zoom;
}

/** The camera that centres a box and shows all of it. */
export function fitted(
  box: BoxToShow,
  size: CanvasSize,
  pixelRatio: number,
  lattice: Lattice,
): Camera {
  const zoom = clampZoom(Math.min(zoomToFit(box, size, lattice), MAX_FITTED_ZOOM));
  const middle = (start: bigint, length: bigint): Coordinate => ({
    cell: start + length / 2n,
    fraction: Number(length % 2n) / 2,
  });
  return {
    x: middle(box.x, box.width),
    y: middle(box.y, box.height),
    // When zoomed far out there are no cell edges to keep crisp, and rounding the zoom could waste
    // half the screen.
    zoom: zoom < MIN_CRISP_FITTED_ZOOM ? zoom : crispZoom(zoom, pixelRatio, Math.floor),
    lattice,
  };
}

/** The smallest view that covers a canvas of this size. */
function viewWithin(camera: Camera, { width, height }: CanvasSize): View {
  const scale = scaleFor(camera.zoom);
  const pixelSize = camera.zoom * 2 ** scale;
  const span = unproject(camera.lattice, width / pixelSize, height / pixelSize);
  const corner = panned(camera, { x: width / 2, y: height / 2 });
  return {
    x: corner.x.cell,
    y: corner.y.cell,
    scale,
    width: Math.ceil(span.x) + 1,
    height: Math.ceil(span.y) + 1,
  };
}

/** The view to request from the worker: what the canvas shows, and a margin. */
export function viewOf(camera: Camera, { width, height }: CanvasSize): View {
  const margins = 2 * MARGIN_PIXELS;
  return viewWithin(camera, { width: width + margins, height: height + margins });
}

export function visibleBox(camera: Camera, size: CanvasSize): Bounds {
  const { x, y, scale, width, height } = viewWithin(camera, size);
  return { x, y, width: BigInt(width) << BigInt(scale), height: BigInt(height) << BigInt(scale) };
}
