import type { ReactElement } from "react";
import { lazily } from "../controls/lazily.tsx";
import { useStore } from "../store.ts";
import { useWorkbench } from "../workbench.ts";
import { Sandbox } from "./sandbox.tsx";

const Puzzles = lazily(async () => (await import("../puzzles/puzzles.tsx")).Puzzles);

const Room = lazily(async () => (await import("../online/room/room-screen.tsx")).RoomScreen);
const SCREENS = { sandbox: Sandbox, puzzles: Puzzles, room: Room };

export function App(): ReactElement | undefined {
  const mode = useStore(useWorkbench().mode);
  const Screen = mode && SCREENS[mode];
  return Screen && <Screen />;
}
