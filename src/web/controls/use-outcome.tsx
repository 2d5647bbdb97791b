import { type ReactElement, useState } from "react";

/** A line that says how the last thing tried went, and a way to try something. */
export function useOutcome(): [
  ReactElement,
  (work: Promise<unknown>, success: string, failure: string) => void,
] {
  const [outcome, setOutcome] = useState({ text: "", isError: false });
  const line = (
    <p role="status" className={outcome.isError ? "field-error" : "quiet"}>
      {outcome.text}
    </p>
  );
  return [
    line,
    (work, success, failure) =>
      work.then(
        () => setOutcome({ text: success, isError: false }),
        ({ message }: Error) => setOutcome({ text: `${failure} ${message}`, isError: true }),
      ),
  ];
}
