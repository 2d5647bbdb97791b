import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { LifeloomError } from "../errors.ts";
import { createApp } from "./app.ts";
import { Database } from "./data/database.ts";
import { Gate, type GateOptions } from "./gate.ts";
import { Rooms } from "./rooms/rooms.ts";
import { acceptSockets } from "./rooms/sockets.ts";
import { Lane } from "./work/lane.ts";

export interface ServerOptions extends GateOptions {
  /** Tried in turn until one is free. */
  readonly ports: readonly number[];
  readonly webRoot: string;
  /** The built work/thread.ts. */
  readonly threadScript: URL;
  readonly dataFolder: string;
  readonly storageMegabytes: number;
}

export interface RunningServer {
  readonly url: string;
  /** Saves the rooms, lets requests finish, and closes the database. */
  close(): Promise<void>;
}

/** How long requests that are under way get at a shutdown. */
const GRACE_MILLISECONDS = 3000;

const CAUSES: Readonly<Record<string, string>> = {
  EADDRINUSE: "the port is in use. Choose another with --port or PORT",
  EACCES: "permission is denied. Choose a port above 1023",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "no such host is known",
};

async function listen(server: Server, { host, ports }: ServerOptions): Promise<string> {
  for (const [attempt, port] of ports.entries()) {
    try {
      await once(server.listen(port, host), "listening");
      break;
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      if (code === "EADDRINUSE" && attempt < ports.length - 1) continue;
      throw new LifeloomError(
        `Cannot listen on ${host}, port ${port}: ${CAUSES[code] ?? message}.`,
      );
    }
  }
  const { port } = server.address() as AddressInfo;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { webRoot, threadScript } = options;
  if (!existsSync(join(webRoot, "index.html"))) {
    throw new LifeloomError(`The app is missing from ${webRoot}. Run npm run build.`);
  }
  const database = new Database(options.dataFolder, options.storageMegabytes);
  await database.check();
  const lanes = {
    requests: new Lane(threadScript),
    checkpoints: new Lane(threadScript),
  };
  const [gate, rooms] = [new Gate(options), new Rooms(database, lanes.checkpoints)];
  const app = createApp(webRoot, { gate, database, rooms, lane: lanes.requests });
  const server = createServer(getRequestListener(app.fetch));
  const cutOffSockets = acceptSockets(server, gate, rooms);
  return {
    url: await listen(server, options),
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      const idling = setInterval(() => server.closeIdleConnections(), 50);
      const impatience = setTimeout(() => {
        server.closeAllConnections();
        cutOffSockets();
      }, GRACE_MILLISECONDS);
      await Promise.all([rooms.close(), closed]);
      clearInterval(idling);
      clearTimeout(impatience);
      for (const lane of Object.values(lanes)) lane.close();
      await database.close();
    },
  };
}
