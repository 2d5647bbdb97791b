import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App } from "../../support/browser/app.js";
import { test as base, expect } from "../../support/browser/online.js";
import { untilStored, withOwnStaticHost } from "../../support/browser/static-host.js";
import { GLIDER } from "../../support/fixtures/boards.js";

const test = base.extend({ host: withOwnStaticHost });
test.use({ serviceWorkers: "allow" });

/** Checks for an update, and returns the state that the new service worker reaches. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    return worker?.state ?? "redundant";
  });

function change(path, from, to) {
  const text = readFileSync(path, "utf8");
  expect(text).toMatch(from);
  writeFileSync(path, text.replace(from, to));
}

/** Turns the build into a new version, by marking its page and renaming its style sheet. */
function release(folder, name) {
  const sheet = readdirSync(join(folder, "assets")).find((file) => /^app-.*\.css$/.test(file));
  const renamed = `app-${name}.css`;
  renameSync(join(folder, "assets", sheet), join(folder, "assets", renamed));
  change(join(folder, "index.html"), sheet, renamed);
  change(join(folder, "index.html"), /<html[^>]*>/, `<html lang="en" data-release="${name}">`);
  change(join(folder, "service-worker.js"), sheet, renamed);
  change(join(folder, "service-worker.js"), /index\.html[`"],"?revision"?:[`"]/, `$&${name}`);
}

test("after one visit it works with no host, puzzles and panels that were never opened too @slow", async ({
  puzzles: app,
  page,
  host,
}) => {
  await app.open(GLIDER, host.url);
  await untilStored(page);
  host.stop();
  await page.goto(`${host.url}?from=elsewhere`);
  await app.press("Step");
  await expect(app.generation).toHaveText("1");
  await app.show("Inspect");
  await app.press("Identify the board");
  await expect(app.panel).toContainText("spaceship");
  await app.press("Share");
  await expect(app.dialog).toContainText("cannot be reached");
  await app.press("Close", app.link("Puzzles"), app.link(/^1 /).first(), "Step");
  await expect(app.generation).toHaveText("1");
});

test("from the server it can be installed, and stays isolated offline @slow", async ({
  app,
  page,
  server,
  browserName,
}) => {
  await app.open(GLIDER, server.url);
  await untilStored(page);
  if (browserName === "chromium") {
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = Buffer.from(await (await fetch(server.url + src)).arrayBuffer());
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  }
  await server.stop();
  await page.reload();
  await app.press("Step");
  await expect(app.generation).toHaveText("1");
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});

test("an update is taken whole or not at all, waits for other tabs, and keeps the last edit @slow", async ({
  app,
  page,
  host,
  context,
}) => {
  const html = page.locator("html");
  await app.open("x = 0, y = 0\n!", host.url);
  await untilStored(page);

  const pagePath = join(host.folder, "index.html");
  const oldPage = readFileSync(pagePath);
  release(host.folder, "second");
  const newPage = readFileSync(pagePath);
  writeFileSync(pagePath, oldPage);
  expect(await lookForUpdate(page)).toBe("redundant");
  writeFileSync(pagePath, newPage);

  release(host.folder, "third");
  const sheetPath = join(host.folder, "assets", "app-third.css");
  const sheet = readFileSync(sheetPath);
  writeFileSync(sheetPath, sheet.subarray(0, 1000));
  expect(await lookForUpdate(page)).toBe("redundant");
  writeFileSync(sheetPath, sheet);

  release(host.folder, "fourth");
  expect(await lookForUpdate(page)).toBe("installed");
  await expect(page.getByText("A new version of Lifeloom is ready.")).toBeVisible();
  const other = new App(await context.newPage());
  await other.page.goto(host.url);
  await expect(other.button("Update")).toBeVisible();
  await expect(other.page.locator("html")).not.toHaveAttribute("data-release");
  await page.bringToFront();
  await app.press("Update");
  await expect(page.getByText("close Lifeloom's other tabs")).toBeVisible();
  await other.page.close();

  await app.pressCells([0, 0], [3, 3]);
  await app.press("Update");
  await expect(html).toHaveAttribute("data-release", "fourth");
  await expect(app.population).toHaveText("2");
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});
