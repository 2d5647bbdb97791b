/** Another thread, that runs universe/helper-thread.ts. */
export interface HelperThread {
  postMessage(message: unknown): void;
  terminate(): unknown;
}

/** `setThreadCount` sets these. Until then, everything runs on the calling thread. */
export const threads: { count: number; start: (() => HelperThread) | undefined } = {
  count: 1,
  start: undefined,
};
