import { Hand } from "lucide-react";
import type { Point } from "../../space/tree.ts";
import type { Gesture, PointerPosition } from "../canvas/input/gesture.ts";
import { pan } from "../canvas/input/pan.ts";
import type { Pointer } from "../canvas/input/pointer-tracker.ts";
import { Store, useStore } from "../ui/store.ts";
import type { Action } from "./action.ts";
import type { Tool } from "./tool.ts";
import { perWorkbench, useWorkbench, type Workbench } from "./workbench.ts";

/** It is also what the other mouse buttons do, and what most tools do when zoomed far out. */
export const panTool: Tool = {
  label: "Pan",
  key: "H",
  icon: Hand,
  changesCells: false,
  keepsSelection: true,
  begin: pan,
  cursor: () => "pan",
};

/** Something that follows the pointer until it is put down, such as a pasted pattern. */
export interface Placement {
  /** The cell that it is over. */
  readonly at: Store<Point>;
  begin(start: PointerPosition, device: Pointer["by"]): Gesture;
}

/** What a press on the board will do. */
class Toolbox {
  readonly chosen = new Store(panTool);
  /** While there is one, it gets every press in place of the chosen tool. */
  readonly placement = new Store<Placement | undefined>(undefined);
  /** The state that drawing gives a cell. */
  readonly brush = new Store(1);

  constructor(private readonly workbench: Workbench) {
    workbench.simulation.status.subscribe(({ rule }) => {
      if (this.brush.get() >= rule.states) this.brush.set(1);
    });
  }

  choose(tool: Tool): void {
    this.workbench.notices.dismissHint();
    this.placement.set(undefined);
    if (!tool.keepsSelection) this.workbench.selection.drop();
    this.chosen.set(tool);
  }
}

export const toolboxOf = perWorkbench((workbench) => new Toolbox(workbench));

/** The chosen tool, or undefined while something is being placed. */
export function useActiveTool(): Tool | undefined {
  const { chosen, placement } = toolboxOf(useWorkbench());
  const tool = useStore(chosen);
  return useStore(placement) ? undefined : tool;
}

/** The action that chooses a tool. */
export function toolAction(tool: Tool): Action {
  return {
    label: tool.label,
    icon: tool.icon,
    keys: [tool.key],
    searchWords: tool.searchWords,
    group: "Tools",
    requires: tool.changesCells ? "editing" : undefined,
    run: (workbench) => toolboxOf(workbench).choose(tool),
  };
}
