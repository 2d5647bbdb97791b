import * as v from "valibot";
import { newId } from "../../platform/new-id.ts";
import { Store } from "../ui/store.ts";
import { commitWrites } from "./indexeddb/commit-writes.ts";
import { BrowserDatabase } from "./indexeddb/database.ts";
import { readAllRecords, readRecords } from "./indexeddb/read-records.ts";
import { Outbox } from "./outbox/outbox.ts";
import { type RecordKey, recordKey, splitRecordKey } from "./records/record-key.ts";
import { historyIdOf, RecordOverlay } from "./records/record-overlay.ts";
import {
  type DeletedEntry,
  type ParsedRecord,
  parseRecord,
  RECORD_KINDS,
  type RecordKind,
  type StoredRecord,
  type WorkKind,
} from "./records/records.ts";
import { DAY_MILLISECONDS, RETENTION_DAYS } from "./writes/delete-write.ts";
import { applyWrite, keysTouchedBy, type NumberedWrite, RECEIPT_SCHEMA } from "./writes/write.ts";

/** A record that this version cannot parse. It is left untouched until the user deletes it. */
export interface UnreadableRecord {
  readonly kind: WorkKind;
  readonly id: string;
  readonly fault: string;
}

/** The parsed records of each kind, with the most recently modified first. */
export type LibraryContents = { readonly [Which in RecordKind]: readonly StoredRecord<Which>[] } & {
  readonly unreadable: readonly UnreadableRecord[];
};

/** A record exactly as it is stored, unparsed, with its history if it has one. */
export interface StoredItem<Which extends RecordKind = WorkKind> {
  readonly kind: Which;
  readonly id: string;
  readonly record: unknown;
  readonly history?: unknown;
}

function emptyLists<Item>(): Record<RecordKind, Item[]> {
  const entries = RECORD_KINDS.map((kind) => [kind, []]);
  return Object.fromEntries(entries);
}

/**
 * The boards, patterns, scripts and other work that are saved in this browser.
 *
 * Each change is a `Write` (writes/) that is added to the `Outbox` (outbox/), which commits it to
 * IndexedDB (indexeddb/). `contents` is the stored records with the pending writes applied, so a
 * change appears there at once.
 */
export class LocalLibrary {
  readonly database = new BrowserDatabase();
  readonly outbox = new Outbox((writes) => this.commit(writes));
  readonly contents = new Store<LibraryContents>({ ...emptyLists<never>(), unreadable: [] });

  /** The database's records, as this tab last saw them. */
  private cached = new Map<RecordKey, unknown>();
  private readonly parseCache = new WeakMap<object, ParsedRecord<RecordKind>>();
  /** Each message lists the keys of the records that a tab has changed. */
  private readonly otherTabs = new BroadcastChannel("lifeloom-shelf");

  constructor() {
    // A failure to read is ignored here, because this tab's next write will report it.
    const sync = (keys?: readonly RecordKey[]): void => {
      if (!document.hidden) (keys ? this.reread(keys) : this.refresh()).catch(() => undefined);
    };
    this.otherTabs.addEventListener("message", ({ data }) => sync(data));
    document.addEventListener("visibilitychange", () => sync());
    // When another tab closes, it leaves its unfinished writes in local storage.
    addEventListener("storage", () => document.hidden || this.outbox.adoptJournals());
    this.outbox.pending.subscribe(() => this.publish());
  }

  /** Reads every record again, and takes over the writes that closed tabs left unfinished. */
  async refresh(): Promise<void> {
    this.outbox.adoptJournals();
    this.cached = await this.database.read(readAllRecords);
    this.publish();
    this.purgeExpired();
  }

  /** Reads one record with its history. The item's `record` is undefined if it does not exist. */
  async get<Which extends RecordKind>(kind: Which, id: string): Promise<StoredItem<Which>> {
    const unwritten = this.withPendingWrites().get(kind, id);
    // A record that is wholly in memory stays available even when the database is failing.
    if (unwritten && historyIdOf(unwritten) === undefined) return { kind, id, ...unwritten };
    return this.database.read(async (transaction) => {
      this.updateCache(await readRecords(transaction, [recordKey(kind, id)]));
      this.publish();
      const entry = this.withPendingWrites().get(kind, id);
      const source = entry && historyIdOf(entry);
      const history = source
        ? await transaction.objectStore("histories").get(source)
        : entry?.history;
      return { kind, id, record: entry?.record, history };
    });
  }

