/**
 * With this query, the service worker does not isolate the app's page. A tab that a sandboxed frame
 * opens is sandboxed too, and browsers refuse to load an isolated page in it.
 */
export const UNISOLATED_QUERY = "?unisolated";
