import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { LIGHT_THEME } from "../../../../../src/picture/themes/theme.ts";
import { FakeBrowser } from "../../../../support/simulations/fake-browser.js";
import { blocksOf, drawBlock } from "../../../../support/simulations/stored-work.js";

const DAY = 86_400_000;
const EMBER = { name: "Ember", theme: LIGHT_THEME };
const LARGE = `#C ${"padding ".repeat(100)}\n`.repeat(650);

let browser;
let app;
beforeEach(async () => {
  browser = await new FakeBrowser().start();
  app = browser.app;
});
afterEach(() => browser.stop());

const boardsIn = (tab) => tab.localLibrary.contents.get().boards;
const deletedIn = (tab) => tab.localLibrary.contents.get().deleted;
const titled = (tab, title) => boardsIn(tab).find((board) => board.title === title);

/** Opens a board with block 0 on it. */
async function openFile(tab, name, comments = "") {
  await app.openPattern(tab, { contents: `${comments}x = 2, y = 2\n2o$2o!`, name }, name);
  await browser.settle(700);
  return tab;
}

const tabWith = async (name, comments) => openFile(await browser.openTab(), name, comments);

async function tabOn(title) {
  const tab = await browser.openTab();
  await app.openStored(tab, titled(tab, title));
  await browser.settle(700);
  return tab;
}

/** The stored boards, each as its name and its blocks, once every tab has gone. */
async function stored() {
  await browser.settle(6000);
  for (const tab of [...browser.tabs]) browser.kill(tab);
  const tab = await browser.openTab();
  const entry = async ({ id, name, title }) => [
    name ?? title,
    await blocksOf(tab.localLibrary, id),
  ];
  return Object.fromEntries(await Promise.all(boardsIn(tab).map(entry)));
}

describe("two tabs on one board", () => {
  test("each write only the settings that they changed, even when behind", async () => {
    const [first, second] = [await tabWith("Shared"), await tabOn("Shared")];
    drawBlock(first, 1);
    first.appearance.change({ hasGridLines: false });
    await browser.settle(700);
    second.appearance.change({ scheme: EMBER });
    await browser.settle(700);
    first.viewport.pan({ x: 9, y: 9 });
    expect(await stored()).toEqual({ Shared: [0, 1] });
    expect(boardsIn(browser.tabs[0])[0].look).toEqual({
      scheme: EMBER,
      mode: "plain",
      hasGridLines: false,
    });
  });

  test("keep both sets of cells, though the second closes at once", async () => {
    const [first, second] = [await tabWith("Shared"), await tabOn("Shared")];
    drawBlock(first, 1);
    await browser.settle(700);
    drawBlock(second, 2);
    expect(browser.close(second)).toBe(true);
    expect(await stored()).toEqual({ Shared: [0, 1], "Shared (copy)": [0, 2] });
  });
});

describe.each([
  ["a small board", ""],
  ["a board too large for the journal", LARGE],
])("closing the tab of %s", (_, comments) => {
  test("keeps what was drawn while the worker was busy", async () => {
    const tab = await tabWith("Board", comments);
    browser.setBusy(tab, true);
    drawBlock(tab, 1);
    expect(browser.close(tab)).toBe(true);
    expect(await stored()).toEqual({ Board: [0, 1] });
  });

  test("keeps branches and their names, though storage is full", async () => {
    const tab = await tabWith("Board", comments);
    browser.isFull = true;
    tab.simulation.control("seek", 9n);
    await browser.settle();
    tab.simulation.control("seek", 4n);
    drawBlock(tab, 1);
    await browser.settle();
    tab.simulation.tell("renameBranch", tab.simulation.outline.get().branch, "Side");
    expect(browser.close(tab)).toBe(true);
    const { simulation } = await tabOn("Board");
    expect(simulation.outline.get().branches).toMatchObject([
      { name: "Main", end: 9n },
      { name: "Side", fork: 4n },
    ]);
    expect(simulation.frame.get()).toMatchObject({ generation: 4n, figures: { population: 8n } });
  });
});

test("closing is refused while work is in neither the database nor the journal", async () => {
  const tab = await tabWith("Board");
  Object.assign(browser, { isFull: true, maxItemLength: 0 });
  drawBlock(tab, 1);
  expect(browser.close(tab)).toBe(false);
  browser.isFull = false;
  await browser.settle(6000);
  expect(browser.close(tab)).toBe(true);
});

describe("with storage full", () => {
  test("a board that has been left is written once there is room", async () => {
    const tab = await tabWith("Left");
    browser.isFull = true;
    drawBlock(tab, 1);
    for (let count = 0; count < 25; count++) await app.openBlank(tab);
    await browser.settle(6000);
    expect(tab.autosave.problem.get()).toMatch(/full/);
    browser.isFull = false;
    await browser.settle(6000);
    expect(tab.autosave.problem.get()).toBeUndefined();
    expect(await stored()).toEqual({ Left: [0, 1], Untitled: [] });
  });

  test("a board can still be deleted for good", async () => {
    const tab = await openFile(await tabWith("Old"), "New");
    browser.isFull = true;
    await app.deleteBoard(tab, titled(tab, "Old"));
    await browser.settle();
    tab.localLibrary.purge(deletedIn(tab)[0].id);
    expect(await stored()).toEqual({ New: [0] });
  });
});