  /** Adds a record, or stores the fields in which it differs from `before`. */
  save<Which extends WorkKind>(
    kind: Which,
    after: StoredRecord<Which>,
    {
      before,
      removed = [],
    }: { before?: StoredRecord<Which>; removed?: readonly DeletedEntry[] } = {},
  ): void {
    this.outbox.add({ type: "record", kind, id: after.id, before, after, removed });
  }

  /** Moves a record to Recently deleted, and returns the id of its entry there. */
  delete(kind: WorkKind, id: string, name: string): string {
    const entryId = newId();
    this.outbox.add({ type: "delete", kind, id, entryId, name });
    return entryId;
  }

  undelete({ kind, recordId, id }: Pick<DeletedEntry, "kind" | "recordId" | "id">): void {
    this.outbox.add({ type: "undelete", kind, id: recordId, entryId: id });
  }

  /** Deletes an entry of Recently deleted for good. */
  purge(id: string): void {
    this.outbox.add({ type: "purge", kind: "deleted", id });
  }

  /**
   * Adds records in one transaction, and returns true. If any of their ids is stored, or a pending
   * write could yet change it, it adds none and returns false. This bypasses the outbox, so a failure
   * is thrown to the caller and not retried.
   */
  async addAll(items: readonly StoredItem[]): Promise<boolean> {
    const records = new Map(items.map(({ kind, id, record }) => [recordKey(kind, id), record]));
    const isAdded = await this.database.write(async (transaction) => {
      const stored = await readRecords(transaction, [...records.keys()]);
      const pending = new Set(this.outbox.pending.get().flatMap(keysTouchedBy));
      if ([...stored].some(([key, record]) => record !== undefined || pending.has(key)))
        return false;
      for (const { kind, id, record, history } of items) {
        await transaction.objectStore(kind).add(record, id);
        if (history !== undefined) await transaction.objectStore("histories").put(history, id);
      }
      return true;
    });
    if (!isAdded) return false;
    this.broadcast(records);
    this.publish();
    return true;
  }

  private async commit(writes: readonly NumberedWrite[]): Promise<void> {
    this.broadcast(await this.database.write((transaction) => commitWrites(transaction, writes)));
  }

  private async reread(keys: readonly RecordKey[]): Promise<void> {
    this.updateCache(await this.database.read((transaction) => readRecords(transaction, keys)));
    this.publish();
  }

  private broadcast(records: ReadonlyMap<RecordKey, unknown>): void {
    this.updateCache(records);
    this.otherTabs.postMessage([...records.keys()]);
  }

  private updateCache(records: ReadonlyMap<RecordKey, unknown>): void {
    for (const [key, record] of records) {
      if (record === undefined) this.cached.delete(key);
      else this.cached.set(key, record);
    }
  }

  private withPendingWrites(): RecordOverlay {
    const records = new RecordOverlay(this.cached);
    for (const write of this.outbox.pending.get()) applyWrite(records, write);
    return records;
  }

  private publish(): void {
    const lists = emptyLists<StoredRecord<RecordKind>>();
    const unreadable: UnreadableRecord[] = [];
    for (const [key, data] of this.withPendingWrites().all()) {
      const [kind, id] = splitRecordKey(key);
      if (kind === "receipts") continue;
      const { record, fault } = this.parseCached(kind, data);
      if (record) lists[kind].push(record);
      else if (kind !== "deleted") unreadable.push({ kind, id, fault });
    }
    const old = this.contents.get();
    const entries = RECORD_KINDS.map((kind) => {
      const list = lists[kind].sort((first, second) => second.modified - first.modified);
      // Reusing an unchanged list saves React from rendering the panels again.
      const isSameList =
        list.length === old[kind].length && list.every((each, at) => each === old[kind][at]);
      return [kind, isSameList ? old[kind] : list];
    });
    this.contents.set({ ...Object.fromEntries(entries), unreadable });
  }

  private parseCached(kind: RecordKind, data: unknown): ParsedRecord<RecordKind> {
    if (typeof data !== "object" || data === null) return parseRecord(kind, data);
    const parsed = this.parseCache.get(data) ?? parseRecord(kind, data);
    this.parseCache.set(data, parsed);
    return parsed;
  }

  private purgeExpired(): void {
    const oldest = Date.now() - RETENTION_DAYS * DAY_MILLISECONDS;
    for (const { id, modified } of this.contents.get().deleted)
      if (modified < oldest) this.purge(id);
    for (const [key, record] of this.withPendingWrites().all()) {
      const [kind, id] = splitRecordKey(key);
      if (kind === "receipts" && v.is(RECEIPT_SCHEMA, record) && record.time < oldest)
        this.outbox.add({ type: "purge", kind, id });
    }
  }
}
