import { Link } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "react-aria-components";
import { writeClipboard } from "../actions/clipboard.ts";
import { useAnswer } from "../controls/use-answer.ts";
import { useOutcome } from "../controls/use-outcome.tsx";

/** Pass `makeLink` memoised. */
export function LinkSection(props: { about: string; makeLink(): Promise<string> }): ReactElement {
  const { answer: link = "", error } = useAnswer(props.makeLink);
  const [outcome, report] = useOutcome();
  return (
    <section className="stack">
      <h3>Link</h3>
      <p className={error ? "field-error" : "quiet"}>
        {error ?? `${props.about} Nothing is uploaded.`}
      </p>
      {!error && (
        <div className="field-row">
          <input
            className="field code"
            aria-label="Link"
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <Button
            className="button primary"
            isDisabled={!link}
            onPress={() =>
              report(
                writeClipboard(Promise.resolve(link)),
                "Copied the link.",
                "Could not copy the link.",
              )
            }
          >
            <Link />
            Copy link
          </Button>
        </div>
      )}
      {outcome}
    </section>
  );
}
