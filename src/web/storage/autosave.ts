import type { Bounds } from "../../space/tree.ts";
import { WorkerDeath } from "../simulation.ts";
import type { Notices } from "../state/notices.ts";
import { Store } from "../store.ts";
import type { Opening, Saved } from "../worker/calls.ts";
import { rememberBoard } from "./last-board.ts";
import { type BoardRecord, nameOf, newId, VERSION } from "./records.ts";
import { applySetting, type Setting, type Stage, settingOf, watchStage } from "./setting.ts";
import type { Shelf } from "./shelf.ts";
import { packThumbnail } from "./stored-thumbnail.ts";

const LEAST_DELAY_MILLISECONDS = 60;
const INTERVAL_MILLISECONDS = 600;
const RETRY_MILLISECONDS = 5000;

/** What the page knows of a board that the worker holds. */
interface Held {
  /** Its place on the shelf. */
  id: string;
  name: string | null;
  isDraft: boolean;
  /** As it was last seen. The open board's is on the stage. */
  setting: Setting | undefined;
  savedSetting: string;
  needsContent: boolean;
}

/** Keeps the open board on the shelf, and each board's view and colours with it. */
export class Autosave {
  readonly current = new Store<Pick<Held, "id" | "name">>({ id: "", name: null });
  /** Why the last save failed, if it did. */
  readonly problem = new Store<string | undefined>(undefined);

  private readonly boards = new Map<string, Held>();
  /** By id, the revision that this tab last read or wrote. */
  private readonly revisions = new Map<string, string>();
  private key = "";
  private queue: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueTime = 0;

  constructor(
    private readonly stage: Stage,
    private readonly shelf: Shelf,
    private readonly notices: Notices,
  ) {
    stage.simulation.status.subscribe(({ board }) => this.switchTo(board));
    watchStage(stage, () => this.schedule());
    document.addEventListener("visibilitychange", () => document.hidden && void this.flush());
    shelf.contents.subscribe(({ boards }) => {
      for (const held of this.boards.values()) {
        const stored = boards.find(({ id }) => id === held.id);
        if (stored) held.name = stored.name;
      }
      this.publish();
    });
  }

  /** Opens a new board, or with its record a stored one. See `open` in calls.ts. */
  open(
    opening: Opening,
    origin: BoardRecord | "draft" | "kept",
  ): Promise<Bounds | null | undefined> {
    const key = newId();
    const stored = typeof origin === "string" ? undefined : origin;
    if (stored) this.revisions.set(stored.id, stored.revision);
    this.boards.set(key, {
      id: stored?.id ?? newId(),
      name: stored?.name ?? null,
      isDraft: stored?.isDraft ?? origin === "draft",
      setting: stored,
      savedSetting: "",
      needsContent: !stored,
    });
    return this.stage.simulation.ask("open", key, opening);
  }

  /** Gives the open board a name, or with null its pattern's own. */
  async rename(name: string | null): Promise<void> {
    const held = this.boards.get(this.key);
    if (!held) return;
    await this.flush();
    Object.assign(held, { name, isDraft: false });
    this.publish();
    if (!this.problem.get()) await this.shelf.renameBoard(held.id, name);
  }

  /** Saves now. It never fails: see `problem`. */
  flush(key = this.key, canWait = false): Promise<void> {
    if (key === this.key) {
      clearTimeout(this.timer);
      this.timer = undefined;
    }
    this.dueTime = performance.now() + INTERVAL_MILLISECONDS;
    this.queue = this.queue.then(async () => {
      const held = this.boards.get(key);
      try {
        if (held) await this.save(key, held, canWait);
      } catch (error) {
        if (error instanceof WorkerDeath) return;
        if (held) held.needsContent = true;
        this.dueTime = performance.now() + RETRY_MILLISECONDS;
        this.problem.set((error as Error).message);
        this.schedule();
      }
    });
    return this.queue;
  }

