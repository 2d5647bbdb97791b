import type { Aim, Gesture, ToolHost } from "./tool.ts";

/** Drags the board. */
export function pan(start: Aim, host: Pick<ToolHost, "pan">): Gesture {
  let last = start.offset;
  function move({ offset }: Aim): void {
    host.pan({ x: offset.x - last.x, y: offset.y - last.y });
    last = offset;
  }
  return { move, finish: () => undefined, cancel: () => move(start) };
}
