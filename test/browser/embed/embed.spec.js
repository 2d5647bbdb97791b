import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Hono } from "hono";
import { expectNoViolations } from "../../support/browser/accessibility.js";
import { App, test as base, expect } from "../../support/browser/app.js";
import { startHost } from "../../support/browser/static-host.js";
import { GLIDER, R_PENTOMINO } from "../../support/fixtures/boards.js";
import { zipOf } from "../../support/fixtures/zip-files.js";

const test = base.extend({
  /** Visits a page of another origin than Lifeloom's. */
  blog: async ({ app }, use) => {
    let served;
    const host = await startHost(
      new Hono()
        .get("/", (context) => context.html(served.html, 200, served.headers))
        .get("/set.zip", (context) => context.body(zipOf({ "a.rle": "2o!", "b.rle": "3o!" })))
        .get("/pattern.rle.gz", (context) => context.body(gzipSync(R_PENTOMINO))),
    );
    await use((body, headers) => {
      served = {
        html: `<!doctype html><html lang="en"><title>A blog</title><main><h1>A blog</h1>${body}</main>`,
        headers,
      };
      return app.page.goto(host.url);
    });
    host.stop();
  },
});

const scriptFrom = (url, attributes = "") => `<script ${attributes} src="${url}embed.js"></script>`;
const figure = (element, name) => element.getByLabel(name, { exact: true });
const button = (element, name) => element.getByRole("button", { name, exact: true });
const colourAt = (element, x, y) =>
  element
    .locator("canvas")
    .evaluate(
      (canvas, at) => [...canvas.getContext("2d").getImageData(at.x, at.y, 1, 1).data.slice(0, 3)],
      { x, y },
    );

test("the script, with its worker, is at most 150 kB gzipped", () => {
  expect(gzipSync(readFileSync("dist/web/embed.js")).length).toBeLessThanOrEqual(150_000);
});

test("on an isolated page of another origin it steps, plays, follows its attributes and opens in the app @slow", async ({
  blog,
  page,
}) => {
  await blog(
    `${scriptFrom(process.env.APP_URL)}
    <life-loom src="pattern.rle.gz" rule="B36/S23" theme="Ember" speed="60"></life-loom>`,
    { "Cross-Origin-Embedder-Policy": "require-corp", "Cross-Origin-Opener-Policy": "same-origin" },
  );
  const element = page.locator("life-loom");
  await expect(figure(element, "Population")).toHaveText("5");
  await button(element, "Step").click();
  await expect(figure(element, "Population")).toHaveText("6");
  await expectNoViolations(page);
  await button(element, "Play").click();
  // Under HighLife the R-pentomino dies.
  await expect(figure(element, "Population")).toHaveText("0");
  await button(element, "Reset").click();
  await expect(figure(element, "Generation")).toHaveText("0");

  const link = await element.getByRole("link", { name: "Open in Lifeloom" }).getAttribute("href");
  await element.evaluate((loom) =>
    loom.setAttribute("theme", "background: #123456; grid: #123456"),
  );
  await expect.poll(() => colourAt(element, 20, 20)).toEqual([0x12, 0x34, 0x56]);
  await element.evaluate((loom) => {
    loom.removeAttribute("src");
    loom.textContent = "3o!";
  });
  await expect(figure(element, "Population")).toHaveText("3");

  await page.goto(link);
  const app = new App(page);
  await expect(app.population).toHaveText("5");
  await expect(app.button(/B36\/S23/)).toBeVisible();
  await expect.poll(() => app.colourAt(-404, 304)).toEqual([20, 11, 10]);
});

test("twenty share a worker from a blob, and those out of sight sleep @slow", async ({
  blog,
  page,
  app,
}) => {
  await page.addInitScript(() => {
    globalThis.workerAddresses = [];
    globalThis.Worker = class extends Worker {
      constructor(address, options) {
        super(address, options);
        globalThis.workerAddresses.push(address);
      }
    };
  });
  const elements =
    `<life-loom autoplay speed="60" style="height: 200px">${GLIDER}</life-loom>`.repeat(20);
  await blog(
    `${scriptFrom(process.env.APP_URL, 'type="module"')}${elements}<p style="margin-top: 2000px">The end</p>`,
  );
  const all = await page.locator("life-loom").all();
  const generationOf = (index) => app.count(figure(all[index], "Generation"));
  for (const index of [0, 4, 8, 12, 16, 19]) {
    await all[index].evaluate((loom) => loom.scrollIntoView());
    await expect.poll(() => generationOf(index)).toBeGreaterThan(3);
  }
  const asleep = await generationOf(0);
  await expect.poll(() => generationOf(19)).toBeGreaterThan((await generationOf(19)) + 20);
  expect(await generationOf(0)).toBe(asleep);
  expect(await page.evaluate(() => globalThis.workerAddresses)).toEqual([
    expect.stringMatching(/^blob:/),
  ]);

  await page.getByText("The end").scrollIntoViewIfNeeded();
  await expect.poll(() => app.messagesDuring(300)).toBe(0);
  await all[0].scrollIntoViewIfNeeded();
  await expect.poll(() => generationOf(0)).toBeGreaterThan(asleep);
});

