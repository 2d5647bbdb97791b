import { Copy } from "lucide-react";
import type { ReactElement } from "react";
import { MAX_RATE } from "../../../protocol/limits.ts";
import { paceOf, SPEEDS } from "../../../timeline/playback/speeds.ts";
import { StepSlider } from "../../ui/controls/step-slider.tsx";
import { TextButton } from "../../ui/controls/text-button.tsx";
import { useStore } from "../../ui/store.ts";
import { ActionButton } from "../../workbench/action-button.tsx";
import { PlayButton, playbackActions, Readouts } from "../playback/index.ts";
import { restrictionsIn } from "./restrictions.ts";
import { RoomBanner } from "./room-banner.tsx";
import { useRoom } from "./room-context.ts";
import type { RoomController } from "./room-controller.ts";

const RATES = SPEEDS.map((speed) => paceOf(speed) ?? Infinity).filter((rate) => rate <= MAX_RATE);

function sliderIndexOf(rate: number): number {
  return RATES.findIndex((each) => each >= rate);
}

export function changeSpeed(room: RoomController, by: number): void {
  const rate = RATES[sliderIndexOf(room.status.get().rate) + by];
  if (rate) room.send({ kind: "rate", rate });
}

export function RoomTransport(): ReactElement {
  const room = useRoom();
  const status = useStore(room.status);
  const { editing, wholeBoard } = restrictionsIn(status);
  const isDisabled = editing !== undefined || status.connection !== "connected";
  return (
    <footer className="transport room-transport">
      <RoomBanner />
      <div className="transport-buttons">
        {wholeBoard ? (
          <TextButton label="Take a copy" icon={Copy} onPress={() => void room.takeCopy()} />
        ) : (
          <ActionButton action={playbackActions.clear} showsLabel />
        )}
        <PlayButton isDisabled={isDisabled} />
        <ActionButton action={playbackActions.step} isDisabled={isDisabled} showsLabel />
      </div>
      <StepSlider
        label="Speed"
        className="speed"
        value={sliderIndexOf(status.rate)}
        last={RATES.length - 1}
        wording={`${status.rate} a second`}
        isDisabled={isDisabled}
        onChange={(index) => room.send({ kind: "rate", rate: RATES[index] })}
      />
      <Readouts hasRate={false} />
    </footer>
  );
}
