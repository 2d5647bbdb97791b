import { newId } from "../../../../platform/new-id.ts";
import type { LoggedChange } from "../../../../timeline/changes/change.ts";
import type { HistoryText } from "../../../storage/records/record-overlay.ts";
import {
  type BoardRecord,
  changedFields,
  newRecordFields,
  RECORD_VERSION,
} from "../../../storage/records/records.ts";
import { packThumbnail } from "../../../storage/records/stored-thumbnail.ts";
import type {
  BoardFields,
  BoardWrite,
  HistorySnapshot,
} from "../../../storage/writes/board-write.ts";
import type { SaveResult } from "../../../worker/api/calls.ts";
import type { BoardSettings } from "./board-settings.ts";

/**
 * Where a board comes from. It is either stored, or a "draft", which is a sample that is saved for
 * good only if it is changed, or "kept", which is new work.
 */
export type BoardOrigin =
  { readonly record: BoardRecord; readonly history: HistoryText } | "draft" | "kept";

type Summary = Pick<BoardRecord, "title" | "rule" | "generation" | "population" | "thumbnail">;

/**
 * The page's copy of a board that the worker holds: the last snapshot of its history, and the
 * changes since. With these the page can save everything that it has shown without asking the
 * worker, even while it is closing.
 */
export class TrackedBoard {
  /**
   * The id of its record. It takes `copyId` instead if another tab changes that record's cells too.
   */
  id: string;
  copyId = newId();
  name: string | null;
  isDraft: boolean;
  /** Its settings as they were last written, or as it was opened with. */
  settings: BoardSettings | undefined;
  /** Its settings at the moment when another board replaced it. Undefined while it is open. */
  settingsWhenLeft: BoardSettings | undefined;
  /** The revision that it was last written as. */
  revision: string;
  /** Why the worker could not serialise its history, if the last attempt failed. */
  failure: string | undefined;

  readonly writer = newId();
  readonly baseRevision: string | undefined;

  private modified: number;
  private summary: Summary | undefined;
  private snapshot: HistorySnapshot | undefined;
  private changes: (LoggedChange | null)[] = [];
  private firstChange = 0;
  private writeCount = 0;
  /** Opening it from the library does not set this, since it may exist only in pending writes. */
  private hasStoredSnapshot = false;
  /** What has happened since the last write. */
  private unwritten = nothingUnwritten();

  constructor(origin: BoardOrigin) {
    const stored = typeof origin === "string" ? undefined : origin;
    const record = stored?.record;
    this.id = record?.id ?? newId();
    this.name = record?.name ?? null;
    this.isDraft = record?.isDraft ?? origin === "draft";
    this.baseRevision = record?.revision;
    this.revision = record?.revision ?? "";
    this.modified = record?.modified ?? 0;
    if (!stored) return;
    const { title, rule, generation, population, thumbnail, replay = [] } = stored.record;
    const { view, look, pace, stopping, isRunning } = stored.record;
    this.settings = { view, look, pace, stopping, isRunning };
    this.summary = { title, rule, generation, population, thumbnail };
    this.snapshot = { number: 0, changeCount: 0, history: stored.history };
    this.changes = [...replay] as LoggedChange[];
  }

  get generation(): string {
    return this.summary?.generation ?? "0";
  }

  /** Whether the worker must send the whole history, even if nothing has changed. */
  get needsSnapshot(): boolean {
    return this.snapshot === undefined || this.failure !== undefined;
  }

  /** Whether its history is too long for the journal, and slow to serialise. */
  get isLarge(): boolean {
    return this.snapshot?.history instanceof Blob;
  }

  /** Whether the page can rebuild it: there is a snapshot, and every later change is replayable. */
  get canReplayFromSnapshot(): boolean {
    return this.snapshot !== undefined && !this.changesSinceSnapshot.includes(null);
  }

  /** Whether it can be rebuilt from the history in the database and the changes since. */
  get canReplayFromStorage(): boolean {
    return this.hasStoredSnapshot && !this.changes.includes(null);
  }

  /** Records a change. Null stands for one that cannot be replayed, such as Undo. */
  addChange(change: LoggedChange | null, generation: bigint): void {
    this.changes.push(change);
    this.unwritten.hasCells = true;
    this.moveTo(generation);
  }

