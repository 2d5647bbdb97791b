import type { ComponentProps, ReactElement } from "react";
import { IconButton } from "../ui/controls/icon-button.tsx";
import { type Action, perform } from "./action.ts";
import { useWorkbench } from "./workbench.ts";

interface ActionButtonProps extends Omit<ComponentProps<typeof IconButton>, "label" | "onPress"> {
  readonly action: Action;
  /** By default, the action's own. */
  readonly label?: string;
}

export function ActionButton({ action, label, ...rest }: ActionButtonProps): ReactElement {
  const workbench = useWorkbench();
  return (
    <IconButton
      icon={action.icon}
      {...rest}
      label={label ?? action.label}
      shortcut={action.keys[0]}
      onPress={() => perform(workbench, action)}
    />
  );
}
