import { ArrowRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "react-aria-components";
import { countWithNoun } from "../../../../digits.ts";
import { arenasEqual } from "../../../../puzzle/arena.ts";
import { describeOutcome, type Outcome } from "../../../../puzzle/outcome.ts";
import { starsFor } from "../../../../puzzle/scoring.ts";
import { isTouchScreen } from "../../../ui/browser/media-queries.ts";
import { TextButton } from "../../../ui/controls/text-button.tsx";
import { useStore, useStoreSelector } from "../../../ui/store.ts";
import { ActionButton } from "../../../workbench/action-button.tsx";
import { drawingActions } from "../../drawing/index.ts";
import { ZoomButtons } from "../arena/arena-controls.tsx";
import { StampBar } from "../arena/stamp-bar.tsx";
import { Stars } from "../components/stars.tsx";
import { StopName } from "../components/stop-name.tsx";
import type { Game } from "./game.ts";
import { MIN_TOUCH_ZOOM, showsForecast } from "./play-input.ts";
import { useLevelProgress } from "./use-level-progress.ts";

/** The button that a win offers, such as Next. */
export interface NextStep {
  readonly label: string;
  go(): void;
}

function Win({ game, outcome }: { game: Game; outcome: Outcome }): ReactElement {
  const { target } = useLevelProgress(game);
  const isSolving = useStoreSelector(game.solverJob, ({ stage }) => stage === "working");
  const cells = game.field.cellsInPlay(game.setUp.get());
  let against = isSolving ? "Working out par…" : "";
  if (target !== undefined) {
    against =
      cells === target
        ? "That is par."
        : `Par is ${target}${cells < target ? ": you beat it!" : "."}`;
  }
  return (
    <>
      <Stars count={starsFor(cells, target)} />
      <span>
        <strong>Won with {countWithNoun(cells, "cell")}.</strong> {against}{" "}
        <span className="quiet">{describeOutcome(outcome, game.level)}</span>
      </span>
    </>
  );
}

function useAdvice(game: Game): ReactNode {
  const { field, level, playback, viewport } = game;
  const stage = useStore(playback.stage);
  const isFar = useStoreSelector(viewport.camera, ({ zoom }) => zoom < MIN_TOUCH_ZOOM);
  useStore(game.puzzles.showsForecast);
  const verb = isTouchScreen() ? "Tap" : "Click";
  if (stage !== "setting up")
    return (
      <>
        <StopName /> brings your set-up back.
      </>
    );
  if (level.playables.every(({ width, height }) => width * height === 0)) return "Press Play.";
  if (field.isStampsOnly) {
    const { length } = game.placed;
    const hasMore = length < level.inventory.reduce((sum, { count }) => sum + count, 0);
    if (length === 0) return "Pick a stamp to place.";
    return hasMore
      ? "Pick another stamp, or press Play."
      : `Press Play. ${verb} a stamp to move it.`;
  }
  if (showsForecast(game) && !arenasEqual(game.setUp.get(), field.start)) {
    return "Next, each dot is born and each × dies. Press Play.";
  }
  return isFar && isTouchScreen()
    ? "Tap a dashed zone to zoom in and draw."
    : `${verb} or drag in a dashed zone, then press Play.`;
}

/** The line under the arena. It shows the held stamp, the outcome, or advice on what to do. */
export function StatusStrip({ game, nextStep }: { game: Game; nextStep: NextStep }): ReactElement {
  const { setUp, placement, playback } = game;
  useStore(setUp);
  const [held, shownOutcome, feedback] = [
    useStore(placement),
    useStore(playback.shownOutcome),
    useStore(game.feedback),
  ];
  const advice = useAdvice(game);
  if (held) return <StampBar placement={placement} held={held} />;
  const isWon = shownOutcome?.kind === "won";
  let words: ReactNode = (
    <span className={feedback ? "warning" : "quiet"}>{feedback ?? advice}</span>
  );
  if (shownOutcome) {
    words = isWon ? (
      <Win game={game} outcome={shownOutcome} />
    ) : (
      describeOutcome(shownOutcome, game.level)
    );
  }
  return (
    <div className="strip" data-verdict={shownOutcome && (isWon ? "won" : "lost")}>
      <p className="strip-text" role="status">
        {words}
      </p>
      {isWon && (
        <Button className="button primary" onPress={nextStep.go}>
          {nextStep.label}
          <ArrowRight className="roomy-only" />
        </Button>
      )}
      {shownOutcome && !isWon && <TextButton label="Try again" onPress={() => playback.stop()} />}
      {!shownOutcome && (
        <div className="button-group">
          <ActionButton action={drawingActions.undo} isDisabled={!setUp.canUndo} />
          <ActionButton action={drawingActions.redo} isDisabled={!setUp.canRedo} />
          <ZoomButtons />
        </div>
      )}
    </div>
  );
}
