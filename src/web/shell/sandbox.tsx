import type { ReactElement } from "react";
import { Dialogs } from "../dialogs/dialogs.tsx";
import { SidePanel } from "../panels/side-panel.tsx";
import { Stage } from "./stage.tsx";
import { Toolbar } from "./toolbar.tsx";
import { TopBar } from "./top-bar.tsx";
import { Transport } from "./transport.tsx";

export function Sandbox(): ReactElement {
  return (
    <>
      <TopBar />
      <Stage>
        <Toolbar />
      </Stage>
      <Transport />
      <SidePanel />
      <Dialogs />
    </>
  );
}
