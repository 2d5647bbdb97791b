/* The entry point of the app's worker. */
import { MEGABYTE } from "../../limits.ts";
import { Space } from "../../space/space.ts";
import { DEFAULT_MAX_THREADS, setThreadCount } from "../../universe/thread-count.ts";
import { MEMORY_MEGABYTES } from "./api/memory-budget.ts";
import { serveSimulation } from "./serve-simulation.ts";

// Threads need shared memory, so only a cross-origin isolated page uses them. One core is left for
// the page itself: on two cores, a second thread gains nothing and costs frames.
setThreadCount(Math.max(Math.min(navigator.hardwareConcurrency - 1, DEFAULT_MAX_THREADS), 1));

serveSimulation(self, new Space(MEMORY_MEGABYTES * MEGABYTE));
