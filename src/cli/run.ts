import { type Command, Option } from "commander";
import { groupDigits } from "../digits.ts";
import { ENGINE_NAMES, type EngineName } from "../engine/engine.ts";
import { LifeloomError, MemoryLimitError } from "../errors.ts";
import { setMemoryLimit } from "../universe/shared-space.ts";
import type { Universe } from "../universe/universe.ts";
import { EXIT_INTERRUPTED } from "./exit-codes.ts";
import { checkWritable, FILE_HELP, openUniverse, saveUniverse } from "./files.ts";
import {
  memoryOption,
  OUTPUT_EXTENSIONS,
  type OutputFile,
  parseGenerations,
  parseOutput,
  wholeNumber,
} from "./options.ts";
import { Progress } from "./progress.ts";
import { ruleFinder, rulesOption } from "./rule-files.ts";
import { allowThreads } from "./threads.ts";

interface RunOptions {
  readonly generations: bigint;
  readonly rule?: string;
  readonly rules?: string;
  readonly engine: EngineName;
  readonly threads?: number;
  readonly memory: number;
  readonly output?: OutputFile;
  readonly json?: boolean;
}

export function addRun(program: Command): void {
  program
    .command("run")
    .description("Advance a pattern, and report on it or save it.")
    .argument("<FILE>", FILE_HELP)
    .requiredOption(
      "-g, --generations <N>",
      "how far to advance: 1103, 1e9, 2^40, 10^30+7",
      parseGenerations,
    )
    .option("--rule <R>", "run under this rule instead of the file's")
    .addOption(rulesOption())
    .addOption(new Option("--engine <NAME>", "the algorithm").choices(ENGINE_NAMES).default("auto"))
    .option(
      "--threads <N>",
      "the most threads to use (default: 4, or the cores if fewer)",
      wholeNumber(1),
    )
    .addOption(memoryOption())
    .option("-o, --output <OUT>", `save the result: ${OUTPUT_EXTENSIONS}`, parseOutput)
    .option("--json", "print one JSON object")
    .addHelpText(
      "after",
      `
Examples:
  lifeloom run acorn -g 5206
  lifeloom run breeder.lif -g 2^40 -o later.mc.gz
  echo 'b2o$2o$bo!' | lifeloom run - -g 1103 --json`,
    )
    .action(run);
}

async function run(file: string, options: RunOptions): Promise<void> {
  const { output } = options;
  if (output) checkWritable(output.path);
  setMemoryLimit(options.memory);
  allowThreads(options.threads);
  const universe = await openUniverse(file, {
    ...options,
    findRule: ruleFinder(options.rules, file),
  });
  const start = universe.generation;
  try {
    await advance(universe, options.generations);
  } catch (error) {
    const stop = `Stopped at generation ${groupDigits(universe.generation)}.`;
    if (error instanceof MemoryLimitError) {
      const kept = output && universe.generation > start ? saveBeside(universe, output) : "";
      error.message += ` ${stop}${kept} Raise --memory to go further.`;
    }
    if (!(error instanceof Error && error.name === "AbortError")) throw error;
    console.error(`lifeloom: ${stop}`);
    process.exitCode = EXIT_INTERRUPTED;
    return;
  }
  if (output) saveUniverse(universe, output);
  console.log(options.json ? jsonReport(universe) : report(universe));
}

async function advance(universe: Universe, generations: bigint): Promise<void> {
  const goal = groupDigits(universe.generation + generations);
  const progress = new Progress();
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once("SIGINT", interrupt);
  try {
    await universe.advanceAsync(generations, {
      signal: interruption.signal,
      onProgress: (generation) =>
        progress.show(() => `Generation ${groupDigits(generation)} of ${goal}`),
    });
  } finally {
    process.off("SIGINT", interrupt);
    progress.clear();
  }
}

/** Keeps the last good generation under a name of its own, so that OUT never holds the wrong one. */
function saveBeside(universe: Universe, output: OutputFile): string {
  const path = output.path.replace(/\.\w+(\.gz)?$/i, (extension) => `.stopped${extension}`);
  try {
    saveUniverse(universe, { ...output, path });
    return ` That generation is saved in ${path}.`;
  } catch (error) {
    if (!(error instanceof LifeloomError)) throw error;
    return ` It could not be saved: ${error.message}`;
  }
}

function jsonReport({ rule, generation, population, bounds }: Universe): string {
  return JSON.stringify({ rule, generation, population, bounds }, (_, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
}

function report({ rule, generation, population, bounds }: Universe): string {
  const box = bounds
    ? `${groupDigits(bounds.width)} × ${groupDigits(bounds.height)}, from x = ${bounds.x}, y = ${bounds.y}`
    : "none";
  return [
    `Rule        ${rule}`,
    `Generation  ${groupDigits(generation)}`,
    `Population  ${groupDigits(population)}`,
    `Bounds      ${box}`,
  ].join("\n");
}
