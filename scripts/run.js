// Every npm script starts here, so that each works on a fresh clone. It may use only Node itself
// until `install` has run.
import { ensureBrowser } from "./browser.js";
import { requireProgram, run } from "./programs.js";
import { build, install } from "./set-up.js";

const [task, ...rest] = process.argv.slice(2);

const TASKS = {
  async start() {
    build();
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
  async test() {
    build();
    const environment = { CHROME_PATH: await ensureBrowser() };
    run("vitest", ["run", "--project", "unit", "--tags-filter", "!stress"]);
    run("playwright", ["test"], environment);
  },
  "test:stress"() {
    build();
    run("vitest", ["run", "--project", "unit", "--tags-filter", "stress"]);
  },
  "test:golly"() {
    requireProgram("bgolly", "golly");
    build();
    run("vitest", ["run", "--project", "golly", ...rest]);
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
    build();
    run(process.execPath, ["bench/app.js"], { CHROME_PATH: await ensureBrowser() });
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
  },
  "bench:timeline"() {
    requireProgram("bgolly", "golly");
    run(process.execPath, ["--expose-gc", "bench/timeline.js", ...rest]);
  },
  "bench:solver"() {
    run(process.execPath, ["bench/solver.js"]);
  },
  "bench:rooms"() {
    build();
    run(process.execPath, ["bench/rooms.js"]);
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

install();
await TASKS[task]();
