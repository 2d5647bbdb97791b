import { LimitError } from "../../../errors.ts";
import {
  cleanLabelText,
  type Label,
  labelKey,
  labelsNotIn,
  type TextLabel,
} from "../../../formats/label.ts";
import { outlineOf } from "../../../picture/labels/label-shapes.ts";
import { cssColour } from "../../../picture/themes/theme.ts";
import type { Point } from "../../../space/tree.ts";
import {
  fromJsonBox,
  fromJsonPoint,
  type LabelsEdit,
  toJsonPoint,
} from "../../../universe/edit.ts";
import {
  editLabels,
  isLabelIn,
  labelsEditBetween,
  translateLabel,
} from "../../../universe/edit-labels.ts";
import type { Gesture, PointerPosition } from "../../canvas/input/gesture.ts";
import { inScreenOffsets, labelLayer, projectionOf } from "../../canvas/rendering/label-layer.ts";
import type { Layer } from "../../canvas/rendering/renderer.ts";
import { Store, subscribeAll } from "../../ui/store.ts";
import type { ToolHost } from "../../workbench/tool.ts";
import { toolboxOf } from "../../workbench/toolbox.ts";
import { perWorkbench, type Workbench } from "../../workbench/workbench.ts";
import { ghostOf } from "../selection/index.ts";
import { emptyPress } from "./empty-press.ts";
import { arrowGesture, type LabelHost, moveGesture } from "./gestures.ts";
import { labelAt } from "./hit-test.ts";
import { type LabelCommands, labelsOf } from "./state.ts";
import { storeDraft, storedDraft } from "./stored-draft.ts";
import { isLabelTool, labelTool } from "./tools.ts";

const SELECTION_MARGIN = 5;
const GHOST_OPACITY = 0.75;
const HANDLE_RADIUS = 4;

export function inReadingOrder(labels: readonly Label[]): Label[] {
  return labels.toSorted(
    ({ at: first }, { at: second }) =>
      Number(BigInt(first.y) - BigInt(second.y)) || Number(BigInt(first.x) - BigInt(second.x)),
  );
}

/** Adds, changes and deletes the open board's labels, and draws them. */
class LabelController implements LabelCommands, LabelHost {
  /** The board's labels, with the edits that the worker has not yet made. */
  readonly shown = new Store<readonly Label[]>([]);
  /** The colour of the next label to be made. */
  readonly colour = new Store<string | undefined>(undefined);

  private readonly state: ReturnType<typeof labelsOf>;
  /** A label that has been typed, whose stored draft is kept until the board has it. */
  private awaited: Label | undefined;
  /** Whether the press that is under way has just closed the text field. */
  private hasPressEndedTyping = false;

  constructor(private readonly workbench: Workbench) {
    const { simulation, optimisticEdits } = workbench;
    this.state = labelsOf(workbench);
    const { selected, isShown, draft, hadDraft } = this.state;
    this.update();
    subscribeAll([simulation.status, optimisticEdits.shown], () => this.update());
    workbench.onBoardChange(() => selected.set(undefined));
    isShown.subscribe(() => selected.set(undefined));
    toolboxOf(workbench).chosen.subscribe((tool) => {
      if (isLabelTool(tool)) return isShown.set(true);
      this.finishTyping();
      selected.set(undefined);
    });
    if (isLabelTool(toolboxOf(workbench).chosen.get())) isShown.set(true);
    if (hadDraft) draft.set(storedDraft());
  }

