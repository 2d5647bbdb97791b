import { readFileSync } from "node:fs";
import { fileOf } from "../../support/browser/app.js";
import { expect, test } from "../../support/browser/puzzles.js";

const sample = (name) => readFileSync(`test/samples/${name}`, "utf8");
const importing = (puzzles, data) =>
  puzzles.openFile(fileOf("pack.json", JSON.stringify(data)), "Import");

test("nothing in a level runs script or loads anything, and a bad one is explained", async ({
  puzzles,
  page,
}) => {
  const bait = `${process.env.STATIC_URL}bait`;
  const hostile = [
    `<img src="${bait}" onerror="document.title = 'run'"><script>document.title = "run"</script>`,
    `<link rel="stylesheet" href="${bait}"><style>@import "${bait}";</style><iframe src="${bait}"></iframe>`,
    `<svg><image href="${bait}"/></svg><video poster="${bait}"></video>`,
    `<strong style="background: url(${bait})" onclick="document.title = 'run'">Bold</strong> &amp;`,
    `<p>plain</p><a href="javascript:document.title = 'run'">dud</a><br>`,
    `<ol><li><a href="https://example.org/" ping="${bait}">away</a></li></ol>`,
  ].join("");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  // A static host sends no Content-Security-Policy, which would hide a failure of the sanitiser.
  await puzzles.visit(process.env.STATIC_URL);
  await importing(puzzles, [{ goal: { x: 1, y: 1 } }, { title: "Two", goal: { x: 1 } }]);
  await expect(page.getByRole("alert")).toContainText('Level 2 ("Two"): "goal.y" is missing.');
  await importing(puzzles, {
    title: hostile,
    description: hostile,
    hints: [hostile],
    goal: { x: 1, y: 1 },
  });
  await puzzles.press("Show a hint");
  await expect(page.locator(".rich")).toHaveCount(3);
  for (const shown of await page.locator(".rich").all()) {
    expect(await shown.innerHTML()).toBe(
      '<strong>Bold</strong> &amp; plain dud<br><ol><li><a href="https://example.org/" target="_blank" rel="noopener noreferrer">away</a></li></ol>',
    );
  }
  await expect(page).toHaveTitle("Bold &plain dud away · Lifeloom");
  expect(requests.filter((url) => url.includes("bait"))).toEqual([]);
  await page.goto(`${process.env.STATIC_URL}${sample("level-link-1.txt").slice(0, 60)}`);
  await expect(page.getByRole("alert")).toContainText("damaged, or has been cut short");
});

test("a version 1 database is upgraded whole, and stored puzzles of each version open @slow", async ({
  puzzles,
  page,
}) => {
  await page.goto(`${process.env.APP_URL}licences.md/`);
  await page.evaluate(
    async ({ items }) => {
      const request = indexedDB.open("lifeloom", 1);
      request.onupgradeneeded = () => {
        const [histories, ...stores] = ["histories", "boards", "patterns", "schemes"].map((name) =>
          request.result.createObjectStore(name),
        );
        for (const { kind, record, history } of items) {
          stores.find(({ name }) => name === kind).put(record, record.id);
          if (history) histories.put(history, record.id);
        }
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    JSON.parse(sample("backup-1.json")),
  );
  await page.goto(process.env.APP_URL);
  await expect(puzzles.name).toHaveValue("Sample");
  expect([
    (await puzzles.stored("patterns")).length,
    (await puzzles.stored("schemes")).length,
  ]).toEqual([1, 1]);

  await puzzles.openFile("test/samples/backup-2.json");
  await expect(page.getByText(/Restored .*1 pack, 3 puzzles/)).toBeVisible();
  await puzzles.press(puzzles.link("Puzzles"));
  await expect(puzzles.link(/^1 .*3 of 3 stars/)).toHaveCount(2);
  await expect(puzzles.link(/^2 .*Begun/)).toBeVisible();
  await page.goto(process.env.APP_URL + sample("level-link-1.txt").trim());
  await expect(page.getByText("Your best: 5 cells")).toBeVisible();

  await puzzles.press(puzzles.link("Sandbox"));
  await puzzles.show("Boards");
  const { items } = JSON.parse((await puzzles.fileFrom("Back up everything")).buffer);
  expect(items.filter(({ kind }) => kind === "puzzles")).toHaveLength(3);
});

test("a level's plain text keeps its line breaks, and a < that begins no tag", async ({
  puzzles,
  page,
}) => {
  await puzzles.visit(process.env.STATIC_URL);
  await importing(puzzles, {
    title: "<homework> one",
    description: "1. Draw\n2. Keep n<m cells, and a<b too.",
    goal: { x: 1, y: 1 },
  });
  await expect(page).toHaveTitle("<homework> one · Lifeloom");
  expect(await page.locator(".rich").last().innerHTML()).toBe(
    "1. Draw<br>2. Keep n&lt;m cells, and a&lt;b too.",
  );
});
