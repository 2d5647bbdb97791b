import { emptyTreeFor } from "../../formats/pattern.ts";
import { EMPTY } from "../../space/node-layout.ts";
import type { Bounds, Tree } from "../../space/tree.ts";
import { areaOf, type CellEdit } from "../../universe/edit.ts";
import { editCells } from "../../universe/edit-cells.ts";
import { pasteOf } from "../../universe/paste-edit.ts";
import type { Desk } from "./desk.ts";

type Carrying = Extract<CellEdit, { kind: "move" | "turn" }>;

/** A selection that has come down on other cells, as an edit that pastes each. */
interface Overlap {
  readonly situation: string;
  readonly piece: CellEdit;
  readonly under: CellEdit;
}

/** Moves and turns a selection, so that it never picks up the cells that it passes over. */
export class Carrier {
  private overlap: Overlap | undefined;

  constructor(private readonly desk: Desk) {}

  /** `to` is the box that the edit takes its area to. */
  carry(edit: Carrying, to: Bounds): void {
    const { board } = this.desk;
    const { rule, space } = board;
    const { area } = edit;
    const old = this.overlap?.situation === this.situationOf(area) ? this.overlap : undefined;
    const after = (tree: Tree, ...edits: CellEdit[]): Tree =>
      edits.reduce((cells, each) => editCells(cells, each, rule), tree);
    const lift: CellEdit = { kind: "fill", area, state: 0 };
    const target = areaOf(to);

    const behind = after(board.snapshot(), lift, ...(old ? [old.under] : []));
    const covered = after(behind, { kind: "crop", area: target });
    const under = covered.node === EMPTY ? undefined : pasteOf(covered, rule);
    const lifted = (): Tree =>
      old
        ? after(emptyTreeFor(space, rule), old.piece)
        : after(board.snapshot(), { kind: "crop", area });
    const piece = under && pasteOf(after(lifted(), edit), rule);

    this.desk.edit(old ? { kind: "group", edits: [lift, old.piece, edit, old.under] } : edit);
    this.overlap = under && piece && { situation: this.situationOf(target), piece, under };
  }

  /** Once anything else has happened, the cells in the box are all one again. */
  private situationOf({ x, y, width, height }: Carrying["area"]): string {
    const { sheet, timeline, room, board } = this.desk;
    return [sheet.key, (room ?? timeline).revision, board.generation, x, y, width, height].join();
  }
}
