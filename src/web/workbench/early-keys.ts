/* Keys that are pressed while a text field's code loads are meant for it, and not for the board. */

/** Takes every key press, until Escape is pressed or `lifetime` is aborted. */
export function collectKeys(lifetime: AbortController): readonly string[] {
  const keys: string[] = [];
  function keep(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys.push(event.key);
    if (event.key === "Escape") lifetime.abort();
  }
  addEventListener("keydown", keep, { capture: true, signal: lifetime.signal });
  return keys;
}

/** What the keys would have typed into a field, up to any Enter. */
export function textOfKeys(keys: readonly string[]): string {
  const enter = keys.indexOf("Enter");
  return keys.slice(0, enter < 0 ? undefined : enter).reduce((text, key) => {
    if (key === "Backspace") return text.slice(0, -1);
    return [...key].length === 1 ? text + key : text;
  }, "");
}
