import { quote } from "../../errors.ts";
import { type BoardRecord, type Kind, nameOf } from "../storage/records.ts";
import type { Workbench } from "../workbench.ts";
import { openBlank, openStored } from "./opening.ts";

/** Deletes at once, and offers to bring it back. */
export function discard(
  { shelf, notices }: Workbench,
  { kind, id, name }: { kind: Kind; id: IDBValidKey; name: string },
  afterUndo?: () => Promise<unknown>,
): Promise<boolean> {
  return notices.attempt(`Could not delete ${quote(name)}.`, async () => {
    const item = await shelf.remove(kind, id);
    const run = (): Promise<boolean> =>
      notices.attempt(`Could not bring back ${quote(name)}.`, async () => {
        await shelf.put(item);
        await afterUndo?.();
      });
    notices.say("done", `Deleted ${quote(name)}.`, { label: "Undo delete", run });
  });
}

export async function discardBoard(workbench: Workbench, board: BoardRecord): Promise<void> {
  const { autosave } = workbench;
  const isOpen = autosave.current.get().id === board.id;
  if (isOpen) {
    // A draft would be dropped on leaving it, with nothing to bring back.
    await autosave.rename(board.name);
    await openBlank(workbench);
    await autosave.flush();
  }
  const reopen = isOpen ? (): Promise<boolean> => openStored(workbench, board) : undefined;
  await discard(workbench, { kind: "boards", id: board.id, name: nameOf(board) }, reopen);
}
