import { Pause, Play } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { FRAMES_PER_SECOND, SPEEDS, speedOfAtLeast } from "../../../timeline/playback/speeds.ts";
import { StepSlider } from "../../ui/controls/step-slider.tsx";
import { useStore } from "../../ui/store.ts";
import { ActionButton } from "../../workbench/action-button.tsx";
import { useIsRunning, useWorkbench } from "../../workbench/workbench.ts";
import { playbackActions } from "./actions.ts";
import { Readouts } from "./readouts.tsx";

/** Up to this speed every generation is shown. These speeds get two thirds of the slider. */
const LAST_WATCHABLE_SPEED = speedOfAtLeast(FRAMES_PER_SECOND);

function SpeedSlider(): ReactElement {
  const { simulation } = useWorkbench();
  const index = useStore(simulation.speed);
  return (
    <StepSlider
      label="Speed"
      className="speed"
      value={index}
      last={SPEEDS.length - 1}
      wideSteps={LAST_WATCHABLE_SPEED}
      wording={SPEEDS[index].label}
      onChange={(value) => simulation.setSpeed(value)}
    />
  );
}

export function PlayButton({ isDisabled }: { readonly isDisabled?: boolean }): ReactElement {
  const isRunning = useIsRunning();
  return (
    <ActionButton
      action={playbackActions.play}
      icon={isRunning ? Pause : Play}
      label={isRunning ? "Pause" : "Play"}
      className="primary play"
      isDisabled={isDisabled}
      showsLabel
    />
  );
}

/** The sandbox's controls for running the board. Any children go in a row beneath them. */
export function Transport({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <footer className="transport">
      <div className="transport-buttons">
        <ActionButton action={playbackActions.clear} showsLabel />
        <ActionButton action={playbackActions.reset} showsLabel />
        <ActionButton action={playbackActions.back} showsLabel />
        <PlayButton />
        <ActionButton action={playbackActions.step} showsLabel />
      </div>
      <SpeedSlider />
      <Readouts />
      {children}
    </footer>
  );
}
