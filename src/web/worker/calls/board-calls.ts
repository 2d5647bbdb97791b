import { formatChoices } from "../../../formats/registry.ts";
import { summariseScript } from "../../../formats/viewer-script/summary.ts";
import { patternFileBytes, writeCompactly, writePattern } from "../../../formats/write-pattern.ts";
import type { Bounds } from "../../../space/tree.ts";
import { writeWithHistory } from "../../../timeline/storage/history-file.ts";
import { boundsWithLabels } from "../../../universe/edit-labels.ts";
import { hasPastesAhead } from "../../../universe/timed-pastes/timed-pastes.ts";
import type { BoardCalls, BoardSource, SaveResult, WriteRequest } from "../api/calls.ts";
import { boxToShow } from "../box-to-show.ts";
import type { RoomSession } from "../room/room-session.ts";
import type { LocalSession } from "../session/local-session.ts";
import type { Session } from "../session/session.ts";
import type { Workspace } from "../workspace.ts";
import type { CallHandlers } from "./handler.ts";
import { createTimeline } from "./open-board.ts";

function write({ board, timeline }: Session, { format, name, hasHistory }: WriteRequest): string {
  if (hasHistory && timeline) {
    return writeWithHistory(timeline, format ?? "macrocell", name);
  }
  const pattern = board.toPattern();
  const named = { ...pattern, notes: { ...pattern.notes, name } };
  return format ? writePattern(named, format) : writeCompactly(named);
}

function save(
  { documents, schedule, board }: LocalSession,
  key: string,
  needsContent: boolean,
  canWait: boolean,
): SaveResult | "busy" | undefined {
  // Reading the board now would finish the store's maintenance in one go, and keep Pause waiting.
  if (canWait && board.space.isBusy) return "busy";
  const document = documents.find(key);
  if (!document) return undefined;
  const isRunning = schedule.isRunning && document === documents.current;
  return {
    ...document.saver.save(needsContent, isRunning),
    ...document.deletedParts.takeChanges(),
    heldKeys: documents.all.map((held) => held.key),
  };
}

/** The calls that open, measure, write and save whole boards. */
export function boardCalls(workspace: Workspace): CallHandlers<BoardCalls> {
  async function openLocally(
    session: LocalSession,
    key: string,
    source: BoardSource,
  ): Promise<Bounds | null> {
    const timeline = await createTimeline(workspace, source);
    session.pause();
    session.documents.open(key, timeline, source.kind === "stored" ? source.replaces : undefined);
    return boxToShow(session.board);
  }

  /** A file or a soup that the host opens replaces the room's board. Anything else leaves the room. */
  async function openInRoom(
    room: RoomSession,
    key: string,
    source: BoardSource,
  ): Promise<Bounds | null> {
    if (!room.canReplaceBoard || source.kind === "stored" || source.kind === "blank") {
      const box = await openLocally(room.local, key, source);
      await workspace.leaveRoom();
      return box;
    }
    const timeline = await createTimeline(workspace, source);
    try {
      room.replaceBoard(timeline.board);
      if (hasPastesAhead(timeline.board))
        workspace.warn("A room does not make a script's timed pastes.");
    } finally {
      timeline.dispose();
    }
    return boxToShow(room.board);
  }

  return {
    open: { kind: "command", selectionEffect: "drop", local: openLocally, room: openInRoom },
    boxToShow: { kind: "query", run: ({ board }) => boxToShow(board) },
    cellBounds: {
      kind: "query",
      run: ({ board }) => boundsWithLabels(board.bounds() ?? undefined, board.labels) ?? null,
    },
    summariseScript: {
      kind: "query",
      local: ({ board }) =>
        board.notes.script || board.labels.length > 0 ? summariseScript(board) : undefined,
      room: () => undefined,
    },
    hasPastesAhead: { kind: "query", run: ({ board }) => hasPastesAhead(board) },
    formats: { kind: "query", runsDuringSeek: true, run: formatChoices },
    write: { kind: "query", run: write },
    pack: {
      kind: "query",
      run: (session, request) => patternFileBytes(write(session, request), true),
    },
    // The key names one of the user's own boards, which must still be saved during a visit to a room.
    save: { kind: "query", runsDuringSeek: true, local: save, room: "use local session" },
  };
}
