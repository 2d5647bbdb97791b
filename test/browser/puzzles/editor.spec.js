import { CAMPAIGN } from "../../../src/puzzle/campaign/campaign.ts";
import { App, fileOf } from "../../support/browser/app.js";
import { expect, test } from "../../support/browser/puzzles.js";
import { zone } from "../../support/fixtures/levels.js";

test("a number is taken whole or not at all @slow", async ({ puzzles, page }) => {
  const storedCap = async () =>
    JSON.parse((await puzzles.stored("packs"))[0].text)[0].populationCap;
  const cap = puzzles.field("Population cap");
  await puzzles.visit();
  await puzzles.press("New pack");
  await puzzles.show("Rules");
  await cap.pressSequentially("40");
  await cap.press("Enter");
  await expect.poll(storedCap).toBe(40);
  await cap.selectText();
  await cap.pressSequentially("5000");
  await cap.press("Tab");
  await expect(page.getByText("Give 1 to 4,096.")).toBeVisible();
  await puzzles.field("Deadline").pressSequentially("77");
  await puzzles.show("Words");
  await expect.poll(async () => (await puzzles.stored("packs"))[0].text).toMatch(/deadline": ?77/);
  expect(await storedCap()).toBe(40);
});

test("a win that is left before par is known still gets its stars @slow", async ({
  puzzles,
  page,
}) => {
  const { playables, arena, goal, solution } = CAMPAIGN.levels.find(
    ({ title }) => title === "First flight",
  );
  // With so much room, the solver cannot prove its answer before the level is left.
  const level = {
    title: "No par",
    playables: [{ ...playables[0], width: 16, height: 16 }],
    arena,
    goal,
  };
  await puzzles.visit();
  await puzzles.openFile(fileOf("pack.json", JSON.stringify(level)), "Import");
  await puzzles.flip(level, solution);
  await puzzles.playFast();
  await expect(puzzles.status).toContainText("Working out par…");
  await puzzles.press("Finish");
  // A quick solver may have found par since Finish was pressed.
  await expect(puzzles.link(/No par.*[123] of 3 stars/)).toBeVisible();
  await page.reload();
  await expect(puzzles.link(/No par.*[23] of 3 stars/)).toBeVisible({ timeout: 40_000 });
});

test("a level that is edited in two tabs stays one level, with both edits @slow", async ({
  app,
  page,
  context,
}) => {
  await page.goto(`${process.env.APP_URL}#/puzzles`);
  await app.press("New pack");
  await app.show("Words");
  await expect.poll(() => app.stored("packs")).toHaveLength(1);
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await other.show("Words");
  await other.fill("Description", "From the second tab");
  await page.bringToFront();
  await expect(app.field("Description")).toHaveValue("From the second tab");
  await app.fill("Title", "From the first");
  await app.show("Pack");
  await app.fill("Pack name", "Joint work");
  const exported = JSON.parse((await app.fileFrom("Export pack")).buffer);
  expect(exported).toMatchObject({
    title: "Joint work",
    levels: [{ title: "From the first", description: "From the second tab" }],
  });
});

test("zones are moved and resized, a test win sets par, and the pack is exported @slow", async ({
  puzzles,
  page,
}) => {
  await puzzles.visit();
  await puzzles.press("New pack");
  await puzzles.locateWholeArena();
  await puzzles.drag([20, 20], [25, 25]);
  await puzzles.press("Move");
  await puzzles.drag([22, 22], [30, 35]);
  await puzzles.drag([33.4, 38.4], [35, 36]);
  await expect(page.getByRole("main")).toContainText("Playable zone 1 at 28, 33 · 8 × 4");
  await puzzles.press("Delete", "Undo", "Cells");
  await puzzles.drag([50, 50], [52, 50]);

  // By keys alone: the cursor starts at the zone's corner, and the goal is above cell (32, 33).
  await puzzles.press("Test");
  await page.mouse.move(0, 0);
  await puzzles.arena.focus();
  for (const key of "→→→↵→↵→↵") await page.keyboard.press(key === "→" ? "ArrowRight" : "Enter");
  await page.keyboard.press("n");
  await expect(puzzles.status).toContainText("Won with 3 cells");
  await puzzles.press("Done");
  await puzzles.show("Pack");
  await puzzles.press("New level", "Move earlier");
  await expect
    .poll(async () => JSON.parse((await puzzles.stored("packs"))[0].text)[1]?.par)
    .toBe(3);
  await page.reload();
  await puzzles.show("Pack");
  const [blank, level] = JSON.parse((await puzzles.fileFrom("Export pack")).buffer).levels;
  expect(blank.playables).toEqual([]);
  expect(level).toMatchObject({
    playables: [zone(28, 33, 8, 4)],
    arena: [
      [50, 50],
      [51, 50],
      [52, 50],
    ],
    solution: [
      [31, 33],
      [32, 33],
      [33, 33],
    ],
    version: 1,
  });
});
