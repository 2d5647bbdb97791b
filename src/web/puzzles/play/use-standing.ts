import { useSyncExternalStore } from "react";
import type { Standing } from "../packs/progress.ts";
import type { Game } from "./game.ts";

/** How the player stands, and the par that stars are counted against, if there is one yet. */
export function useStanding({ scorecard, level }: Game): Standing & { target: number | undefined } {
  const standing = useSyncExternalStore(scorecard.subscribe, scorecard.read);
  return { ...standing, target: level.par ?? standing.par?.cells };
}
