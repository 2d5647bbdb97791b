/* Selecting cells, the clipboard, and placing a pasted pattern or a stamp. */
import type { Feature } from "../../workbench/feature.ts";
import { cancelOrDeselect, selectionActions } from "./actions.ts";
import { SelectionBars } from "./bars/selection-bars.tsx";
import { beginNudge } from "./moved.ts";
import { selectionOverlay } from "./overlay.ts";
import { startPlacing } from "./placing.ts";
import { PointerReadout } from "./pointer-readout.tsx";
import { selectTool } from "./select-tool.ts";
import "./selection.css";

export { selectionActions } from "./actions.ts";
export { TurnButtons } from "./bars/turn-buttons.tsx";
export { paste, pasteDialog, textToPaste } from "./clipboard.ts";
export { ghostOf } from "./ghost.ts";
export { movedOf, placeInstead, selectionChangesOf } from "./moved.ts";
export { pickUp } from "./pick-up.ts";
export { endPlacingBeforePlay } from "./placing.ts";

export const selectionFeature: Feature = {
  tools: [selectTool],
  actions: selectionActions,
  slots: { contextBars: SelectionBars, boardControls: PointerReadout },
  overlay: selectionOverlay,
  onEscape: cancelOrDeselect,
  beginNudge,
  start: startPlacing,
};
