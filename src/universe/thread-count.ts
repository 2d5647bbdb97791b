import { nodeModule } from "../platform/node-module.ts";
import { type HelperThread, threads } from "../platform/threads.ts";

/** One thread lists the tiles for all the others, so each extra one gains less. HashLife uses only two. */
export const DEFAULT_MAX_THREADS = 4;

interface NodeWorker extends HelperThread {
  on(event: "error", listener: () => void): this;
  unref(): void;
}

/**
 * Lets long runs of large boards use up to this many threads, and never more than there are cores.
 * The default is 1. Call it before advancing. A browser's page must be cross-origin isolated.
 */
export function setThreadCount(count: number): void {
  if (!Number.isInteger(count) || count < 1) {
    throw new RangeError(`The number of threads must be a whole number from 1 up, not ${count}.`);
  }
  const os = nodeModule<{ availableParallelism(): number }>("node:os");
  threads.count = Math.min(count, os?.availableParallelism() ?? coresInBrowser());
  threads.start = startHelper;
}

/** Firefox is treated as having one core, since on a busy machine about one threaded run in twenty hangs there. */
function coresInBrowser(): number {
  return navigator.userAgent.includes("Firefox/") ? 1 : navigator.hardwareConcurrency;
}

/** A helper that cannot start takes no batches, and the run goes on without it. */
function startHelper(): HelperThread {
  const node = nodeModule<{ Worker: new (url: URL) => NodeWorker }>("node:worker_threads");
  // Bundlers find a worker's script only if it is named in exactly this form.
  if (!node) return new Worker(new URL("./helper-thread.ts", import.meta.url), { type: "module" });
  // They would copy the script a second time for the same form here, so the base is a variable.
  const base = import.meta.url;
  const worker = new node.Worker(new URL("./helper-thread.ts", base));
  worker.on("error", () => undefined).unref();
  return worker;
}
