import { Pause, Play, Square } from "lucide-react";
import type { ReactElement } from "react";
import { groupDigits } from "../../../../digits.ts";
import { arenaPopulation } from "../../../../puzzle/arena.ts";
import { StepSlider } from "../../../ui/controls/step-slider.tsx";
import { Readout } from "../../../ui/display/readout.tsx";
import { useStore } from "../../../ui/store.ts";
import { ActionButton } from "../../../workbench/action-button.tsx";
import { playbackActions } from "../../playback/index.ts";
import { type Game, PLAYBACK_RATES } from "./game.ts";

function AttemptReadouts({ game }: { readonly game: Game }): ReactElement {
  const { playback, field, level } = game;
  const { generation, cells } = useStore(playback.shownFrame);
  const last = Math.max(useStore(playback.end) ?? 0, generation, 1);
  const setUp = useStore(game.setUp);
  const draft = useStore(game.draft);
  const shown = groupDigits(BigInt(generation));
  const limit = (most: number | undefined): string | undefined =>
    most === undefined ? undefined : ` / ${groupDigits(BigInt(most))}`;
  return (
    <>
      <StepSlider
        label="Attempt"
        className="speed scrub"
        value={generation}
        last={last}
        wording={`Generation ${shown}`}
        onChange={(to) => (to === 0 ? playback.stop() : playback.seek(to))}
      />
      <dl className="readouts">
        <Readout label="Generation" data-limit={limit(level.deadline)}>
          {shown}
        </Readout>
        <Readout label="Cells in play">{field.cellsInPlay(draft ?? setUp)}</Readout>
        <Readout label="Population" data-limit={limit(level.populationCap)}>
          {arenaPopulation(draft ?? cells)}
        </Readout>
      </dl>
    </>
  );
}

export function PlayTransport({ game }: { readonly game: Game }): ReactElement {
  const stage = useStore(game.playback.stage);
  const isPlaying = stage === "playing";
  useStore(game.puzzles.speed);
  return (
    <footer className="transport puzzle-transport">
      <div className="transport-buttons">
        <ActionButton action={playbackActions.clear} showsLabel />
        <ActionButton
          action={playbackActions.reset}
          label="Stop"
          icon={Square}
          className="stop"
          showsLabel
        />
        <ActionButton action={playbackActions.back} showsLabel />
        <ActionButton
          action={playbackActions.play}
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? "Pause" : "Play"}
          className="primary play"
          showsLabel
        />
        <ActionButton action={playbackActions.step} showsLabel />
      </div>
      <StepSlider
        label="Speed"
        className="speed"
        value={game.speed}
        last={PLAYBACK_RATES.length - 1}
        wording={`${groupDigits(BigInt(PLAYBACK_RATES[game.speed]))} a second`}
        onChange={game.puzzles.speed.set}
      />
      <AttemptReadouts game={game} />
    </footer>
  );
}
