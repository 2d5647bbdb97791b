import { Bookmark, ChartSpline } from "lucide-react";
import { type ReactElement, useCallback } from "react";
import { IconButton } from "../../ui/controls/icon-button.tsx";
import { useStore, useStoreSelector } from "../../ui/store.ts";
import { ActionButton } from "../../workbench/action-button.tsx";
import { useWorkbench } from "../../workbench/workbench.ts";
import { playbackActions } from "../playback/index.ts";
import { BranchLanes } from "./graph/branch-lanes.tsx";
import { Scrubber } from "./graph/scrubber.ts";
import { isGraphLogarithmic } from "./graph/settings.ts";

function Graph(): ReactElement {
  const workbench = useWorkbench();
  const attachScrubber = useCallback(
    (slider: HTMLDivElement) => {
      const lifetime = new AbortController();
      new Scrubber(slider, workbench, lifetime.signal);
      return () => lifetime.abort();
    },
    [workbench],
  );
  return (
    <div
      ref={attachScrubber}
      className="graph"
      role="slider"
      aria-label="Timeline"
      aria-valuenow={0}
      tabIndex={0}
    />
  );
}

export function TimelineRow(): ReactElement {
  const { simulation } = useWorkbench();
  const isRewinding = useStoreSelector(simulation.status, ({ motion }) => motion === "backwards");
  const hasBranches = useStoreSelector(
    simulation.outline,
    (outline) => (outline?.branches.length ?? 0) > 1,
  );
  const isLogarithmic = useStore(isGraphLogarithmic);
  return (
    <div className="timeline">
      <ActionButton action={playbackActions.rewind} isSelected={isRewinding} />
      <div className="timeline-track">
        <Graph />
        {hasBranches && <BranchLanes />}
      </div>
      <ActionButton action={playbackActions.goTo} showsLabel />
      <ActionButton action={playbackActions.bookmark} icon={Bookmark} className="wide-only" />
      <IconButton
        className="wide-only"
        label="Logarithmic scale"
        icon={ChartSpline}
        isSelected={isLogarithmic}
        onPress={() => isGraphLogarithmic.set(!isLogarithmic)}
      />
    </div>
  );
}
