import { isAvailable, MODIFIER, perform } from "./action.ts";
import { allActions } from "./feature.ts";
import { keyNameOf } from "./key-name.ts";
import type { Workbench } from "./workbench.ts";

/** A key press as `Action.keys` spells it. */
export function shortcutOf(event: KeyboardEvent): string {
  return (event.ctrlKey || event.metaKey ? MODIFIER : "") + keyNameOf(event);
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether the focus is on a control that Space would press. */
export function isOnButton(event: Event): boolean {
  return isWithin(event, "button, [role=tab], [type=radio], [type=checkbox]");
}

/** Whether a key or a paste belongs to a text field or a dialog, and not to the board. */
export function isInFieldOrDialog(event: Event): boolean {
  const fields = "input:not([type=range], [type=radio], [type=checkbox]), textarea, select";
  return isWithin(event, `${fields}, [contenteditable=true], [role=dialog]`);
}

/** Performs the action, if any, that has this key as a shortcut. */
export function handleShortcut(workbench: Workbench, event: KeyboardEvent): void {
  // Some layouts need AltGr to type [ and ], and browsers report it as Ctrl and Alt together.
  const isAltGraph = event.getModifierState("AltGraph");
  if (event.defaultPrevented || (event.altKey && !isAltGraph)) return;
  const shortcut = isAltGraph ? event.key : shortcutOf(event);
  const action = allActions(workbench).find(({ keys }) => keys.includes(shortcut));
  if (!action || action.leavesKeyToBrowser?.(event) || !isAvailable(workbench, action)) return;
  if (action.isGlobal ? isWithin(event, "[role=dialog]") : isInFieldOrDialog(event)) return;
  // A dialog whose code is still loading has not taken the focus yet.
  if (workbench.dialog.get() && !action.isGlobal) {
    if (event.key === "Escape") workbench.dialog.set(undefined);
    return;
  }
  event.preventDefault();
  perform(workbench, action);
}