test("each mistake is explained in its own element, and the others play on", async ({
  blog,
  page,
}) => {
  const cases = [
    ['rule="B9/S">o!', /B9/],
    ['src="missing.rle">', /missing\.rle.*404/],
    ['theme="<b>plaid">o!', /<b>plaid.*ember/],
    ['speed="fast">o!', /fast.*generations a second/],
    [">&lt;img src=x&gt;", /not a pattern/],
  ];
  const elements = [...cases.map(([rest]) => rest), "autoplay>.O<br>..O<br>OOO"];
  await blog(
    scriptFrom(process.env.STATIC_URL) +
      elements.map((rest) => `<life-loom style="height: 120px" ${rest}</life-loom>`).join(""),
  );
  const all = page.locator("life-loom");
  for (const [index, [, message]] of cases.entries())
    await expect(all.nth(index).getByRole("alert")).toContainText(message);
  await expect(figure(all.last(), "Generation")).toHaveText(/\d\d/);
  await expect(figure(all.last(), "Population")).toHaveText("5");
});

test("the Share dialog's snippet plays the board, whatever its name @slow", async ({
  app,
  blog,
  page,
}) => {
  await app.open(`x = 3, y = 3, rule = B38/S23\n${R_PENTOMINO}`, process.env.STATIC_URL);
  const name = "</life-loom><b>Bold &amp; true";
  await app.enter("Board name", name);
  await app.press("Share");
  await expect(app.field("Snippet")).toHaveValue(/B38\/S23/);
  await blog(await app.field("Snippet").inputValue());
  await expect(figure(page, "Population")).toHaveText("5");
  await expect(page.getByRole("img", { name, exact: true })).toBeVisible();
});

test("the stored sample of a snippet plays", async ({ blog, page }) => {
  const snippet = readFileSync("test/samples/snippet-1.txt", "utf8");
  await blog(snippet.replace("https://life.example.org/", process.env.APP_URL));
  await expect(figure(page, "Population")).toHaveText("15");
  await expect(figure(page, "Generation")).toHaveText("10");
});

test("examples/embed.html plays from the disk", async ({ app: { page } }) => {
  await page.goto(pathToFileURL("examples/embed.html").href);
  await expect(figure(page, "Population").first()).toHaveText("5");
  await expect(figure(page, "Generation").last()).toHaveText(/\d\d/);
});

test("src may be a zip archive, or a Catagolue address, which is not fetched @slow", async ({
  blog,
  page,
}) => {
  await page.route(/catagolue/, (route) => route.abort());
  await blog(
    `${scriptFrom(process.env.APP_URL)}
    <life-loom src="https://catagolue.hatsya.com/object/xq4_153/b3s23"></life-loom>
    <life-loom src="set.zip"></life-loom>`,
  );
  const [address, archive] = await page.locator("life-loom").all();
  await expect(figure(address, "Population")).toHaveText("5");
  await expect(archive).toContainText("1. a.rle 2. b.rle");
  await archive.evaluate((loom) => loom.setAttribute("entry", "b"));
  await expect(figure(archive, "Population")).toHaveText("3");
});

test("a script plays it and colours it, except where an attribute says otherwise @slow", async ({
  blog,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const text = `2o$2o! [[ AUTOSTART GPS 60 STOP 12 COLOR BACKGROUND Navy COLOR GRID Navy
    PASTET 5 PASTE 2o$2o! 5 0 ]]`;
  await blog(
    `${scriptFrom(process.env.APP_URL)}<life-loom style="height: 250px">${text}</life-loom>
    <life-loom style="height: 250px" ignore-script>${text}</life-loom>`,
  );
  const [element, ignoring] = await page.locator("life-loom").all();
  await expect(figure(element, "Generation")).toHaveText("12");
  await expect(button(element, "Play")).toBeVisible();
  await expect(figure(element, "Population")).toHaveText("8");
  await expect(figure(ignoring, "Generation")).toHaveText("0");
  await expect.poll(() => colourAt(element, 20, 20)).toEqual([0, 0, 128]);
  await element.evaluate((loom) => loom.setAttribute("theme", "background: #123; grid: #123"));
  await expect.poll(() => colourAt(element, 20, 20)).toEqual([0x11, 0x22, 0x33]);
});
