import { cssColour, type Theme } from "../../../../picture/themes/theme.ts";
import {
  ARENA_SIDE,
  type ArenaCell,
  arenaCells,
  boundingZone,
  hasCell,
  maskAndNot,
  type Zone,
} from "../../../../puzzle/arena.ts";
import { drawEdges, drawGridLines } from "../../../canvas/rendering/grid-lines.ts";
import type { Pen } from "../../../canvas/rendering/pen.ts";
import { type ArenaScene, HANDLES, partitionGoals } from "./arena-scene.ts";
import * as paths from "./paths.ts";
import type { HeldStamp } from "./stamp-placement.ts";

const EDGES = { left: 0, top: 0, right: ARENA_SIDE - 1, bottom: ARENA_SIDE - 1 };
/* In CSS pixels. */
const MIN_RING_RADIUS = 8;
const HANDLE_SIZE = 9;
const ARROW_CELLS = 5;

/**
 * Paints one frame of the arena. Zones differ by pattern as well as colour, so that they can be
 * told apart without colour vision.
 */
export class ArenaPainter {
  private readonly context: CanvasRenderingContext2D;
  /** The size of a CSS pixel, in cells. */
  private readonly pixel: number;
  private readonly style: CSSStyleDeclaration;

  constructor(
    private readonly pen: Pen,
    private readonly theme: Theme,
  ) {
    this.context = pen.context;
    this.pixel = 1 / pen.camera.zoom;
    this.style = getComputedStyle(pen.context.canvas);
  }

  paint(scene: ArenaScene, held: HeldStamp | undefined, cursor: ArenaCell | undefined): void {
    const { pen, theme, context } = this;
    const { field, cells, trail } = scene;
    context.fillStyle = cssColour(theme.background);
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    this.inCellCoordinates(() => {
      this.fill(paths.areaOf(field.forbidden), this.cssColourNamed("forbidden"), 0.1);
      if (trail) this.fill(paths.areaOf(trail), cssColour(theme.cell), 0.13);
      this.fill(paths.areaOf(cells), cssColour(theme.cell));
    });
    drawGridLines(pen, theme);
    drawEdges(pen, EDGES, theme);
    this.inCellCoordinates(() => {
      // Beneath the grid lines, this tint would be as dark as they are, and hide them.
      const vacant = maskAndNot(field.playable, cells);
      this.fill(paths.areaOf(vacant), this.cssColourNamed("playable"), 0.12);
      this.paintZones(scene);
      this.paintMarks(scene);
      if (held) this.paintHeld(held);
      if (cursor) this.stroke(paths.squares([cursor]), this.cssColourNamed("text"), 2);
      if (scene.selection) this.paintSelection(scene.selection);
    });
  }

  private paintZones({ field, cells }: ArenaScene): void {
    const { context, pixel, theme } = this;
    const wall = this.cssColourNamed("dead");
    context.save();
    context.clip(paths.areaOf(field.dead));
    this.fill(paths.areaOf(field.dead), cssColour(theme.background));
    this.fill(paths.areaOf(field.dead), wall, 0.2);
    this.stroke(paths.hatching(pixel > 1 / 16 ? 1 : 0.5), wall, 1, 0.6);
    this.fill(paths.areaOf(cells), cssColour(theme.cell));
    context.restore();
    this.stroke(paths.borderPathOf(field.dead), wall, 1);
    this.stroke(paths.crossesOf(field.forbidden), this.cssColourNamed("forbidden"), 1, 0.7);
    this.stroke(paths.borderPathOf(field.forbidden), this.cssColourNamed("forbidden"), 1);
    this.stroke(paths.dashedOutlineOf(field.playable), this.cssColourNamed("playable"), 2);
  }

