import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { LifeloomError } from "../errors.ts";
import { fileTooLarge } from "../formats/gzip.ts";
import { MAX_FILE_BYTES } from "../limits.ts";
import { Universe, type UniverseOptions } from "../universe/universe.ts";
import type { OutputFile } from "./options.ts";
import { suggestionFor } from "./patterns.ts";

export const FILE_HELP = "a pattern file, a name from the catalogue, or - for standard input";

const CHUNK_BYTES = 65_536;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function fileError(action: string, path: string, error: unknown): LifeloomError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new LifeloomError(`Cannot ${action} ${path}: ${CAUSES[code] ?? message}.`);
}

/** Opens a pattern file, standard input for `-`, or failing those a pattern from the catalogue. */
export async function openUniverse(path: string, options: UniverseOptions): Promise<Universe> {
  // A bad --rule is not the file's fault, so it is found before the file's name is put on errors.
  if (options.rule !== undefined) new Universe(options).dispose();
  try {
    return Universe.parse(await readFileOrEntry(path), options);
  } catch (error) {
    const failure = blameFile(path, error);
    if (isNoFile(error)) (failure as Error).message += await suggestionFor(path);
    throw failure;
  }
}

/** The error to report for one that came of reading a file. */
export function blameFile(path: string, error: unknown): unknown {
  const name = path === "-" ? "standard input" : path;
  if (error instanceof LifeloomError) error.message = `${name}: ${error.message}`;
  return error instanceof Error && "syscall" in error ? fileError("read", name, error) : error;
}

export function isNoFile(error: unknown): boolean {
  return ["ENOENT", "EISDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
}

async function readFileOrEntry(path: string): Promise<Uint8Array | string> {
  try {
    return await readLimited(path, MAX_FILE_BYTES, fileTooLarge);
  } catch (error) {
    if (!isNoFile(error)) throw error;
    // Loaded only now, so that a run on a file does not pay for it.
    const { entryNamed, patternTextOf } = await import("../catalog/catalog.ts");
    const entry = entryNamed(path);
    if (!entry) throw error;
    return patternTextOf(entry);
  }
}

/** Reads in chunks, since a pipe or a device has no size to check first. */
export async function readLimited(
  path: string,
  mostBytes: number,
  tooLarge: () => Error,
): Promise<Uint8Array> {
  const stream = path === "-" ? (process.stdin as AsyncIterable<Buffer>) : chunksOf(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > mostBytes) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function* chunksOf(path: string): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

/** Fails now if a file could not be put at this path, rather than after a long run. */
export function checkWritable(path: string): void {
  try {
    if (existsSync(path) && statSync(path).isDirectory()) throw { code: "EISDIR" };
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

export function saveUniverse(universe: Universe, { path, format, gzip }: OutputFile): void {
  writeWhole(path, universe.toBytes(format, { gzip }));
}

/** Writes the whole file beside its place and then renames it, so no one ever sees half of it. */
export function writeWhole(path: string, bytes: Uint8Array): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const draft = join(dirname(target), `.lifeloom-${crypto.randomUUID()}.tmp`);
  try {
    const file = openSync(draft, "wx", exists ? statSync(target).mode : undefined);
    try {
      writeFileSync(file, bytes);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw fileError("write", path, error);
  }
}
