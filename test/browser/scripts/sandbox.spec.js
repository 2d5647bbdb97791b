import { expect, fileOf, test } from "../../support/browser/app.js";
import { startStaticHost, untilStored } from "../../support/browser/static-host.js";
import { GLIDER } from "../../support/fixtures/boards.js";

const outputOf = (app) => app.page.getByRole("region", { name: "Output" });

async function run(app, name, source) {
  await app.openFile(fileOf(`${name}.js`, `import * as life from "lifeloom";\n${source}`));
  await expect(app.field("Script name")).toHaveValue(name);
  await app.press("Run");
}

test("Stop leaves the board alone, and recursion and memory fail at their lines @slow", async ({
  app,
  page,
}) => {
  await app.open(GLIDER);
  await run(
    app,
    "endless",
    `board.clear();
    console.log("Started");
    life.Pattern.soup("a", { rule: "B34/S34" }).advance(1e9);`,
  );
  await expect(outputOf(app)).toContainText("Started");
  await app.press("Stop");

  await run(app, "deep", "board.clear();\nconst down = () => [1].map(down);\ndown();");
  await expect(page.getByRole("alert")).toContainText(/too deep/);
  await expect(app.button("Line 3")).toBeVisible();

  await run(app, "lost", "board.clear();\n\n\n[1].forEach(async () => missing());");
  await expect(page.getByRole("alert")).toContainText(/missing/);
  await expect(app.button("Line 5")).toBeVisible();

  await run(app, "large", "const kept = [];\n\nfor (;;) kept.push(new ArrayBuffer(1e7));");
  await expect(page.getByRole("alert")).toContainText(/out of memory/);
  await expect(app.button("Line 4")).toBeVisible();
  await expect(app.population).toHaveText("5");
});

test("a script that reads a running board pauses it @slow", async ({ app }) => {
  await app.open(GLIDER);
  await app.press("Play");
  await run(app, "twin", "board.place(board.read(), 20, 0);");
  await expect(app.population).toHaveText("10");
  await expect(app.button("Play")).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the first run needs no host after one visit @slow", async ({ app, page }) => {
    const host = await startStaticHost("dist/web");
    await app.open(GLIDER, host.url);
    await untilStored(page);
    host.stop();
    await run(
      app,
      "offline",
      `const { objects } = await life.search({ seed: "a", soups: 1 });
      const picture = await life.render(board.read(), "png");
      console.log({ start: picture.slice(1, 4), hasAsh: objects.length > 0 });`,
    );
    await expect(outputOf(app)).toContainText(
      "{ start: Uint8Array(3) [ 80, 78, 71 ], hasAsh: true }",
    );
  });
});
