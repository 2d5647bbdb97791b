// The engine's speed targets. docs/performance.md gives the method.
// Usage: npm run bench -- [--runs N] [--part NAME]... [part of a workload's title]
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { choice } from "./speed/choice.js";
import { inChromium } from "./speed/chromium.js";
import { compiling, startUp } from "./speed/latency.js";
import { lifelib } from "./speed/lifelib.js";
import { overhead } from "./speed/overhead.js";
import { race } from "./speed/race.js";
import { scaling, threads } from "./speed/scaling.js";
import { titleOf } from "./workloads.js";

const PARTS = {
  golly: race,
  lifelib,
  auto: choice,
  overhead,
  threads,
  scaling,
  start: startUp,
  compile: compiling,
  chromium: inChromium,
};

const { values, positionals } = parseArgs({
  options: {
    runs: { type: "string", default: "3" },
    part: { type: "string", multiple: true, default: Object.keys(PARTS) },
  },
  allowPositionals: true,
});
const unknown = values.part.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part "${unknown}". Use ${Object.keys(PARTS).join(", ")}.`);

const runs = Number(values.runs);
const chosen = (workloads) =>
  workloads.filter((workload) => titleOf(workload).includes(positionals[0] ?? ""));

console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}. Medians of ${runs}.`,
);
for (const name of values.part) await PARTS[name]({ runs, chosen });
