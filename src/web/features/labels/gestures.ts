/* What a press does with the Label and Arrow tools. These know neither React nor the DOM. */
import type { Label, TextLabel } from "../../../formats/label.ts";
import { isSameCell, minus, plus } from "../../../space/box.ts";
import { fromJsonPoint, type LabelsEdit, toJsonPoint } from "../../../universe/edit.ts";
import { labelsEditBetween, translateLabel } from "../../../universe/edit-labels.ts";
import { type Gesture, isTap, type PointerPosition } from "../../canvas/input/gesture.ts";
import type { ToolHost } from "../../workbench/tool.ts";
import type { LabelHit } from "./hit-test.ts";

/** What these gestures need besides a `ToolHost`. */
export interface LabelHost {
  /** The look of a new label. */
  readonly style: Pick<Label, "colour">;
  /** A keyboard's cursor does not wobble, so its least move is a drag. */
  readonly isByKeys: boolean;
  select(label: Label | undefined): void;
  startTyping(label: TextLabel, original: TextLabel): void;
  allows(edit: LabelsEdit): boolean;
  hint(text: string): void;
}

interface LabelDrag {
  /** The label that is being changed, unless the drag makes a new one. */
  readonly original?: Label;
  /** The label as the pointer would leave it. Where there is none, the original stays. */
  labelFor(to: PointerPosition): Label | undefined;
  onTap(): void;
}

function dragGesture(
  start: PointerPosition,
  host: ToolHost,
  labels: LabelHost,
  { original, labelFor, onTap }: LabelDrag,
): Gesture {
  let isDragging = false;
  let label = original;
  const edit = (): LabelsEdit | undefined =>
    label && labelsEditBetween(original ? [original] : [], [label]);
  function cancel(): void {
    host.preview(undefined);
    labels.select(original);
  }
  labels.select(original);
  return {
    move(to) {
      isDragging ||= labels.isByKeys || !isTap(start, to);
      if (!isDragging) return;
      label = labelFor(to) ?? original;
      host.preview(edit());
      labels.select(label);
    },
    finish() {
      const made = edit();
      if (made && labels.allows(made)) host.commit(made);
      else cancel();
      if (!isDragging) onTap();
    },
    cancel,
  };
}

/** Drags a label, or one end of an arrow. A tap on a text opens it for typing. */
export function moveGesture(
  { label, end }: LabelHit,
  start: PointerPosition,
  host: ToolHost,
  labels: LabelHost,
): Gesture {
  return dragGesture(start, host, labels, {
    original: label,
    labelFor({ cell }) {
      const by = minus(cell, start.cell);
      if (label.kind === "text" || !end) return translateLabel(label, by);
      const moved = plus(fromJsonPoint(label[end]), by);
      if (isSameCell(moved, fromJsonPoint(label[end === "at" ? "to" : "at"]))) return undefined;
      return { ...label, [end]: { ...label[end], ...toJsonPoint(moved) } };
    },
    onTap: () => label.kind === "text" && labels.startTyping(label, label),
  });
}

export function arrowGesture(start: PointerPosition, host: ToolHost, labels: LabelHost): Gesture {
  const at = toJsonPoint(start.cell);
  return dragGesture(start, host, labels, {
    labelFor: ({ cell }) =>
      isSameCell(cell, start.cell)
        ? undefined
        : { kind: "arrow", at, to: toJsonPoint(cell), ...labels.style },
    onTap: () => labels.hint("Drag from the arrow’s tail to its head."),
  });
}
