import { flushSync } from "react-dom";
import { autosaveOf } from "../features/boards/index.ts";
import { offerToRejoin, openUnsentCopies } from "../features/rooms/index.ts";
import { isBoardLink, openLinkInAddress } from "../features/sharing/index.ts";
import { featuresOf } from "../workbench/feature.ts";
import type { Workbench } from "../workbench/workbench.ts";
import { openFirstBoard } from "./first-board.ts";
import { sandboxScreen } from "./sandbox.tsx";

/** These links never end in punctuation, so any that follows one was copied from the sentence around it. */
const LINK_WITH_PUNCTUATION =
  /^(#(?:(?:room|share|level|script|v)=|\/puzzles\/published\/).*?[\w-])(?:[.,;:!?)\]']|%22|%3E)+$/;

/** Shows the screen that the address names, now and whenever the address changes. */
export function startRouter(workbench: Workbench): void {
  const { screen, notices, simulation, dialog } = workbench;
  const screens = featuresOf(workbench).flatMap((feature) => feature.screens ?? []);
  let openingFirstBoard: Promise<void> | undefined;

  /** Opens the board that the address holds or, on the first visit to the sandbox, some other. */
  async function enterSandbox(fragment: string): Promise<void> {
    if (location.href.endsWith("#")) history.replaceState(null, "", location.href.slice(0, -1));
    // There may be a board even on the first visit, if the user left a room by opening one.
    if (openingFirstBoard || autosaveOf(workbench).current.get().id !== "") {
      await openingFirstBoard;
      await openLinkInAddress(workbench);
    } else {
      openingFirstBoard = openFirstBoard(workbench).finally(() => {
        openingFirstBoard = undefined;
      });
      await openingFirstBoard;
    }
    offerToRejoin(workbench);
    await openUnsentCopies(workbench, isBoardLink(fragment));
  }

  function route(): void {
    const link = LINK_WITH_PUNCTUATION.exec(location.hash)?.[1];
    if (link) history.replaceState(null, "", link);
    const { hash } = location;
    const next = screens.find(({ matches }) => matches(hash)) ?? sandboxScreen;
    if (next !== screen.get()) {
      notices.set(undefined);
      dialog.set(undefined);
    }
    // Rendered at once, because fitting a pattern to the canvas needs the canvas's size.
    flushSync(() => screen.set(next));
    simulation.hold("another screen", next.board === "none");
    if (next.board === "local") void enterSandbox(hash);
  }

  addEventListener("hashchange", route);
  route();
}
