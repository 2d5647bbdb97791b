import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { LifeloomError } from "../errors.ts";
import { addCensus } from "./census.ts";
import { addConvert } from "./convert.ts";
import { addData } from "./data.ts";
import { EXIT_BAD_INPUT, EXIT_BAD_USAGE } from "./exit-codes.ts";
import { addIdentify } from "./identify.ts";
import { addLevel } from "./level.ts";
import { addPatterns } from "./patterns.ts";
import { addRender } from "./render.ts";
import { addRun } from "./run.ts";
import { addServe } from "./serve.ts";
import { addWatch } from "./watch.ts";

const program = new Command("lifeloom")
  .description("A Game of Life workbench.")
  .version(manifest.version)
  .showHelpAfterError("Add --help for usage.")
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "lifeloom:")) })
  .addHelpText(
    "after",
    `
Examples:
  lifeloom watch "gosper glider gun"
  lifeloom run acorn -g 1e9 -o later.mc
  lifeloom census pattern.rle
  lifeloom serve
  lifeloom render --help`,
  )
  .exitOverride();
addRun(program);
addWatch(program);
addConvert(program);
addIdentify(program);
addCensus(program);
addPatterns(program);
addRender(program);
addLevel(program);
addServe(program);
addData(program);

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_USAGE;
  } else {
    const cause = error instanceof LifeloomError ? error.message : `Unexpected failure: ${error}`;
    console.error(`lifeloom: ${cause}`);
    process.exitCode = EXIT_BAD_INPUT;
  }
});
