import type { Control } from "../../../protocol/clock.ts";
import type { About, Cursor, Person, SocialMessage } from "../../../protocol/room-messages.ts";

/** What `Status.board` is while a room's board is on show. */
export const ROOM_BOARD = "room";

export interface Invitation {
  readonly address: string;
  readonly key: string;
  readonly name: string;
}

export interface RoomStatus {
  readonly line: "connecting" | "connected" | "reconnecting" | "closed";
  /** What the server said as it closed the line. */
  readonly reason?: string;
  /** Whether the key opens no room any more. */
  readonly isGone?: boolean;
  readonly about?: About;
  readonly people: readonly Person[];
  readonly author: string;
  readonly rate: number;
  /** How many edits are waiting for the line to come back. */
  readonly unsent: number;
  /** Why this browser is not showing the room's present. */
  readonly lag?: string;
}

/** From the worker to the page. */
export type RoomNews =
  | { readonly kind: "status"; readonly status: RoomStatus }
  /** Somebody else has done that to the whole board. */
  | { readonly kind: "cleared" | "replaced"; readonly author: string }
  | { readonly kind: "cursors"; readonly cursors: readonly Cursor[] };

/** From the page to the worker. */
export type RoomOrder =
  SocialMessage | Extract<Control, { kind: "rate" }> | { readonly kind: "leave" };
