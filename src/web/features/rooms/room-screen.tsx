import { LoaderCircle } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { checkServer } from "../../api/client.ts";
import { MessageScreen } from "../../ui/containers/message-screen.tsx";
import { useAsyncAnswer } from "../../ui/hooks/use-async-answer.ts";
import { useStore } from "../../ui/store.ts";
import { Brand } from "../../workbench/layout/brand.tsx";
import { useWorkbench } from "../../workbench/workbench.ts";
import { isRoomAddress, keyInAddress } from "./address.ts";
import { JoinedRoom } from "./joined-room.tsx";
import { RoomContext, useRoom } from "./room-context.ts";
import { RoomController } from "./room-controller.ts";
import { describeUnsent, unsentCopies } from "./unsent/unsent-copies.ts";
import "./rooms.css";

function JoiningRoom(): ReactElement {
  const room = useRoom();
  const { connection, reason } = useStore(room.status);
  const { error } = useAsyncAnswer(checkServer);
  const copies = [...useStore(unsentCopies).values()];
  const failure = reason ?? error;
  return (
    <>
      <header className="top-bar">
        <Brand />
      </header>
      <MessageScreen>
        {connection !== "closed" && !error && <LoaderCircle className="spinner" />}
        <p role="status">{failure ? `Could not join the room. ${failure}` : "Joining the room…"}</p>
        {failure && connection !== "closed" && <p className="quiet">This page keeps trying.</p>}
        {copies.length > 0 && (
          <p>{describeUnsent(copies)} The sandbox has a copy with your work.</p>
        )}
        {/* biome-ignore lint/a11y/useValidAnchor: the sandbox's address is the one with no fragment. */}
        <a className="button outlined" href="#">
          Go to the sandbox
        </a>
      </MessageScreen>
    </>
  );
}

function Room({ roomKey }: { readonly roomKey: string }): ReactElement {
  const workbench = useWorkbench();
  const [room] = useState(() => new RoomController(workbench, roomKey));
  useEffect(() => room.join(), [room]);
  const isJoined = useStore(room.isBoardShown);
  return <RoomContext value={room}>{isJoined ? <JoinedRoom /> : <JoiningRoom />}</RoomContext>;
}

/** Another room's link replaces the `Room`, which leaves one room and joins the other. */
export function RoomScreen(): ReactElement {
  const [key, setKey] = useState(keyInAddress);
  useEffect(() => {
    const readKey = (): void => {
      if (isRoomAddress(location.hash)) setKey(keyInAddress());
    };
    addEventListener("hashchange", readKey);
    return () => removeEventListener("hashchange", readKey);
  }, []);
  return <Room key={key} roomKey={key} />;
}
