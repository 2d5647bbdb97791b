import { Globe } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { Button } from "react-aria-components";
import { LONGEST_PERSON_NAME } from "../../../protocol/limits.ts";
import { fingerprintOf } from "../../../puzzle/fingerprint.ts";
import type { Pack } from "../../../puzzle/level.ts";
import { linkTo } from "../../actions/making-links.ts";
import { CopyField } from "../../controls/copy-field.tsx";
import { Field } from "../../controls/fields.tsx";
import { useAnswer } from "../../controls/use-answer.ts";
import { keyring } from "../../online/keyring.ts";
import { findServer } from "../../online/server.ts";
import { useRequest } from "../../online/use-request.tsx";
import { useStore } from "../../store.ts";
import { titleOf } from "../parts/rich-text.tsx";
import { publishedAddressOf } from "./address.ts";
import { fetchLevel, publish } from "./requests.ts";

/** `pack` has one level. */
export function PublishSection({ pack }: { readonly pack: Pack }): ReactElement {
  const { name, levels } = useStore(keyring);
  const [level] = pack.levels;
  const held = levels.find(
    (each) => each.puzzle === fingerprintOf(level) && each.name === titleOf(level),
  );
  // The operator, or another browser, may have removed it since.
  const { error: loss } = useAnswer(useMemo(() => held && (() => fetchLevel(held.id)), [held]));
  const { error: absence } = useAnswer(findServer);
  const {
    answer = loss ? undefined : held,
    isBusy,
    fault,
    start,
  } = useRequest<{ id: string; key: string }>("Could not publish.");
  const unsolved = level.solution
    ? undefined
    : "It needs a solution first. Win it in a test, or ask the solver.";
  const obstacle = absence ?? unsolved;
  if (answer) {
    return (
      <section className="stack">
        <h3>Published</h3>
        <p className="quiet" role="status">
          It is on this server’s list. Send players this link.
        </p>
        <CopyField label="Player’s link" text={linkTo(publishedAddressOf(answer.id))} />
        <p className="quiet">
          Keep this one to yourself. It can remove the level, as this browser can.
        </p>
        <CopyField
          label="Author’s link"
          text={linkTo(publishedAddressOf(answer.id, answer.key))}
          isPrimary={false}
        />
      </section>
    );
  }
  return (
    <section className="stack">
      <h3>Publish</h3>
      <p className="quiet">
        {obstacle ??
          "Anyone on this server can find it and play it. Your solution sets par, and is not shown."}
      </p>
      {!obstacle && (
        <Field
          label="Your name"
          placeholder="Optional"
          value={name}
          onChange={(text) => keyring.rename(text.slice(0, LONGEST_PERSON_NAME))}
        >
          <Button className="button primary" onPress={() => start(() => publish(pack, name))}>
            <Globe />
            {isBusy ? "Publishing…" : "Publish"}
          </Button>
        </Field>
      )}
      {fault}
    </section>
  );
}
