/* The server that this page came from, if it came from one. Addresses are relative, for sub-paths. */

const NEEDS_SERVER =
  "Rooms, short links and published levels need a server, and this page comes from a static host. The command lifeloom serve runs one.";

/** A static host answers an unknown address with an error page, or with the app's own. */
async function jsonOf(response: Response): Promise<{ error?: string; status?: string }> {
  const answer = await response.json().catch(() => undefined);
  if (typeof answer === "object" && answer) return answer;
  if (response.status === 413) throw new Error("It is too large for the server.");
  const isDown = response.status >= 502;
  throw new Error(isDown ? "The server is not answering. Try again in a moment." : NEEDS_SERVER);
}

/** Rejects with a sentence for the user. */
export async function fetchFromServer(path: string, request?: RequestInit): Promise<Response> {
  const response = await fetch(`api/${path}`, request).catch(() => {
    throw new Error("The server cannot be reached. Check the connection, and try again.");
  });
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (response.ok && !isPage) return response;
  throw new Error((await jsonOf(response)).error ?? NEEDS_SERVER);
}

export async function askServer<Answer>(path: string, request?: RequestInit): Promise<Answer> {
  return (await jsonOf(await fetchFromServer(path, request))) as Answer;
}

export function postToServer<Answer>(path: string, body: unknown): Promise<Answer> {
  const headers = { "Content-Type": "application/json" };
  return askServer(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Rejects with why the server cannot be used. */
export async function findServer(): Promise<true> {
  const { status } = await askServer<{ status?: string }>("health");
  if (status !== "ok") throw new Error(NEEDS_SERVER);
  return true;
}

/** Whether only this computer can reach the page's address. */
export const IS_LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** What to say beside a link to such an address. */
export const LOOPBACK_NOTE = IS_LOOPBACK
  ? "Links to this address work only on this computer. For others, start it with npm start -- --host 0.0.0.0 and open it by its network address."
  : undefined;
