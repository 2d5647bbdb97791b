/*
 * Two tabs do random things to one browser's storage, which fails from time to time. Each thing
 * that a user makes is unique, and at the end all must be found, unless the user took it back.
 */
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { LIGHT_THEME } from "../../../../src/picture/themes/theme.ts";
import { levelWith } from "../../../../src/puzzle/level.ts";
import { writePack } from "../../../../src/puzzle/write-pack.ts";
import { Timeline } from "../../../../src/timeline/timeline.ts";
import {
  itemsToBackUp,
  writeBackup,
} from "../../../../src/web/features/boards/backups/backup-file.ts";
import { newRecordFields } from "../../../../src/web/storage/records/records.ts";
import { seededRandom } from "../../../support/generators/random.js";
import { FakeBrowser, turns } from "../../../support/simulations/fake-browser.js";
import { drawBlock, workInHistory } from "../../../support/simulations/stored-work.js";

const STEPS = 70;
/** A comment this long makes a history too large for the journal. */
const PADDING = `#C ${"padding ".repeat(100)}\n`.repeat(650);

let browser;
afterEach(() => browser.stop());

/** A different rule for each board, which identifies its copies. A block is a still life in all. */
function ruleNumber(number) {
  const digits = (bits, first) =>
    [0, 1, 2, 3].flatMap((bit) => ((bits >> bit) & 1 ? first + bit : [])).join("");
  return `B3${digits(number, 5)}/S23${digits(number >> 4, 4)}`;
}

class Session {
  /** What must be found at the end. Each value is a list of alternatives, of which one will do. */
  wanted = new Map();
  log = [];
  errors = [];
  count = 0;

  constructor(seed, app) {
    Object.assign(this, { random: seededRandom(seed), app });
  }

  pick = (items) => items[Math.floor(this.random() * items.length)];

  /** Records a new value. If another tab's earlier value is not stored yet, either may win. */
  set(subject, tab, value) {
    const rivals = (this.wanted.get(subject) ?? []).filter(
      (old) => old.tab !== tab && !old.isStored,
    );
    this.wanted.set(subject, [...rivals, { tab, value }]);
  }

  async rest() {
    for (const tab of browser.tabs) browser.setBusy(tab, false);
    await browser.settle(6000);
    await browser.settle(6000);
    if (!browser.isFull)
      for (const value of [...this.wanted.values()].flat()) value.isStored = true;
  }

  /** Opens the app in a new tab, on a board that is there if there is one. */
  async openTab() {
    const tab = await browser.openTab();
    tab.notices.subscribe((notice) => notice?.kind === "error" && this.errors.push(notice.text));
    tab.packs = new this.app.PackStore(tab);
    const board = this.pick(tab.localLibrary.contents.get().boards);
    if (!board || !(await this.app.openStored(tab, board))) await this.actions.openFile(tab);
  }

  /** Frees a busy worker, for actions in which the user would wait for it. */
  free(tab) {
    browser.setBusy(tab, false);
    return tab;
  }