  private schedule(): void {
    if (this.timer !== undefined) return;
    const delay = Math.max(this.dueTime - performance.now(), LEAST_DELAY_MILLISECONDS);
    this.timer = setTimeout(() => void this.flush(this.key, true), delay);
  }

  private switchTo(key: string): void {
    if (key === this.key) return;
    const [leftKey, left, entered] = [this.key, this.boards.get(this.key), this.boards.get(key)];
    if (left) left.setting = { ...settingOf(this.stage), isRunning: false };
    this.key = key;
    this.stage.viewport.isFollowing.set(false);
    if (entered?.setting) applySetting(this.stage, entered.setting);
    this.publish();
    // If Undo comes back to it, it must be written again: it may have been dropped or replaced.
    void this.flush(leftKey).then(() => left && Object.assign(left, { needsContent: true }));
  }

  private publish(): void {
    // A room's board is not among them.
    const { id = "", name = null } = this.boards.get(this.key) ?? {};
    const shown = this.current.get();
    if (id === shown.id && name === shown.name) return;
    this.current.set({ id, name });
    if (id) rememberBoard(id);
  }

  private async save(key: string, held: Held, canWait = false): Promise<void> {
    const isOpen = key === this.key;
    const setting = isOpen ? settingOf(this.stage) : held.setting;
    const saved = await this.stage.simulation.ask("save", key, held.needsContent, canWait);
    if (saved === "busy") return this.schedule();
    if (!saved || !setting) return;
    held.needsContent = false;
    held.isDraft &&= !saved.isEdited;
    if (saved.isBehind) this.schedule();
    if (held.isDraft && !isOpen) return this.dropDraft(held);
    if (!saved.hasChanged && JSON.stringify(setting) === held.savedSetting) return;

    const outcome = await this.write(held, saved, setting);
    if (outcome === "written" || !saved.hasChanged) {
      held.savedSetting = JSON.stringify(setting);
      this.problem.set(undefined);
      return;
    }
    if (outcome === "changed elsewhere") this.fork(held, saved);
    held.needsContent = true;
    return this.save(key, held);
  }

  private async write(
    held: Held,
    { content, hasChanged, title, rule, generation, population }: Saved,
    setting: Setting,
  ): Promise<"written" | "missing" | "changed elsewhere"> {
    const { id, name, isDraft } = held;
    const seen = this.revisions.get(id);
    const revision = hasChanged || !seen ? newId() : seen;
    let isMissing = false;
    const change: Parameters<Shelf["updateBoard"]>[1] = (stored) => {
      isMissing = stored === "missing";
      const old = typeof stored !== "string" && stored.revision === seen ? stored : undefined;
      const thumbnail = content ? packThumbnail(content.thumbnail) : old?.thumbnail;
      if (!thumbnail || !(old || isMissing)) return undefined;
      return {
        ...{ version: VERSION, id, revision, title, rule, thumbnail },
        ...{ generation: `${generation}`, population: `${population}` },
        ...setting,
        name: old ? old.name : name,
        isDraft: isDraft && old?.isDraft !== false,
        modified: hasChanged || !old ? Date.now() : old.modified,
      };
    };
    if (!(await this.shelf.updateBoard(id, change, content?.history))) {
      return isMissing ? "missing" : "changed elsewhere";
    }
    this.revisions.set(id, revision);
    return "written";
  }

  private fork(held: Held, { title }: Saved): void {
    held.id = newId();
    if (!held.isDraft) {
      held.name = `${nameOf({ name: held.name, title })} (copy)`;
      this.notices.say(
        "hint",
        "Another tab has changed this board, so this one goes on as a copy.",
      );
    }
    this.publish();
  }

  private async dropDraft({ id }: Held): Promise<void> {
    if (id === this.current.get().id) return;
    await this.shelf.updateBoard(id, (stored) =>
      typeof stored !== "string" && stored.isDraft && stored.revision === this.revisions.get(id)
        ? null
        : undefined,
    );
  }
}
