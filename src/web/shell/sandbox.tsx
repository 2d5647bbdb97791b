import { type ReactElement, useCallback, useId } from "react";
import { ContextBar } from "../bars/context-bar.tsx";
import { BoardSurface } from "../board/board-surface.ts";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { SidePanel } from "../panels/side-panel.tsx";
import { useWorkbench } from "../workbench.ts";
import { Notices } from "./notices.tsx";
import { CursorVoice, NameTag } from "./pointer-notes.tsx";
import { Toolbar } from "./toolbar.tsx";
import { TopBar } from "./top-bar.tsx";
import { Transport } from "./transport.tsx";
import { ZoomControls } from "./zoom-controls.tsx";

export function Sandbox(): ReactElement {
  const workbench = useWorkbench();
  const instructions = useId();
  const attachSurface = useCallback(
    (canvas: HTMLCanvasElement) => {
      const lifetime = new AbortController();
      new BoardSurface(canvas, workbench, lifetime.signal);
      return () => lifetime.abort();
    },
    [workbench],
  );
  return (
    <>
      <TopBar />
      <main className="stage">
        <Toolbar />
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role makes a screen reader pass the arrow keys on. */}
        <canvas
          ref={attachSurface}
          className="board"
          role="application"
          aria-label="Board"
          aria-describedby={instructions}
          tabIndex={0}
        />
        <p id={instructions} hidden>
          The arrow keys move a cursor, and Enter uses the tool there.
        </p>
        <NameTag />
        <CursorVoice />
        <ContextBar />
        <Notices />
        <ZoomControls />
      </main>
      <Transport />
      <SidePanel />
      <Dialogs />
    </>
  );
}
