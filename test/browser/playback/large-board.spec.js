import { test as base, expect, fileOf } from "../../support/browser/app.js";
import { FOUR_CORES, prepend } from "../../support/browser/edit-build.js";
import { untilStored, withOwnStaticHost } from "../../support/browser/static-host.js";
import { soupRle } from "../../support/generators/random.js";

const test = base.extend({ host: withOwnStaticHost });

/** Each browser's compiler optimises the engines only in a long run. The populations are bgolly's. */
const ON_TILES = [{ side: 1024, rule: "B34/S34" }, "2000", "1,278,250"];
const ON_HASHLIFE = [{ side: 768, rule: "B3/S23" }, "2^30", "21,597"];
const IN_CHUNKS = [
  { side: 3000, density: 0.5, rule: "R5,C0,M1,S34..58,B34..45,NM" },
  "40",
  "737,304",
];

async function checkRun(app, soup, generation, population) {
  const before = await app.population.textContent();
  await app.openFile(fileOf("soup.rle", soupRle(soup)));
  await expect(app.population).not.toHaveText(before);
  await app.press("Go to");
  await app.enter("Go to", generation);
  await expect(app.population).toHaveText(population, { timeout: 60_000 });
}

for (const [engine, run] of [
  ["tiles", ON_TILES],
  ["HashLife", ON_HASHLIFE],
  ["chunks", IN_CHUNKS],
]) {
  test(`a soup that outgrows the memory of ${engine} has bgolly's population @slow`, async ({
    app,
  }) => {
    await app.openEmpty();
    await checkRun(app, ...run);
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("large soups have bgolly's populations on several threads @slow", async ({
    app,
    page,
    host,
  }) => {
    test.skip(app.isFirefox, "Firefox is kept to one thread.");
    prepend(host.folder, "worker", FOUR_CORES);
    await app.open("x = 0, y = 0\n!", host.url);
    await untilStored(page);
    await page.reload();
    await expect(app.population).toHaveText("0");
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await checkRun(app, ...ON_TILES);
    await checkRun(app, ...ON_HASHLIFE);
  });
});
