import { MEGABYTE } from "../../limits.ts";
import { MAX_SHARE_BYTES } from "../../protocol/limits.ts";
import { askServer, fetchFromServer } from "./server.ts";

/** Gives its id. */
export async function addShare(pattern: string): Promise<string> {
  const body = new Blob([pattern], { type: "text/plain" });
  if (body.size > MAX_SHARE_BYTES) {
    throw new Error(`It is over the limit of ${MAX_SHARE_BYTES / MEGABYTE} MB for a share.`);
  }
  return (await askServer<{ id: string }>("shares", { method: "POST", body })).id;
}

export async function fetchShare(id: string): Promise<Blob> {
  return (await fetchFromServer(`shares/${encodeURIComponent(id)}`)).blob();
}
