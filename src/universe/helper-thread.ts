/* The entry point of the engines' helper threads, in Node and in browsers. */
import { helpWithLeaps, type LeapHelperSetup } from "../engine/hashlife/shared-leap.ts";
import { helpWithTiles, type TileHelperSetup } from "../engine/tiles/rounds.ts";
import { nodeModule } from "../platform/node-module.ts";

const parent = nodeModule<{ parentPort: EventTarget }>("node:worker_threads")?.parentPort ?? self;

parent.addEventListener("message", (event) => {
  const setup = (event as MessageEvent<LeapHelperSetup | TileHelperSetup>).data;
  if (setup.kind === "leap") helpWithLeaps(setup);
  else helpWithTiles(setup);
});
