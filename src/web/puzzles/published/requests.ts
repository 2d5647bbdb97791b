import type { LevelOrder, LevelPage, PublishedLevel, Ranking } from "../../../protocol/api.ts";
import type { Cell } from "../../../puzzle/arena.ts";
import { fingerprintOf } from "../../../puzzle/fingerprint.ts";
import type { Pack } from "../../../puzzle/level.ts";
import { readPack } from "../../../puzzle/read-pack.ts";
import { writePack } from "../../../puzzle/write-pack.ts";
import { keyring } from "../../online/keyring.ts";
import { askServer, postToServer } from "../../online/server.ts";
import { titleOf } from "../parts/rich-text.tsx";

export interface Published extends Omit<PublishedLevel, "pack"> {
  readonly pack: Pack;
}

function read(level: PublishedLevel): Published {
  return { ...level, pack: readPack(level.pack) };
}

function pathOf(id: string): string {
  return `levels/${encodeURIComponent(id)}`;
}

export async function fetchPage(
  search: string,
  order: LevelOrder,
  page: number,
): Promise<{ levels: Published[]; hasMore: boolean }> {
  const query = new URLSearchParams({ search, order, page: `${page}` });
  const { levels, hasMore } = await askServer<LevelPage>(`levels?${query}`);
  return { levels: levels.map(read), hasMore };
}

export async function fetchLevel(id: string): Promise<Published> {
  return read(await askServer(pathOf(id)));
}

export async function publish(pack: Pack, author: string): Promise<{ id: string; key: string }> {
  const { id, key } = await postToServer<{ id: string; key: string }>("levels", {
    pack: writePack(pack),
    author,
  });
  keyring.add("levels", {
    id,
    key,
    name: titleOf(pack.levels[0]),
    puzzle: fingerprintOf(pack.levels[0]),
  });
  return { id, key };
}

export function submit(id: string, toggle: readonly Cell[]): Promise<Ranking> {
  return postToServer(`${pathOf(id)}/solutions`, toggle);
}

export async function unpublish(id: string, key: string): Promise<void> {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  await askServer(pathOf(id), { method: "DELETE", headers });
  keyring.forget("levels", key);
}
