import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_STORAGE_MEGABYTES } from "../server/limits.ts";
import { dataOption, wholeNumber } from "./options.ts";

const DEFAULT_PORT = 3230;

interface ServeFlags {
  readonly port?: number | "";
  readonly host: string;
  readonly data: string;
  readonly storage: number;
  readonly origin?: string[];
  readonly trustProxy?: boolean;
}

function addOrigin(text: string, origins: string[] = []): string[] {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return [...origins, new URL(text).origin];
  throw new InvalidArgumentError("Give an address such as https://life.example.org.");
}

async function serve(flags: ServeFlags): Promise<void> {
  // Loaded here so that the other commands start without it.
  const { startServer } = await import("../server/start-server.ts");
  const server = await startServer({
    host: flags.host,
    ports: typeof flags.port === "number" ? [flags.port] : [DEFAULT_PORT, 0],
    webRoot: fileURLToPath(new URL("web", import.meta.url)),
    threadScript: new URL("server-thread.js", import.meta.url),
    dataFolder: flags.data,
    storageMegabytes: flags.storage,
    origins: flags.origin ?? [],
    trustsProxy: flags.trustProxy ?? false,
  });
  // Ctrl-C under npm arrives twice: from the terminal, and from npm.
  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(`Lifeloom is at ${server.url}`);
  await stopped;
  await server.close();
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("Serve the app, with its rooms, short links and published levels.")
    .addOption(
      new Option(
        "--port <P>",
        `the port; 0 takes any (default: ${DEFAULT_PORT}, or any if that is taken)`,
      )
        .env("PORT")
        .argParser((text) => (text === "" ? undefined : wholeNumber(0, 65_535)(text))),
    )
    .option("--host <H>", "the address to listen on", "127.0.0.1")
    .addOption(dataOption())
    .option(
      "--storage <MB>",
      "the most that it may store",
      wholeNumber(1),
      DEFAULT_STORAGE_MEGABYTES,
    )
    .option("--origin <URL>", "where a reverse proxy serves it; may be repeated", addOrigin)
    .option("--trust-proxy", "take each visitor's address from X-Forwarded-For")
    .addHelpText(
      "after",
      `
Examples:
  lifeloom serve
  lifeloom serve --host 0.0.0.0 --port 8080
  lifeloom serve --data /var/lib/lifeloom --origin https://life.example.org --trust-proxy`,
    )
    .action(serve);
}
