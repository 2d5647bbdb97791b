import type { ReactElement } from "react";
import { groupDigits } from "../../../digits.ts";
import { Readout } from "../../ui/display/readout.tsx";
import { useLiveText } from "../../ui/hooks/use-live-text.ts";
import { formatCount, formatRate } from "../../ui/number-format.ts";
import { useWorkbench } from "../../workbench/workbench.ts";
import type { Frame } from "../../worker/api/reports.ts";

type Describe = (frame: Frame | undefined) => { text: string; title?: string };

const WIDE_SCREEN = matchMedia("(min-width: 1200px)");

function count(field: "generation" | "population"): Describe {
  return (frame) => {
    const value = frame?.figures[field] ?? 0n;
    const text = formatCount(value, WIDE_SCREEN.matches ? 21 : 12);
    return { text, title: text.includes("e") ? groupDigits(value) : undefined };
  };
}

const GENERATION = count("generation");
const POPULATION = count("population");
const RATE: Describe = (frame) => ({
  text: frame?.figures.rate ? `${formatRate(frame.figures.rate)} gen/s` : "–",
});

export function Readouts({ hasRate = true }: { readonly hasRate?: boolean }): ReactElement {
  const { frame } = useWorkbench().simulation;
  const rate = useLiveText(frame, RATE);
  return (
    <dl className="readouts">
      <Readout label="Generation" ref={useLiveText(frame, GENERATION)} />
      <Readout label="Population" ref={useLiveText(frame, POPULATION)} />
      {hasRate && <Readout label="Actual rate" ref={rate} />}
    </dl>
  );
}