  actions = {
    draw: (tab) => {
      drawBlock(tab, ++this.count);
      this.set(this.count, tab, this.count);
    },
    step: (tab) => tab.simulation.control("step"),
    back: (tab) => tab.simulation.control("back"),
    clear: (tab) => tab.simulation.control("clear"),
    reset: (tab) => tab.simulation.control("reset"),
    undo: (tab) => tab.simulation.control("undo"),
    redo: (tab) => tab.simulation.control("redo"),
    zoom: (tab) => tab.viewport.pan({ x: 50, y: 0 }),
    recolour: (tab) => {
      const name = `theme ${++this.count}.`;
      tab.appearance.change({ scheme: { name, theme: LIGHT_THEME } });
      this.set(`theme ${tab.simulation.status.get().rule.name}`, tab, name);
    },
    rename: (tab) => {
      tab.autosave.rename(`name ${++this.count}.`);
      this.set(`name ${tab.simulation.status.get().rule.name}`, tab, `name ${this.count}.`);
    },
    openFile: (tab) => {
      const padding = this.random() < 0.15 ? PADDING : "";
      const number = ++this.count;
      this.set(number, tab, number);
      const text = `#CXRLE Pos=${4 * number},0\n${padding}x = 2, y = 2, rule = ${ruleNumber(number)}\n2o$2o!`;
      return this.app.openPattern(this.free(tab), { contents: text, name: "File" }, "a file");
    },
    openSample: (tab) => {
      const text = `x = 0, y = 0, rule = ${ruleNumber(++this.count)}\n!`;
      return this.app.openSample(this.free(tab), { name: "Sample", text });
    },
    reopen: (tab) => {
      const board = this.pick(tab.localLibrary.contents.get().boards);
      if (board && board.id !== tab.autosave.current.get().id)
        return this.app.openStored(this.free(tab), board);
    },
    deleteBoard: (tab) => {
      const board = this.pick(tab.localLibrary.contents.get().boards);
      return board && this.app.deleteBoard(this.free(tab), board);
    },
    deletePart: async (tab) => {
      await this.free(tab).simulation.ask("selected");
      const { runs, branches } = tab.simulation.outline.get();
      if (branches.length > 1)
        tab.simulation.tell("deleteBranch", this.pick(branches).id, "Branch");
      else tab.simulation.tell("deleteRun", this.pick(runs).id, "Run");
    },
    undelete: (tab) => {
      const entry = this.pick(tab.localLibrary.contents.get().deleted);
      return entry && this.app.undelete(this.free(tab), entry);
    },
    savePattern: (tab) => {
      const text = `pattern ${++this.count}.`;
      tab.localLibrary.save("patterns", { ...newRecordFields(), name: "Pattern", text });
      this.set(this.count, tab, text);
    },
    addLevel: (tab) => {
      const title = `level ${++this.count}.`;
      const level = levelWith({ title, goal: { x: this.count % 64, y: 1 } });
      const listed = this.pick(tab.packs.all());
      if (listed) tab.packs.setLevels(listed.id, [...listed.pack.levels, level]);
      else tab.packs.add("Pack", writePack({ levels: [level] }));
      this.set(this.count, tab, title);
    },
    editLevel: (tab) => {
      const listed = this.pick(tab.packs.all());
      if (!listed) return;
      const { levels } = listed.pack;
      const level = this.pick(levels);
      const hint = `hint ${++this.count}.`;
      const edited = { ...level, hints: [...level.hints, hint] };
      tab.packs.setLevels(listed.id, levels.with(levels.indexOf(level), edited));
      this.set(this.count, tab, hint);
    },
    deleteOther: (tab) => {
      const { patterns, packs } = tab.localLibrary.contents.get();
      const { id, text } = this.pick([...patterns, ...packs]) ?? {};
      if (text?.startsWith("pattern"))
        this.app.deleteRecord(tab, { kind: "patterns", id, name: "" });
      else if (id) tab.packs.discard(id, this.pick([0, undefined]));
    },
    backUp: async (tab) => {
      this.backup = new File(
        [await writeBackup({ items: await itemsToBackUp(tab.localLibrary) })],
        "backup",
      );
    },
    restore: (tab) => this.backup && this.app.restoreBackup(tab, this.backup),
    hide: (tab) => void tab.autosave.saveBeforeClosing(),
    look: (tab) => tab.localLibrary.refresh(),
    reload: (tab) => browser.close(tab) && this.openTab(),
    makeBusy: (tab) => browser.setBusy(tab, true),
    fillOrFree: () => {
      browser.isFull = !browser.isFull;
    },
    wait: () => browser.settle(700),
    rest: () => this.rest(),
  };

