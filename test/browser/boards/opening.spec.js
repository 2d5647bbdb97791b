import { gzipSync } from "node:zlib";
import { expect, fileOf, test } from "../../support/browser/app.js";
import { GLIDER } from "../../support/fixtures/boards.js";

/** A block in every 8×8 square of a board 2^14 wide: 16,777,216 cells. */
const BLOCKS = [
  "[M2]",
  "**$**$",
  ...Array.from({ length: 11 }, (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`),
].join("\n");

const ALTERNATE = `@RULE Alternate
@TABLE
n_states:2
neighborhood:vonNeumann
symmetries:permute
0,1,0,0,0,1
`;

test("the file picker opens a gzipped macrocell file of millions of cells", async ({ app }) => {
  await app.openEmpty();
  await app.openFile(fileOf("blocks.mc.gz", gzipSync(BLOCKS)));
  await expect(app.population).toHaveText("16,777,216");
  await expect(app.name).toHaveValue("blocks");
  await app.press("Step");
  await expect(app.generation).toHaveText("1");
});

test("a dropped file opens", async ({ app, page }) => {
  await app.openEmpty();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "glider.rle"));
    return transfer;
  }, GLIDER);
  await app.board.dispatchEvent("drop", { dataTransfer });
  await expect(app.population).toHaveText("5");
});

test("a link opens paused with its rule, and its words stay text", async ({ app, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await app.open(`#N ${markup}\n#C ${markup}!\nx = 3, y = 3, rule = B36/S23\n${GLIDER}`);
  await expect(app.population).toHaveText("5");
  await expect(app.button("Play")).toBeVisible();
  await expect(page.getByRole("button", { name: "B36/S23" })).toBeVisible();
  await expect(app.name).toHaveValue(markup);
  await app.show("Inspect");
  await expect(app.panel).toContainText(`${markup}!`);
  await app.press("Share", "PNG or SVG…", page.getByText("SVG", { exact: true }));
  const picture = `${(await app.fileFrom("Save SVG")).buffer}`;
  expect(picture).toContain("&#60;img");
  expect(picture).not.toContain("<img");
});

test("a bad file or link is explained, and the board stays as it was", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.openFile(fileOf("bad.rle", "x = 1, y = 1\n?"));
  await expect(page.getByRole("alert")).toContainText('Could not open "bad.rle". Line 2');
  await page.goto(`${process.env.APP_URL}#v=1&setting=eyJsb29r`);
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto(`${process.env.APP_URL}#v=99&board=`);
  await expect(page.getByRole("alert")).toContainText("newer Lifeloom");
  await expect(app.population).toHaveText("5");
});

test("each of several files opens as a board, and a bad one is named", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.openFile([
    fileOf("one.rle", "x = 1, y = 1, rule = Alternate\no!"),
    fileOf("bad.rle", "x = 1, y = 1\n?"),
    fileOf("two.rle", "2o!"),
    fileOf("Alternate.rule", ALTERNATE),
  ]);
  await expect(page.getByRole("alert")).toContainText('Opened 2 boards. Could not open "bad.rle"');
  await app.saved({ title: "one", rule: "Alternate" });
  await app.saved({ title: "two" });
  await app.saved({ population: "5", rule: "B3/S23" });
});

test("a rule file leaves the open board alone, and lets a refused paste go on @slow", async ({
  app,
  page,
}) => {
  await app.open("x = 3, y = 1, rule = /2/4:T20,20\nABC!");
  await app.press("Paste a pattern…");
  await app.fill("Pattern text", "x = 1, y = 1, rule = Alternate\no!");
  await app.press("Pick it up");
  await expect(app.dialog).toContainText('"Alternate" is unknown');
  await app.press("Close");
  await app.openFile(fileOf("Alternate.rule", ALTERNATE));
  await expect(app.button("Place")).toBeVisible();
  await page.keyboard.press("Escape");
  await app.openFile(fileOf("Alternate.rule", ALTERNATE));
  await expect(page.getByText("This board is unchanged.")).toBeVisible();
  await expect(app.population).toHaveText("3");
  await expect(app.button(/\/2\/4:T20,20/)).toBeVisible();
  await app.press("New board in that rule");
  await expect(app.button("Alternate")).toBeVisible();
});

test("a link may end in a sentence's punctuation, and one that was cut says so", async ({
  app,
  page,
}) => {
  const setting = Buffer.from(
    '{"look":{"scheme":null,"mode":"plain","hasGridLines":true},"pace":15}',
  ).toString("base64url");
  const link = `${process.env.APP_URL}#v=1&setting=${setting}&board=${gzipSync(GLIDER).toString("base64url")}`;
  await page.goto(`${link}).`);
  await expect(app.population).toHaveText("5");
  await page.waitForURL(process.env.APP_URL);
  const end = link.indexOf("&board=") + "&board=".length + 24;
  await page.goto(link.slice(0, end));
  await expect(page.getByRole("alert")).toContainText("It is damaged, or has been cut short.");
});