  readonly layer: Layer = (pen, colours) => {
    const { context, camera } = pen;
    const { original } = this.state.draft.get() ?? {};
    const labels = this.withSelectionDragged(this.shown.get());
    labelLayer(original ? labelsNotIn(labels, [original]) : labels)(pen, colours);
    const { clip, shift } = ghostOf(this.workbench);
    context.globalAlpha = GHOST_OPACITY;
    labelLayer(clip.get()?.labels.map((label) => translateLabel(label, shift)) ?? [])(pen, colours);
    context.globalAlpha = 1;
    const selected = this.state.selected.get();
    if (!selected || original) return;
    const projection = projectionOf(camera);
    inScreenOffsets(context, () => {
      const path = new Path2D();
      if (selected.kind === "text") {
        for (const { x, y } of outlineOf(selected, projection, SELECTION_MARGIN)) path.lineTo(x, y);
        path.closePath();
      } else {
        for (const { x, y } of [selected.at, selected.to].map(projection.locate)) {
          path.moveTo(x + HANDLE_RADIUS, y);
          path.arc(x, y, HANDLE_RADIUS, 0, 2 * Math.PI);
        }
        pen.fill(path, cssColour(colours.theme.background));
      }
      pen.stroke(path, cssColour(colours.theme.cell), 2 / pen.hairline);
    });
  };

  begin(kind: Label["kind"], start: PointerPosition, host: ToolHost): Gesture {
    const wasTyping = this.hasPressEndedTyping;
    this.state.isShown.set(true);
    // An arrow often starts at a text, so the Arrow tool takes no notice of those.
    const labels = this.shown.get().filter((label) => kind === "text" || label.kind === "arrow");
    const hit = labelAt(labels, start.offset, projectionOf(this.workbench.viewport.camera.get()));
    if (hit) return moveGesture(hit, start, host, this);
    this.select(undefined);
    if (kind === "arrow") return arrowGesture(start, host, this);
    return emptyPress(start, host, () => wasTyping || this.startNew(start.cell));
  }

  get isByKeys(): boolean {
    return this.workbench.pointing.pointer.get()?.by === "keys";
  }

  get style(): Pick<Label, "colour"> {
    const colour = this.colour.get();
    return colour ? { colour } : {};
  }

  select(label: Label | undefined): void {
    this.state.selected.set(label);
  }

  hint(text: string): void {
    this.workbench.notices.say("hint", text);
  }

  /** Whether an edit may be made. If not, the user is told why. */
  allows(edit: LabelsEdit): boolean {
    let reason = this.workbench.restrictions.get().editing;
    try {
      editLabels(this.shown.get(), edit);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      reason ??= error.message;
    }
    if (reason) this.hint(reason);
    return !reason;
  }

  startTyping(label: TextLabel, original: TextLabel | undefined): void {
    this.finishTyping();
    if (!this.state.draft.get()) this.state.draft.set({ label, original });
  }

  type(text: string): void {
    const draft = this.state.draft.get();
    if (!draft) return;
    this.awaited = undefined;
    this.state.draft.set({ ...draft, label: { ...draft.label, text } });
    storeDraft(this.state.draft.get());
  }

  /** Puts the typed text on the board. If that is refused, the field stays open with its text. */
  finishTyping(): void {
    const draft = this.state.draft.get();
    if (!draft) return;
    const text = cleanLabelText(draft.label.text);
    // A file's label may have spaces round it, which only a change to its text removes.
    const label = { ...draft.label, text: text === draft.original?.text ? text : text.trim() };
    const isEmpty = label.text === "";
    const hasChanged = labelKey(label) !== (draft.original && labelKey(draft.original));
    if (!this.replace(draft.original, isEmpty ? undefined : label)) return;
    this.state.draft.set(undefined);
    if (isEmpty || !hasChanged) storeDraft(undefined);
    else this.awaited = label;
    this.update();
  }

  typeNew(cell: Point, text: string, isFinished: boolean): void {
    this.startNew(cell);
    this.type(text);
    if (isFinished) this.finishTyping();
  }

  cancelTyping(): void {
    this.state.draft.set(undefined);
    storeDraft(undefined);
  }

  /** A press away from the text field only closes it, and does not begin another label. */
  finishTypingByPress(): void {
    this.finishTyping();
    this.hasPressEndedTyping = true;
    const endPress = (): void => {
      this.hasPressEndedTyping = false;
    };
    addEventListener("pointerup", endPress, { once: true, capture: true });
  }

