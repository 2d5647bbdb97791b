import type { Label, TextLabel } from "../../../formats/label.ts";
import type { Point } from "../../../space/tree.ts";
import type { Gesture, PointerPosition } from "../../canvas/input/gesture.ts";
import type { Layer } from "../../canvas/rendering/renderer.ts";
import { syncWithSessionStorage } from "../../storage/session-storage.ts";
import { Store } from "../../ui/store.ts";
import type { CanvasOverlay } from "../../workbench/feature.ts";
import type { ToolHost } from "../../workbench/tool.ts";
import { perWorkbench, type Workbench } from "../../workbench/workbench.ts";

/** The key in session storage of the text that was being typed. */
export const DRAFT_KEY = "lifeloom-label-draft";

/** A text label that is being typed. */
export interface Draft {
  /** Its text is as the field has it, so it may be empty or hold anything. */
  readonly label: TextLabel;
  /** The label that it will replace, unless it is new. */
  readonly original: TextLabel | undefined;
}

/** What the tools, the actions and the canvas ask of the code that loads later. */
export interface LabelCommands {
  begin(kind: Label["kind"], start: PointerPosition, host: ToolHost): Gesture;
  /** Begins a label with some text typed already. */
  typeNew(cell: Point, text: string, isFinished: boolean): void;
  /** Selects the label that is so many places on in reading order. */
  selectNext(by: 1 | -1): void;
  editSelected(): void;
  deleteSelected(): void;
  deleteAll(): void;
  readonly layer: Layer;
}

class LabelsState {
  readonly selected = new Store<Label | undefined>(undefined);
  readonly draft = new Store<Draft | undefined>(undefined);
  /** It is set once the code has loaded. */
  readonly commands = new Store<LabelCommands | undefined>(undefined);
  /** Whether this tab was reloaded while a label was being typed. */
  readonly hadDraft = hasStoredDraft();

  constructor(readonly isShown: Store<boolean>) {
    syncWithSessionStorage("labels", isShown, [true, false]);
  }
}

function hasStoredDraft(): boolean {
  try {
    return sessionStorage.getItem(DRAFT_KEY) !== null;
  } catch {
    return false;
  }
}

export const labelsOf = perWorkbench(({ appearance }) => new LabelsState(appearance.showsLabels));

export function labelsOverlay(workbench: Workbench): CanvasOverlay {
  const { isShown, selected, draft, commands } = labelsOf(workbench);
  return {
    stores: [isShown, selected, draft, commands],
    addTo(scene) {
      const layer = isShown.get() && commands.get()?.layer;
      return layer ? { ...scene, overGrid: [...(scene.overGrid ?? []), layer] } : scene;
    },
  };
}

export function deselectLabel(workbench: Workbench): boolean {
  const { selected } = labelsOf(workbench);
  const wasSelected = selected.get() !== undefined;
  selected.set(undefined);
  return wasSelected;
}
