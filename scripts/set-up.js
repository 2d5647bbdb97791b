import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, ROOT, run } from "./programs.js";

const INSTALL_INPUTS = ["package-lock.json"];
const BUILD_INPUTS = [
  "src",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "scripts",
  "vite.config.js",
];

/** A hash of contents, since checking out another commit can leave misleading file times. */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  const add = (path) => {
    const absolute = join(ROOT, path);
    if (!statSync(absolute).isDirectory()) hash.update(`${path}\0`).update(readFileSync(absolute));
    else for (const name of readdirSync(absolute).sort()) add(join(path, name));
  };
  for (const input of inputs) add(input);
  return hash.digest("hex");
}

function unlessCurrent(stampPath, inputs, work) {
  const stamp = join(ROOT, stampPath);
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  work();
  writeFileSync(stamp, current);
}

export function install() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Lifeloom needs Node 20.19 or later, and this is ${process.version}.`);
  }
  unlessCurrent("node_modules/.installed", INSTALL_INPUTS, () => {
    console.error("Installing dependencies…");
    // No dependency needs a script, and this package's own `prepare` would come back here. The last
    // two undo what `npm install --global` and `npm pack --dry-run` hand down.
    const flags = ["--ignore-scripts", "--global=false", "--dry-run=false"];
    run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error", ...flags]);
  });
}

export function build({ force = false } = {}) {
  const clean = () => rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  if (force) clean();
  unlessCurrent("dist/.built", BUILD_INPUTS, () => {
    console.error("Building…");
    clean();
    run(process.execPath, ["scripts/build-node.js"]);
    run(process.execPath, ["scripts/build-web.js"], { NODE_ENV: "production" });
  });
}
