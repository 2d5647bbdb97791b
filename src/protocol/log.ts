/*
 * A room's history: a checkpoint, and the entries after it.
 *
 * Generations count from the room's beginning. The server numbers entries as they arrive, and they
 * take effect by generation and then by that index. So a late edit still lands on the generation
 * that its author saw, and those who have passed it roll back.
 */
import type { Edit } from "../universe/edit.ts";

/** A place in a room's history. Every entry that is not after it has been applied. */
export interface Moment {
  readonly generation: number;
  readonly index: number;
}

/** Kills the cells that are as `taken` has them, and puts those of `given` where there is room. */
export interface Swap {
  readonly kind: "swap";
  readonly taken: string;
  readonly given: string;
}

/** Parts are applied one by one, and any that cannot be made changes nothing. */
export type Part = Exclude<Edit, { kind: "group" }> | Swap;

export interface Entry extends Moment {
  readonly author: string;
  /** Counts its author's edits, so that one that is sent again is known. */
  readonly serial: number;
  readonly parts: readonly Part[];
}

/** A moment that no entry can come before any more, and the hash of the board there. */
export interface Settled extends Moment {
  readonly hash: string;
}

export interface Checkpoint extends Settled {
  /** Macrocell text, with the rule. */
  readonly cells: string;
}

export function hasSwap(parts: readonly Part[]): boolean {
  return parts.some(({ kind }) => kind === "swap");
}

export function inOrder(first: Moment, second: Moment): number {
  return first.generation - second.generation || first.index - second.index;
}

export function isAfter(first: Moment, second: Moment): boolean {
  return inOrder(first, second) > 0;
}

/** The moment after all of a generation's entries. */
export function endOf(generation: number): Moment {
  return { generation, index: Number.MAX_SAFE_INTEGER };
}
