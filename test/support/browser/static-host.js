import { once } from "node:events";
import { cpSync } from "node:fs";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

/** Serves a Hono app on a port of its own, and so from an origin of its own. */
export async function startHost(app) {
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Serves a folder as a static host would: under a sub-path, and with no special headers. */
export async function startStaticHost(root) {
  const files = serveStatic({ root, rewriteRequestPath: (path) => path.replace("/life", "") });
  const host = await startHost(new Hono().get("/life/*", files));
  return { ...host, url: `${host.url}life/` };
}

/** A fixture: a static host with a copy of the build, which the test may change. */
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern.
export async function withOwnStaticHost({}, use, { outputDir }) {
  cpSync("dist/web", outputDir, { recursive: true });
  const host = await startStaticHost(outputDir);
  await use({ ...host, folder: outputDir });
  host.stop();
}

/** Waits until the service worker has stored the app, and controls the page. */
export function untilStored(page) {
  const isActive = () => navigator.serviceWorker.controller?.state === "activated";
  return page.waitForFunction(isActive, undefined, { timeout: 45_000 });
}
