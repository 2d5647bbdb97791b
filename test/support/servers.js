import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { Server } from "./server.js";

/**
 * Serves the built app twice: by `lifeloom serve` at APP_URL, and at STATIC_URL as a static host
 * would, under a sub-path and with no isolation headers. Returns a function that stops both.
 */
export default async function startServers() {
  const folder = mkdtempSync(join(tmpdir(), "lifeloom-test-"));
  const server = await new Server(folder).start();
  process.env.APP_URL = server.url;

  const files = serveStatic({
    root: "dist/web",
    rewriteRequestPath: (path) => path.replace("/life", ""),
  });
  const plain = serve({
    fetch: new Hono().get("/life/*", files).fetch,
    hostname: "127.0.0.1",
    port: 0,
  });
  await once(plain, "listening");
  process.env.STATIC_URL = `http://127.0.0.1:${plain.address().port}/life/`;

  return async () => {
    plain.close();
    plain.closeAllConnections();
    await server.stop();
    rmSync(folder, { recursive: true });
  };
}