  moveTo(generation: bigint): void {
    // After a change that cannot be replayed, the generation refers to cells that the page lacks.
    if (!this.summary || !this.canReplayFromSnapshot || this.summary.generation === `${generation}`)
      return;
    this.summary = { ...this.summary, generation: `${generation}` };
    this.unwritten.hasCells = true;
  }

  /** Stops it being a draft, which would be deleted when another board opens. */
  keep(): void {
    if (this.isDraft) this.unwritten.fields.isDraft = false;
    this.isDraft = false;
    this.unwritten.creates = true;
  }

  rename(name: string | null): void {
    this.name = name;
    this.unwritten.fields.name = name;
    this.keep();
  }

  /** Makes the next write create its record again, and remove these entries of Recently deleted. */
  recreate(entryIds: readonly string[]): void {
    this.unwritten.creates = true;
    this.unwritten.returned.push(...entryIds);
  }

  /** Applies the worker's answer to the `save` call. */
  applySaved({ content, hasChanged, removed, returned, ...saved }: SaveResult): void {
    const thumbnail = content ? packThumbnail(content.thumbnail) : this.summary?.thumbnail;
    if (!thumbnail) return;
    const { title, rule, generation, population } = saved;
    this.summary = {
      title,
      rule,
      thumbnail,
      generation: `${generation}`,
      population: `${population}`,
    };
    if (content) {
      const [number, changeCount] = [(this.snapshot?.number ?? 0) + 1, this.changeCount];
      this.snapshot = { number, changeCount, history: content.history };
    }
    const { unwritten } = this;
    unwritten.hasCells ||= hasChanged;
    unwritten.returned.push(...returned);
    for (const { history, ...part } of removed) {
      const entry = { ...newRecordFields(), ...part, kind: "boards", recordId: this.id } as const;
      unwritten.removed.push({ entry, history });
    }
  }

  /** Call this when the database has every write so far. It forgets changes before the snapshot. */
  markStored(): void {
    if (!this.snapshot || this.unwritten.hasCells) return;
    this.changes = this.changesSinceSnapshot;
    this.firstChange = this.snapshot.changeCount;
    this.hasStoredSnapshot = true;
  }

  /**
   * Makes the write for whatever has changed since the last one, or returns undefined if nothing
   * has. `unanswered` are changes that the page has shown and the worker has not yet made.
   */
  nextWrite(
    settings: BoardSettings,
    unanswered: readonly LoggedChange[] = [],
  ): BoardWrite | undefined {
    const { summary, snapshot } = this;
    const { look: newLook, ...changed } = changedFields(this.settings ?? settings, settings);
    const look = changedFields(this.settings?.look ?? settings.look, settings.look);
    if (newLook || unanswered.length > 0) this.keep();
    if (!summary || !snapshot) return undefined;
    const { unwritten } = this;
    const hasCells = unwritten.hasCells || unanswered.length > 0;
    const creates = hasCells || unwritten.creates;
    if (!creates && Object.keys(changed).length === 0) return undefined;

    this.settings = settings;
    this.unwritten = nothingUnwritten();
    if (hasCells) Object.assign(this, { revision: newId(), modified: Date.now() });
    const { id, copyId, writer, baseRevision, name, isDraft, revision, modified } = this;
    return {
      ...{ type: "board", id, copyId, writer, baseRevision, hasCells, creates, look, snapshot },
      record: {
        version: RECORD_VERSION,
        id,
        modified,
        revision,
        name,
        isDraft,
        ...summary,
        ...settings,
      },
      fields: {
        ...changed,
        ...unwritten.fields,
        ...(hasCells && { isRunning: settings.isRunning }),
      },
      changes: [...this.changes, ...unanswered],
      firstChange: this.firstChange,
      number: ++this.writeCount,
      removed: unwritten.removed,
      returned: unwritten.returned,
    };
  }

  private get changeCount(): number {
    return this.firstChange + this.changes.length;
  }

  private get changesSinceSnapshot(): (LoggedChange | null)[] {
    return this.changes.slice((this.snapshot?.changeCount ?? 0) - this.firstChange);
  }
}

interface Unwritten {
  hasCells: boolean;
  creates: boolean;
  readonly fields: BoardFields;
  readonly removed: BoardWrite["removed"][number][];
  readonly returned: string[];
}

function nothingUnwritten(): Unwritten {
  return { hasCells: false, creates: false, fields: {}, removed: [], returned: [] };
}
