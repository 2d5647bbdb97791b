import { type Command, Option } from "commander";
import { groupDigits } from "../../digits.ts";
import { ENGINE_NAMES } from "../../engine/engine.ts";
import { LifeloomError, MemoryLimitError } from "../../errors.ts";
import { formatNamed } from "../../formats/registry.ts";
import { checkFormatHolds, checkFormatHoldsRule } from "../../formats/writing/check-format.ts";
import { DEFAULT_MAX_THREADS, setThreadCount } from "../../universe/thread-count.ts";
import { boardOf, type Universe } from "../../universe/universe.ts";
import {
  entryOption,
  FILE_HELP,
  openUniverse,
  type PatternFlags,
  pastesOption,
} from "../files/open-pattern.ts";
import { rulesOption } from "../files/rule-files.ts";
import { saveBeside, saveUniverse } from "../files/save-pattern.ts";
import { checkWritable, isStream } from "../files/write-file.ts";
import {
  memoryOption,
  OUTPUT_EXTENSIONS,
  type OutputFile,
  parseGenerations,
  parseOutput,
  wholeNumber,
} from "../options.ts";
import { StopSignals } from "../stop-signals.ts";
import { ProgressLine } from "../terminal/progress-line.ts";

/**
 * By this generation, nearly every pattern that will use a rule's extra states has started to. That
 * lets a run fail early if its output format cannot hold them.
 */
const TRIAL_GENERATIONS = 100n;

interface RunFlags extends PatternFlags {
  readonly generations: bigint;
  readonly threads?: number;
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
    .addOption(entryOption())
    .addOption(pastesOption())
    .addOption(new Option("--engine <NAME>", "the algorithm").choices(ENGINE_NAMES).default("auto"))
    .option(
      "--threads <N>",
      `the most threads to use (default: ${DEFAULT_MAX_THREADS}, or the cores if fewer)`,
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
  lifeloom run xq4_153/b3s23 -g 4
  echo 'b2o$2o$bo!' | lifeloom run - -g 1103 --json`,
    )
    .action(run);
}

async function run(file: string, flags: RunFlags): Promise<void> {
  const { output } = flags;
  if (output) checkWritable(output.path);
  setThreadCount(flags.threads ?? DEFAULT_MAX_THREADS);
  const universe = await openUniverse(file, flags);
  const start = universe.generation;
  const goal = start + flags.generations;
  const format = output && formatNamed(output.format);
  if (format) checkFormatHoldsRule(format, boardOf(universe).rule, goal);

  const stopSignals = new StopSignals();
  async function runTo(generation: bigint): Promise<void> {
    try {
      await advance(universe, generation, goal, stopSignals.signal);
    } catch (error) {
      if (!stopSignals.signal.aborted && !(error instanceof LifeloomError)) throw error;
      process.exitCode = stopSignals.exitCode;
      throw stopEarly(universe, universe.generation > start ? output : undefined, error);
    }
  }

  if (
    format?.holds.extraStates === false &&
    universe.states > 2 &&
    flags.generations > TRIAL_GENERATIONS
  ) {
    await runTo(start + TRIAL_GENERATIONS);
    checkFormatHolds(format, boardOf(universe).toPattern());
  }
  await runTo(goal);
  // Writing to a pipe may block for ever, so Ctrl-C must be able to end the process again.
  if (!output || isStream(output.path)) stopSignals.release();
  if (output) saveResult(universe, output);
  console.log(flags.json ? jsonReport(universe) : report(universe));
}

/** Saves the last generation completed beside OUT, and returns the error that reports the stop. */
function stopEarly(universe: Universe, output: OutputFile | undefined, cause: unknown): Error {
  const sentences = [
    cause instanceof LifeloomError && cause.message,
    `Stopped at generation ${groupDigits(universe.generation)}.`,
    output && saveBeside(universe, output, ".stopped"),
    cause instanceof MemoryLimitError && "Raise --memory to go further.",
  ];
  return new LifeloomError(sentences.filter(Boolean).join(" "));
}

/** Saves a finished run as OUT. If that fails, it saves the run beside OUT before it throws. */
function saveResult(universe: Universe, output: OutputFile): void {
  try {
    saveUniverse(universe, output);
  } catch (error) {
    if (error instanceof LifeloomError) {
      const reached = `The run reached generation ${groupDigits(universe.generation)}.`;
      error.message += ` ${reached} ${saveBeside(universe, output, "")}`;
    }
    throw error;
  }
}

/** Advances to generation `to`, and shows the progress towards `goal`. */
async function advance(
  universe: Universe,
  to: bigint,
  goal: bigint,
  signal: AbortSignal,
): Promise<void> {
  const progress = new ProgressLine();
  try {
    await universe.advanceAsync(to - universe.generation, {
      signal,
      onProgress: (generation) =>
        progress.show(() => `Generation ${groupDigits(generation)} of ${groupDigits(goal)}`),
    });
  } finally {
    progress.clear();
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
