import { useEffect, useEffectEvent } from "react";
import { isTouchScreen } from "../browser/media-queries.ts";

declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

/**
 * While the component is shown, Android's Back calls `onClose` and stays on the page. With a keyboard
 * the watcher would answer Escape, which React Aria does already.
 */
export function useCloseOnBack(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (typeof CloseWatcher === "undefined" || !isTouchScreen()) return undefined;
    const watcher = new CloseWatcher();
    watcher.addEventListener("close", () => close());
    return () => watcher.destroy();
  }, []);
}
