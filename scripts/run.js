// Every npm script starts here, so that each works on a fresh clone. It may use only Node itself
// until `install` has run.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensureBrowser, ensureFirefox } from "./browser.js";
import { ROOT, requireProgram, run } from "./programs.js";
import { build, checkNode, install } from "./set-up.js";

const [task, ...rest] = process.argv.slice(2);

const IN_CHROMIUM = ["test", "--project", "desktop", "--project", "phone"];
/** The tag of browser tests that would take `npm test` over five minutes. */
const SLOW = "@slow";

const PARENT = process.ppid;
const PARENT_POLL_MILLISECONDS = 100;

/**
 * npm passes SIGTERM on to the shell that runs a script. Debian's, dash, then dies without passing
 * it on, and all that this process can see is that its parent has changed.
 */
function stopWithParent() {
  const timer = setInterval(() => {
    if (process.ppid === PARENT) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, PARENT_POLL_MILLISECONDS).unref();
}

const TASKS = {
  async start() {
    build();
    if (process.env.npm_lifecycle_event === "start") stopWithParent();
    // In this process, so that a signal sent to npm reaches the server.
    process.argv.splice(2, 1, "serve");
    await import("../dist/lifeloom.cjs");
  },
  dev() {
    run("vite", rest);
  },
  build() {
    build({ force: true });
  },
  // npm runs this before packing, and when installing from git.
  prepare() {
    build();
  },
  async test() {
    build();
    const environment = { CHROME_PATH: await ensureBrowser() };
    run("vitest", ["run", "--project", "unit", "--tags-filter", "!stress"]);
    run("playwright", [...IN_CHROMIUM, "--grep-invert", SLOW], environment);
  },
  async "test:stress"() {
    build();
    const environment = { CHROME_PATH: await ensureBrowser() };
    run("vitest", ["run", "--project", "unit", "--tags-filter", "stress"]);
    run("playwright", [...IN_CHROMIUM, "--grep", SLOW], environment);
  },
  async "test:golly"() {
    requireProgram("bgolly", "golly");
    build();
    run("vitest", ["run", "--project", "golly", ...rest]);
    const { GOLLY_5, NEEDS_GOLLY_5 } = await import("../test/support/golly/installation.js");
    if (!GOLLY_5) console.log(`Golly 5.1's collection was skipped. ${NEEDS_GOLLY_5}`);
  },
  "test:queue"() {
    requireProgram("redis-server", "redis-server");
    requireProgram("openssl", "openssl");
    build();
    run("vitest", ["run", "--project", "queue", ...rest]);
  },
  async "test:package"() {
    run("vitest", ["run", "--project", "package"], { CHROME_PATH: await ensureBrowser() });
  },
  "test:firefox"() {
    const environment = { FIREFOX_PATH: ensureFirefox() };
    build();
    run("playwright", ["test", "--project", "firefox", ...rest], environment);
  },
  check() {
    run("biome", ["check", "--error-on-warnings"]);
    run("tsc", ["-p", "tsconfig.json"]);
    run("tsc", ["-p", "tsconfig.core.json"]);
    run("depcruise", ["src"]);
  },
  format() {
    run("biome", ["check", "--write"]);
  },
  async "bench:app"() {
    requireProgram("bgolly", "golly");
    requireProgram("time", "time");
    build();
    run(process.execPath, ["bench/app.js", ...rest], { CHROME_PATH: await ensureBrowser() });
  },
  async "bench:surprise"() {
    build();
    run(process.execPath, ["bench/surprise.js", ...rest], { CHROME_PATH: await ensureBrowser() });
  },
  "bench:limits"() {
    requireProgram("time", "time");
    build();
    run(process.execPath, ["bench/limits.js"]);
  },
  "bench:analysis"() {
    requireProgram("time", "time");
    build();
    run(process.execPath, ["bench/analysis.js"]);
    run(process.execPath, ["bench/look-ahead.js"]);
  },
  "bench:patterns"() {
    build();
    run(process.execPath, ["bench/patterns.js"]);
  },
  "bench:timeline"() {
    requireProgram("bgolly", "golly");
    run(process.execPath, ["--expose-gc", "bench/timeline.js", ...rest]);
  },
  async "bench:search"() {
    requireProgram("time", "time");
    build();
    run(process.execPath, ["bench/search.js", ...rest], { CHROME_PATH: await ensureBrowser() });
  },
  async "bench:scripts"() {
    build();
    run(process.execPath, ["bench/scripts.js"], { CHROME_PATH: await ensureBrowser() });
  },
  "bench:solver"() {
    run(process.execPath, ["bench/solver.js"]);
  },
  "bench:rooms"() {
    build();
    run(process.execPath, ["bench/rooms.js"]);
  },
  "bench:queue"() {
    requireProgram("redis-server", "redis-server");
    build();
    run(process.execPath, ["bench/queue.js"]);
  },
  "search:campaign"() {
    run(process.execPath, ["scripts/search-campaign.js", ...rest]);
  },
  async bench() {
    requireProgram("bgolly", "golly");
    requireProgram("time", "time");
    build();
    run(process.execPath, ["bench/speed.js", ...rest], { CHROME_PATH: await ensureBrowser() });
  },
};

checkNode();
// `prepare` usually runs inside `npm install`, which is still working in node_modules.
if (task !== "prepare" || !existsSync(join(ROOT, "node_modules", "tsdown"))) install();
await TASKS[task]();
