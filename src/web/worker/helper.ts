/* The entry of a thread that helps the tile engine. */
import { help } from "../../engine/tiles/rounds.ts";

addEventListener("message", ({ data }) => help(data));
