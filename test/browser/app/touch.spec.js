import { expect, test } from "../../support/browser/app.js";

test("two fingers zoom and leave no mark", async ({ app, page }) => {
  await app.openEmpty();
  await app.touch(
    [
      [150, 300],
      [250, 300],
    ],
    [
      [125, 300],
      [275, 300],
    ],
    [
      [100, 300],
      [300, 300],
    ],
  );
  await expect(app.zoom).toContainText("200%");
  await page.touchscreen.tap(200, 400);
  await expect(app.population).toHaveText("1");
});

test("text pasted into the sheet becomes a ghost, which a drag aims and a tap places", async ({
  app,
}) => {
  await app.openEmpty();
  await app.show("Patterns");
  await app.press("Paste a pattern…");
  await app.fill("Pattern text", "bo$2bo$3o!");
  await app.press("Pick it up");
  await expect(app.button("Place")).toBeVisible();
  await app.drag([0, 0], [4, -4]);
  await app.pressCells([-5, -5]);
  expect(await app.download()).toMatch(/Pos=-6,-6\n.*\nbo\$2bo\$3o!/s);
});

test("a stamp is fitted to the screen, and stamping is ended by Play or by a panel @slow", async ({
  app,
  page,
}) => {
  await app.openEmpty();
  await app.show("Patterns");
  await app.fill(page.getByRole("searchbox"), "gosper");
  await app.press(/^Gosper glider gun/, "Stamp", "Place");
  await expect(app.zoom).not.toContainText("100%");
  await app.press("Play", "Pause");
  await expect(app.button("Place")).toHaveCount(0);

  await app.show("Patterns");
  await expect(page.getByRole("searchbox")).toHaveValue("gosper");
  await app.press(/^Gosper glider gun/, "Stamp");
  await expect(app.button("Place")).toBeVisible();
  await app.show("Look");
  await app.showBoard();
  await expect(app.button("Place")).toHaveCount(0);
});

test("Play places a stamp on an empty board, and keeps it in hand on another @slow", async ({
  app,
  page,
}) => {
  await app.openEmpty();
  await app.show("Patterns");
  await app.press(/^Glider c\/4/, "Stamp");
  await expect(app.button("Place")).toBeVisible();
  await app.press("Play");
  await expect(app.population).toHaveText("5");
  await expect(app.button("Place")).toHaveCount(0);

  await app.show("Patterns");
  await app.press(/^Glider c\/4/, "Stamp");
  await expect(app.button("Place")).toBeVisible();
  await app.press("Pause", "Play", "Pause");
  await expect(app.button("Place")).toBeVisible();
  await expect(app.population).toHaveText("5");

  await page.setViewportSize({ width: 320, height: 568 });
  const board = await app.board.boundingBox();
  const bar = await page.getByRole("region", { name: "Placing" }).boundingBox();
  expect(bar.y).toBeGreaterThan(board.y + board.height / 2 + 16);
});

test("Help explains the icons, and the system's Back closes it", async ({ app, page }) => {
  await page.addInitScript(() => {
    globalThis.CloseWatcher = class extends CloseWatcher {
      constructor() {
        super();
        globalThis.pressBack = () => this.requestClose();
      }
    };
  });
  await app.openEmpty();
  await app.press("Help");
  const row = app.dialog.getByRole("listitem").filter({ hasText: "Random soup" });
  await expect(row.locator("svg")).toBeVisible();
  await page.evaluate(() => pressBack());
  await expect(app.dialog).toBeHidden();
});