test("Undo back to a board that was opened again shows it as it now is", async () => {
  const tab = await openFile(await tabWith("Earlier"), "File");
  await app.openStored(tab, titled(tab, "Earlier"));
  tab.simulation.control("seek", 7n);
  tab.appearance.change({ scheme: EMBER });
  await browser.settle(700);
  tab.simulation.control("undo");
  tab.simulation.control("undo");
  await browser.settle(700);
  expect([browser.app.currentBoardName(tab), tab.simulation.frame.get().generation]).toEqual([
    "Earlier",
    7n,
  ]);
  expect(await stored()).toEqual({ Earlier: [0], File: [0] });
  expect(titled(browser.tabs[0], "Earlier")).toMatchObject({
    generation: "7",
    look: { scheme: EMBER },
  });
});

test("a sample is dropped if it was only watched, and kept if it was recoloured", async () => {
  const tab = await browser.openTab();
  for (const name of ["Watched", "Recoloured", "Last"]) {
    await app.openSample(tab, { name, text: "2o$2o!" });
    tab.simulation.control("step");
    if (name === "Recoloured") tab.appearance.change({ scheme: EMBER });
    await browser.settle(700);
  }
  expect(Object.keys(await stored()).sort()).toEqual(["Last", "Recoloured"]);
});

describe("Recently deleted", () => {
  test("keeps a board for 30 days", async () => {
    const tab = await openFile(await tabWith("Old"), "New");
    await app.deleteBoard(tab, titled(tab, "Old"));
    await browser.settle(700);
    vi.setSystemTime(Date.now() + 29.9 * DAY);
    expect(deletedIn(await browser.openTab())).toMatchObject([{ name: "Old" }]);
    vi.setSystemTime(Date.now() + 0.2 * DAY);
    const later = await browser.openTab();
    await browser.settle();
    expect(deletedIn(later)).toEqual([]);
    expect(
      await later.localLibrary.database.read((all) => all.objectStore("histories").count()),
    ).toBe(1);
  });

  test("follows Undo and Redo of a branch, and puts it back at its fork", async () => {
    const tab = await tabWith("Board");
    tab.simulation.control("seek", 9n);
    await browser.settle();
    tab.simulation.control("seek", 4n);
    drawBlock(tab, 1);
    tab.simulation.tell("addBookmark");
    await browser.settle();
    tab.simulation.tell("deleteBranch", tab.simulation.outline.get().branch, "Branch 2");
    for (const [call, count] of [
      ["undo", 1],
      ["redo", 0],
      ["pause", 1],
    ]) {
      await browser.settle();
      expect(deletedIn(tab)).toHaveLength(count);
      tab.simulation.control(call);
    }
    expect(await stored()).toEqual({ Board: [0] });

    const later = await tabWith("Other");
    await app.undelete(later, deletedIn(later)[0]);
    const { branches, marks } = later.simulation.outline.get();
    expect(branches).toMatchObject([{ name: "Main" }, { name: "Branch 2", fork: 4n }]);
    expect(marks).toContainEqual(
      expect.objectContaining({ label: "Bookmark 1", branch: branches[1].id }),
    );
    expect(deletedIn(later)).toEqual([]);
    expect(await stored()).toEqual({ Board: [0, 1], Other: [0] });
  });

  test("makes a board of a run whose own board is gone", async () => {
    const tab = await tabWith("Board");
    tab.simulation.tell("deleteRun", tab.simulation.outline.get().run, "Run 1");
    await browser.settle();
    await app.deleteBoard(tab, boardsIn(tab)[0]);
    await app.undelete(
      tab,
      deletedIn(tab).find(({ part }) => part === "run"),
    );
    expect(await stored()).toEqual({ Board: [0] });
  });

  test("takes a theme that another has replaced", async () => {
    const tab = await tabWith("Board");
    app.saveTheme(tab, EMBER);
    app.saveTheme(tab, { ...EMBER, theme: { ...LIGHT_THEME, cell: [1, 2, 3] } });
    expect(deletedIn(tab)).toMatchObject([{ record: EMBER }]);
  });
});

test("a journal that cannot be read is left alone", async () => {
  const write = { tab: "old", serial: 1, time: 0, write: { type: "board", id: "x" } };
  const journals = {
    "lifeloom-journal-newer": '{"version":1000}',
    "lifeloom-journal-damaged": JSON.stringify({ version: 1, writes: [write] }),
  };
  Object.assign(localStorage, journals);
  await tabWith("Board");
  expect(await stored()).toEqual({ Board: [0] });
  expect({ ...localStorage }).toMatchObject(journals);
});
