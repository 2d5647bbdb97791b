import { flushSync } from "react-dom";
import type { Workbench } from "../workbench.ts";
import { openAddress } from "./links.ts";
import { openFirstBoard } from "./start-up.ts";

/** Shows the sandbox or the puzzles, as the address says, now and whenever it changes. */
export function followAddress(workbench: Workbench): void {
  const { mode, notices, simulation, dialog } = workbench;
  let hasBoard = false;
  function follow(): void {
    const wanted = /^#(?:\/puzzles|level=)/.test(location.hash) ? "puzzles" : "sandbox";
    if (wanted !== mode.get()) {
      notices.set(undefined);
      dialog.set(undefined);
    }
    // At once, because fitting a pattern needs the board's size.
    flushSync(() => mode.set(wanted));
    simulation.hold("puzzles", wanted === "puzzles");
    if (wanted === "puzzles") return;
    if (location.href.endsWith("#")) history.replaceState(null, "", location.href.slice(0, -1));
    void (hasBoard ? openAddress : openFirstBoard)(workbench);
    hasBoard = true;
  }
  addEventListener("hashchange", follow);
  follow();
}
