import { resolve } from "node:path";
import type { Command } from "commander";
import { countWithNoun } from "../../../digits.ts";
import { LifeloomError } from "../../../errors.ts";
import type { SearchSpec } from "../../../search/batch.ts";
import { EMPTY_TALLY, isExploding, type Tally } from "../../../search/tally.ts";
import { checkWritable, isStream } from "../../files/write-file.ts";
import { StopSignals } from "../../stop-signals.ts";
import { chooseSearch } from "./choose-search.ts";
import type { SearchFlags } from "./flags.ts";
import { checkHaulFile, saveHaulFile } from "./haul-file.ts";
import { jsonReport, shellWord, textReport } from "./report.ts";
import { SearchRun } from "./search-run.ts";
import { SearchSaver } from "./search-saver.ts";

function checkPaths({ output, haul }: SearchFlags, command: Command): void {
  if (output === "-" || haul === "-") {
    command.error("error: -o and --haul need a file. For standard output, give /dev/stdout.");
  }
  if (output !== undefined && haul !== undefined && resolve(output) === resolve(haul)) {
    command.error("error: -o and --haul need different files.");
  }
  if (output !== undefined) checkWritable(output);
}

/** Saves the end of a search. If its own file fails, the error says where it went instead. */
function saveLast(saver: SearchSaver, spec: SearchSpec, tally: Tally): void {
  try {
    saver.save(spec, tally);
  } catch (error) {
    if (error instanceof LifeloomError) error.message += ` ${saver.saveElsewhere(spec, tally)}`;
    throw error;
  }
}

function explodingError({ rule }: SearchSpec, { exploded, soups }: Tally): LifeloomError {
  return new LifeloomError(
    `The rule ${rule} is exploding: ${exploded.length} of its first ${countWithNoun(soups, "soup")} grew too large to count, so the search has stopped.`,
  );
}

export async function search(flags: SearchFlags, command: Command): Promise<void> {
  const { output, haul } = flags;
  checkPaths(flags, command);
  const saver = output === undefined ? undefined : new SearchSaver(output);
  const saved = saver?.read();
  if (saver && !saved && flags.soups === 0) {
    throw new LifeloomError(`There is no search in ${output} to report.`);
  }
  const spec = chooseSearch(flags, command, saved);
  if (haul !== undefined) checkHaulFile(haul, spec);
  const from = saved ?? EMPTY_TALLY;
  if (from.soups > 0) {
    const verb = from.soups < (flags.soups ?? Infinity) ? "Resuming" : "Nothing to do for";
    console.error(`lifeloom: ${verb} ${output}, which has ${countWithNoun(from.soups, "soup")}.`);
  }

  // It is never released, so that a signal cannot cut the last save or the report short.
  const stop = new StopSignals();
  const checkpoints = saver && !isStream(saver.path) ? saver : undefined;
  const run = new SearchRun(flags, spec, from, checkpoints);
  try {
    await run.run(stop.signal);
  } catch (error) {
    if (run.tally !== from) finish(flags, spec, run.tally, saver);
    throw error;
  }
  process.exitCode = stop.exitCode;
  finish(flags, spec, run.tally, saver);
  if (isExploding(run.tally)) throw explodingError(spec, run.tally);
  if (stop.signal.aborted) {
    const queue = flags.queue ? ", with the same --queue" : "";
    const goal =
      flags.soups === undefined || flags.soups === Infinity ? "" : ` --soups ${flags.soups}`;
    const log = haul === undefined ? "" : ` --haul ${shellWord(haul)}`;
    const advice = checkpoints
      ? ` To go on${queue}: lifeloom search -o ${shellWord(checkpoints.path)}${goal}${log}`
      : "";
    console.error(`lifeloom: Stopped after ${countWithNoun(run.tally.soups, "soup")}.${advice}`);
  }
}

/** The report is printed even if a file cannot be written, but after them, since printing may block. */
function finish(flags: SearchFlags, spec: SearchSpec, tally: Tally, saver?: SearchSaver): void {
  try {
    if (saver) saveLast(saver, spec, tally);
    if (flags.haul !== undefined) saveHaulFile(flags.haul, spec, tally);
  } finally {
    console.log(flags.json ? jsonReport(spec, tally) : textReport(spec, tally, flags.rules));
  }
}
