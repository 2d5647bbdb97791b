import { Copy, Download, Trash2 } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { Button } from "react-aria-components";
import { quote } from "../../errors.ts";
import { discard, discardBoard } from "../actions/discarding.ts";
import { chooseFiles, saveFile } from "../actions/disk.ts";
import { openBlank, openStored } from "../actions/opening.ts";
import { backUp, restoreBackup } from "../actions/shelving.ts";
import { IconButton } from "../controls/action-button.tsx";
import { Thumbnail } from "../controls/thumbnail.tsx";
import { isDark } from "../device.ts";
import { formatCount } from "../numbers.ts";
import { themeOf } from "../state/appearance.ts";
import { backupOf } from "../storage/backup.ts";
import { type BoardRecord, nameOf } from "../storage/records.ts";
import type { Unreadable } from "../storage/shelf.ts";
import { unpackThumbnail } from "../storage/stored-thumbnail.ts";
import { useStore } from "../store.ts";
import { useWorkbench } from "../workbench.ts";
import { Row } from "./row.tsx";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function whenOf(time: number): string {
  return (DATE.format(time) === DATE.format() ? TIME : DATE).format(time);
}

function BoardRow({ board, isOpen }: { board: BoardRecord; isOpen: boolean }): ReactElement {
  const workbench = useWorkbench();
  const { shelf, autosave, notices } = workbench;
  const name = nameOf(board);
  const frames = useMemo(() => [unpackThumbnail(board.thumbnail)], [board.thumbnail]);
  const theme = themeOf(board.look, useStore(isDark));

  function open(): void {
    workbench.showBoard();
    if (!isOpen) void openStored(workbench, board);
  }

  function duplicate(): void {
    void notices.attempt(`Could not duplicate ${quote(name)}.`, async () => {
      await autosave.flush();
      await shelf.duplicateBoard(board);
    });
  }

  function rename(text: string): void {
    void notices.attempt(`Could not rename ${quote(name)}.`, () =>
      isOpen ? autosave.rename(text || null) : shelf.renameBoard(board.id, text || null),
    );
  }

  return (
    <Row
      title={name}
      subtitle={`${whenOf(board.modified)} · Gen ${formatCount(BigInt(board.generation), 7)} · ${board.rule}`}
      picture={<Thumbnail frames={frames} theme={theme} />}
      button={{ "aria-current": isOpen, onClick: open }}
      actions={<IconButton label={`Duplicate ${name}`} icon={Copy} onPress={duplicate} />}
      onRename={rename}
      onDelete={() => void discardBoard(workbench, board)}
    />
  );
}

function UnreadableItem({ kind, id, fault }: Unreadable): ReactElement {
  const workbench = useWorkbench();
  const name = `unreadable ${kind.slice(0, -1)}`;

  function download(): void {
    void workbench.notices.attempt("Could not download it.", async () =>
      saveFile(backupOf([await workbench.shelf.get(kind, id)]), name, ".json"),
    );
  }

  return (
    <li className="callout bar-row">
      <p className="bar-title">
        A saved {kind.slice(0, -1)} could not be read, and has been left as it is. {fault}
      </p>
      <IconButton label={`Download ${name}`} icon={Download} onPress={download} />
      <IconButton
        label={`Delete ${name}`}
        icon={Trash2}
        onPress={() => void discard(workbench, { kind, id, name })}
      />
    </li>
  );
}

export function BoardsPanel(): ReactElement {
  const workbench = useWorkbench();
  const { shelf, autosave } = workbench;
  const { boards, unreadable } = useStore(shelf.contents);
  const { id } = useStore(autosave.current);
  const problem = useStore(autosave.problem);
  return (
    <>
      <section className="stack">
        <div className="heading-row">
          <h2>Your boards</h2>
          <Button
            className="button offer"
            onPress={() => {
              workbench.showBoard();
              void openBlank(workbench);
            }}
          >
            New board
          </Button>
        </div>
        <p className={problem ? "field-error" : "quiet"}>
          {problem
            ? `Nothing is being saved. ${problem}`
            : "They are saved in this browser as you work."}
        </p>
        {unreadable.length > 0 && (
          <ul className="stack">
            {unreadable.map((item) => (
              <UnreadableItem key={`${item.kind} ${item.id}`} {...item} />
            ))}
          </ul>
        )}
        <ul className="rows boards">
          {boards.map((board) => (
            <BoardRow key={board.id} board={board} isOpen={board.id === id} />
          ))}
        </ul>
      </section>
      <section className="stack">
        <h2>Backup</h2>
        <p className="quiet">
          One file with every board and its history, and your patterns, colours, levels and puzzle
          progress. Restoring replaces nothing.
        </p>
        <div className="button-row">
          <Button className="button outlined" onPress={() => void backUp(workbench)}>
            Back up everything
          </Button>
          <Button
            className="button outlined"
            onPress={() => chooseFiles(([file]) => file && void restoreBackup(workbench, file))}
          >
            Restore
          </Button>
        </div>
      </section>
    </>
  );
}
