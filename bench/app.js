// Measures how the built app answers, in Chromium, on a first visit to a static host, and so on one thread.
// docs/performance.md gives the method. Reading CPU time needs Linux.
// Usage: npm run bench:app -- [--seconds N] [--part NAME]...
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { App, fileOf } from "../test/support/browser/app.js";
import startServers from "../test/support/browser/start-servers.js";
import { untilStored } from "../test/support/browser/static-host.js";
import { soupRle } from "../test/support/generators/random.js";
import { gollyPattern } from "../test/support/golly/installation.js";
import { checkAim, checkFloor, folder, lifeloom, measure } from "./measure.js";

const PAUSE_TARGET_MILLISECONDS = 100;
const FRAME_RATE_TARGET = 55;
const SHARE_OF_COMMAND_TARGET = 0.7;
const SECOND = 1000;
const SCRIPT_TARGET_BYTES = 300_000;
const MAX_SCRIPT_BYTES = 360_000;
const PAUSES = 15;
const MILLISECONDS_PER_CLOCK_TICK = 10;

const PARTS = {
  size: measureFirstView,
  life: () => measureFlatOut("B3/S23"),
  soup: measureBesideCommand,
  editing: measureEditing,
  autosave: measureAutosave,
  metapixel: measureMetapixel,
  "pause-soup": () =>
    measurePauses("2048² soup, B34/S34", soupFile({ side: 2048, rule: "B34/S34" })),
  "pause-hashlife": () =>
    measurePauses("unlimited-novelty.mc", gollyPattern("HashLife/unlimited-novelty.mc")),
};

const { values: options } = parseArgs({
  options: {
    seconds: { type: "string", default: "15" },
    part: { type: "string", multiple: true, default: Object.keys(PARTS) },
  },
});
const unknown = options.part.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part "${unknown}". Use ${Object.keys(PARTS).join(", ")}.`);

const stopServers = await startServers();
const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });

async function openApp(file) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    Object.assign(globalThis, { replies: {}, frameCount: 0, longestTask: 0 });
    const sent = new Map();
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        globalThis.longestTask = Math.max(globalThis.longestTask, duration);
    }).observe({ type: "longtask" });
    // Frames that arrive between two refreshes of the screen count as one, since only one is seen.
    let isCounted = false;
    function countFrame({ generation }) {
      globalThis.generation = Number(generation);
      if (isCounted) return;
      isCounted = true;
      globalThis.frameCount++;
      requestAnimationFrame(() => {
        isCounted = false;
      });
    }
    globalThis.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", ({ data }) => {
          if (data.kind === "frame") countFrame(data.frame);
          if (!sent.has(data.packet?.i)) return;
          const { name, time } = sent.get(data.packet.i);
          replies[name] = [...(replies[name] ?? []), performance.now() - time];
        });
      }

      postMessage(request, transfer) {
        // In birpc's packets, `i` pairs a request with its reply, and `a` holds the arguments.
        const { packet } = request;
        if (packet) sent.set(packet.i, { name: packet.a[1], time: performance.now() });
        super.postMessage(request, transfer);
      }
    };
  });
  const app = new App(page);
  await app.open("o!", process.env.STATIC_URL);
  // Storing the app for use offline happens once, and would otherwise overlap the measurement.
  await untilStored(page);
  await app.openFile(file);
  await app.population.filter({ hasNotText: /^1$/ }).waitFor();
  return app;
}

async function rendererMilliseconds() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ticks = processInfo
    .filter(({ type }) => type === "renderer")
    .flatMap(({ id }) =>
      readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13),
    );
  return ticks.reduce((sum, count) => sum + Number(count), 0) * MILLISECONDS_PER_CLOCK_TICK;
}

async function measurePauses(title, file) {
  const app = await openApp(file);
  await app.speed.press("End");
  await app.speed.press("ArrowLeft");
  for (let pause = 0; pause < PAUSES; pause++) {
    await app.button("Play").click();
    await app.page.waitForTimeout(900 + 37 * pause);
    await app.button("Pause").click();
  }
  await app.page.waitForFunction((count) => replies.pause.length === count, PAUSES);
  const times = (await app.page.evaluate(() => replies.pause)).sort((a, b) => a - b);
  const [median, worst] = [times[PAUSES >> 1], times.at(-1)];
  console.log(`Pause, ${title}: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms`);
  checkAim("a pause takes under 100 ms", worst < PAUSE_TARGET_MILLISECONDS);
  await app.page.close();
}

/** Reports the frame rate during an action. `longest` is the longest task, if any was over 50 ms. */
async function framesDuring(page, title, action) {
  await page.evaluate(() => Object.assign(globalThis, { frameCount: 0, longestTask: 0 }));
  const start = performance.now();
  await action();
  const [frames, longest, reached] = await page.evaluate(() => [
    frameCount,
    longestTask,
    generation,
  ]);
  const seconds = (performance.now() - start) / SECOND;
  const rate = Math.round(frames / seconds);
  console.log(
    `${title}: ${rate} frames a second, ${longest ? `a task of ${longest} ms` : "no task over 50 ms"}`,
  );
  return { rate, longest, seconds, generation: reached };
}

const soupFile = (soup) => fileOf("soup.rle", soupRle(soup));

async function measureFirstView() {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const scripts = new Set();
  page.on("request", (request) => request.url().endsWith(".js") && scripts.add(request.url()));
  await page.goto(process.env.STATIC_URL, { waitUntil: "networkidle" });
  await page.getByRole("searchbox").waitFor();
  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  checkFloor(`the first view is under ${MAX_SCRIPT_BYTES / 1000} kB`, bytes <= MAX_SCRIPT_BYTES);
  checkAim(
    `the first view takes ${(bytes / 1000).toFixed(0)} kB of gzipped JavaScript, worker and panel included`,
    bytes <= SCRIPT_TARGET_BYTES,
  );
  await page.close();
}

async function measureFlatOut(rule) {
  const app = await openApp(soupFile({ side: 1024, rule }));
  await app.speed.press("End");
  await app.page.waitForTimeout(SECOND);
  await app.button("Play").click();
  const run = await framesDuring(app.page, `1024² soup, ${rule}, flat out`, () =>
    app.page.waitForTimeout(options.seconds * SECOND),
  );
  checkAim(`it shows ${FRAME_RATE_TARGET} frames a second`, run.rate >= FRAME_RATE_TARGET);
  checkAim("the page has no task over 50 ms", run.longest === 0);
  await app.page.close();
  return run;
}

/** The command then runs the same generations. Its start-up and its reading of the file do not count. */
async function measureBesideCommand() {
  const rule = "B34/S34";
  const { generation, seconds } = await measureFlatOut(rule);
  const file = join(folder, "soup.rle");
  writeFileSync(file, soupRle({ side: 1024, rule }));
  const secondsTo = (end) =>
    measure(lifeloom("run", file, "-g", `${end}`, "--threads", "1")).seconds;
  const share = (secondsTo(generation) - secondsTo(0)) / seconds;
  checkAim(
    `its ${generation} generations run at ${Math.round(100 * share)}% of the command's speed on one thread`,
    share >= SHARE_OF_COMMAND_TARGET,
  );
}

