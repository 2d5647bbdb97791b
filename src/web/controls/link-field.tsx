import { Link } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { Button } from "react-aria-components";
import { writeClipboard } from "../actions/clipboard.ts";
import { useOutcome } from "./use-outcome.tsx";

interface LinkFieldProps {
  readonly label: string;
  readonly link: string;
  readonly isPrimary?: boolean;
}

/** A link, and a button that copies it. It belongs in a `.stack`. */
export function LinkField({ label, link, isPrimary = true }: LinkFieldProps): ReactElement {
  const [outcome, report] = useOutcome();
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    // A page on plain HTTP, as on a classroom's network, has only the old way to copy.
    if (!isSecureContext) field.current?.select();
    if (isSecureContext || !document.execCommand("copy"))
      await writeClipboard(Promise.resolve(link));
  }

  return (
    <>
      <div className="field-row">
        <input
          ref={field}
          className="field code"
          aria-label={label}
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button
          className={`button ${isPrimary ? "primary" : "outlined"}`}
          aria-label={`Copy ${label.toLowerCase()}`}
          isDisabled={!link}
          onPress={() => report(copy(), "Copied the link.", "Could not copy the link.")}
        >
          <Link />
          {label === "Link" ? "Copy link" : "Copy"}
        </Button>
      </div>
      {outcome}
    </>
  );
}
