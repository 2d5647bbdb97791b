import * as v from "valibot";
import { counted } from "../../digits.ts";
import { betterOf } from "../../puzzle/scoring.ts";
import { type BoardRecord, isNewer, KINDS, nameOf, newId, readRecord } from "./records.ts";
import type { Item, Shelf } from "./shelf.ts";

const FORMAT = "lifeloom-backup";
/** Version 1 differs only in having no `packs` or `puzzles`. */
const VERSION = 2;

const BACKUP = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  items: v.array(
    v.object({
      kind: v.picklist(KINDS),
      record: v.optional(v.unknown()),
      history: v.optional(v.unknown()),
    }),
  ),
});

/** The records go in just as they are, so one that cannot be read now is not lost. */
export function backupOf(items: readonly Item[]): Blob {
  // A line at a time, since all together they may be longer than a string can be.
  const lines = items.map(
    ({ kind, record, history }, index) =>
      `${index === 0 ? "" : ","}\n${JSON.stringify({ kind, record, history })}`,
  );
  return new Blob([`{"format":"${FORMAT}","version":${VERSION},"items":[`, ...lines, "\n]}\n"], {
    type: "application/json",
  });
}

export async function everythingOn(shelf: Shelf): Promise<Item[]> {
  await shelf.refresh();
  const contents = shelf.contents.get();
  const readable = KINDS.flatMap((kind) => contents[kind].map(({ id }) => ({ kind, id })));
  return Promise.all(
    [...readable, ...contents.unreadable].map(({ kind, id }) => shelf.get(kind, id)),
  );
}

/** Throws an error for users if the text is no backup that this version can read. */
export function readBackup(text: string): Item[] {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw new Error("It is not a Lifeloom backup, or it has been cut short.");
  }
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) {
    throw new Error("It is not a Lifeloom backup.");
  }
  if (isNewer(data, VERSION)) throw new Error("It was made by a newer Lifeloom.");
  const { success, output, issues } = v.safeParse(BACKUP, data);
  if (!success) throw new Error(`Its "${v.getDotPath(issues[0])}" is missing or damaged.`);
  return output.items.map(({ kind, record = null, history }) => ({
    kind,
    id: v.is(v.object({ id: v.string() }), record) ? record.id : newId(),
    record,
    history,
  }));
}

/** What makes two records the same work, leaving out where and when it was last looked at. */
function essenceOf({ kind, record, history }: Item): string {
  const read = readRecord(kind, record).record;
  if (read && "revision" in read) return read.revision;
  return JSON.stringify([read ? { ...read, id: "", modified: 0 } : record, history]);
}

/** The items to add so that nothing in a backup is missing, and nothing present is replaced. */
export function itemsToRestore(backup: readonly Item[], present: readonly Item[]): Item[] {
  const isProgress = ({ kind, record }: Item): boolean =>
    kind === "puzzles" && readRecord(kind, record).record !== undefined;
  const others = backup.filter((item) => !isProgress(item));
  return [
    ...workToRestore(others, present),
    ...backup.filter(isProgress).flatMap((item) => progressToRestore(item, present)),
  ];
}

/** A level has one record, which takes the better solution and keeps the attempt that is here. */
function progressToRestore(item: Item, present: readonly Item[]): Item[] {
  const namesake = present.find(({ kind, id }) => kind === item.kind && id === item.id);
  if (!namesake) return [item];
  const [ours, theirs] = [namesake, item].map(({ record }) => readRecord("puzzles", record).record);
  if (!ours || !theirs) return [];
  const merged = {
    ...ours,
    attempt: ours.attempt.length > 0 ? ours.attempt : theirs.attempt,
    best: betterOf(ours.best, theirs.best),
    hints: Math.max(ours.hints, theirs.hints),
    par: ours.par ?? theirs.par,
  };
  return JSON.stringify(merged) === JSON.stringify(ours) ? [] : [{ ...item, record: merged }];
}

function workToRestore(backup: readonly Item[], present: readonly Item[]): Item[] {
  const known = new Set(present.map(essenceOf));
  const taken = new Set(present.map(({ id }) => id));
  return backup
    .filter((item) => !known.has(essenceOf(item)) || isDuplicateMissing(item, present, backup))
    .map((item) => {
      const isTaken = taken.has(item.id);
      taken.add(item.id);
      const id = isTaken ? newId() : item.id;
      const { record } = readRecord(item.kind, item.record);
      if (!record) return { ...item, id };
      const changes = "revision" in record ? restoredBoard(record, isTaken) : {};
      return { ...item, id, record: { ...record, ...changes, id } };
    });
}

/** A duplicated board has its original's revision, and is still a board of its own. */
function isDuplicateMissing(
  item: Item,
  present: readonly Item[],
  backup: readonly Item[],
): boolean {
  const isAlike = (other: Item): boolean => essenceOf(other) === essenceOf(item);
  const isAbsent = !present.some(({ id }) => id === item.id);
  return isAbsent && backup.filter(isAlike).length > present.filter(isAlike).length;
}

function restoredBoard(board: BoardRecord, isTaken: boolean): Partial<BoardRecord> {
  return { isDraft: false, name: isTaken ? `${nameOf(board)} (from backup)` : board.name };
}

/** Adds a backup to the shelf, and says what came of it. */
export async function restore(shelf: Shelf, text: string): Promise<string> {
  const backup = readBackup(text);
  const items = itemsToRestore(backup, await everythingOn(shelf));
  await shelf.put(...items);
  if (items.length === 0) return "Everything in that backup is here already.";
  const readable = items.filter(({ kind, record }) => readRecord(kind, record).record);
  const tallies = KINDS.flatMap((kind) => {
    const count = readable.filter((item) => item.kind === kind).length;
    return count === 0 ? [] : [counted(count, kind.slice(0, -1))];
  });
  const unread = items.length - readable.length;
  return [
    tallies.length > 0 ? `Restored ${tallies.join(", ")}.` : "",
    unread > 0
      ? `${counted(unread, "record")} could not be read, and can be seen under Boards.`
      : "",
  ].join(" ");
}
