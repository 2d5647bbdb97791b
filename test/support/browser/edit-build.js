import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const FOUR_CORES = `Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });`;

/** Puts code at the start of a built script, and gives the service worker the script's new hash. */
export function prepend(folder, name, code) {
  const assets = join(folder, "assets");
  const hashOf = (text) => createHash("sha256").update(text).digest("base64");
  for (const file of readdirSync(assets).filter((each) => each.startsWith(`${name}-`))) {
    const text = readFileSync(join(assets, file), "utf8");
    writeFileSync(join(assets, file), code + text);
    const list = join(folder, "service-worker.js");
    writeFileSync(list, readFileSync(list, "utf8").replace(hashOf(text), hashOf(code + text)));
  }
}
