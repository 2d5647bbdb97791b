import { ChevronLeft, ChevronRight, X } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "react-aria-components";
import { ACTIONS } from "../actions/actions.ts";
import { setRuleOnSameGrid } from "../actions/editing.ts";
import { ActionButton } from "../controls/action-button.tsx";
import { isTouchScreen } from "../device.ts";
import { useStore } from "../store.ts";
import { useWorkbench } from "../workbench.ts";
import { TurnButtons } from "./turn-buttons.tsx";

export function GhostBar(): ReactElement | null {
  const workbench = useWorkbench();
  const { ghost } = workbench;
  const clip = useStore(ghost.clip);
  if (!clip) return null;
  const { phase, otherRule } = clip;
  const name = ghost.picking?.name ?? clip.name ?? "Pasted pattern";

  return (
    <section className="context-bar ghost-bar island" aria-label="Placing">
      <div className="bar-row">
        <p className="bar-title">
          <strong>{name}</strong>
          <span className="quiet">
            {isTouchScreen() ? "Tap to place. Drag to aim." : "Click the board to place it."}
          </span>
        </p>
        <Button className="button offer" onPress={() => ghost.picking?.open()}>
          Open as a board
        </Button>
        <ActionButton action={ACTIONS.putDown} label="Stop placing" icon={X} />
      </div>
      {otherRule && (
        <div className="bar-row">
          <p className="bar-title quiet">
            Made for {otherRule.title}.{" "}
            {otherRule.losesOnlyHistory
              ? "Its trails, marks and walls will be left out."
              : "It may not work under this rule."}
          </p>
          <Button
            className="button offer"
            onPress={() => setRuleOnSameGrid(workbench, otherRule.name)}
          >
            Switch rule
          </Button>
        </div>
      )}
      <div className="bar-row">
        <TurnButtons />
        <div className="button-group">
          <ActionButton action={ACTIONS.previousPhase} icon={ChevronLeft} />
          <output className="phase">Phase {phase}</output>
          <ActionButton action={ACTIONS.nextPhase} icon={ChevronRight} />
        </div>
        <Button className="button primary" onPress={() => ghost.place()}>
          Place
        </Button>
      </div>
    </section>
  );
}
