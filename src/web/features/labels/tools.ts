import { MoveUpRight, Type } from "lucide-react";
import type { Label } from "../../../formats/label.ts";
import type { PointerPosition } from "../../canvas/input/gesture.ts";
import { collectKeys, textOfKeys } from "../../workbench/early-keys.ts";
import type { Tool } from "../../workbench/tool.ts";
import type { Workbench } from "../../workbench/workbench.ts";
import { emptyPress } from "./empty-press.ts";
import { labelsOf } from "./state.ts";

/** Choosing either tool loads its code. */
function beginning(kind: Label["kind"]): Tool["begin"] {
  return (start, host, workbench) =>
    labelsOf(workbench).commands.get()?.begin(kind, start, host) ??
    emptyPress(start, host, () => kind === "text" && typeOnceLoaded(workbench, start));
}

/** Once the tool's code has loaded, starts a label at a tap with what was typed since. Another press cancels it. */
function typeOnceLoaded(workbench: Workbench, at: PointerPosition): void {
  const { commands } = labelsOf(workbench);
  const waiting = new AbortController();
  const keys = collectKeys(waiting);
  function resume(): void {
    const loaded = commands.get();
    if (!loaded) return;
    waiting.abort();
    loaded.typeNew(at.cell, textOfKeys(keys), keys.includes("Enter"));
  }
  waiting.signal.addEventListener("abort", commands.subscribe(resume));
  addEventListener("pointerdown", () => waiting.abort(), { capture: true, signal: waiting.signal });
  resume();
}

const shared = { changesCells: true, isSecondary: true, worksZoomedOut: true };

export const labelTool: Tool = {
  ...shared,
  label: "Label",
  key: "T",
  icon: Type,
  searchWords: "text note annotate caption",
  begin: beginning("text"),
};

export const arrowTool: Tool = {
  ...shared,
  label: "Arrow",
  key: "A",
  icon: MoveUpRight,
  searchWords: "point annotate",
  needsTwoPoints: true,
  begin: beginning("arrow"),
};

export function isLabelTool(tool: Tool | undefined): boolean {
  return tool === labelTool || tool === arrowTool;
}