  private paintMarks({
    field,
    cells,
    next,
    areas = [],
    flips = [],
    violations = [],
  }: ArenaScene): void {
    const { theme, pixel } = this;
    const [goal, text] = [this.cssColourNamed("goal"), this.cssColourNamed("text")];
    const radius = Math.max(0.85, MIN_RING_RADIUS * pixel);
    const { apart, close } = partitionGoals(field);
    const isWon = field.goals.every((cell) => hasCell(cells, ...cell));
    if (isWon) this.fill(paths.rings(field.goals, radius), goal, 0.35);
    if (isWon) this.fill(paths.squares(field.goals), goal);
    this.stroke(paths.squares(field.goals, pixel), goal, 1.5);
    this.stroke(paths.rings(apart, radius), goal, 2);
    this.stroke(paths.rings(close, 0.28), cssColour(theme.background), 3.5, 0.6);
    this.stroke(paths.rings(close, 0.28), goal, 1.5);
    if (next) {
      this.fill(paths.rings(arenaCells(maskAndNot(next, cells)), 0.16), cssColour(theme.cell));
      this.stroke(
        paths.crosses(arenaCells(maskAndNot(cells, next)), 0.34),
        cssColour(theme.background),
        1.5,
      );
    }
    for (const area of areas) this.stroke(outline(area), text, 2, 0.7);
    this.stroke(paths.squares(flips, 0.14), text, 2);
    this.fill(paths.squares(violations), this.cssColourNamed("forbidden"));
    this.stroke(paths.rings(violations, radius), this.cssColourNamed("forbidden"), 2);
  }

  private paintHeld({ cells, fits, preview }: HeldStamp): void {
    const colour = fits ? cssColour(this.theme.cell) : this.cssColourNamed("forbidden");
    this.fill(paths.squares(cells), colour, 0.45);
    this.stroke(paths.squares(cells, this.pixel / 2), colour, 1);
    const shift = preview?.shift;
    if (!shift?.some(Boolean)) return;
    const { x, y, width, height } = boundingZone(cells);
    const from = Math.hypot(shift[0] ? width : 0, shift[1] ? height : 0) / 2 + 0.5;
    const middle: ArenaCell = [x + width / 2, y + height / 2];
    this.stroke(paths.arrow(middle, shift, from, from + ARROW_CELLS), colour, 2, 0.8);
  }

  private paintSelection({ zone, hasHandles }: NonNullable<ArenaScene["selection"]>): void {
    const side = HANDLE_SIZE * this.pixel;
    this.stroke(outline(zone), this.cssColourNamed("text"), 1.5);
    for (const [across, down] of hasHandles ? HANDLES : []) {
      const x = zone.x + across * zone.width - side / 2;
      const handle = outline({
        x,
        y: zone.y + down * zone.height - side / 2,
        width: side,
        height: side,
      });
      this.fill(handle, this.cssColourNamed("surface"));
      this.stroke(handle, this.cssColourNamed("text"), 1.5);
    }
  }

  private inCellCoordinates(paint: () => void): void {
    const { context, pen } = this;
    const { x, y } = pen.cornerOf({ x: 0n, y: 0n });
    context.save();
    context.setTransform(pen.cellSize, 0, 0, pen.cellSize, x, y);
    context.setLineDash([]);
    paint();
    context.restore();
  }

  /** Reads a custom property. The markings' icons and the map's pictures use the same ones. */
  private cssColourNamed(name: string): string {
    return this.style.getPropertyValue(`--${name}`);
  }

  private fill(path: Path2D, fillStyle: string, globalAlpha = 1): void {
    Object.assign(this.context, { fillStyle, globalAlpha }).fill(path);
  }

  private stroke(path: Path2D, strokeStyle: string, pixels: number, globalAlpha = 1): void {
    const lineWidth = pixels * this.pixel;
    Object.assign(this.context, { strokeStyle, lineWidth, globalAlpha }).stroke(path);
  }
}

function outline({ x, y, width, height }: Zone): Path2D {
  const path = new Path2D();
  path.rect(x, y, width, height);
  return path;
}
