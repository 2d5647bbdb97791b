/* Opens links to boards. storage/link-format.ts describes their forms. */

import { fromBase64any } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import { speedOfAtLeast } from "../../../timeline/playback/speeds.ts";
import { LINK_VERSION } from "../../storage/link-format.ts";
import { LOOK_SCHEMA, PACE_SCHEMA } from "../../storage/records/records.ts";
import type { Workbench } from "../../workbench/workbench.ts";
import { autosaveOf, openBoard } from "../boards/index.ts";

const SETTING = v.object({ look: LOOK_SCHEMA, pace: PACE_SCHEMA });
const DAMAGED = "It is damaged, or has been cut short.";

/** Whoever has a link does not know that there is a gzip file inside it. */
function explain(error: Error): Error {
  return error.message.includes("gzip") ? new Error(DAMAGED) : error;
}

/** Mail programs wrap long links, so white space is ignored. */
function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  return fromBase64any(text.replace(/\s/g, ""));
}

export function isBoardLink(fragment: string): boolean {
  return /^#(?:rle=|share=|v=\d+&)/.test(fragment);
}

function versionOf(fragment: string): number {
  return Number(new URLSearchParams(fragment.slice(1)).get("v") ?? 1);
}

/** Resolves to undefined if the user gave up waiting for a short link's board. */
async function readLink(
  workbench: Workbench,
  fragment: string,
): Promise<{ contents: string | Blob; setting?: v.InferOutput<typeof SETTING> } | undefined> {
  if (fragment.startsWith("#rle=")) {
    // Unlike decodeURIComponent, URLSearchParams does not throw on a stray %. It would read + as a
    // space and & as a separator, so those are escaped first.
    const query = fragment.slice(1).replace(/[+&]/g, encodeURIComponent);
    return { contents: new URLSearchParams(query).get("rle") ?? "" };
  }
  const parts = new URLSearchParams(fragment.slice(1));
  if (versionOf(fragment) > LINK_VERSION) throw new Error("It was made by a newer Lifeloom.");
  const [id, setting] = [parts.get("share"), parts.get("setting")];
  const shared =
    id !== null && (await (await import("./short-links.ts")).fetchShare(workbench, id));
  if (shared === undefined) return undefined;
  if (shared && setting === null) return { contents: shared };
  try {
    const json = new TextDecoder().decode(decodeBase64(setting ?? ""));
    const contents = shared || new Blob([decodeBase64(parts.get("board") ?? "?")]);
    return { contents, setting: v.parse(SETTING, JSON.parse(json)) };
  } catch {
    throw new Error(DAMAGED);
  }
}

/** Opens the board in a link's fragment, and returns whether it could. */
export async function openLink(workbench: Workbench, fragment: string): Promise<boolean> {
  let isOpen = false;
  await workbench.notices.attempt("Could not open the link.", async () => {
    const link = await readLink(workbench, fragment);
    if (!link) return;
    const { contents, setting } = link;
    const hasVersion1RuleNames = !fragment.startsWith("#rle=") && versionOf(fragment) < 2;
    const opening = {
      kind: "file",
      contents,
      name: "Shared pattern",
      hasVersion1RuleNames,
    } as const;
    isOpen = await openBoard(workbench, { opening, what: "the link", origin: "kept", explain });
    if (!isOpen || !setting) return;
    workbench.appearance.look.set(setting.look);
    workbench.simulation.setSpeed(speedOfAtLeast(setting.pace));
  });
  return isOpen;
}

/** Opens the link in the address bar, and removes it from there once the board has been saved. */
export async function openLinkInAddress(workbench: Workbench): Promise<boolean> {
  const { hash } = location;
  if (!isBoardLink(hash) || !(await openLink(workbench, hash))) return false;
  await autosaveOf(workbench).flush();
  if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
  return true;
}
