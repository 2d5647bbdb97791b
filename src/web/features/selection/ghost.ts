import type { WorkOptions } from "../../../platform/work.ts";
import { middleOf, minus, ORIGIN, plus } from "../../../space/box.ts";
import type { Turn } from "../../../space/operations/turn.ts";
import { placedBox, snapShift } from "../../../space/sublattice-shift.ts";
import type { Bounds, Point } from "../../../space/tree.ts";
import { isOnGrid } from "../../../universe/grid-wrap.ts";
import type { PasteMode } from "../../../universe/paste-modes.ts";
import { Store } from "../../ui/store.ts";
import { changeQueueOf } from "../../workbench/editing/change-queue.ts";
import { perWorkbench, type Workbench } from "../../workbench/workbench.ts";
import {
  type Clip,
  type Generations,
  pasteBox,
  type Replacement,
} from "../../worker/api/editing-calls.ts";
import { keepInSight } from "./keep-in-sight.ts";

/** A ghost that retiming has taken further than this from the mouse is pinned. */
const MAX_CELLS_FROM_POINTER = 16;

/** Where the ghost came from. */
export interface GhostSource {
  /** A stamp can be placed many times. A paste is placed once. */
  readonly isStamp: boolean;
  readonly period?: number;
  /** What to call it, in place of the name in its text. */
  readonly name?: string;
  /** Opens it as a board instead. */
  open(): void;
}

/**
 * A translucent pattern that follows the pointer until it is placed. The worker holds its cells,
 * and the page only a picture of them, the `clip`.
 */
class Ghost {
  readonly clip = new Store<Clip | undefined>(undefined);
  /** The cell under its middle. */
  readonly at = new Store(ORIGIN);

  /** The cell under the pointer, which it follows unless it is pinned. */
  readonly pointedAt = new Store(ORIGIN);
  readonly isPinned = new Store(false);
  /** Each pattern starts with "add", so that a mode that erases cannot be left on by mistake. */
  readonly mode = new Store<PasteMode>("add");

  source: GhostSource | undefined;
  hasBeenPlaced = false;

  /** How far retiming has taken it from the pointer. Keeping this lets a click place it as it is shown. */
  private slide = ORIGIN;

  constructor(private readonly workbench: Workbench) {
    const { simulation } = workbench;
    this.pointedAt.subscribe((cell) => this.isPinned.get() || this.at.set(plus(cell, this.slide)));
    this.isPinned.subscribe((isPinned) => isPinned || this.centreOn(this.at.get()));
    let { rule } = simulation.status.get();
    simulation.status.subscribe((status) => {
      // The clip's picture and warnings depend on the rule, so they are fetched again.
      if (status.rule !== rule) this.change("none");
      rule = status.rule;
    });
  }

  /** The translation from the clip's own coordinates to the board's. */
  get shift(): Point {
    const clip = this.clip.get();
    return clip ? minus(placedBox(clip.box, this.at.get(), clip.sublattices), clip.box) : ORIGIN;
  }

  /** Where it lies on the board, before any wrapping. */
  get box(): Bounds | undefined {
    const clip = this.clip.get();
    if (!clip) return undefined;
    return pasteBox({ ...clip.box, ...plus(clip.box, this.shift) }, clip.margin, this.mode.get());
  }

  /** Returns false if the text is a rule file, and throws if it is unreadable. */
  async pickUp(text: string, at: Point, source: GhostSource): Promise<boolean> {
    changeQueueOf(this.workbench).cancel();
    const clip = await this.workbench.simulation.ask("pickUp", text, source.period);
    if (!clip) return false;
    this.source = source;
    this.hasBeenPlaced = false;
    this.isPinned.set(false);
    this.mode.set("add");
    this.centreOn(at);
    this.clip.set(clip);
    return true;
  }

  centreOn(cell: Point): void {
    this.slide = ORIGIN;
    this.pointedAt.set(cell);
    this.at.set(cell);
  }

  /** Moves it by the nearest offset that the rule allows, and pins it there. */
  moveBy(by: Point): void {
    this.isPinned.set(true);
    this.enqueue("move the pattern", async ({ sublattices }) => {
      this.at.set(plus(this.at.get(), snapShift(sublattices, by)));
      if (this.box) keepInSight(this.workbench, this.box);
    });
  }

  change(change: Turn | "none"): void {
    this.enqueue("change the pattern", async () => {
      const clip = await this.workbench.simulation.ask("changeClip", change);
      if (this.clip.get()) this.clip.set(clip);
    });
  }

  /** Its cells go where they would run to, so a spaceship slides along its lane. */
  retime(generations: Generations): void {
    const { simulation, pointing } = this.workbench;
    this.enqueue("retime it", async (_, options) => {
      const { source } = this;
      const clip = await simulation.runJob(options, "retimeClip", generations).catch((error) => {
        if (!options.signal?.aborted) throw error;
        // The worker may have finished just as it was cancelled.
        return simulation.ask("changeClip", "none");
      });
      if (!this.clip.get() || source !== this.source) return;
      const at = plus(middleOf(clip.box), this.shift);
      this.slide = plus(this.slide, minus(at, this.at.get()));
      const isFar = Math.hypot(Number(this.slide.x), Number(this.slide.y)) > MAX_CELLS_FROM_POINTER;
      if (isFar || (pointing.pointer.get()?.by ?? "touch") === "touch") this.isPinned.set(true);
      this.at.set(at);
      this.clip.set(clip);
      if (this.box && this.isPinned.get()) keepInSight(this.workbench, this.box);
    });
  }

  /** If cells would be lost at a grid's edge and `mayLose` is false, nothing is placed. */
  place(mayLose: boolean, instead?: Replacement): void {
    const { source, workbench } = this;
    const { simulation, notices } = workbench;
    const [mode, pressedAt] = [this.mode.get(), this.pointedAt.get()];
    this.hasBeenPlaced = true;
    this.enqueue("place the pattern", async ({ box: ownBox, sublattices }) => {
      // The mouse may have moved on while this waited for earlier changes.
      const at = this.isPinned.get() ? this.at.get() : plus(pressedAt, this.slide);
      const box = instead?.box ?? placedBox(ownBox, at, sublattices);
      const { rule } = simulation.status.get();
      const isSure = mayLose || isOnGrid(box, rule.grid);
      const placing = simulation.ask("stamp", instead ?? at, mayLose, mode);
      // If it is sure to be placed, drop it now, or the second click of a double click would paste
      // again.
      if (isSure && !source?.isStamp) this.drop();
      const isPlaced = await placing;
      const { name } = simulation.status.get().rule;
      if (isPlaced && name !== rule.name)
        notices.say("done", `The board has taken this pattern’s rule, ${name}.`);
      if (!isPlaced && instead) notices.say("hint", "That would lose cells at the grid’s edge.");
      if (!isPlaced || source !== this.source) return;
      if (source?.isStamp) this.isPinned.set(false);
      else this.drop();
    });
  }

  drop(): void {
    if (this.clip.get()) changeQueueOf(this.workbench).cancel();
    this.clip.set(undefined);
  }

  private enqueue(
    verb: string,
    change: (clip: Clip, options: WorkOptions<number>) => Promise<void>,
  ): void {
    if (!this.clip.get()) return;
    changeQueueOf(this.workbench).add(verb, async (options) => {
      const clip = this.clip.get();
      if (clip) await change(clip, options);
    });
  }
}

export const ghostOf = perWorkbench((workbench) => new Ghost(workbench));
