import { type ReactElement, useState } from "react";

interface Request<Answer> {
  readonly answer?: Answer;
  readonly isBusy: boolean;
  /** The line that says why it failed. */
  readonly fault: ReactElement;
  start(work: () => Promise<Answer>): void;
}

/** Something that a button asks of the server. `failure` begins the message if it fails. */
export function useRequest<Answer>(failure: string): Request<Answer> {
  const [state, setState] = useState<{ answer?: Answer; error?: string; isBusy?: boolean }>({});
  return {
    answer: state.answer,
    isBusy: state.isBusy ?? false,
    fault: (
      <p role="status" className="field-error">
        {state.error}
      </p>
    ),
    start(work): void {
      if (state.isBusy) return;
      setState({ isBusy: true });
      work().then(
        (answer) => setState({ answer }),
        ({ message }: Error) => setState({ error: `${failure} ${message}` }),
      );
    },
  };
}
