/* The command palette, which finds everything that the other features offer. */

import { defineActions } from "../../workbench/action.ts";
import { collectKeys } from "../../workbench/early-keys.ts";
import type { Feature } from "../../workbench/feature.ts";
import type { Workbench } from "../../workbench/workbench.ts";
import { PALETTE_KEY } from "./key.ts";

async function loadAndOpen(workbench: Workbench): Promise<void> {
  const loading = new AbortController();
  const earlyKeys = collectKeys(loading);
  await workbench.notices.attempt("Could not open the command palette.", async () =>
    (await import("./open-palette.tsx")).openPalette(workbench, earlyKeys),
  );
  loading.abort();
}

export const paletteActions = defineActions("Looking and sharing", {
  palette: {
    label: "Find a command",
    keys: [PALETTE_KEY],
    isGlobal: true,
    run: (workbench) => void loadAndOpen(workbench),
  },
});

export const paletteFeature: Feature = { actions: paletteActions };
