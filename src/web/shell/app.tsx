import type { ReactElement } from "react";
import { lazily } from "../controls/lazily.tsx";
import { useStore } from "../store.ts";
import { useWorkbench } from "../workbench.ts";
import { Sandbox } from "./sandbox.tsx";

const Puzzles = lazily(async () => (await import("../puzzles/puzzles.tsx")).Puzzles);

export function App(): ReactElement | undefined {
  const mode = useStore(useWorkbench().mode);
  return mode && (mode === "sandbox" ? <Sandbox /> : <Puzzles />);
}
