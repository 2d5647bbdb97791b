/* How the connection and the room are, in the top bar and above the transport. */
import { Users } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "react-aria-components";
import { counted } from "../../../digits.ts";
import { useStore } from "../../store.ts";
import type { RoomStatus } from "../../worker/room/news.ts";
import type { Visit } from "./visit.ts";

function wordFor({ line, about }: RoomStatus): string {
  if (line === "closed") return "Closed";
  if (line !== "connected") return "Offline";
  if (about?.role === "watcher") return "Watching";
  return about?.isLocked ? "Locked" : "Live";
}

export function RoomChip({ visit }: { readonly visit: Visit }): ReactElement {
  const status = useStore(visit.status);
  const { line, about, people } = status;
  return (
    <Button
      className="button room-chip"
      data-line={line}
      onPress={() => visit.workbench.dialog.set("room")}
    >
      <span className="visually-hidden">Room:</span>
      <span className="line-state">{wordFor(status)}</span>
      <span className="room-name wide-only">{about?.name}</span>
      {people.length > 0 && (
        <span className="head-count">
          <Users />
          {people.length}
          <span className="visually-hidden">here</span>
        </span>
      )}
    </Button>
  );
}

function newsOf({ line, reason, unsent, about, lag }: RoomStatus): string | undefined {
  if (line === "closed") return reason;
  if (line !== "connected") {
    const waiting = unsent > 0 ? ` ${counted(unsent, "edit")} will be sent.` : "";
    return `${reason ?? "The connection is lost."} Reconnecting…${waiting}`;
  }
  if (about?.trouble) {
    return `The room is paused. ${about.trouble} Slow it down, clear it, or take a copy.`;
  }
  return (
    lag ?? (about?.isLocked && about.role === "editor" ? "The host has locked editing." : undefined)
  );
}

export function RoomBanner({ visit }: { readonly visit: Visit }): ReactElement {
  const status = useStore(visit.status);
  const text = newsOf(status);
  return (
    <div className="room-banner" role="status">
      {text && <p>{text}</p>}
      {status.line === "closed" && (
        <Button className="button offer" onPress={() => visit.leave()}>
          Leave
        </Button>
      )}
    </div>
  );
}
