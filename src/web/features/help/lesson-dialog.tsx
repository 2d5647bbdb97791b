import { Check, RotateCcw } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useRef, useState } from "react";
import { Button } from "react-aria-components";
import { Modal } from "../../ui/containers/modal.tsx";
import { IconButton } from "../../ui/controls/icon-button.tsx";
import { TextButton } from "../../ui/controls/text-button.tsx";
import type { DialogProps } from "../../workbench/dialog.ts";
import { useWorkbench } from "../../workbench/workbench.ts";
import {
  GRID_SIDE,
  LESSON_PAGES,
  type LessonCells,
  type LessonPage,
  neighboursOf,
  startOf,
} from "./lesson-pages.ts";

const MOVES: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -GRID_SIDE,
  ArrowDown: GRID_SIDE,
};

function Exercise({ page }: { readonly page: LessonPage }): ReactElement {
  const { simulation, notices } = useWorkbench();
  const { cells: start, marked } = startOf(page);
  const [generations, setGenerations] = useState<readonly LessonCells[]>([start]);
  const [isMet, setMet] = useState(false);
  const [focused, setFocused] = useState(0);
  const grid = useRef<HTMLFieldSetElement>(null);
  const cells = generations[generations.length - 1];

  // Once the cells have died or stopped changing, more generations cannot complete the task.
  const isStuck =
    generations.length > 1 && (!cells.includes(true) || `${cells}` === `${generations.at(-2)}`);
  const advice = isStuck ? `Not yet. Press ↺ to start again. ${page.task}` : page.task;

  function next(): void {
    void notices.attempt("Could not go on.", async () => {
      const all = [...generations, await simulation.ask("nextCells", cells, GRID_SIDE)];
      setGenerations(all);
      if (page.isMet(all, marked)) setMet(true);
    });
  }

  function moveFocus({ key }: KeyboardEvent): void {
    if (key in MOVES) grid.current?.querySelectorAll("button")[focused + MOVES[key]]?.focus();
  }

  return (
    <>
      <div className="lesson-words">
        <h3>{page.title}</h3>
        <p>{page.rule}</p>
      </div>
      <fieldset ref={grid} className="lesson-grid" aria-label="Cells" onKeyDown={moveFocus}>
        {[...cells.keys()].map((at) => {
          const neighbours = neighboursOf(cells, at);
          return (
            <button
              key={at}
              type="button"
              aria-label={`Row ${Math.floor(at / GRID_SIDE) + 1}, column ${(at % GRID_SIDE) + 1}, ${at === marked ? "ringed, " : ""}neighbours: ${neighbours}`}
              aria-pressed={cells[at]}
              data-marked={at === marked}
              tabIndex={at === focused ? 0 : -1}
              onFocus={() => setFocused(at)}
              onClick={() =>
                setGenerations([cells.map((isAlive, other) => isAlive !== (other === at))])
              }
            >
              {neighbours > 0 || cells[at] ? neighbours : ""}
            </button>
          );
        })}
      </fieldset>
      <p className="lesson-task" role="status" data-met={isMet}>
        {isMet && <Check />}
        {isMet ? page.praise : advice}
      </p>
      <div className="field-row">
        <Button className="button outlined grow" onPress={next}>
          Next generation
        </Button>
        <IconButton
          className="outlined"
          label="Start again"
          icon={RotateCcw}
          onPress={() => {
            setGenerations([start]);
            setMet(false);
          }}
        />
      </div>
    </>
  );
}

export function LessonDialog({ onClose }: DialogProps): ReactElement {
  const [index, setIndex] = useState(0);
  const isLast = index === LESSON_PAGES.length - 1;
  return (
    <Modal title="How Life works" onClose={onClose}>
      <div className="dialog-body lesson">
        <Exercise key={index} page={LESSON_PAGES[index]} />
        <div className="heading-row">
          <Button className="button" isDisabled={index === 0} onPress={() => setIndex(index - 1)}>
            Previous
          </Button>
          <span className="quiet">
            {index + 1} of {LESSON_PAGES.length}
          </span>
          <TextButton
            label={isLast ? "Done" : "Continue"}
            variant="primary"
            onPress={() => (isLast ? onClose() : setIndex(index + 1))}
          />
        </div>
      </div>
    </Modal>
  );
}
