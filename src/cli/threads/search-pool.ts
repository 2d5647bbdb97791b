import { availableParallelism } from "node:os";
import { LifeloomError } from "../../errors.ts";
import { LOCAL_BATCH_MILLISECONDS, LocalRunner } from "../../search/local-runner.ts";
import type { BatchRunner } from "../../search/run-search.ts";
import { sharedSpace } from "../../universe/shared-space.ts";
import type { BatchReply } from "./search-thread.ts";

export const SEARCH_THREAD_SCRIPT = new URL("search-thread.js", import.meta.url);

/** A runner that holds threads or connections, which keep the process alive until it is closed. */
export interface ClosableRunner extends BatchRunner {
  close(): Promise<void>;
}

/**
 * Runs batches on up to `maxThreads` threads, and never on more than there are cores. A pool of one is
 * the calling thread. A batch on another thread ignores its signal, and only `close` cuts it short.
 */
export async function startSearchPool(maxThreads = Infinity): Promise<ClosableRunner> {
  const concurrency = Math.min(maxThreads, availableParallelism());
  if (concurrency === 1) {
    return Object.assign(new LocalRunner(sharedSpace()), { close: () => Promise.resolve() });
  }
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: SEARCH_THREAD_SCRIPT.href,
    minThreads: concurrency,
    maxThreads: concurrency,
    // Waiting on an atomic would block the thread's event loop, and with it the finalisers.
    useAtomics: false,
    resourceLimits: {
      // A soup leaves little garbage, and Node's default would cost each thread 25 MB more.
      maxYoungGenerationSizeMb: 12,
      // V8 lets a heap grow fourfold between collections if it may reach 2 GB, and far less if not.
      maxOldGenerationSizeMb: 768,
    },
  });
  // A thread that fails between batches is replaced. One that fails during a batch rejects that batch.
  pool.on("error", () => undefined);
  return {
    concurrency,
    batchMilliseconds: LOCAL_BATCH_MILLISECONDS,
    async run(batch) {
      const reply: BatchReply = await pool.run(batch);
      if ("inputError" in reply) throw new LifeloomError(reply.inputError);
      return reply;
    },
    close: () => pool.destroy(),
  };
}