async function measureEditing() {
  const app = await openApp(soupFile({ side: 1650, rule: "B3/S23" }));
  const { page } = app;
  console.log(`A selection of ${await app.population.textContent()} live cells:`);
  await app.press("Select", "Select all");
  for (const [button, call] of [
    ["Copy", "copy"],
    ["Rotate", "turn"],
  ]) {
    await page.waitForTimeout(3 * SECOND);
    await app.press(button);
    const time = await (await page.waitForFunction((name) => replies[name]?.[0], call)).jsonValue();
    checkAim(`${button} takes ${time.toFixed(0)} ms`, time < SECOND);
  }
  await page.close();
}

async function measureAutosave() {
  const app = await openApp(soupFile({ side: 256, rule: "B3/S23" }));
  let worst = 0;
  for (let generation = 1; generation <= 10; generation++) {
    const start = performance.now();
    await app.press("Step");
    while (!(await app.stored()).some((board) => board.generation === `${generation}`));
    worst = Math.max(worst, performance.now() - start);
  }
  checkAim(`a change to a 256² soup is stored within ${worst.toFixed(0)} ms`, worst < SECOND);
  await app.page.close();
}

async function measureMetapixel() {
  const app = await openApp(gollyPattern("HashLife/metapixel-galaxy.mc.gz"));
  const { page } = app;
  await app.speed.press("PageUp");
  await app.speed.press("PageUp");
  await app.speed.press("PageUp");
  await app.button("Play").click();
  await page.waitForTimeout(2000);
  const speed = await app.speed.getAttribute("aria-valuetext");
  await framesDuring(page, `metapixel-galaxy at ${speed}`, () => page.waitForTimeout(3000));
  await page.mouse.move(500, 300);
  await framesDuring(page, "The same, zooming in to the cells and out", async () => {
    for (let notch = 0; notch < 80; notch++) {
      await page.mouse.wheel(0, notch < 40 ? -50 : 50);
      await page.waitForTimeout(40);
    }
  });

  await app.button("Pause").click();
  await page.waitForTimeout(3000);
  const before = await rendererMilliseconds();
  await page.waitForTimeout(5000);
  console.log(`Paused: ${(await rendererMilliseconds()) - before} ms of CPU in 5 s`);
  await page.close();
}

try {
  for (const name of options.part) await PARTS[name]();
} finally {
  await browser.close();
  stopServers();
}
