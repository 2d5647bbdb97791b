#!/usr/bin/env node
/*
 * Starts the command from V8's compiled code, since compiling takes longer than a short run does.
 *
 * The code of each subcommand is kept beside the command after its first success, much as Python
 * keeps `.pyc` files. Where that folder cannot be written, the command is compiled every time.
 */
import { readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const path = join(__dirname, "command.cjs");
const subcommand = /^[a-z]+$/.test(process.argv[2] ?? "") ? process.argv[2] : "help";
const cachePath = join(__dirname, `${subcommand}-${process.version}-${process.arch}.cache`);

/** These take many milliseconds to load, and most runs never use them. */
const LOADED_ON_USE = ["fflate", "node:child_process"];

function load(name: string): unknown {
  if (!LOADED_ON_USE.includes(name)) return require(name);
  return new Proxy({}, { get: (_, key) => require(name)[key] });
}

function readCache(): Buffer | undefined {
  try {
    // V8 checks only that the source is of the same length.
    return statSync(cachePath).mtimeMs > statSync(path).ctimeMs
      ? readFileSync(cachePath)
      : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(script: Script): void {
  const draft = `${cachePath}-${process.pid}.cache`;
  try {
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, cachePath);
  } catch {
    // The next start is only slower.
  }
}

const cachedData = readCache();
const source = `(function (exports, require, __filename, __dirname) {${readFileSync(path, "utf8")}\n})`;
const script = new Script(source, { filename: path, cachedData });
if (!cachedData || script.cachedDataRejected) {
  process.once("exit", (status) => status === 0 && writeCache(script));
}

// The parts that load later ask for this one by name, and must get the same copy.
const command = { exports: {}, loaded: true } as NodeJS.Module;
require.cache[path] = command;
script.runInThisContext()(command.exports, load, path, __dirname);
