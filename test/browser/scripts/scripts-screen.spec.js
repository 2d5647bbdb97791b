import { readFileSync } from "node:fs";
import { expect, fileOf, test } from "../../support/browser/app.js";

const editorOf = (app) => app.field("Script");
const outputOf = (app) => app.page.getByRole("region", { name: "Output" });
const textsOf = async (app) => (await app.stored("scripts")).map(({ text }) => text).sort();

/** On a phone, the parts of the screen are tabs. */
async function look(app, view) {
  if (app.isPhone) await app.show(view);
}

async function start(app, url = process.env.APP_URL) {
  await app.open("x = 0, y = 0\n!", url);
  await app.goToScreen("Scripts");
  await expect(editorOf(app)).toBeVisible();
}

async function openScript(app, text) {
  await app.openFile(fileOf("test.js", text));
  await expect(app.field("Script name")).toHaveValue("test");
}

async function typeOver(app, text) {
  await editorOf(app).focus();
  await app.page.keyboard.press("Control+a");
  await app.page.keyboard.type(text);
}

async function choose(app, name) {
  await app.press("Script actions", app.page.getByRole("menuitem", { name }));
}

async function showList(app) {
  await (app.isPhone ? app.show("Scripts") : app.press("Scripts and examples"));
}

test("a script is typed with completion, kept over a reload, run and undone @slow", async ({
  app,
  page,
}) => {
  await start(app);
  // Several of these letters are the board's shortcuts.
  await typeOver(app, "board.place(Patt");
  await app.press(page.getByRole("option", { name: /^Pattern$/ }));
  await page.keyboard.type('.named("acor');
  await app.press(page.getByRole("option", { name: /^Acorn/ }).first());
  await page.reload();
  await expect(editorOf(app)).toHaveText(
    'import { Pattern } from "lifeloom";board.place(Pattern.named("Acorn"))',
  );
  // This rule is in the style element that CodeMirror adds, which the policy must let through.
  await expect(page.locator(".cm-scroller")).toHaveCSS("display", "flex");
  await editorOf(app).press("Control+Enter");
  await expect(app.population).toHaveText("7");
  await expect(app.generation).toHaveText("0");
  await app.press("Undo");
  await expect(app.population).toHaveText("0");
});

test("output is text, an error leads to its line, and a pattern can be stamped or opened @slow", async ({
  app,
  page,
}) => {
  await start(app, process.env.STATIC_URL);
  await openScript(
    app,
    `import { Pattern } from "lifeloom";
console.log("<img src=x>");
console.table([{ "<i>": "<b>bold</b>" }]);
board.show(Pattern.named("glider"), "<u>ship</u>");
missing();`,
  );
  await app.press("Run");
  await expect(page.getByRole("alert")).toContainText("missing");
  await expect(outputOf(app)).toContainText(/<img src=x>.*<i>.*<b>bold<\/b>.*<u>ship<\/u>/s);
  await app.press("Line 5");
  await expect(editorOf(app)).toBeFocused();
  await expect(page.locator(".cm-lintRange-error")).toHaveText("missing();");
  await page.keyboard.type("//");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(editorOf(app)).not.toBeFocused();

  await look(app, "Output");
  await app.press("<u>ship</u>");
  await expect(app.board).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.population).toHaveText("5");
  await look(app, "Output");
  await app.press(page.getByRole("radiogroup").getByText("Open"), "<u>ship</u>");
  await expect(app.name).toHaveValue("<u>ship</u>");
});

test("Stop ends a flood of output, and so does leaving the screen @slow", async ({ app, page }) => {
  await start(app);
  await openScript(app, 'for (let line = 0; ; line++) console.log("Line", line);');
  await app.press("Run");
  await expect(outputOf(app)).toContainText("Line 5000");
  await app.press("Stop");
  await expect(page.getByRole("status").filter({ hasText: "Stopped after" })).toHaveCount(1);
  await app.press("Run");
  await app.goToScreen("Sandbox");
  await expect(page.getByText('Stopped "test"')).toBeVisible();
});

test("an example is copied by editing, and then downloaded, deleted and restored @slow", async ({
  app,
  page,
}) => {
  await start(app);
  await showList(app);
  await app.press(page.locator(".wordy .row-main").first());
  const name = await app.field("Script name").inputValue();
  expect(await textsOf(app)).toEqual([]);
  await typeOver(app, "1");
  await expect(app.field("Script name")).toHaveValue(`${name} (copy)`);
  await app.enter("Script name", "Mine");
  await choose(app, "Share script");
  expect(await app.fileFrom("Download")).toEqual(fileOf("Mine.js", "1"));
  await app.press("Close");
  await choose(app, "Delete script");
  await expect.poll(() => textsOf(app)).toEqual([]);
  await app.press("Dismiss", "Recently deleted (1)", "Bring back Mine");
  await expect(editorOf(app)).toHaveText("1");
});

test("a script from a link is shown, and is neither run nor saved until the user asks @slow", async ({
  app,
  page,
}) => {
  const hash = readFileSync("test/samples/script-link-1.txt", "utf8").trim();
  await page.goto(process.env.APP_URL + hash);
  await expect(editorOf(app)).toHaveText('board.print("Grüße");');
  await expect(page.getByText("This script came from a link")).toBeVisible();
  await expect(app.button("Run")).toBeVisible();
  await look(app, "Output");
  await expect(outputOf(app)).toContainText("Press Run");
  await app.press("Run");
  await expect(outputOf(app)).toHaveText("Grüße");
  expect(await textsOf(app)).toEqual([]);
  await look(app, "Code");
  await app.press("Save a copy");
  await expect.poll(() => textsOf(app)).toHaveLength(1);
  await page.goto(process.env.APP_URL + hash.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("a dropped file opens, follows typing in another tab, and is found by the palette @slow", async ({
  app,
  page,
}) => {
  await start(app);
  await editorOf(app).evaluate((editor) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([""], "Wanted.mjs"));
    editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(app.field("Script name")).toHaveValue("Wanted");
  await expect.poll(() => textsOf(app)).toEqual([""]);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("textbox", { name: "Script", exact: true }).pressSequentially("123");
  await page.bringToFront();
  await expect(editorOf(app)).toHaveText("123");
  await other.close();
  await app.goToScreen("Puzzles");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("wanted");
  await app.press(page.getByRole("option", { name: /Wanted/ }));
  await expect(editorOf(app)).toHaveText("123");
  expect(await textsOf(app)).toEqual(["123"]);
});
