import type { Notice } from "../../workbench/notices.ts";
import type { Workbench } from "../../workbench/workbench.ts";

/** The notice about a room that was left for a screen with no board. */
let pending: Notice | undefined;

export function announceLeaving({ notices, screen }: Workbench, notice: Notice): void {
  notices.set(notice);
  pending = screen.get()?.board === "none" ? notice : undefined;
}

/** Repeats that notice in the sandbox, whose board may look just like the room's. */
export function offerToRejoin({ notices, screen }: Workbench): void {
  if (screen.get()?.board !== "local") return;
  if (pending && notices.get()?.kind !== "error") notices.set(pending);
  pending = undefined;
}
