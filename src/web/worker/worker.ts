/* The entry point of the app's worker. */
import { MEGABYTE } from "../../limits.ts";
import { threads } from "../../platform/threads.ts";
import { Space } from "../../space/space.ts";
import { MEMORY_MEGABYTES } from "./api/memory-budget.ts";
import { serveSimulation } from "./serve-simulation.ts";

const MAX_THREADS = 4;

// Threads need shared memory, so only a cross-origin isolated page uses them. One core is left for
// the page itself: on two cores, a second thread gains nothing and costs frames.
threads.count = Math.min(navigator.hardwareConcurrency - 1, MAX_THREADS);
threads.start = () => new Worker(new URL("./tile-thread.ts", import.meta.url), { type: "module" });

serveSimulation(self, new Space(MEMORY_MEGABYTES * MEGABYTE));
