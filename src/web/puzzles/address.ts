/*
 * Each screen of the puzzles has an address, so that Back and reload work:
 *
 *   #/puzzles                 the map
 *   #/puzzles/PACK/N          level N, from 1
 *   #/puzzles/PACK/N/edit     its editor
 */
import { Store } from "../store.ts";

export const MAP_ADDRESS = "#/puzzles";

export interface Place {
  readonly pack: string;
  readonly index: number;
  readonly isEditing?: boolean;
}

export const address = new Store(location.hash);
addEventListener("hashchange", () => address.set(location.hash));

export function addressOf({ pack, index, isEditing }: Place): string {
  return `${MAP_ADDRESS}/${encodeURIComponent(pack)}/${index + 1}${isEditing ? "/edit" : ""}`;
}

/** Undefined for the map. */
export function placeAt(fragment: string): Place | undefined {
  const [, pack, number, edit] = /^#\/puzzles\/([^/]+)\/([1-9]\d*)(\/edit)?$/.exec(fragment) ?? [];
  if (!pack) return undefined;
  // Unlike decodeURIComponent, this passes over a stray %.
  const id = new URLSearchParams(`id=${pack}`).get("id") ?? pack;
  return { pack: id, index: Number(number) - 1, isEditing: edit !== undefined };
}

export function goTo(place: Place | undefined, how: "assign" | "replace" = "assign"): void {
  location[how](place ? addressOf(place) : MAP_ADDRESS);
  // The event comes later, and until then the old address may name a level that has gone.
  address.set(location.hash);
}
