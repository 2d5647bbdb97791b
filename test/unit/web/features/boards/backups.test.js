import { afterEach, beforeEach, expect, test } from "vitest";
import { writeBackup } from "../../../../../src/web/features/boards/backups/backup-file.ts";
import { newRecordFields } from "../../../../../src/web/storage/records/records.ts";
import { FakeBrowser } from "../../../../support/simulations/fake-browser.js";

let browser;
let record;
let backup;

beforeEach(async () => {
  browser = await new FakeBrowser().start();
  record = { ...newRecordFields(), name: "Mine", text: "from the backup" };
  backup = new File([await writeBackup({ items: [{ kind: "scripts", record }] })], "backup");
});

afterEach(() => browser.stop());

async function storedTexts() {
  await browser.settle();
  const { localLibrary } = await browser.openTab();
  return localLibrary.contents.get().scripts.map(({ text }) => text);
}

test("two tabs that restore one backup at once both succeed, and make one copy", async () => {
  const tabs = [await browser.openTab(), await browser.openTab()];
  const results = await Promise.all(tabs.map((tab) => browser.app.restoreBackup(tab, backup)));
  expect(results).toEqual([true, true]);
  expect(await storedTexts()).toEqual(["from the backup"]);
});

test("a closed tab's unfinished writes do not overwrite or delete what is then restored", async () => {
  const [open, closing] = [await browser.openTab(), await browser.openTab()];
  // Each of these takes a transaction, which holds up the writes that follow.
  for (const name of "abcdefgh")
    closing.localLibrary.save("patterns", { ...newRecordFields(), name, text: "2o$2o!" });
  closing.localLibrary.save("scripts", { ...record, text: "changed" });
  closing.localLibrary.delete("scripts", record.id, "Mine");
  expect(browser.close(closing)).toBe(true);
  expect(await browser.app.restoreBackup(open, backup)).toBe(true);
  expect(await storedTexts()).toEqual(["from the backup"]);
});