  recolour(colour: string | undefined): void {
    this.colour.set(colour);
    const { draft, selected } = this.state;
    const [typed, label] = [draft.get(), selected.get()];
    const recoloured = <Kind extends Label>({ colour: _, ...rest }: Kind): Kind =>
      ({ ...rest, ...this.style }) as Kind;
    if (typed) draft.set({ ...typed, label: recoloured(typed.label) });
    else if (label) this.replace(label, recoloured(label));
  }

  selectNext(by: 1 | -1): void {
    const { viewport, pointing } = this.workbench;
    const toolbox = toolboxOf(this.workbench);
    if (!isLabelTool(toolbox.chosen.get())) toolbox.choose(labelTool);
    this.finishTyping();
    this.state.isShown.set(true);
    const labels = inReadingOrder(this.shown.get());
    const selected = this.state.selected.get();
    const index = selected ? labels.map(labelKey).indexOf(labelKey(selected)) : Math.min(-by, 0);
    const next = labels.at((index + by) % labels.length);
    if (!next) return;
    this.select(next);
    const cell = fromJsonPoint(next.at);
    viewport.bringIntoView({ ...cell, width: 1n, height: 1n });
    viewport.reveal(cell);
    pointing.point({ cell, by: "keys" });
  }

  editSelected(): void {
    const label = this.state.selected.get();
    if (label?.kind === "text") this.startTyping(label, label);
    else this.hint("An arrow has no text. Drag either end to change it.");
  }

  deleteSelected(): void {
    this.cancelTyping();
    this.replace(this.state.selected.get(), undefined);
  }

  deleteAll(): void {
    this.commit(labelsEditBetween(this.shown.get(), []));
  }

  /** The labels as they will be once a selection that is being dragged is dropped. */
  private withSelectionDragged(labels: readonly Label[]): readonly Label[] {
    const edit = this.workbench.optimisticEdits.inProgress;
    if (edit?.kind !== "move") return labels;
    const [box, by] = [fromJsonBox(edit.area), fromJsonPoint(edit.by)];
    return labels.map((label) => (isLabelIn(box, label) ? translateLabel(label, by) : label));
  }

  private startNew(cell: Point): void {
    const label: TextLabel = { kind: "text", at: toJsonPoint(cell), text: "", ...this.style };
    if (this.allows({ kind: "labels", remove: [], add: [label] }))
      this.startTyping(label, undefined);
  }

  /** Replaces one label by another, which is then selected. Returns false if that was refused. */
  private replace(old: Label | undefined, label: Label | undefined): boolean {
    const isMade = this.commit(labelsEditBetween(old ? [old] : [], label ? [label] : []));
    if (isMade) this.select(label);
    return isMade;
  }

  private commit(edit: LabelsEdit | undefined): boolean {
    if (!edit) return true;
    const isAllowed = this.allows(edit);
    if (isAllowed) this.workbench.optimisticEdits.commit(edit);
    return isAllowed;
  }

  private update(): void {
    const { simulation, optimisticEdits } = this.workbench;
    const { labels } = simulation.status.get();
    const isIn = (list: readonly Label[], label: Label): boolean =>
      labelsNotIn([label], list).length === 0;
    if (this.awaited && isIn(labels, this.awaited)) {
      this.awaited = undefined;
      storeDraft(undefined);
    }
    let shown = labels;
    try {
      shown = optimisticEdits.shown.get().reduce(editLabels, labels);
    } catch (error) {
      // An edit that passes the limit is not shown, since it is about to be refused.
      if (!(error instanceof LimitError)) throw error;
    }
    this.shown.set(shown);
    const selected = this.state.selected.get();
    if (selected && !isIn(shown, selected)) this.select(undefined);
  }
}

export const labelControllerOf = perWorkbench((workbench) => new LabelController(workbench));
