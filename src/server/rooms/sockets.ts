import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { MAX_MESSAGE_BYTES } from "../../protocol/limits.ts";
import { SOCKET_PATH } from "../../protocol/room-messages.ts";
import type { Gate } from "../gate.ts";
import { MOST_SOCKETS, MOST_SOCKETS_FROM_AN_ADDRESS } from "../limits.ts";
import { explain, Refusal } from "../refusal.ts";
import { Connection } from "./connection.ts";
import type { Rooms } from "./rooms.ts";

function turnAway(stream: Duplex, error: unknown): void {
  const status = error instanceof Refusal ? error.status : 500;
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json`;
  stream.on("error", () => undefined);
  stream.end(`${head}\r\n\r\n${JSON.stringify({ error: explain(error) })}`, () => stream.destroy());
}

/** Takes the rooms' WebSockets. Returns a function that cuts off any that are left. */
export function acceptSockets(server: Server, gate: Gate, rooms: Rooms): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (request.url !== `/${SOCKET_PATH}`) throw new Refusal(404, "There is no socket here.");
    const visitor = gate.admit(request);
    sockets.handleUpgrade(request, stream, head, (socket) => {
      visitor.sockets++;
      socket.on("close", () => visitor.sockets--);
      const connection = new Connection(socket, visitor, rooms);
      // A browser cannot read why a handshake failed, so these are said on the socket.
      if (visitor.sockets > MOST_SOCKETS_FROM_AN_ADDRESS) {
        const limit = MOST_SOCKETS_FROM_AN_ADDRESS;
        connection.close(`Your address is at its limit of ${limit} connections.`, "try again");
      } else if (sockets.clients.size > MOST_SOCKETS) {
        connection.close(`The server is at its limit of ${MOST_SOCKETS} connections.`, "try again");
      }
    });
  }

  server.on("upgrade", (request, stream, head) => {
    try {
      upgrade(request, stream, head);
    } catch (error) {
      turnAway(stream, error);
    }
  });
  return () => {
    for (const socket of sockets.clients) socket.terminate();
  };
}
