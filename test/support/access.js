import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectNoViolations(page) {
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map((animation) => animation.finished)),
  );
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  expect.soft(found).toEqual([]);
}
