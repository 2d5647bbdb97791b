import { Store } from "../store.ts";
import { Database } from "./database.ts";
import {
  type BoardRecord,
  freshRecord,
  type Kind,
  nameOf,
  readRecord,
  type Stored,
} from "./records.ts";

/** A record that this version cannot read. It stays as it is until the user deletes it. */
export interface Unreadable {
  readonly kind: Kind;
  readonly id: IDBValidKey;
  readonly fault: string;
}

/** Each list has the newest first. */
export type Contents = { readonly [Which in Kind]: readonly Stored<Which>[] } & {
  readonly unreadable: readonly Unreadable[];
};

/** A record exactly as it is stored, with its history's text if it is a board. */
export interface Item {
  readonly kind: Kind;
  readonly id: IDBValidKey;
  readonly record: unknown;
  readonly history?: unknown;
}

/** The boards, patterns, colour schemes, levels and progress that are kept in this browser. */
export class Shelf {
  readonly database = new Database();
  readonly contents = new Store<Contents>({
    boards: [],
    patterns: [],
    schemes: [],
    packs: [],
    puzzles: [],
    unreadable: [],
  });

  private readonly otherTabs = new BroadcastChannel("lifeloom-shelf");

  constructor() {
    // A failure here is reported by this tab's own next save.
    const catchUp = (): void => {
      if (!document.hidden) this.refresh().catch(() => undefined);
    };
    this.otherTabs.addEventListener("message", catchUp);
    document.addEventListener("visibilitychange", catchUp);
  }

  async refresh(): Promise<void> {
    const unreadable: Unreadable[] = [];
    const lists = await this.database.read(async (transaction) => {
      async function list<Which extends Kind>(kind: Which): Promise<Stored<Which>[]> {
        const store = transaction.objectStore(kind);
        const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
        const records = values.flatMap((value, index) => {
          const { record, fault } = readRecord(kind, value);
          if (fault !== undefined) unreadable.push({ kind, id: ids[index], fault });
          return record ? [record] : [];
        });
        return records.sort((first, second) => second.modified - first.modified);
      }
      return {
        boards: await list("boards"),
        patterns: await list("patterns"),
        schemes: await list("schemes"),
        packs: await list("packs"),
        puzzles: await list("puzzles"),
      };
    });
    this.contents.set({ ...lists, unreadable });
  }

  async get(kind: Kind, id: IDBValidKey): Promise<Item> {
    const [record, history] = await this.database.read(async (transaction) => [
      await transaction.objectStore(kind).get(id),
      kind === "boards" ? await transaction.objectStore("histories").get(id) : undefined,
    ]);
    return { kind, id, record, history: history instanceof Blob ? await history.text() : history };
  }

  async put(...items: readonly Item[]): Promise<void> {
    await this.database.write(async (transaction) => {
      for (const { kind, id, record, history } of items) {
        await transaction.objectStore(kind).put(record, id);
        if (history !== undefined) await transaction.objectStore("histories").put(history, id);
      }
    });
    await this.afterChange();
  }

  /** Deletes a record, and gives what `put` needs to bring it back. */
  async remove(kind: Kind, id: IDBValidKey): Promise<Item> {
    const item = await this.get(kind, id);
    await this.database.write(async (transaction) => {
      await transaction.objectStore(kind).delete(id);
      if (kind === "boards") await transaction.objectStore("histories").delete(id);
    });
    await this.afterChange();
    return item;
  }

  /**
   * Rewrites a board in the light of what is stored, with no other tab coming in between. `change`
   * gives the new record, null to delete it, or undefined to leave it. Returns whether it wrote.
   */
  async updateBoard(
    id: string,
    change: (stored: BoardRecord | "missing" | "unreadable") => BoardRecord | null | undefined,
    history?: string | Blob,
  ): Promise<boolean> {
    const record = await this.database.write(async (transaction) => {
      const boards = transaction.objectStore("boards");
      const histories = transaction.objectStore("histories");
      const stored = await boards.get(id);
      const changed = change(
        stored === undefined ? "missing" : (readRecord("boards", stored).record ?? "unreadable"),
      );
      if (changed === null) await Promise.all([boards.delete(id), histories.delete(id)]);
      if (changed) await boards.put(changed, id);
      if (changed && history !== undefined) await histories.put(history, id);
      return changed;
    });
    if (record === undefined) return false;
    // Autosave comes this way twice a second, which is too often to read everything again.
    const contents = this.contents.get();
    const boards = contents.boards.filter((board) => board.id !== id).concat(record ?? []);
    boards.sort((first, second) => second.modified - first.modified);
    this.contents.set({ ...contents, boards });
    if (history !== undefined || !record?.isRunning) this.otherTabs.postMessage("changed");
    return true;
  }

  async renameBoard(id: string, name: string | null): Promise<void> {
    await this.updateBoard(id, (stored) =>
      typeof stored === "string" ? undefined : { ...stored, name, isDraft: false },
    );
  }

  async duplicateBoard(board: BoardRecord): Promise<void> {
    const { record, history } = await this.get("boards", board.id);
    const latest = readRecord("boards", record).record ?? board;
    const copy = { ...latest, ...freshRecord(), name: `${nameOf(board)} (copy)`, isDraft: false };
    await this.put({ kind: "boards", id: copy.id, record: copy, history });
  }

  private afterChange(): Promise<void> {
    this.otherTabs.postMessage("changed");
    return this.refresh();
  }
}
