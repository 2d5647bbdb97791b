/* A history as it passes between the worker and the database: JSON, in a string or a blob. */
import { HistoryError } from "../../../errors.ts";
import { newId } from "../../../platform/new-id.ts";
import { runToEnd, type Work } from "../../../platform/work.ts";
import type { SavedTimeline } from "../../../timeline/storage/schema.ts";

const MAX_STRING_LENGTH = 500_000;
/** Escaping this many characters and copying them into a blob takes about 2 ms. */
const CHUNK_LENGTH = 250_000;

/** Wraps a long text in a blob, since copying a long string into the database stalls the page. */
export function storable(text: string): string | Blob {
  return text.length > MAX_STRING_LENGTH ? new Blob([text]) : text;
}

/**
 * Encodes one board's history again and again. The cells of a large board are tens of megabytes, and
 * are the same from one save to the next, so each such text is encoded only once, as a blob of its own.
 */
export class HistoryEncoder {
  private blobs = new Map<string, Blob>();

  /** Encodes some cells in slices, ahead of the first history that will have them. */
  *prepare(cells: string): Work {
    if (cells.length <= MAX_STRING_LENGTH || this.blobs.has(cells)) return;
    const chunks: Blob[] = [];
    for (let start = 0; start < cells.length; start += CHUNK_LENGTH) {
      const quoted = JSON.stringify(cells.slice(start, start + CHUNK_LENGTH));
      chunks.push(new Blob([quoted.slice(1, -1)]));
      yield;
    }
    this.blobs.set(cells, new Blob(chunks));
  }

  encode(history: SavedTimeline): string | Blob {
    const marker = newId();
    const long: [string, Blob][] = [];
    // Each long text gives way to its index between two markers.
    const shortened = <Part extends { cells: string }>(part: Part): Part => {
      runToEnd(this.prepare(part.cells));
      const blob = this.blobs.get(part.cells);
      if (!blob) return part;
      return { ...part, cells: `${marker}${long.push([part.cells, blob]) - 1}${marker}` };
    };
    const starts = history.starts.map(shortened);
    const checkpoints = history.checkpoints?.map(shortened);
    const text = JSON.stringify({ ...history, starts, checkpoints });
    this.blobs = new Map(long);
    if (long.length === 0) return storable(text);
    return new Blob(text.split(marker).map((part, at) => (at % 2 ? long[Number(part)][1] : part)));
  }
}

export async function parseHistory(history: string | Blob): Promise<unknown> {
  try {
    return JSON.parse(typeof history === "string" ? history : await history.text());
  } catch {
    throw new HistoryError("Its history is missing or damaged.");
  }
}
