import type { ReactElement } from "react";
import { useStore } from "../../ui/store.ts";
import { ActionButton } from "../../workbench/action-button.tsx";
import { useWorkbench } from "../../workbench/workbench.ts";
import { drawingActions } from "./actions.ts";

export function EditButtons(): ReactElement {
  const { canUndo, canRedo } = useStore(useWorkbench().simulation.status);
  const { soup, undo, redo } = drawingActions;
  return (
    <>
      <ActionButton action={soup} placement="right" />
      <ActionButton action={undo} isDisabled={!canUndo} placement="right" />
      <ActionButton action={redo} isDisabled={!canRedo} placement="right" />
    </>
  );
}
