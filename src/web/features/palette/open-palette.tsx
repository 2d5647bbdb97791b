import { flushSync } from "react-dom";
import { Store } from "../../ui/store.ts";
import { perform } from "../../workbench/action.ts";
import { textOfKeys } from "../../workbench/early-keys.ts";
import { featuresOf } from "../../workbench/feature.ts";
import type { PaletteSource } from "../../workbench/palette-entry.ts";
import type { Workbench } from "../../workbench/workbench.ts";
import { type Choice, whyNot } from "./choices.ts";
import { PaletteDialog, type PaletteState } from "./palette-dialog.tsx";
import { PaletteIndex } from "./palette-index.ts";
import { recentChoices, rememberChoice } from "./recent.ts";

/** The palette waits this long for the features' lists. Any that are slower join it as they come. */
const PATIENCE_MILLISECONDS = 150;

function choose(workbench: Workbench, choice: Choice): void {
  // The dialog goes first, so that the action can move the focus or open another.
  flushSync(() => workbench.dialog.set(undefined));
  const reason = whyNot(workbench, choice);
  if (reason) {
    workbench.notices.say("hint", reason);
    return;
  }
  rememberChoice(choice.id);
  perform(workbench, choice.action);
}

/** Starts to fetch every feature's list. The promise resolves when none is still on its way. */
function loadIndex(workbench: Workbench): [Store<PaletteState>, Promise<unknown>] {
  const loaders = featuresOf(workbench).flatMap(({ loadPalette }) => loadPalette ?? []);
  const sources = loaders.map((): PaletteSource => ({}));
  const recent = recentChoices();
  let [pending, hasFailed] = [loaders.length, false];
  const current = (): PaletteState => ({
    index: new PaletteIndex(workbench, [...sources], recent),
    isLoading: pending > 0,
    hasFailed,
  });
  const state = new Store(current());
  const loads = loaders.map(async (load, index) => {
    try {
      sources[index] = await (await load()).paletteSource(workbench);
    } catch {
      hasFailed = true;
    }
    pending--;
    state.set(current());
  });
  return [state, Promise.all(loads)];
}

/** `earlyKeys` are those pressed since the palette was asked for. More may come until it opens. */
export async function openPalette(
  workbench: Workbench,
  earlyKeys: readonly string[],
): Promise<void> {
  const [state, loading] = loadIndex(workbench);
  await Promise.race([
    loading,
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
  ]);
  if (earlyKeys.includes("Escape")) return;
  const query = textOfKeys(earlyKeys);
  flushSync(() =>
    workbench.dialog.set(({ onClose }) => (
      <PaletteDialog
        state={state}
        initialQuery={query}
        isEntered={earlyKeys.includes("Enter") && query !== ""}
        onChoose={(choice) => choose(workbench, choice)}
        onClose={onClose}
      />
    )),
  );
}
