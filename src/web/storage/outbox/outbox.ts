import pLimit from "p-limit";
import { newId } from "../../../platform/new-id.ts";
import { Store } from "../../ui/store.ts";
import type { RecordKey } from "../records/record-key.ts";
import {
  joinWrites,
  keysTouchedBy,
  type NumberedWrite,
  targetOf,
  type Write,
} from "../writes/write.ts";
import { readJournals, writeJournal } from "./journal.ts";

const RETRY_MILLISECONDS = 5000;

/** Splits writes into groups that have no record in common, keeping their order within a group. */
function independentGroups(writes: readonly NumberedWrite[]): NumberedWrite[][] {
  let groups: { keys: Set<RecordKey>; writes: Set<NumberedWrite> }[] = [];
  for (const write of writes) {
    const keys = keysTouchedBy(write);
    const related = groups.filter((group) => keys.some((key) => group.keys.has(key)));
    groups = groups.filter((group) => !related.includes(group));
    groups.push({
      keys: new Set([...keys, ...related.flatMap((group) => [...group.keys])]),
      writes: new Set([write, ...related.flatMap((group) => [...group.writes])]),
    });
  }
  return groups.map((group) => writes.filter((write) => group.writes.has(write)));
}

/**
 * The queue of writes that have not been committed yet. Each is retried until it succeeds, and one
 * that keeps failing delays only the writes to the same records.
 */
export class Outbox {
  /** Oldest first. */
  readonly pending = new Store<readonly NumberedWrite[]>([]);
  /** The error message of a failed write, for as long as any write is failing. */
  readonly problem = new Store<string | undefined>(undefined);

  private readonly tab = newId();
  private lastSerial = 0;
  private committing: readonly NumberedWrite[] = [];
  private readonly failures = new WeakMap<NumberedWrite, string>();
  private readonly journaled = new WeakSet<NumberedWrite>();
  private readonly queue = pLimit(1);
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  private hasJournal = false;

  /** `commit` applies writes in one transaction, or throws an error with a message for users. */
  constructor(private readonly commit: (writes: readonly NumberedWrite[]) => Promise<void>) {}

  add(write: Write): void {
    const numbered = { tab: this.tab, serial: ++this.lastSerial, time: Date.now(), write };
    this.pending.set(this.appended(this.pending.get(), numbered));
    if (document.hidden) this.saveJournal();
    void this.commitPending("new");
  }

  /** Tries to commit every pending write now. It never rejects: failures appear in `problem`. */
  flush(): Promise<void> {
    return this.commitPending("all");
  }

  /** Puts the pending writes in the journal. The result is that of `writeJournal`. */
  saveJournal(): readonly NumberedWrite[] | undefined {
    const pending = this.pending.get();
    if (pending.length === 0 && !this.hasJournal) return pending;
    this.hasJournal = pending.length > 0;
    for (const write of pending) this.journaled.add(write);
    return writeJournal(this.tab, pending);
  }

  /** Takes over the writes that other tabs have left in their journals. */
  adoptJournals(): void {
    for (const { tab, writes } of readJournals(this.tab)) {
      // This tab's own writes may come back through another's journal, and by then be outdated.
      const others = writes.filter((write) => write.tab !== this.tab);
      this.pending.set([...this.pending.get(), ...others]);
      // Their journal is removed first, because local storage may not have room for two copies.
      writeJournal(tab, []);
      if (!this.saveJournal()) writeJournal(tab, writes);
      void this.commitPending("new");
    }
  }

  /**
   * Appends a write to a list. Where possible it is joined to the previous write to the same
   * record, so that writes do not pile up while the database is failing.
   */
  private appended(list: readonly NumberedWrite[], next: NumberedWrite): NumberedWrite[] {
    const at = list.findLastIndex(({ write }) => targetOf(write) === targetOf(next.write));
    const last = list[at];
    const isNext = last?.tab === next.tab && last.serial < next.serial;
    // An outdated copy, taken over after a later write, would bring its old values back if joined.
    const isLater = ({ tab, serial, write }: NumberedWrite): boolean =>
      tab === last.tab && serial > last.serial && targetOf(write) === targetOf(last.write);
    const canJoin = isNext && !this.mayBeApplied(last) && !list.some(isLater);
    const write = canJoin && joinWrites(last.write, next.write);
    if (!write) return [...list, next];
    const joined = { ...next, write };
    // The joined write inherits the failure, so that it waits for the retry timer. A running board
    // would otherwise retry twice a second.
    const failure = this.failures.get(last);
    if (failure) this.failures.set(joined, failure);
    return list.with(at, joined);
  }

  /**
   * Whether a write may already be in the database, because it is being committed or because
   * another tab may have taken it from the journal. Joining it to a later write would then apply it
   * twice.
   */
  private mayBeApplied(numbered: NumberedWrite): boolean {
    const mayBeAdopted = numbered.write.type === "record" && this.journaled.has(numbered);
    return mayBeAdopted || this.committing.includes(numbered);
  }

  /** Commits pending writes. With "new", a group whose writes have all failed is not retried. */
  private commitPending(which: "new" | "all"): Promise<void> {
    return this.queue(async () => {
      const isDue = (write: NumberedWrite): boolean => which === "all" || !this.failures.has(write);
      this.committing = this.pending.get();
      for (const group of independentGroups(this.committing)) {
        if (group.some(isDue)) await this.commitGroup(group);
      }
      this.committing = [];
      const failures = this.pending.get().flatMap((write) => this.failures.get(write) ?? []);
      this.problem.set(failures[0]);
      if (failures.length > 0) this.retryLater();
      if (this.hasJournal && this.pending.get().length === 0) this.saveJournal();
    });
  }

  private async commitGroup(group: readonly NumberedWrite[]): Promise<void> {
    try {
      await this.commit(group);
      this.pending.set(this.pending.get().filter((write) => !group.includes(write)));
    } catch (error) {
      for (const write of group) this.failures.set(write, (error as Error).message);
    }
  }

  private retryLater(): void {
    const compact = (list: NumberedWrite[], next: NumberedWrite): NumberedWrite[] =>
      this.appended(list, next);
    this.pending.set(this.pending.get().reduce(compact, []));
    this.retryTimer ??= setTimeout(() => {
      this.retryTimer = undefined;
      void this.flush();
    }, RETRY_MILLISECONDS);
  }
}
