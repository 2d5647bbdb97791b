/** The callers that are waiting, in order. One message on the channel is on its way for each. */
const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Lets waiting timers, input and messages run. A zero timeout would idle for up to 4 ms. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const host = globalThis as { setImmediate?: (callback: () => void) => void };
    if (host.setImmediate) {
      host.setImmediate(resolve);
      return;
    }
    if (!channel) {
      channel = new MessageChannel();
      channel.port1.addEventListener("message", () => waiting.shift()?.());
      channel.port1.start();
    }
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}
