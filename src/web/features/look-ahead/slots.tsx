import type { ReactElement } from "react";
import { lazyComponent } from "../../ui/lazy-component.tsx";
import { useStore, useStoreSelector } from "../../ui/store.ts";
import { useWorkbench } from "../../workbench/workbench.ts";
import { isLookingAhead, lookAheadStateOf } from "./state.ts";

const OutlookRow = lazyComponent(async () => (await import("./outlook-row.tsx")).OutlookRow, true);
const NearbyCard = lazyComponent(async () => (await import("./nearby-card.tsx")).NearbyCard);

/** Nothing is shown, or even loaded, while the board is empty. */
export function OutlookSlot(): ReactElement | null {
  const workbench = useWorkbench();
  const isOn = useStore(isLookingAhead);
  const isNearbyOpen = useStore(lookAheadStateOf(workbench).isNearbyOpen);
  const hasCells = useStoreSelector(workbench.simulation.frame, (frame) =>
    Boolean(frame?.figures.population),
  );
  return isOn && hasCells && !isNearbyOpen ? <OutlookRow /> : null;
}

export function NearbySlot(): ReactElement | null {
  return useStore(lookAheadStateOf(useWorkbench()).isNearbyOpen) ? <NearbyCard /> : null;
}
