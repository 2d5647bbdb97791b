import { Globe, RefreshCw } from "lucide-react";
import { type ReactElement, useCallback, useState } from "react";
import { countWithNoun } from "../../../../digits.ts";
import { MAX_PERSON_NAME_LENGTH } from "../../../../protocol/limits.ts";
import { levelFingerprint } from "../../../../puzzle/fingerprint.ts";
import type { Pack } from "../../../../puzzle/level.ts";
import { checkServer } from "../../../api/client.ts";
import { LinkField } from "../../../api/link-address.tsx";
import { useFetch, useRequest } from "../../../api/use-request.tsx";
import { type KeyringEntry, keyring } from "../../../storage/keyring.ts";
import { InputField } from "../../../ui/controls/fields.tsx";
import { TextButton } from "../../../ui/controls/text-button.tsx";
import { useAsyncAnswer } from "../../../ui/hooks/use-async-answer.ts";
import { useStore } from "../../../ui/store.ts";
import { plainTitleOf } from "../components/rich-text.tsx";
import { publishedLevelAddress } from "./address.ts";
import { isCurrent } from "./is-current.ts";
import { type FetchedLevel, fetchLevelOrNull, publishLevel, updateLevel } from "./requests.ts";

function AuthorField(props: {
  value: string;
  onChange(name: string): void;
  children: ReactElement | false;
}): ReactElement {
  return (
    <InputField
      label="Your name"
      placeholder="Optional"
      value={props.value}
      onChange={(text) => props.onChange(text.slice(0, MAX_PERSON_NAME_LENGTH))}
    >
      {props.children}
    </InputField>
  );
}

function PublishForm({ pack }: { readonly pack: Pack }): ReactElement {
  const { name, levels } = useStore(keyring);
  const [level] = pack.levels;
  const { error: serverError } = useAsyncAnswer(checkServer);
  const { isBusy, status, start } = useRequest<void>("Could not publish.");
  const earlier = levels.find(
    (entry) => entry.name === plainTitleOf(level) && entry.puzzle !== levelFingerprint(level),
  );
  const unsolved = level.solution
    ? undefined
    : "It needs a solution first. Win it in a test, or ask the solver.";
  const obstacle = serverError ?? unsolved;
  return (
    <section className="stack">
      <h3>Publish</h3>
      <p className="quiet">
        {obstacle ??
          "Anyone on this server can find it and play it. Your solution sets par, and is not shown, but the last hint looks for one with the solver."}
      </p>
      {earlier && !serverError && (
        <p className="callout">
          You have published <a href={publishedLevelAddress(earlier.id)}>a level with this title</a>{" "}
          and other cells, zones or limits. Its solutions would not hold for this one, so this is
          published as a new level.
        </p>
      )}
      {!obstacle && (
        <AuthorField value={name} onChange={(text) => keyring.rename(text)}>
          <TextButton
            label={isBusy ? "Publishing…" : "Publish"}
            icon={Globe}
            variant="primary"
            onPress={() => start((signal) => publishLevel(pack, name, signal))}
          />
        </AuthorField>
      )}
      {status}
    </section>
  );
}

interface UpdateFormProps {
  readonly pack: Pack;
  readonly entry: KeyringEntry;
  readonly published: FetchedLevel;
}

function UpdateForm({ pack, entry, published: fetched }: UpdateFormProps): ReactElement {
  const updating = useRequest<FetchedLevel>("Could not update it.");
  const publishing = useRequest<void>("Could not publish.");
  const published = updating.answer ?? fetched;
  const [author, setAuthor] = useState(published.author);
  const [[level], [old]] = [pack.levels, published.pack.levels];
  const hasSameWords = isCurrent(published.pack, pack);
  const isUpToDate = hasSameWords && author.replace(/\s+/g, " ").trim() === published.author;
  const isRetitled = plainTitleOf(level) !== plainTitleOf(old);
  return (
    <section className="stack">
      <h3>{hasSameWords ? "Published" : "Published, without your changes"}</h3>
      <p className={hasSameWords ? "quiet" : "callout"} role="status">
        {hasSameWords
          ? "Players get it as it is here."
          : `Players still get ${isRetitled ? `“${plainTitleOf(old)}”` : "an earlier version"}. Updating keeps its link and its ${countWithNoun(published.solutions, "solution")}.`}
      </p>
      <AuthorField value={author} onChange={setAuthor}>
        {!isUpToDate && (
          <TextButton
            label={updating.isBusy ? "Updating…" : "Update"}
            icon={RefreshCw}
            variant="primary"
            onPress={() => updating.start((signal) => updateLevel(entry, pack, author, signal))}
          />
        )}
      </AuthorField>
      {updating.status}
      {isRetitled && level.solution && (
        <TextButton
          label={publishing.isBusy ? "Publishing…" : "Publish as another level"}
          icon={Globe}
          onPress={() => publishing.start((signal) => publishLevel(pack, author, signal))}
        />
      )}
      {publishing.status}
      <p className="quiet">Send players this link.</p>
      <LinkField
        label="Player’s link"
        fragment={publishedLevelAddress(entry.id)}
        isPrimary={isUpToDate}
      />
      <p className="quiet">
        Keep this one to yourself. It can update or remove the level, as this browser can.
      </p>
      <LinkField
        label="Author’s link"
        fragment={publishedLevelAddress(entry.id, entry.key)}
        isPrimary={false}
      />
    </section>
  );
}

/**
 * Compares the level with the server's copy, which another browser may have changed. An update
 * replaces `entry`, and so fetches it again.
 */
function PublishedStatus({
  pack,
  entry,
}: {
  readonly pack: Pack;
  readonly entry: KeyringEntry;
}): ReactElement {
  const { answer: published, status } = useFetch(
    "Could not check what is published.",
    useCallback((signal) => fetchLevelOrNull(entry.id, signal), [entry]),
  );
  if (published === null) return <PublishForm pack={pack} />;
  if (published) return <UpdateForm pack={pack} entry={entry} published={published} />;
  return (
    <section className="stack">
      <h3>Publish</h3>
      {status}
    </section>
  );
}

/**
 * Publishes or updates the one level in `pack`. The level is matched to a published one by its
 * fingerprint, since its title may have changed.
 */
export function PublishSection({ pack }: { readonly pack: Pack }): ReactElement {
  const [level] = pack.levels;
  const same = useStore(keyring).levels.filter(({ puzzle }) => puzzle === levelFingerprint(level));
  const entry = same.find(({ name }) => name === plainTitleOf(level)) ?? same.at(0);
  return entry ? (
    <PublishedStatus key={entry.id} pack={pack} entry={entry} />
  ) : (
    <PublishForm pack={pack} />
  );
}
