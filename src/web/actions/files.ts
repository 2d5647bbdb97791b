import { quote } from "../../errors.ts";
import type { Workbench } from "../workbench.ts";
import { open } from "./opening.ts";

/** A backup or a theme says what it is this near its start. */
const SIGNATURE_BYTES = 200;

/** Opens a backup, a colour scheme, levels, or a pattern with any rule files that it needs. */
export async function openFiles(workbench: Workbench, files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  const [first] = files;
  // One that cannot be read is explained by the worker.
  const start = await first
    .slice(0, SIGNATURE_BYTES)
    .text()
    .catch(() => "");
  const kind = /^\s*\{[\s\S]*"lifeloom-(backup|theme)"/.exec(start)?.[1];
  if (kind) {
    const { importScheme, restoreBackup } = await import("./shelving.ts");
    return (kind === "theme" ? importScheme : restoreBackup)(workbench, first);
  }
  if (workbench.mode.get() === "puzzles" || /^\s*(\[\s*)?\{\s*"/.test(start)) {
    return (await import("../puzzles/packs/importing.ts")).importFiles(workbench, files);
  }
  const sources = files.map((file) => ({
    contents: file,
    name: file.name.replace(/(\.\w{2,5})?(\.gz)?$/i, ""),
  }));
  const what = files.length === 1 ? quote(first.name) : "the files";
  await open(workbench, { opening: { kind: "files", sources }, what, origin: "kept" });
}
