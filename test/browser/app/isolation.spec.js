import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { App, test as base, expect, fileOf } from "../../support/browser/app.js";
import { FOUR_CORES, prepend } from "../../support/browser/edit-build.js";
import { startHost, untilStored, withOwnStaticHost } from "../../support/browser/static-host.js";
import { GLIDER } from "../../support/fixtures/boards.js";
import { soupRle } from "../../support/generators/random.js";

const test = base.extend({ host: withOwnStaticHost });
test.use({ serviceWorkers: "allow" });

const isIsolated = (page) => page.evaluate(() => crossOriginIsolated);

async function runScript(app, name) {
  await app.openFile(fileOf(`${name}.js`, `console.log("Ran ${name}");`));
  await expect(app.field("Script name")).toHaveValue(name);
  await app.press("Run");
  await expect(app.page.getByRole("region", { name: "Output" })).toContainText(`Ran ${name}`);
}

test("on a static host a first visit is left alone, and the next has threads, even offline @slow", async ({
  app,
  page,
  host,
}) => {
  const announce = `addEventListener("message", () => new BroadcastChannel("helpers").postMessage(crossOriginIsolated));`;
  prepend(host.folder, "worker", FOUR_CORES);
  prepend(host.folder, "helper-thread", announce);

  await app.open("x = 0, y = 0\n!", host.url);
  await page.evaluate(() => sessionStorage.setItem("kept", "yes"));
  await untilStored(page);
  await app.pressCells([0, 0]);
  // This page is not isolated, but its workers now come from the service worker.
  await runScript(app, "first");
  expect(await isIsolated(page)).toBe(false);
  await app.goToScreen("Sandbox");
  await app.pressCells([3, 3]);
  host.stop();

  await page.reload();
  await expect(app.population).toHaveText("2");
  expect(await isIsolated(page)).toBe(true);
  expect(await page.evaluate(() => sessionStorage.getItem("kept"))).toBe("yes");
  expect(await page.evaluate(async () => (await document.fonts.load("1em Inter")).length)).toBe(1);
  await page.evaluate(() => {
    globalThis.helpers = new BroadcastChannel("helpers");
    helpers.onmessage = ({ data }) => Object.assign(globalThis, { isHelperIsolated: data });
  });
  await app.openFile(fileOf("soup.rle", soupRle({ side: 1024, rule: "B34/S34" })));
  await expect(app.population).not.toHaveText("2");
  await app.speed.press("End");
  await app.press("Play");
  // Firefox is kept to one thread.
  if (!app.isFirefox)
    await page.waitForFunction(() => globalThis.isHelperIsolated, undefined, { timeout: 60_000 });
  await app.press("Pause");
  await runScript(app, "second");
});

for (const where of ["its own", "another"]) {
  test(`once it is stored, frames and embeds on ${where} origin work as before @slow`, async ({
    app,
    page,
    host,
    context,
  }) => {
    const other = await startHost(
      new Hono().get("/:file", ({ req, html }) => html(pages[req.param("file")])),
    );
    const pages = {
      "blog.html": `<!doctype html>
        <iframe id="app" width="1200" height="500" src="${host.url}#rle=3o!"></iframe>
        <iframe id="lesson" width="600" height="380" src="lesson.html"
          sandbox="allow-scripts allow-same-origin allow-popups"></iframe>`,
      "lesson.html": `<!doctype html>
        <script src="${host.url}embed.js"></script><life-loom>bo$2bo$3o!</life-loom>`,
    };
    for (const [name, html] of Object.entries(pages)) writeFileSync(join(host.folder, name), html);
    await app.open(GLIDER, host.url);
    await untilStored(page);

    await page.goto(`${where === "another" ? other.url : host.url}blog.html`);
    expect(await isIsolated(page)).toBe(false);
    for (const frame of ["#app", "#lesson"].map((id) => page.frameLocator(id))) {
      await frame.getByRole("button", { name: "Step", exact: true }).click();
      await expect(frame.getByLabel("Generation", { exact: true })).toHaveText("1");
    }
    const opening = context.waitForEvent("page");
    await page.frameLocator("#lesson").getByRole("link", { name: "Open in Lifeloom" }).click();
    await expect(new App(await opening).population).toHaveText("5");
    other.stop();
  });
}
