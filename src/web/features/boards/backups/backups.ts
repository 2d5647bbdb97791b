import { decodeText } from "../../../../decode-text.ts";
import { countWithNoun } from "../../../../digits.ts";
import { quote } from "../../../../errors.ts";
import { MEGABYTE } from "../../../../limits.ts";
import { keyring } from "../../../storage/keyring.ts";
import type { LocalLibrary, StoredItem } from "../../../storage/local-library.ts";
import { parseRecord, RECORD_NOUNS, WORK_KINDS } from "../../../storage/records/records.ts";
import { saveFile } from "../../../ui/browser/local-files.ts";
import type { Workbench } from "../../../workbench/workbench.ts";
import { autosaveOf } from "../state.ts";
import {
  type Backup,
  itemsToBackUp,
  itemsToRestore,
  progressToRestore,
  readBackup,
  searchesToRestore,
  writeBackup,
} from "./backup-file.ts";

/** Browsers cannot hold a much longer string. */
const MAX_BACKUP_MEGABYTES = 500;
const MAX_ATTEMPTS = 4;

export async function backUp(workbench: Workbench): Promise<void> {
  const { localLibrary, notices } = workbench;
  const autosave = autosaveOf(workbench);
  await notices.attempt("Could not make a backup.", async () => {
    await autosave.flush();
    // Go on even if the database fails. Unsaved work is in memory, and a backup can rescue it.
    const failure = await localLibrary.refresh().catch((error: Error) => error);
    const file = await writeBackup({
      items: await itemsToBackUp(localLibrary),
      keyring: keyring.get(),
    });
    // The Swedish locale writes the local date as YYYY-MM-DD.
    saveFile(file, `lifeloom-backup-${new Date().toLocaleDateString("sv")}`, ".json");
    const { rooms, levels } = keyring.get();
    if (failure) {
      notices.say("error", `The backup has only what was made in this tab. ${failure.message}`);
    } else if (rooms.length + levels.length > 0) {
      notices.say(
        "hint",
        "The backup holds the keys to your rooms and published levels. Keep it private.",
      );
    }
  });
}

export async function restoreBackup(
  { localLibrary, notices }: Workbench,
  file: File,
): Promise<boolean> {
  return notices.attempt(`Could not restore ${quote(file.name)}.`, async () => {
    if (file.size > MAX_BACKUP_MEGABYTES * MEGABYTE)
      throw new Error(`It is over the limit of ${MAX_BACKUP_MEGABYTES} MB.`);
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    notices.say("hint", await restore(localLibrary, readBackup(text)));
  });
}

/**
 * Adds the items that are not here, and returns them with those that were. If a write to one of them
 * comes in meanwhile, from another tab or from a closed tab's journal, the comparison is made again.
 */
async function addMissing(
  localLibrary: LocalLibrary,
  backup: Backup,
): Promise<{ present: StoredItem[]; items: StoredItem[] }> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    await localLibrary.outbox.flush();
    await localLibrary.refresh();
    const present = await itemsToBackUp(localLibrary);
    const items = itemsToRestore(backup.items, present);
    if (await localLibrary.addAll(items)) return { present, items };
  }
  throw new Error(
    localLibrary.outbox.problem.get() ?? "Another tab is changing the same work. Try again.",
  );
}

/** Adds whatever is missing from a backup, and returns a summary for the user. */
async function restore(localLibrary: LocalLibrary, backup: Backup): Promise<string> {
  const { present, items } = await addMissing(localLibrary, backup);
  const progress = progressToRestore(backup.items, present);
  for (const { before, after } of progress) localLibrary.save("puzzles", after, { before });
  const searches = searchesToRestore(backup.items, present);
  for (const search of searches) localLibrary.save("searches", search);
  const keys = backup.keyring === undefined ? 0 : keyring.merge(backup.keyring);

  const readable = items.filter(({ kind, record }) => parseRecord(kind, record).record);
  const kinds = [
    ...readable.map(({ kind }) => kind),
    ...progress.map(() => "puzzles"),
    ...searches.map(() => "searches"),
  ];
  const tallies = WORK_KINDS.flatMap((kind) => {
    const count = kinds.filter((each) => each === kind).length;
    return count === 0 ? [] : countWithNoun(count, RECORD_NOUNS[kind]);
  }).concat(keys ? countWithNoun(keys, "key") : []);
  const unread = items.length - readable.length;
  const sentences = [
    tallies.length > 0 && `Restored ${tallies.join(", ")}.`,
    unread > 0 &&
      `${countWithNoun(unread, "record")} could not be read, and can be seen under Boards.`,
    keys === undefined && "Its keys to rooms and levels are damaged.",
  ];
  return sentences.filter(Boolean).join(" ") || "Everything in that backup is here already.";
}
