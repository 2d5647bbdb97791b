/*
 * The engine's threads share memory, which browsers allow only on a cross-origin isolated page. A
 * static host sends no such headers, so the service worker adds them. A page that it did not serve,
 * as on a first visit, is left as it is and runs on one thread.
 */
import { UNISOLATED_QUERY } from "../ui/browser/unisolated-query.ts";

const OPENER_POLICY = "Cross-Origin-Opener-Policy";
const EMBEDDER_POLICY = "Cross-Origin-Embedder-Policy";

/**
 * Adds the headers to the app's page, and to its workers' scripts, which an isolated page refuses
 * without them. A frame gets none, since only the page around it can decide on isolation.
 */
export function withIsolation(
  { destination, url }: Pick<Request, "destination" | "url">,
  response: Response,
): Response {
  const isPage = destination === "document" && new URL(url).search !== UNISOLATED_QUERY;
  // A redirect cannot be read, and so cannot be copied.
  if (!response.ok || !(isPage || destination === "worker")) return response;
  const headers = new Headers(response.headers);
  // A host that has a policy of its own keeps it.
  if (!headers.has(EMBEDDER_POLICY)) headers.set(EMBEDDER_POLICY, "require-corp");
  if (isPage && !headers.has(OPENER_POLICY)) headers.set(OPENER_POLICY, "same-origin");
  return new Response(response.body, { status: response.status, headers });
}
