import { expectNoViolations } from "../../support/browser/accessibility.js";
import { fileOf } from "../../support/browser/app.js";
import { expect, startCuttableProxy, test } from "../../support/browser/online.js";
import { soupRle } from "../../support/generators/random.js";

const chip = (app) => app.button(/^Room:/);
const banner = (app) => app.page.getByRole("contentinfo").getByRole("status");
const cellsIn = (file) => file.replace(/^#[NC] .*\n/gm, "");

async function goLive(app) {
  await app.press("Share", "Go live");
  const [edit, watch] = [
    await app.field("Edit link").inputValue(),
    await app.field("Watch link").inputValue(),
  ];
  return { edit, watch };
}

test("three browsers end with the same cells, through edits, a dropped line and a restart @slow", async ({
  app: host,
  server,
  otherBrowser,
}) => {
  await host.open(soupRle({ side: 32, rule: "B3/S23" }), server.url);
  const { edit } = await goLive(host);
  await host.press("Close", "Play");
  const proxy = await startCuttableProxy(server);
  const [ann, bob] = [
    await otherBrowser(edit, true),
    await otherBrowser(edit.replace(server.url, proxy.url)),
  ];
  const all = [host, ann, bob];
  const allBe = (text) => Promise.all(all.map((app) => expect(chip(app)).toContainText(text)));
  const allDraw = (y) =>
    Promise.all(all.map((app, seat) => app.drag([-8 + seat, y], [4 + seat, y + seat])));
  await allBe(/Live.*3/);
  await expect(ann.button("Pause")).toBeVisible();
  await allDraw(0);

  proxy.cut();
  await expect(chip(bob)).toContainText("Offline");
  await allDraw(4);
  await expect(banner(bob)).toContainText(/Reconnecting… \d edits? will be sent/);
  proxy.reconnect();
  await allBe(/Live.*3/);
  await ann.press("Undo");

  await server.stop("SIGKILL");
  await allBe("Offline");
  await allDraw(-6);
  await server.start();
  await allBe(/Live.*3/);
  await allDraw(8);
  await bob.press("Pause");
  await Promise.all(all.map((app) => expect(app.button("Play")).toBeVisible()));

  await expect(async () => {
    const files = [];
    for (const app of all) files.push(cellsIn(await app.download()));
    const [first, ...rest] = files;
    expect(rest).toEqual([first, first]);
    expect(first).toMatch(/Gen=[1-9]/);
  }).toPass({ timeout: 20_000 });
  // Twelve strokes, an undo and the mark for Play. A stroke that happens to change nothing is not sent.
  const { index } = (await server.join(edit.split("=")[1])).state;
  expect([12, 13, 14]).toContain(index);
});

test("a host runs a room that others draw in, watch and copy @slow", async ({
  app: host,
  page,
  otherBrowser,
}) => {
  await host.openEmpty();
  const { edit, watch } = await goLive(host);
  await expect(page).toHaveURL(watch);
  await host.fill("Your name", "<i>Teacher</i>");
  await expectNoViolations(page);
  await host.press("Close");
  const [pupil, watcher] = [await otherBrowser(edit), await otherBrowser(watch, true)];
  await expect(chip(watcher)).toContainText("Watching");
  await expect(watcher.button("Play")).toBeDisabled();

  await host.drag([0, 0], [2, 0]);
  await expect(watcher.page.getByText("<i>Teacher</i>")).toBeVisible();
  await expect(pupil.population).toHaveText("3");
  await pupil.drag([0, 4], [3, 4]);
  await expect(host.population).toHaveText("7");
  await host.press("Undo");
  await expect(watcher.population).toHaveText("4");
  await pupil.speed.press("End");
  await expect(watcher.page.getByText("240 a second")).toBeVisible();
  await host.openFile(fileOf("high.rle", "x = 3, y = 2, rule = B36/S23\n3o$2o!"));
  await expect(pupil.page.getByText("<i>Teacher</i> has replaced the board.")).toBeVisible();
  await expect(watcher.button(/B36\/S23/)).toBeVisible();
  await expectNoViolations(watcher.page);

  await page.reload();
  await host.press(chip(host), page.getByText("Lock editing"));
  await expect(banner(pupil)).toHaveText("The host has locked editing.");
  await pupil.press("Take a copy");
  await expect(pupil.name).toHaveValue("Shared pattern (copy)");
  await pupil.press("Step");
  await pupil.saved({ generation: "1", rule: "B36/S23" });
  await expect(watcher.generation).toHaveText("0");

  await host.press("Replace links…", "Replace links");
  await expect(banner(watcher)).toContainText("replaced the room’s links");
  await expect(host.field("Edit link")).not.toHaveValue(edit);
  await pupil.press("Rejoin");
  await expect(pupil.page.getByText(/Could not join the room. The room has ended/)).toBeVisible();
  await host.press("End room…", "End room");
  await host.saved({ title: "Shared pattern (copy)", population: "5" });
  await host.press("Share");
  await expect(host.button("Go live")).toBeVisible();
  await expect(host.button(/Back to your room/)).toBeHidden();
});

test("whoever leaves a room by way of another screen can rejoin from the sandbox @slow", async ({
  app,
  server,
}) => {
  await app.open("3o!", server.url);
  await goLive(app);
  await app.press("Close");
  await app.goToScreen("Puzzles");
  await expect(app.button("Rejoin")).toBeVisible();
  await app.goToScreen("Sandbox");
  await expect(app.board).toBeVisible();
  await app.press("Rejoin");
  await expect(chip(app)).toContainText("Live");
});
