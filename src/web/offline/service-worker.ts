/*
 * Caches one complete build of the app, for use offline, and serves it isolated (isolation.ts).
 *
 * A new build installs beside the old, and only if every file arrives intact. It then waits until no
 * tab is using the old one, since such a tab may still need to load some of the old build's code.
 */
import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { withIsolation } from "./isolation.ts";

/** The build replaces this name with the list of files, so it must appear only once. */
declare const APP_FILES: PrecacheEntry[];
const files = APP_FILES;

/** The DOM's types, which the rest of the app needs, cannot be loaded beside a service worker's. */
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<readonly { url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "activate" | "message",
    listener: (event: MessageEvent & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

function isPage(address: string): boolean {
  const { scope } = self.registration;
  return [scope, `${scope}index.html`].includes(address.replace(/[?#].*/, ""));
}

/** Servers may add to the page, so it has no hash to check. But it names its own build's files. */
async function isOfThisBuild(page: Response): Promise<boolean> {
  const named = (await page.clone().text()).match(/assets\/[\w.-]+/g);
  return named?.every((path) => files.some(({ url }) => url === path)) ?? false;
}

/** Activates this build unless another tab is open, and replies with whether it did. */
async function takeOverIfAlone(reply: MessagePort): Promise<void> {
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = clients.filter(({ url }) => isPage(url)).length <= 1;
  reply.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

addPlugins([
  {
    cacheWillUpdate: async ({ request, response }) =>
      response.ok && (!isPage(request.url) || (await isOfThisBuild(response))) ? response : null,
    handlerWillRespond: async ({ request, response }) => withIsolation(request, response),
  },
]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/./], cleanURLs: false });
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
