/* The entry point of a helper thread for the tile engine, in Node and in browsers. */
import { runHelper } from "../engine/tiles/rounds.ts";
import { nodeModule } from "../platform/node-module.ts";

const parent = nodeModule<{ parentPort: EventTarget }>("node:worker_threads")?.parentPort ?? self;

parent.addEventListener("message", (event) => runHelper((event as MessageEvent).data));
