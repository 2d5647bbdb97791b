import { expect, test } from "../../support/browser/online.js";
import { GLIDER } from "../../support/fixtures/boards.js";
import { soupRle } from "../../support/generators/random.js";

async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function paste(app, text) {
  await app.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await app.press("Select", "Paste");
  await expect(app.button("Place")).toBeVisible();
}

test("a pasted glider is retimed, nudged and placed by keys pressed in a rush", async ({
  app,
  page,
}) => {
  await app.openEmpty();
  await paste(app, GLIDER);
  await type(page, "p p p p ArrowLeft ControlOrMeta+ArrowDown Enter");
  await expect(app.population).toHaveText("5");
  await type(page, "ControlOrMeta+a");
  await expect(app.button(/^At /)).toHaveText("At −1, 103 × 3 · 5 cells");
});

test("a held arrow is one undo step, and passes over other cells @slow", async ({ app, page }) => {
  const corner = page.locator(".selection-corner");
  await app.openEmpty();
  await app.pressCells([0, 0], [2, 1]);
  await expect(page.locator(".pointer-cell")).toHaveText("2, 1");
  await app.press("Select");
  await app.drag([0, 0], [1, 1]);
  await type(page, "ArrowRight");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  await expect(app.button(/^At /)).toHaveText("At 6, 02 × 2 · 1 cell");
  await app.press("Undo");
  await expect(corner).toHaveText("At 1, 0");
  await page.keyboard.down("ArrowDown");
  await expect(corner).toHaveText("At 1, 1");
  await type(page, "Escape");
  await page.keyboard.up("ArrowDown");
  await expect(corner).toHaveText("At 1, 0");
  await expect(app.population).toHaveText("2");
});

test("a click places a retimed ghost where it is shown @slow", async ({ app, page }) => {
  await app.openEmpty();
  await paste(app, GLIDER);
  await page.mouse.move(...(await app.pixelOf(1, 1)));
  await type(page, "Shift+P Shift+P Shift+P Shift+P");
  await app.pressCells([1, 1]);
  await expect(app.population).toHaveText("5");
  expect(await app.download()).toContain("Pos=-1,-1");
});

test("typed numbers move and retime a selection, past 2^53, and it survives a reload @slow", async ({
  app,
  page,
}) => {
  await app.open(`#CXRLE Pos=0,0\nx = 3, y = 3\n${GLIDER}`);
  await app.press("Select", "Select all", /^At /);
  await app.enter("Top-left corner", "2^60");
  await expect(app.dialog).toContainText("Give two numbers");
  await app.enter("Top-left corner", "(2^60, −20)");
  await app.press("Nudge and retime", "Nudge right", "Retime…");
  await app.enter("Generations", "-1e9");
  await expect(page.locator(".selection-corner")).toHaveText("At 115…6977, −250000020");
  await page.reload();
  await expect(app.population).toHaveText("5");
  expect(await app.download()).toContain(`Pos=${2n ** 60n + 1n - 250_000_000n},-250000020`);
});

test("a paste mode is announced, and ends with its ghost @slow", async ({ app, page }) => {
  const warning = page.getByText("flips the cells beneath it");
  await app.open("#CXRLE Pos=-1,0\nx = 3, y = 1\n3o!");
  await paste(app, "5o!");
  await app.choose("Paste mode: XOR");
  await expect(warning).toBeVisible();
  await app.choose("Move to…");
  await app.enter("Top-left corner", "-2, 0");
  await app.press("Place");
  await expect(app.population).toHaveText("2");
  await paste(app, "5o!");
  await expect(warning).toBeHidden();
});

test("a long advance can be cancelled, and changes nothing @slow", async ({ app, page }) => {
  await app.open(soupRle({ side: 16, rule: "B2/S" }));
  await expect(app.population).not.toHaveText("0");
  const population = await app.population.textContent();
  await app.press("Select", "Select all");
  await app.choose("Advance by…");
  await app.enter("Generations", "1e6");
  await app.press("Cancel");
  await expect(page.getByText("Working…")).toBeHidden();
  await expect(app.population).toHaveText(population);
  await type(page, "j");
  await expect(app.population).not.toHaveText(population);
});

test("in a room, a retiming and a paste mode reach the others @slow", async ({
  app,
  page,
  server,
  otherBrowser,
}) => {
  await app.open(`#CXRLE Pos=0,0\nx = 3, y = 3\n${GLIDER}`, server.url);
  await app.press("Share", "Go live");
  const guest = await otherBrowser(await app.field("Watch link").inputValue());
  await app.press("Close", "Select", "Select all", "Nudge and retime", "Retime…");
  await app.enter("Generations", "-8");
  await expect(app.button(/^At /)).toContainText("At −2, −2");
  await app.press("Deselect");
  await paste(app, "3o!");
  await app.choose("Paste mode: Subtract", "Move to…");
  await app.enter("Top-left corner", "-2 0");
  // `toBeFocused` also needs the window to be in front, and in Firefox the guest's is.
  await expect
    .poll(() => app.board.evaluate((board) => board === document.activeElement))
    .toBe(true);
  await type(page, "Enter");
  await expect(guest.population).toHaveText("2");
  await app.press("Undo");
  await expect(guest.population).toHaveText("5");
});

test("an empty board says so when it takes the rule of what is placed", async ({ app, page }) => {
  await app.openEmpty();
  await app.press("Paste a pattern…");
  await app.fill("Pattern text", "x = 3, y = 1, rule = B36/S23\n3o!");
  await app.press("Pick it up", "Place");
  await expect(page.getByText("The board has taken this pattern’s rule, B36/S23.")).toBeVisible();
});
