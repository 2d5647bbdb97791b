import { Ellipsis } from "lucide-react";
import type { ReactElement } from "react";
import { ActionButton } from "../action-button.tsx";
import { ActionMenuButton } from "../action-menu/action-menu-button.tsx";
import { allTools } from "../feature.ts";
import { toolAction, useActiveTool } from "../toolbox.ts";
import { useIsPermitted, useWorkbench } from "../workbench.ts";
import { Slot } from "./slot.tsx";

export function Toolbar(): ReactElement {
  const canEdit = useIsPermitted("editing");
  const activeTool = useActiveTool();
  const tools = allTools(useWorkbench()).filter(({ changesCells }) => canEdit || !changesCells);
  const primary = tools.filter(({ isSecondary }) => !isSecondary);
  const secondary = tools.filter(({ isSecondary }) => isSecondary);
  // A phone has no room for another button, so "More tools" itself shows the one that is chosen.
  const chosen = secondary.find((tool) => tool === activeTool);
  return (
    <div className="toolbars">
      <div className="toolbar tools island">
        {primary.map((tool) => (
          <ActionButton
            key={tool.label}
            action={toolAction(tool)}
            isSelected={tool === activeTool}
            placement="right"
          />
        ))}
        {secondary.length > 0 && (
          <ActionMenuButton
            label={chosen ? `More tools: ${chosen.label}` : "More tools"}
            icon={chosen?.icon ?? Ellipsis}
            className={chosen && "chosen more-tools"}
            placement="right"
            items={secondary.map((tool) => ({
              action: toolAction(tool),
              icon: tool.icon,
              isChosen: tool === chosen,
            }))}
          />
        )}
      </div>
      <div className="toolbar changes island" hidden={!canEdit}>
        <Slot name="editButtons" />
      </div>
    </div>
  );
}
