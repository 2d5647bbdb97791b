import { decode } from "fast-png";
import { Hono } from "hono";
import { expectNoViolations } from "../../support/browser/accessibility.js";
import { expect, test } from "../../support/browser/online.js";
import { startHost } from "../../support/browser/static-host.js";

const TEXT = '<b>"p30"</b> ]] שלום 😀';

const listed = ({ page }) =>
  page.getByRole("list", { name: "Labels on the board" }).getByRole("listitem");

const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

async function chooseTool({ page }, key) {
  await page.keyboard.press(key);
  await expect(page.getByRole("region", { name: "Labels" })).toBeVisible();
}

async function typeAt(app, cell, text) {
  await app.pressCells(cell);
  await expect(app.field("Label text")).toBeFocused();
  // In Firefox, Playwright's own `insertText` only sets the value, which React does not notice.
  await app.page.evaluate((typed) => document.execCommand("insertText", false, typed), text);
}

test("a label is typed, moved, recoloured and deleted, and comes back after a reload @slow", async ({
  app,
  page,
}) => {
  await app.openEmpty();
  await chooseTool(app, "t");
  await typeAt(app, [0, -4], TEXT);
  await app.pressCells([8, -10]);
  await expect(listed(app)).toHaveText([`Label at 0, -4: ${TEXT}`]);
  await expect(app.field("Label text")).toBeHidden();

  await app.drag([0, -4], [2, -7]);
  await expect(listed(app)).toHaveText([`Label at 2, -7: ${TEXT}`]);
  await chooseTool(app, "a");
  await app.drag([-8, 0], [8, 0]);
  await app.press("Red");
  const isRed = async () => {
    const [red, green] = await app.colourAt(0, 8);
    return red > green + 80;
  };
  await expect.poll(isRed).toBe(true);
  await app.press("Hide labels");
  await expect.poll(isRed).toBe(false);
  await app.press("Show labels", "Next label", "Delete the label");
  await expect(listed(app)).toHaveText(["Arrow from -8, 0 to 8, 0"]);
  await app.press("Undo");
  await expect(listed(app)).toHaveCount(2);
  await page.reload();
  await expect(listed(app)).toHaveText([`Label at 2, -7: ${TEXT}`, "Arrow from -8, 0 to 8, 0"]);
});

test("the keyboard alone makes, moves, retypes and deletes labels @slow", async ({ app, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.openEmpty();
  await chooseTool(app, "t");
  await press("ArrowRight", "Enter", "a", "Shift+Enter", "b");
  await expectNoViolations(page);
  await press("Enter");
  await expect(app.board).toBeFocused();
  await press("Shift+ArrowDown");
  await expect(listed(app)).toHaveText(["Label at 1, 1: a b"]);
  await press("Enter", "x", "Escape");
  await expect(app.board).toBeFocused();
  await press("Enter", "c", "Enter");
  await expect(listed(app)).toHaveText(["Label at 1, 1: a bc"]);
  await press("Delete", "a", "Enter", "ArrowRight", "ArrowRight", "Enter");
  await expect(listed(app)).toHaveText(["Arrow from 1, 1 to 3, 1"]);
});

test("text that is being typed outlasts a reload @slow", async ({ app, page }) => {
  await app.openEmpty();
  await app.pressCells([5, 5]);
  await chooseTool(app, "t");
  await typeAt(app, [0, -4], "Half typed");
  await page.reload();
  // The edit may or may not have been stored in time. If it was not, the field is open again.
  await expect(listed(app).or(app.field("Label text")).first()).toContainText("Half typed");
  await app.press("Fit");
  await expect(listed(app)).toHaveText(["Label at 0, -4: Half typed"]);
});

test("labels go into a picture, a link, an embed and a room @slow", async ({
  app,
  page,
  server,
  otherBrowser,
}) => {
  const expected = [`Label at 0, -4: ${TEXT}`];
  await app.open("x = 0, y = 0\n!", server.url);
  await chooseTool(app, "t");
  await app.press("Red");
  await typeAt(app, [0, -4], TEXT);
  await app.press("Done", "Share", "PNG or SVG…");
  const { palette } = decode((await app.fileFrom("Save PNG")).buffer);
  expect(palette.some(([red, green]) => red > green + 80)).toBe(true);
  await app.press("Close", "Share");
  await app.press("Copy link");
  await expect.poll(() => clipboardOf(page)).toContain("board=");
  const link = await clipboardOf(page);
  const snippet = await app.field("Snippet").inputValue();

  const visitor = await otherBrowser(link);
  await expect(listed(visitor)).toHaveText(expected);
  const blog = await startHost(new Hono().get("/", (context) => context.html(snippet)));
  await visitor.page.goto(blog.url);
  await expect(visitor.page.getByRole("img", { name: expected[0] })).toBeVisible();
  blog.stop();

  await app.press("Go live");
  await visitor.page.goto(await app.field("Edit link").inputValue());
  await expect(listed(visitor)).toHaveText(expected);
  await chooseTool(visitor, "t");
  await visitor.press("Next label", "Edit the label");
  await visitor.page.keyboard.type("!\n");
  await page.keyboard.press("Escape");
  await expect(listed(app)).toHaveText([`${expected[0]}!`]);
});

test("what is typed before the tool's code has come makes a label, and runs no shortcut", async ({
  app,
  page,
}) => {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/board-labels.*\.js/, (route) => released.then(() => route.continue()));
  await app.open("3o!");
  await page.keyboard.press("t");
  await app.pressCells([0, -4]);
  await page.keyboard.type("cell");
  release();
  await expect(app.field("Label text")).toHaveValue("cell");
  await page.keyboard.type("s\n");
  await expect(listed(app)).toHaveText([/: cells$/]);
  await expect(app.population).toHaveText("3");
});
