import { expect, fileOf, test } from "../../support/browser/app.js";
import { soupRle } from "../../support/generators/random.js";

test("a soup that outgrows its tiles several times has bgolly's population @slow", async ({
  app,
}) => {
  await app.openEmpty();
  await app.openFile(fileOf("soup.rle", soupRle({ side: 1024, rule: "B34/S34" })));
  await expect(app.population).not.toHaveText("0");
  await app.press("Go to");
  await app.enter("Go to", "2000");
  await expect(app.population).toHaveText("1,278,250", { timeout: 60_000 });
});
