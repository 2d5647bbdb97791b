import { LimitError, MemoryLimitError, PatternError } from "../../errors.ts";
import { isGzip } from "../../formats/gzip.ts";
import { readPattern } from "../../formats/read-pattern.ts";
import { MEGABYTE } from "../../limits.ts";
import { MAX_ROOM_BYTES } from "../../protocol/limits.ts";
import { type Checkpoint, isAfter } from "../../protocol/log.ts";
import { Replica } from "../../protocol/replica.ts";
import { Snapshot } from "../../protocol/snapshot.ts";
import type { Space } from "../../space/space.ts";
import type { Settling, SettlingJob } from "../rooms/records.ts";

/** It releases the snapshot. */
function checkpointOf(snapshot: Snapshot): Checkpoint {
  try {
    const checkpoint = snapshot.toCheckpoint();
    if (checkpoint.cells.length <= MAX_ROOM_BYTES) return checkpoint;
    throw new LimitError(
      `The board is over the limit of ${MAX_ROOM_BYTES / MEGABYTE} MB for a room.`,
    );
  } finally {
    snapshot.release();
  }
}

export function checkShare(space: Space, body: Uint8Array): void {
  if (isGzip(body)) {
    throw new PatternError("A share is a pattern as text, and this is compressed.");
  }
  readPattern(body, { space });
}

export function beginRoom(space: Space, text: string): { origin: string; checkpoint: Checkpoint } {
  const pattern = readPattern(text, { space });
  const checkpoint = checkpointOf(new Snapshot({ generation: 0, index: 0 }, pattern));
  return { origin: `${pattern.generation}`, checkpoint };
}

/** Takes a checkpoint on towards a target, for as long as it may. */
export function settle(space: Space, job: SettlingJob): Settling {
  const { checkpoint: old, origin, log, target } = job;
  const deadline = performance.now() + job.milliseconds;
  const replica = new Replica(Snapshot.of(old, origin, space), log);
  try {
    const isThere = replica.seek(target, deadline);
    const reached = isThere ? target : replica.moment;
    const checkpoint =
      reached && isAfter(reached, old)
        ? checkpointOf(new Snapshot(reached, replica.board.toPattern()))
        : undefined;
    if (isThere) return { checkpoint };
    return { checkpoint, trouble: "The board takes more time than the server gives a room." };
  } catch (error) {
    if (!(error instanceof MemoryLimitError)) throw error;
    return { trouble: "The board takes more memory than the server gives a room." };
  } finally {
    replica.dispose();
  }
}
