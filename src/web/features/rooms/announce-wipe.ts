import { fitView } from "../../workbench/fit-view.ts";
import type { Workbench } from "../../workbench/workbench.ts";
import { ROOM_BOARD_KEY, type RoomEvent } from "../../worker/api/room.ts";

/** A wipe is a change that replaces the whole board. */
type Wipe = Extract<RoomEvent, { kind: "wiped" }>;

/** A small pattern is not magnified beyond this, which leaves it space to grow. */
const MAX_FITTED_ZOOM = 8;

const DESCRIPTIONS: Readonly<Record<Wipe["how"], string>> = {
  clear: "has cleared the board",
  open: "has replaced the board",
  restore: "has restored an earlier board",
  undo: "has changed the board back",
};

/** Says who has wiped the board and, unless it is now empty, fits the view to the new cells. */
export function announceWipe(workbench: Workbench, wipe: Wipe, isPreviewing: boolean): void {
  const { notices, simulation, viewport } = workbench;
  notices.say("done", `${wipe.name} ${DESCRIPTIONS[wipe.how]}.`);
  if (wipe.how === "clear" || isPreviewing) return;
  const unsubscribe = simulation.frame.subscribe(async (frame) => {
    if (!frame?.figures.population) return;
    unsubscribe();
    if (simulation.status.get().board !== ROOM_BOARD_KEY) return;
    await fitView(workbench);
    const camera = viewport.camera.get();
    viewport.jumpTo({ ...camera, zoom: Math.min(camera.zoom, MAX_FITTED_ZOOM) });
  });
}
