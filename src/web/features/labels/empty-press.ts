import { type Gesture, isTap, type PointerPosition } from "../../canvas/input/gesture.ts";
import { pan } from "../../canvas/input/pan.ts";
import type { ToolHost } from "../../workbench/tool.ts";

/** A press on no label, which pans if it turns into a drag. */
export function emptyPress(start: PointerPosition, host: ToolHost, onTap: () => void): Gesture {
  let panning: Gesture | undefined;
  return {
    move(to) {
      if (!isTap(start, to)) panning ??= pan(start, host);
      panning?.move(to);
    },
    finish: () => (panning ? panning.finish() : onTap()),
    cancel: () => panning?.cancel(),
  };
}
