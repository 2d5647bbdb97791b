import { type ReactElement, useCallback, useState } from "react";
import { Button } from "react-aria-components";
import { counted, groupDigits } from "../../../digits.ts";
import type { Tally } from "../../../protocol/api.ts";
import type { Solution } from "../../../puzzle/solver/findings.ts";
import { Modal } from "../../controls/modal.tsx";
import { useAnswer } from "../../controls/use-answer.ts";
import { submit } from "./requests.ts";
import { barsOf, describeStanding } from "./standing.ts";

function Histogram({
  tally,
  own,
  unit,
}: {
  tally: Tally;
  own: number;
  unit: string;
}): ReactElement {
  const bars = barsOf(tally, own);
  const tallest = Math.max(...bars.map(({ solutions }) => solutions));
  return (
    <section className="stack" aria-label={`By ${unit}s`}>
      <div>
        <h3>{counted(own, unit)}</h3>
        <p className="quiet">{describeStanding(tally, own)}</p>
      </div>
      <div className="histogram" aria-hidden="true">
        {bars.map(({ from, to, solutions }) => (
          <div
            key={from}
            title={`${from === to ? from : `${from} to ${to}`}: ${counted(solutions, "solution")}`}
            data-own={own >= from && own <= to}
            style={{ height: `${(100 * solutions) / tallest}%` }}
          />
        ))}
      </div>
      <p className="heading-row quiet" aria-hidden="true">
        <span>{groupDigits(BigInt(bars[0].from))}</span>
        <span>{counted(bars[bars.length - 1].to, unit)}</span>
      </p>
    </section>
  );
}

interface RankingDialogProps {
  readonly id: string;
  readonly solution: Solution;
  onClose(): void;
}

/** Sends a solution to be replayed, and shows where it falls. Sending one twice does no harm. */
export function RankingDialog({ id, solution, onClose }: RankingDialogProps): ReactElement {
  const [attempt, setAttempt] = useState({ solution });
  const { answer, error } = useAnswer(
    useCallback(() => submit(id, attempt.solution.toggle), [id, attempt]),
  );
  return (
    <Modal title="How your solution compares" onClose={onClose}>
      <div className="dialog-body">
        {answer && <Histogram tally={answer.byCells} own={answer.cells} unit="cell" />}
        {answer && (
          <Histogram tally={answer.byGenerations} own={answer.generation} unit="generation" />
        )}
        <p role="status" className={error ? "field-error" : "quiet"}>
          {error && `Could not send your solution, which is saved here. ${error}`}
          {!error &&
            (answer
              ? "Less is better. Equal solutions count once."
              : "The server is replaying it…")}
        </p>
        {error && (
          <Button className="button outlined" onPress={() => setAttempt({ solution })}>
            Try again
          </Button>
        )}
      </div>
    </Modal>
  );
}
