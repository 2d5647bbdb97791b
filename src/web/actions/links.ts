/*
 * A link holds a board in its fragment, in one of two forms:
 *
 *   #rle=TEXT                         any pattern text, URL-encoded
 *   #v=1&board=BYTES&setting=BYTES    a gzipped pattern file, and JSON for the colours and the speed,
 *                                     each in URL-safe base64
 */
import * as v from "valibot";
import { fromBase64, toBase64Url } from "../base64.ts";
import { LOOK, PACE } from "../storage/records.ts";
import type { Workbench } from "../workbench.ts";
import { paceOf, SPEEDS, speedOfAtLeast } from "../worker/speeds.ts";
import { open, openingOf } from "./opening.ts";

const VERSION = 1;
/** Browsers take more, but mail and chat programs cut long links. */
export const LONGEST_LINK = 32_000;
const SETTING = v.object({ look: LOOK, pace: PACE });

export function isLink(fragment: string): boolean {
  return /^#(?:rle=|v=\d+&)/.test(fragment);
}

export async function makeLink({ simulation, appearance, boardName }: Workbench): Promise<string> {
  const board = await simulation.ask("pack", { name: boardName });
  const tooLarge = new Error("The board is too large for a link. Download it instead.");
  if (board.length > LONGEST_LINK) throw tooLarge;
  const setting = { look: appearance.look.get(), pace: paceOf(SPEEDS[simulation.speed.get()]) };
  const json = new TextEncoder().encode(JSON.stringify(setting));
  const [page] = location.href.split("#");
  const link = `${page}#v=${VERSION}&setting=${toBase64Url(json)}&board=${toBase64Url(board)}`;
  if (link.length > LONGEST_LINK) throw tooLarge;
  return link;
}

function readLink(fragment: string): {
  contents: string | Blob;
  setting?: v.InferOutput<typeof SETTING>;
} {
  if (fragment.startsWith("#rle=")) {
    // Unlike decodeURIComponent, this passes over a stray %. A plus sign stays one: rules have them.
    const query = fragment.slice(1).replace(/[+&]/g, encodeURIComponent);
    return { contents: new URLSearchParams(query).get("rle") ?? "" };
  }
  const parts = new URLSearchParams(fragment.slice(1));
  if (Number(parts.get("v")) > VERSION) throw new Error("It was made by a newer Lifeloom.");
  try {
    const json = new TextDecoder().decode(fromBase64(parts.get("setting") ?? ""));
    const contents = new Blob([fromBase64(parts.get("board") ?? "?")]);
    return { contents, setting: v.parse(SETTING, JSON.parse(json)) };
  } catch {
    throw new Error("It is damaged, or has been cut short.");
  }
}

/** Opens the board in a link's fragment, and returns whether it could. */
export async function openLink(workbench: Workbench, fragment: string): Promise<boolean> {
  let isOpen = false;
  await workbench.notices.attempt("Could not open the link.", async () => {
    const { contents, setting } = readLink(fragment);
    const opening = openingOf(contents, "Shared pattern");
    isOpen = await open(workbench, { opening, what: "the link", origin: "kept" });
    if (!isOpen || !setting) return;
    workbench.appearance.look.set(setting.look);
    workbench.simulation.setSpeed(speedOfAtLeast(setting.pace));
  });
  return isOpen;
}

/** Opens the board in the address and, once that is saved, drops it from there. */
export async function openAddress(workbench: Workbench): Promise<boolean> {
  const { hash } = location;
  if (!isLink(hash) || !(await openLink(workbench, hash))) return false;
  await workbench.autosave.flush();
  if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
  return true;
}
