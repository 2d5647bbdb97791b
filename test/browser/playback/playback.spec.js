import { expect, test } from "../../support/browser/app.js";
import { GLIDER } from "../../support/fixtures/boards.js";
import { soupRle } from "../../support/generators/random.js";

test("a glider flies, pauses, steps, resets and clears", async ({ app }) => {
  await app.open(`#CXRLE Pos=0,0\n${GLIDER}`);
  await app.button("Play").click();
  await expect.poll(() => app.count(app.generation)).toBeGreaterThan(4);
  await app.button("Pause").click();
  await expect.poll(() => app.messagesDuring(300)).toBe(0);
  await expect(app.population).toHaveText("5");

  await app.button("Reset").click();
  await expect(app.generation).toHaveText("0");
  for (let step = 0; step < 4; step++) await app.button("Step").click();
  await expect(app.generation).toHaveText("4");
  expect(await app.download()).toMatch(/Pos=1,1 Gen=4\n.*\nbo\$2bo\$3o!/s);

  await app.button("Clear").click();
  await expect(app.population).toHaveText("0");
  await app.button("Undo").click();
  await expect(app.population).toHaveText("5");
  await expect(app.generation).toHaveText("4");
});

test("the speed changes while running, up to as fast as possible @slow", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.speed.press("Home");
  await expect(app.speed).toHaveAttribute("aria-valuetext", "1 a second");
  await app.button("Play").click();
  await app.speed.press("End");
  await expect.poll(() => app.count(app.generation)).toBeGreaterThan(1e12);
  await expect(page.getByLabel("Actual rate")).toContainText("gen/s");
  await expect(app.population).toHaveText("5");
});

test("a hidden tab does no work, and carries on when it is shown @slow", async ({ app, page }) => {
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.open(GLIDER);
  await app.button("Play").click();
  await setHidden(true);
  await expect.poll(() => app.messagesDuring(300)).toBe(0);
  const generation = await app.count(app.generation);
  await setHidden(false);
  await expect.poll(() => app.count(app.generation)).toBeGreaterThan(generation);
});

test("on a static host, an endless step can be paused, and the board drawn on @slow", async ({
  app,
  page,
}) => {
  await app.open(soupRle({ side: 200, rule: "B34/S34" }), process.env.STATIC_URL);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await app.speed.press("End");
  await app.speed.press("ArrowLeft");
  await app.button("Play").click();
  await expect.poll(() => app.count(app.generation)).toBeGreaterThan(100);
  await app.button("Pause").click();
  await expect.poll(() => app.messagesDuring(300)).toBe(0);
  await app.button("Clear").click();
  await app.drag([0, 0], [2, 0]);
  await expect(app.population).toHaveText("3");
});

test("a board can stop by itself, and says why", async ({ app, page }) => {
  await app.open("6bo$2o$bo3b3o!");
  await app.show("Look");
  await page.getByLabel("Stop by itself").selectOption("still");
  await app.speed.press("End");
  await app.press("Play");
  await expect(page.getByText("Everything died at generation 130.")).toBeVisible();
  await expect(app.generation).toHaveText("130");
  await expect(app.button("Play")).toBeVisible();
});

test("the speeds that can be watched fill most of the slider @slow", async ({ app, page }) => {
  await app.open("3o!");
  const { x, y, width, height } = await page.locator(".speed .slider-track").boundingBox();
  await page.mouse.click(x + 0.65 * width, y + height / 2);
  await expect(app.speed).toHaveAttribute("aria-valuetext", "60 a second");
  for (const [key, speed] of [
    ["ArrowRight", "2 a frame"],
    ["ArrowLeft", "60 a second"],
    ["ArrowLeft", "30 a second"],
  ]) {
    await app.speed.press(key);
    await expect(app.speed).toHaveAttribute("aria-valuetext", speed);
  }
});

test("Undo brings back the zoom with the board that was cleared, and not before", async ({
  app,
}) => {
  await app.open("2o$2o200$200b2o$200b2o!");
  const far = await app.zoom.textContent();
  await app.press("Clear");
  await expect(app.zoom).toContainText("100%");
  await app.pressCells([0, 0]);
  await app.press("Step");
  await expect(app.generation).toHaveText("1");
  await expect(app.population).toHaveText("0");
  await app.press("Undo");
  await expect(app.generation).toHaveText("0");
  await expect(app.zoom).toContainText("100%");
  await app.press("Undo");
  await expect(app.population).toHaveText("8");
  await expect(app.zoom).toHaveText(far);
});
