/*
 * A link holds a board in its fragment, in one of three forms:
 *
 *   #rle=TEXT                         any pattern text, URL-encoded
 *   #v=1&setting=BYTES&board=BYTES    JSON for the colours and the speed, and a gzipped pattern file,
 *                                     each in URL-safe base64
 *   #share=ID&v=1&setting=BYTES       a pattern on this server, with a setting unless it is the default
 *
 * Version 2 differs only in that long-range B0 on a grid is emulated, where in version 1 it is literal,
 * and that a hexagonal MAP table under History has Golly's order. See rules/stored-name.ts.
 */
import { toBase64url } from "@exodus/bytes/base64.js";
import { isAmbiguousB0 } from "../../rules/b0-mode.ts";
import { AMBIGUOUS_TABLE } from "../../rules/map-order.ts";
import type { Look } from "./records/records.ts";

export const LINK_VERSION = 2;
/** Browsers accept longer links, but mail and chat programs cut them short. */
export const MAX_LINK_LENGTH = 32_000;

/** `pace` is in generations a second, or null for as fast as possible. */
export function encodeSetting(look: Look, pace: number | null): string {
  return toBase64url(new TextEncoder().encode(JSON.stringify({ look, pace })));
}

/** The lowest version that can hold a board, so that older copies of the app open all that they can. */
export function linkVersionFor(ruleName: string): number {
  return isAmbiguousB0(ruleName) || AMBIGUOUS_TABLE.test(ruleName) ? 2 : 1;
}

export function boardFragment(packedBoard: Uint8Array, ruleName: string, setting: string): string {
  return `#v=${linkVersionFor(ruleName)}&setting=${setting}&board=${toBase64url(packedBoard)}`;
}
