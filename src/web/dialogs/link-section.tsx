import type { ReactElement, ReactNode } from "react";
import { CopyField } from "../controls/copy-field.tsx";
import { useAnswer } from "../controls/use-answer.ts";

interface LinkSectionProps {
  readonly about: string;
  /** Pass it memoised. */
  makeLink(): Promise<string>;
  readonly children?: ReactNode;
}

export function LinkSection({ about, makeLink, children }: LinkSectionProps): ReactElement {
  const { answer: link = "", error } = useAnswer(makeLink);
  return (
    <section className="stack">
      <h3>Link</h3>
      <p className={error ? "field-error" : "quiet"}>{error ?? `${about} Nothing is uploaded.`}</p>
      {!error && <CopyField label="Link" text={link} />}
      {children}
    </section>
  );
}
