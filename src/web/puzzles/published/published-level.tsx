import { ChartColumn, Trash2 } from "lucide-react";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { libraryOf } from "../../../puzzle/library.ts";
import type { Solution } from "../../../puzzle/solver/findings.ts";
import { IconButton } from "../../controls/action-button.tsx";
import { Modal } from "../../controls/modal.tsx";
import { useAnswer } from "../../controls/use-answer.ts";
import { keyring } from "../../online/keyring.ts";
import { useRequest } from "../../online/use-request.tsx";
import { useStore } from "../../store.ts";
import { PuzzleBar } from "../parts/puzzle-bar.tsx";
import { PlayScreen } from "../play/play-screen.tsx";
import { usePuzzleBench } from "../puzzle-bench.ts";
import { PUBLISHED_ADDRESS, publishedAddressOf } from "./address.ts";
import { RankingDialog } from "./ranking-dialog.tsx";
import { fetchLevel, type Published, unpublish } from "./requests.ts";

function RemoveDialog(props: { id: string; authorKey: string; onClose(): void }): ReactElement {
  const { notices } = usePuzzleBench().workbench;
  const { isBusy, fault, start } = useRequest<void>("Could not remove it.");

  async function remove(): Promise<void> {
    await unpublish(props.id, props.authorKey);
    location.replace(PUBLISHED_ADDRESS);
    notices.say("done", "Removed the level.");
  }

  return (
    <Modal title="Remove this level?" onClose={props.onClose}>
      <div className="dialog-body">
        <section className="stack">
          <p>
            It leaves this server, with everyone’s solutions. Your own copy stays in your levels.
          </p>
          <div className="button-row">
            <Button className="button outlined" onPress={props.onClose}>
              Keep it
            </Button>
            <Button className="button outlined danger" onPress={() => start(remove)}>
              {isBusy ? "Removing…" : "Remove it"}
            </Button>
          </div>
          {fault}
        </section>
      </div>
    </Modal>
  );
}

function Playing({ published, linkKey }: { published: Published; linkKey?: string }): ReactElement {
  const { id, author, pack } = published;
  const [level] = pack.levels;
  const { progress } = usePuzzleBench();
  useStore(progress);
  const heldKey = useStore(keyring).levels.find((held) => held.id === id)?.key;
  const [givenKey] = useState(linkKey);
  const [isRemoving, setRemoving] = useState(linkKey !== undefined);
  const [ranked, setRanked] = useState<Solution>();
  const [scorecard] = useState(() => {
    let lastSent = "";
    function onWon(solution: Solution): void {
      // Scrubbing to the end wins again, and that is no news.
      if (`${solution.toggle}.` !== lastSent) setRanked(solution);
      lastSent = `${solution.toggle}.`;
    }
    return { ...progress.scorecardFor(level), onWon };
  });
  useEffect(() => {
    // The key should not stay where it may be copied or seen.
    if (linkKey) location.replace(publishedAddressOf(id));
  }, [id, linkKey]);
  const [authorKey, best, library] = [
    givenKey ?? heldKey,
    progress.of(level)?.best,
    level.library ?? -1,
  ];
  return (
    <PlayScreen
      level={level}
      scorecard={scorecard}
      pack={pack}
      place={author ? `Published by ${author}` : "Published"}
      learning={{ items: libraryOf(pack), learned: library, before: library }}
      onward={{ label: "More levels", go: () => location.assign(PUBLISHED_ADDRESS) }}
    >
      {best && (
        <IconButton
          label="Compare"
          icon={ChartColumn}
          showsLabel
          placement="bottom"
          onPress={() => setRanked(best)}
        />
      )}
      {authorKey && (
        <IconButton
          label="Remove"
          icon={Trash2}
          showsLabel
          placement="bottom"
          onPress={() => setRemoving(true)}
        />
      )}
      {ranked && <RankingDialog id={id} solution={ranked} onClose={() => setRanked(undefined)} />}
      {isRemoving && authorKey && (
        <RemoveDialog id={id} authorKey={authorKey} onClose={() => setRemoving(false)} />
      )}
    </PlayScreen>
  );
}

/** Give it the id as its key. */
export function PublishedLevel({ id, linkKey }: { id: string; linkKey?: string }): ReactElement {
  const { answer, error } = useAnswer(useCallback(() => fetchLevel(id), [id]));
  const [lastKey, setLastKey] = useState(linkKey);
  if (linkKey && linkKey !== lastKey) setLastKey(linkKey);
  if (answer) return <Playing key={lastKey} published={answer} linkKey={linkKey} />;
  return (
    <>
      <PuzzleBar title="Published level" standIns={{}} />
      <main className="stage doorstep">
        <p role="status">{error ? `Could not open the level. ${error}` : "Fetching the level…"}</p>
        {error && (
          <a className="button outlined" href={PUBLISHED_ADDRESS}>
            See what is published
          </a>
        )}
      </main>
    </>
  );
}