  async run() {
    await this.openTab();
    await this.rest();
    await this.openTab();
    const often = ["draw", "draw", "draw", "step", "step", "undo", "reload", "reload", "reopen"];
    const names = [...Object.keys(this.actions), ...often];
    for (let step = 0; step < STEPS; step++) {
      const [name, tab] = [this.pick(names), this.pick(browser.tabs)];
      this.log.push(`${browser.tabs.indexOf(tab)} ${name} ${this.count + 1}`);
      await this.actions[name](tab);
      await turns(this.pick([0, 0, 1, 3, 10, 60]));
    }
    // Whichever tabs may close do so at once, even while storage is full.
    for (const tab of [...browser.tabs]) browser.close(tab);
    browser.isFull = false;
    await this.rest();
    for (const tab of [...browser.tabs]) expect(browser.close(tab)).toBe(true);
  }

  /** All that a new tab can reach, once it is in the database. */
  async found() {
    await (await browser.openTab()).localLibrary.outbox.flush();
    expect(Object.keys(localStorage).filter((key) => key.includes("journal"))).toEqual([]);
    const { localLibrary } = await browser.openTab();
    const { boards, deleted, unreadable } = localLibrary.contents.get();
    expect(unreadable).toEqual([]);
    const blocks = new Set();
    for (const [kind, records] of Object.entries({ boards, deleted })) {
      for (const { id, replay, record } of records) {
        const { history } = await localLibrary.get(kind, id);
        if (kind === "boards" || history)
          for (const item of await workInHistory(history, replay ?? record?.replay))
            blocks.add(item);
      }
    }
    const text = JSON.stringify(localLibrary.contents.get());
    return (value) => (typeof value === "number" ? blocks.has(value) : text.includes(value));
  }
}

/** Stops wanting a block once Undo has taken back the step that drew it. */
function watchUndo(session) {
  const { edit, undo } = Timeline.prototype;
  const blocks = new WeakMap();
  vi.spyOn(Timeline.prototype, "edit").mockImplementation(function (drawing) {
    const hasChanged = edit.call(this, drawing);
    if (hasChanged) blocks.set(this.nextStep("undo"), Number(drawing.x) / 4);
    return hasChanged;
  });
  vi.spyOn(Timeline.prototype, "undo").mockImplementation(function () {
    const block = blocks.get(this.nextStep("undo"));
    if (block) session.wanted.delete(block);
    return undo.call(this);
  });
}

async function expectNothingLost(seed) {
  browser?.stop();
  browser = await new FakeBrowser().start();
  const session = new Session(seed, browser.app);
  watchUndo(session);
  await session.run();
  const isFound = await session.found();
  const lost = [...session.wanted.values()].filter(
    (values) => !values.some(({ value }) => isFound(value)),
  );
  // One tab may find that the other has just taken something away.
  const isExpected = (text) => /storage is full|has been deleted|no longer/.test(text);
  expect(session.errors.filter((text) => !isExpected(text))).toEqual([]);
  expect(session.wanted.size).toBeGreaterThan(3);
  expect(
    lost.flat().map(({ value }) => value),
    session.log.join(", "),
  ).toEqual([]);
}

const SESSIONS = fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), expectNothingLost);
const { numRuns } = fc.readConfigureGlobal();

test("nothing that a user has made is ever out of reach", { tags: "stress" }, () =>
  fc.assert(SESSIONS, { numRuns: Math.ceil(numRuns / 6) }),
);

test("a journaled write that is taken over twice makes no second copy, whose edits would be lost", () =>
  expectNothingLost(1484224550));

test("undoing a board's deletion keeps what another tab had changed in it", () =>
  expectNothingLost(203513447));

test("a backup is restored although one of its records has a write pending", () =>
  expectNothingLost(1571941216));

test("a tab warns before closing on a large board that exists only in pending writes", () =>
  expectNothingLost(477416831));

test("a tab's outdated write that comes back through a journal undoes no later name or theme", () =>
  expectNothingLost(961750425));

test("nothing is lost in many more sessions", { tags: ["stress"], timeout: 3_600_000 }, () =>
  fc.assert(SESSIONS, { numRuns: 3 * numRuns }),
);
