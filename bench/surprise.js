// Times Surprise me from Life, in the built app in Chromium, with two workers that start cold.
// Usage: npm run bench:surprise -- [--runs N]
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { App } from "../test/support/browser/app.js";
import startServers from "../test/support/browser/start-servers.js";
import { checkAim, median } from "./measure.js";

const { values } = parseArgs({ options: { runs: { type: "string", default: "7" } } });
const OFFERS = 3;

const stopServers = await startServers();
const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
const devTools = await browser.newBrowserCDPSession();

/** The time on the clock, and the CPU time of all the browser's processes, in seconds. */
async function now() {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  return [performance.now() / 1000, processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)];
}

/** Returns both times from the press to each offer. */
async function press() {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }),
  );
  const app = new App(page);
  await app.openEmpty();
  await app.goToScreen("Discover");
  await app.button("Surprise me").waitFor();
  const start = await now();
  await app.press("Surprise me");
  const times = [];
  while (times.length < OFFERS) {
    // A locator would wait for up to half a second between looks.
    await page.waitForFunction(
      (count) => document.querySelectorAll("article").length > count,
      times.length,
      { polling: 20, timeout: 120_000 },
    );
    times.push((await now()).map((time, kind) => time - start[kind]));
  }
  await page.close();
  return times;
}

try {
  const presses = [];
  while (presses.length < Number(values.runs)) {
    presses.push(await press());
    const clocks = presses.at(-1).map(([clock]) => `${clock.toFixed(1)} s`);
    console.log(`Press ${presses.length} of ${values.runs}: offers at ${clocks.join(", ")}`);
  }
  const typical = (offer, kind) => median(presses.map((times) => times[offer][kind]));
  for (let offer = 0; offer < OFFERS; offer++) {
    const [clock, cpu] = [0, 1].map((kind) => typical(offer, kind).toFixed(1));
    console.log(`Offer ${offer + 1}: a median of ${clock} s, and ${cpu} s of CPU time`);
  }
  checkAim("the first offer comes within 3 s", typical(0, 0) < 3);
} finally {
  await browser.close();
  await stopServers();
}
