import { lazyComponent } from "../../ui/lazy-component.tsx";
import type { Feature } from "../../workbench/feature.ts";
import type { Screen } from "../../workbench/screen.ts";
import { isRoomAddress } from "./address.ts";
import { LiveRoomSection } from "./live-room-section.tsx";

export { offerToRejoin } from "./left-room.ts";
export { openUnsentCopies } from "./unsent/open-unsent.ts";

const roomScreen: Screen = {
  board: "room",
  matches: isRoomAddress,
  Content: lazyComponent(async () => (await import("./room-screen.tsx")).RoomScreen),
};

export const roomsFeature: Feature = {
  screens: [roomScreen],
  slots: { shareSections: LiveRoomSection },
  loadPalette: () => import("./palette-source.ts"),
};
