import { readRecord, type Stored } from "../../storage/records.ts";
import { Store } from "../../store.ts";
import type { Workbench } from "../../workbench.ts";

export type Keeping = Pick<Workbench, "shelf" | "notices">;

/**
 * The shelf's records of one kind, by id. A change shows at once and is written behind. One that
 * cannot be written stays in memory, and is tried again with the next.
 */
export class Kept<Which extends "packs" | "puzzles"> extends Store<
  ReadonlyMap<string, Stored<Which>>
> {
  /** Null for one that is to be deleted. */
  private readonly unwritten = new Map<string, Stored<Which> | null>();
  private queue: Promise<void> = Promise.resolve();
  private hasWarned = false;

  constructor(
    private readonly keeping: Keeping,
    private readonly kind: Which,
    /** Finishes the sentence "… not being saved." */
    private readonly subject: string,
  ) {
    super(new Map());
    keeping.shelf.contents.subscribe(() => this.publish());
    this.publish();
  }

  /** Resolves once it has been written, or could not be. */
  put(id: string, record: Stored<Which> | null): Promise<void> {
    this.unwritten.set(id, record);
    this.publish();
    this.queue = this.queue.then(() => this.write());
    return this.queue;
  }

  /** What to write in place of a stored record, which another tab may have changed. */
  protected over(_stored: Stored<Which>, record: Stored<Which>): Stored<Which> {
    return record;
  }

  private publish(): void {
    const stored = this.keeping.shelf.contents.get()[this.kind] as readonly Stored<Which>[];
    const records = new Map(stored.map((record) => [record.id, record]));
    for (const [id, record] of this.unwritten) {
      if (record) records.set(id, record);
      else records.delete(id);
    }
    this.set(records);
  }

  private async write(): Promise<void> {
    const { kind, unwritten } = this;
    const { shelf, notices } = this.keeping;
    try {
      for (const [id, record] of [...unwritten]) {
        const { record: data } = await shelf.get(kind, id);
        const stored = readRecord(kind, data).record;
        // It may be a newer version's, which is left as it is.
        if (data !== undefined && !stored) continue;
        if (!record) await shelf.remove(kind, id);
        else await shelf.put({ kind, id, record: stored ? this.over(stored, record) : record });
        if (unwritten.get(id) === record) unwritten.delete(id);
      }
      this.hasWarned = false;
    } catch (error) {
      const text = `${this.subject} not being saved. ${(error as Error).message}`;
      if (!this.hasWarned) notices.say("error", text);
      this.hasWarned = true;
    }
  }
}
