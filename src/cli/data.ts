import type { Command } from "commander";
import { dataOption, wholeNumber } from "./options.ts";

export interface DataFlags {
  readonly data: string;
  readonly json?: boolean;
}

const work = (): Promise<typeof import("./data-work.ts")> => import("./data-work.ts");

/** The database loads only when one of these runs. */
export function addData(program: Command): void {
  const data = program
    .command("data")
    .description("Look after a server's database. The server may be running.")
    .addHelpText(
      "after",
      "\nExamples:\n  lifeloom data levels\n  lifeloom data backup copy.db --data /var/lib/lifeloom",
    );
  const add = (usage: string, description: string, example: string): Command =>
    data
      .command(usage)
      .description(description)
      .addOption(dataOption())
      .addHelpText("after", `\nExamples:\n  lifeloom data ${example}`);

  add("levels", "List the published levels.", "levels --json")
    .option("--json", "print one JSON object")
    .action(async (flags: DataFlags) => (await work()).listLevels(flags));
  add(
    "remove <ID>",
    "Remove a published level with its solutions, or a share.",
    "remove 3f2a9c0e5b7d41c8a6e09d1b2c4f8a73",
  ).action(async (id: string, flags: DataFlags) => (await work()).remove(id, flags));
  add("prune", "Remove the rooms that nobody has used lately.", "prune --days 90")
    .requiredOption("--days <N>", "how long a room must have been unused", wholeNumber(1))
    .action(async (flags: DataFlags & { days: number }) => (await work()).prune(flags.days, flags));
  add("backup <FILE>", "Write a consistent copy of the database.", "backup copy.db").action(
    async (path: string, flags: DataFlags) => (await work()).backUp(path, flags),
  );
}
