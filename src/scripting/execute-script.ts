import * as library from "../index.ts";
import { MEGABYTE } from "../limits.ts";
import { DraftBoard } from "./board/draft-board.ts";
import type { ScriptBoard } from "./board-api.ts";
import type { OutputItem } from "./output.ts";
import { OutputWriter } from "./output-writer.ts";
import type { ScriptRequest, ScriptResult } from "./request.ts";
import { runInSandbox } from "./sandbox/sandbox.ts";

/** The sandbox adds `print` and `table`, since it must format its own values. */
function boardFor(
  draft: DraftBoard,
  generation: bigint,
  { show }: OutputWriter,
): Omit<ScriptBoard, "print" | "table"> {
  return {
    get rule(): string {
      return draft.rule.name;
    },
    get generation(): bigint {
      return generation;
    },
    get selection(): library.Bounds | null {
      return draft.selection;
    },
    read: (box) => draft.read(box),
    readSelection: () => draft.selection && draft.read(draft.selection),
    place: (pattern, x, y) => draft.place(pattern, x, y),
    replace: (pattern, box) => draft.replace(pattern, box),
    clear: (box) => draft.clear(box),
    select: (box) => draft.select(box),
    label: (text, x, y) => draft.label(text, x, y),
    show,
  };
}

/** Runs a script in the sandbox. It sets the library's memory limit, so give it a thread of its own. */
export async function executeScript(
  { source, board, memoryMegabytes }: ScriptRequest,
  emit: (item: OutputItem) => void,
  isStopped = (): boolean => false,
): Promise<ScriptResult> {
  const half = memoryMegabytes / 2;
  const setMemoryLimit = (megabytes: number): void =>
    library.setMemoryLimit(Number.isFinite(megabytes) ? Math.min(megabytes, half) : megabytes);
  setMemoryLimit(half);
  const output = new OutputWriter(emit);
  const draft = new DraftBoard(board);
  try {
    const error = await runInSandbox(source, {
      // A script always has one thread, so that it cannot take every core from the page.
      library: { ...library, setMemoryLimit, setThreadCount: () => undefined },
      globals: {
        ...{ AbortController, AbortSignal, TextDecoder, TextEncoder },
        atob: (text: string) => atob(text),
        btoa: (text: string) => btoa(text),
        performance: { now: () => performance.now() },
        board: boardFor(draft, board.generation, output),
      },
      console: { text: output.text, table: output.table },
      memoryBytes: half * MEGABYTE,
      isStopped,
      otherBytes: () => output.bytes,
    });
    return error ? { error } : { changes: draft.finish() };
  } finally {
    draft.dispose();
  }
}
