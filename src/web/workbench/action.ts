import type { LucideIcon } from "lucide-react";
import { useEffect } from "react";
import type { Permission } from "./restrictions.ts";
import { perWorkbench, useWorkbench, type Workbench } from "./workbench.ts";

/** The headings under which Help lists the actions, in order. */
export const ACTION_GROUPS = [
  "Running",
  "Tools",
  "Selections and stamps",
  "Looking and sharing",
] as const;

/** What a shortcut begins with if it needs Ctrl or, on Apple's devices, Command. */
export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl+";

/** Something that a button, a key or a line of the command palette does. */
export interface Action {
  readonly label: string;
  /** The icon of its button, which Help explains on a touch screen. */
  readonly icon?: LucideIcon;
  /** Its shortcuts, such as "Shift+B". Tooltips and Help show the first. There may be none. */
  readonly keys: readonly string[];
  /** Other words by which the command palette finds it, such as "export save download". */
  readonly searchWords?: string;
  readonly group: (typeof ACTION_GROUPS)[number];
  /** Where this is restricted, as in a room, the user is told why and `run` is not called. */
  readonly requires?: Permission;
  /** Whether it works with no board on screen, and its shortcut even from a text field. */
  readonly isGlobal?: boolean;
  /** Gives it a button in the top bar. */
  readonly topBarButton?: { readonly icon: LucideIcon; readonly showsLabel?: boolean };
  /**
   * Why it cannot be done just now, as a sentence such as "Select something first." If there is a
   * reason, the user is told it and `run` is not called.
   */
  whyUnavailable?(workbench: Workbench): string | undefined;
  run(workbench: Workbench): void;
  /** Whether the browser should handle this press of its shortcut instead. */
  leavesKeyToBrowser?(event: KeyboardEvent): boolean;
}

type ActionDefinition = Omit<Action, "group" | "keys"> & Partial<Pick<Action, "keys">>;

/** Declares some actions of one group. Help lists those that have a shortcut, in this order. */
export function defineActions<Name extends string>(
  group: Action["group"],
  actions: Record<Name, ActionDefinition>,
): Readonly<Record<Name, Action>> {
  const entries = Object.entries<ActionDefinition>(actions);
  const grouped = entries.map(([name, action]) => [name, { keys: [], ...action, group }]);
  return Object.fromEntries(grouped);
}

/** Actions, each with what a screen does in its place. */
export type ActionOverrides = readonly (readonly [Action, () => void])[];

const overridesOf = perWorkbench(() => new Map<Action, () => void>());

/** While the component is shown, these answer the actions' keys and buttons. */
export function useActionOverrides(overrides: ActionOverrides): void {
  const current = overridesOf(useWorkbench());
  useEffect(() => {
    for (const [action, run] of overrides) current.set(action, run);
    return () => current.clear();
  });
}

/** Where no board is shown, only global actions and those that the screen overrides do anything. */
export function isAvailable(workbench: Workbench, action: Action): boolean {
  return workbench.isBoardShown || action.isGlobal || overridesOf(workbench).has(action);
}

/** Why an action would do nothing just now, if it would not. */
export function reasonAgainst(workbench: Workbench, action: Action): string | undefined {
  if (overridesOf(workbench).has(action)) return undefined;
  const restriction = action.requires && workbench.restrictions.get()[action.requires];
  return restriction ?? action.whyUnavailable?.(workbench);
}

export function perform(workbench: Workbench, action: Action): void {
  if (!isAvailable(workbench, action)) return;
  const override = overridesOf(workbench).get(action);
  const reason = reasonAgainst(workbench, action);
  if (override) override();
  else if (reason) workbench.notices.say("hint", reason);
  else action.run(workbench);
}
