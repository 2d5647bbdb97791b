import { quote } from "../../../errors.ts";
import { MAX_PACK_BYTES } from "../../../limits.ts";
import { CAMPAIGN } from "../../../puzzle/campaign/campaign.ts";
import type { Level, Pack } from "../../../puzzle/level.ts";
import { packTooLarge, readPack } from "../../../puzzle/read-pack.ts";
import { writePack } from "../../../puzzle/write-pack.ts";
import { freshRecord, type Stored } from "../../storage/records.ts";
import { type Keeping, Kept } from "./kept.ts";

export interface Listed {
  readonly id: string;
  readonly name: string;
  /** With no levels, if it cannot be read. */
  readonly pack: Pack;
  readonly fault?: string;
}

export const LISTED_CAMPAIGN: Listed = { id: "campaign", name: "Campaign", pack: CAMPAIGN };

/** The packs that the user has made, imported or been sent. Each is kept as the text of its file. */
export class Packs extends Kept<"packs"> {
  /** By id, the last text that was read, and what it held. */
  private readonly readings = new Map<string, { text: string } & Pick<Listed, "pack" | "fault">>();

  constructor(private readonly host: Keeping) {
    super(host, "packs", "Your levels are");
  }

  /** By name, so that a change moves nothing. */
  all(): Listed[] {
    return Array.from(this.get().values(), (record) => this.read(record)).sort(
      (first, second) =>
        first.name.localeCompare(second.name, undefined, { numeric: true }) ||
        first.id.localeCompare(second.id),
    );
  }

  find(id: string): Listed | undefined {
    const record = this.get().get(id);
    return id === LISTED_CAMPAIGN.id ? LISTED_CAMPAIGN : record && this.read(record);
  }

  textOf(id: string): string {
    return this.get().get(id)?.text ?? writePack(CAMPAIGN);
  }

  /** Gives the new pack's id. */
  add(name: string, text: string): string {
    const record = { ...freshRecord(), name, text };
    void this.put(record.id, record);
    return record.id;
  }

  /** The same, unless it is here already. */
  addOnce(name: string, text: string): string {
    return [...this.get().values()].find((kept) => kept.text === text)?.id ?? this.add(name, text);
  }

  rename(id: string, name: string): void {
    const pack = this.find(id)?.pack;
    this.change(id, { name, ...(pack?.title && { text: writePack({ ...pack, title: name }) }) });
  }

  setLevels(id: string, levels: readonly Level[]): void {
    const pack = { ...this.find(id)?.pack, levels };
    const text = writePack(pack);
    if (new Blob([text]).size > MAX_PACK_BYTES) {
      this.host.notices.say("error", `Could not save the pack. ${packTooLarge().message}`);
      return;
    }
    this.readings.set(id, { text, pack });
    this.change(id, { text });
  }

  /** Another tab may have moved or changed the old level. If it is gone, the new one is added. */
  replaceLevel(
    id: string,
    { index, old, level }: { index: number; old: Level; level: Level },
  ): void {
    const levels = this.find(id)?.pack.levels;
    if (!levels) return;
    const textOf = (each: Level): string => writePack(readPack(writePack({ levels: [each] })));
    const isOld = (each?: Level): boolean =>
      each === old || (!!each && textOf(each) === textOf(old));
    const at = isOld(levels[index]) ? index : levels.findIndex(isOld);
    this.setLevels(id, at < 0 ? [...levels, level] : levels.with(at, level));
  }

  /** Deletes a pack, or one level of it, and offers to bring it back. */
  discard(id: string, index?: number): void {
    const record = this.get().get(id);
    if (!record) return;
    const { levels } = this.read(record).pack;
    const isWhole = index === undefined || levels.length === 1;
    if (isWhole) void this.put(id, null);
    else this.setLevels(id, levels.toSpliced(index, 1));
    const run = (): void => {
      const now = this.find(id)?.pack.levels;
      if (isWhole || !now) void this.put(id, record);
      else this.setLevels(id, now.toSpliced(index, 0, levels[index]));
    };
    const what = isWhole ? quote(record.name) : `level ${index + 1}`;
    this.host.notices.say("done", `Deleted ${what}.`, { label: "Undo delete", run });
  }

  private change(id: string, changes: Partial<Stored<"packs">>): void {
    const record = this.get().get(id);
    if (record) void this.put(id, { ...record, ...changes, modified: Date.now() });
  }

  private read({ id, name, text }: Stored<"packs">): Listed {
    let reading = this.readings.get(id);
    if (reading?.text !== text) {
      try {
        reading = { text, pack: readPack(text) };
      } catch (error) {
        reading = { text, pack: { levels: [] }, fault: (error as Error).message };
      }
      this.readings.set(id, reading);
    }
    return { id, name, pack: reading.pack, fault: reading.fault };
  }
}
