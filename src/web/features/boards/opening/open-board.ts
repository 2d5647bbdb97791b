import { quote } from "../../../../errors.ts";
import { boxAround, middleOf } from "../../../../space/box.ts";
import type { Bounds } from "../../../../space/tree.ts";
import { speedOfAtLeast } from "../../../../timeline/playback/speeds.ts";
import { type BoardRecord, boardNameOf, parseRecord } from "../../../storage/records/records.ts";
import { prefersReducedMotion } from "../../../ui/browser/media-queries.ts";
import type { Workbench } from "../../../workbench/workbench.ts";
import type { BoardSource, FileSource } from "../../../worker/api/calls.ts";
import { applyScript, undoScriptSettings } from "../../viewer-scripts/index.ts";
import type { BoardOrigin } from "../autosave/tracked-board.ts";
import { autosaveOf } from "../state.ts";
import { forgetRefused, loadRuleFile, retryingWithRule } from "./rule-files.ts";

const BUSY_NOTICE_DELAY_MILLISECONDS = 250;

interface OpenRequest {
  readonly opening: BoardSource;
  /** What to call the board in messages, as in "Could not open the pasted text." */
  readonly what: string;
  readonly origin: BoardOrigin;
  /** The minimum number of cells to show in each direction. */
  readonly span?: number;
  /** Gives a reason for a failure that suits the source better than the reader's own. */
  explain?(error: Error): Error;
}

function atLeast(box: Bounds, span: bigint): Bounds {
  if (box.width >= span && box.height >= span) return box;
  const width = box.width > span ? box.width : span;
  const height = box.height > span ? box.height : span;
  return boxAround(middleOf(box), { width, height });
}

/** Opens a board, paused, and returns whether it could. A failure leaves the open board alone. */
export async function openBoard(workbench: Workbench, request: OpenRequest): Promise<boolean> {
  const { notices, viewport } = workbench;
  const autosave = autosaveOf(workbench);
  const { opening, what, origin, span = 0 } = request;
  const earlier = notices.get();
  const timer = setTimeout(
    () => notices.say("busy", `Opening ${what}…`),
    BUSY_NOTICE_DELAY_MILLISECONDS,
  );
  const isOpen = await notices.attempt(`Could not open ${what}.`, async () => {
    const box = await retryingWithRule(
      () => autosave.open(opening, origin),
      () => openBoard(workbench, request),
    ).catch((error) => {
      throw request.explain?.(error) ?? error;
    });
    if (typeof origin === "string") {
      undoScriptSettings(workbench);
      viewport.fit(box && atLeast(box, BigInt(span)));
    }
    // Clear the notice, unless it is an error that was raised about the new board as it opened.
    if (notices.get() === earlier || notices.get()?.kind !== "error") notices.set(undefined);
  });
  clearTimeout(timer);
  if (isOpen && opening.kind === "file") await applyScript(workbench);
  return isOpen;
}

export function boardNameForFile(fileName: string): string {
  return fileName.replace(/(\.\w{2,5})?(\.gz)?$/i, "");
}

export function openingOf(contents: string | Blob, name: string): BoardSource {
  return { kind: "file", contents, name };
}

export function openPattern(
  workbench: Workbench,
  source: FileSource,
  what: string,
): Promise<boolean> {
  return openBoard(workbench, { opening: { kind: "file", ...source }, what, origin: "kept" });
}

/** Loads a rule file, or shows why it cannot. Returns undefined if it is not a rule file. */
export async function tryRuleFile(
  workbench: Workbench,
  contents: string | Blob,
  what: string,
  isAlone: boolean,
): Promise<"loaded" | "failed" | undefined> {
  const startBoard = (text: string, name: string): void =>
    void openSample(workbench, { name, text });
  let isRule = false;
  const isRead = await workbench.notices.attempt(`Could not open ${what}.`, async () => {
    isRule = await loadRuleFile(workbench, contents, { isAlone, startBoard });
  });
  if (!isRead) return "failed";
  return isRule ? "loaded" : undefined;
}

export async function openText(workbench: Workbench, text: string): Promise<void> {
  const what = "the pasted text";
  if (await tryRuleFile(workbench, text, what, true)) return;
  forgetRefused();
  await openPattern(workbench, { contents: text, name: "Pasted pattern" }, what);
}

export interface SampleBoard {
  readonly name: string;
  readonly text: string;
  readonly span?: number;
  /** If this is given, the board starts running, at about this many generations a second. */
  readonly pace?: number;
  readonly follows?: boolean;
}

/**
 * Opens a built-in pattern as a draft, which stays among the boards only if the user changes it.
 */
export async function openSample(workbench: Workbench, sample: SampleBoard): Promise<void> {
  const { simulation } = workbench;
  const { name, text, span, pace } = sample;
  workbench.revealBoard();
  const request = { opening: openingOf(text, name), what: name, origin: "draft", span } as const;
  if (!(await openBoard(workbench, request)) || pace === undefined) return;
  workbench.viewport.isFollowing.set(sample.follows ?? false);
  simulation.setSpeed(speedOfAtLeast(pace));
  if (!prefersReducedMotion()) simulation.control("play");
}

export function openBlank(workbench: Workbench): Promise<boolean> {
  return openBoard(workbench, { opening: { kind: "blank" }, what: "a new board", origin: "draft" });
}

export async function openStored(workbench: Workbench, listed: BoardRecord): Promise<boolean> {
  const { localLibrary, notices } = workbench;
  const autosave = autosaveOf(workbench);
  const what = quote(boardNameOf(listed));
  const wasInRoom = workbench.isInRoom;
  let isOpen = false;
  await autosave.flush();
  await notices.attempt(`Could not open ${what}.`, async () => {
    const item = await localLibrary.get("boards", listed.id);
    // The user has gone to a room while it was being read, and opening it would leave the room.
    if (workbench.isInRoom && !wasInRoom) return;
    if (item.record === undefined) throw new Error("It has been deleted.");
    const { record, fault } = parseRecord("boards", item.record);
    if (!record) throw new Error(fault);
    const history = item.history instanceof Blob ? item.history : String(item.history);
    const { generation, replay = [] } = record;
    const opening = { kind: "stored", history, replay, generation: BigInt(generation) } as const;
    isOpen = await openBoard(workbench, { opening, what, origin: { record, history } });
  });
  return isOpen;
}
