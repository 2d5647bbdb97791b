import { DEFAULT_SPEED, paceOf, SPEEDS } from "../../timeline/speeds.ts";
import { addShare } from "../online/shares.ts";
import { DEFAULT_LOOK } from "../state/appearance.ts";
import type { Workbench } from "../workbench.ts";
import { boardFragment, LINK_VERSION, packSetting } from "./link-format.ts";

/** Browsers take more, but mail and chat programs cut long links. */
export const LONGEST_LINK = 32_000;

export function linkTo(fragment: string): string {
  return location.href.split("#")[0] + fragment;
}

function settingOf(look = DEFAULT_LOOK, speed = DEFAULT_SPEED): string {
  return packSetting(look, paceOf(SPEEDS[speed]));
}

export async function makeLink({ simulation, appearance, boardName }: Workbench): Promise<string> {
  const board = await simulation.ask("pack", { name: boardName });
  const tooLarge = new Error(
    "The board is too large to go in a link. Download it, or make a short link.",
  );
  if (board.length > LONGEST_LINK) throw tooLarge;
  const setting = settingOf(appearance.look.get(), simulation.speed.get());
  const link = linkTo(boardFragment(board, setting));
  if (link.length > LONGEST_LINK) throw tooLarge;
  return link;
}

/** Uploads the board. */
export async function makeShortLink({
  simulation,
  appearance,
  boardName,
}: Workbench): Promise<string> {
  const id = await addShare(await simulation.ask("write", { name: boardName }));
  const setting = settingOf(appearance.look.get(), simulation.speed.get());
  return linkTo(
    `#share=${id}&v=${LINK_VERSION}${setting === settingOf() ? "" : `&setting=${setting}`}`,
  );
}
