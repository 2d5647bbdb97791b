import { themeOfScript } from "../canvas/script-look.ts";
import { boardFragment, encodeSetting } from "../storage/link-format.ts";
import { observeCanvas } from "../ui/browser/pixel-ratio.ts";
import { UNISOLATED_QUERY } from "../ui/browser/unisolated-query.ts";
import { readPace, readTheme, speedFor, systemTheme } from "./attributes.ts";
import { EmbedPlayer } from "./embed-player.ts";
import { type EmbedButton, EmbedView } from "./embed-view.ts";
import { contentsOf } from "./pattern-source.ts";
import { embedWorker } from "./worker-client.ts";

/** A frame may be sandboxed, and there is no standard way to ask. */
const APP_QUERY = window.parent === window ? "" : UNISOLATED_QUERY;
/** The app is served from this script's folder. A module has no `currentScript`, so it is looked up. */
const script = document.currentScript ?? document.querySelector("script[src*='embed.js']");
const APP_ADDRESS =
  script instanceof HTMLScriptElement && script.src
    ? new URL(`./${APP_QUERY}`, script.src).href
    : undefined;

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let lastId = 0;

/** The `<life-loom>` element. It turns attributes, text and events into calls on an `EmbedPlayer`. */
export class LifeLoomElement extends HTMLElement {
  static readonly observedAttributes = [
    "src",
    "entry",
    "rule",
    "theme",
    "speed",
    "autoplay",
    "follow",
    "ignore-script",
  ];

  readonly #view = new EmbedView(this.attachShadow({ mode: "open" }), (button) =>
    this.#press(button),
  );
  /** Aborted when the element leaves the document. */
  #connection = new AbortController();
  /** Aborted to close the open pattern. None is opened until the element has become visible. */
  #patternLifetime: AbortController | undefined;
  #player: EmbedPlayer | undefined;
  #isVisible = false;
  #failure = "";

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const visibility = new IntersectionObserver((entries) => {
      this.#isVisible = entries[entries.length - 1].isIntersecting;
      this.#player?.setVisible(this.#isVisible);
      this.#openIfDue();
    });
    const content = new MutationObserver(() => this.#reopen());
    visibility.observe(this);
    observeCanvas(this.#view.canvas, () => this.#player?.resize(), signal);
    content.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => {
      for (const observer of [visibility, content]) observer.disconnect();
    });
    document.addEventListener("readystatechange", () => this.#openIfDue(), { signal });
    dark.addEventListener("change", () => this.#configure(), { signal });
    this.#listenToDrags(signal);
    this.#configure();
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    this.#isVisible = false;
    this.#reopen();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (["src", "entry", "rule", "ignore-script"].includes(name)) this.#reopen();
    else if (name === "autoplay") this.#autoplay();
    else this.#configure();
  }

  #reopen(): void {
    this.#patternLifetime?.abort();
    this.#patternLifetime = undefined;
    this.#player = undefined;
    this.#failure = "";
    this.#configure();
    // The delay lets several attributes be set together, and open the pattern only once.
    queueMicrotask(() => this.#openIfDue());
  }

  #openIfDue(): void {
    // While the page is loading, the element's text may be incomplete.
    if (this.#patternLifetime || !this.#isVisible || document.readyState === "loading") return;
    this.#patternLifetime = new AbortController();
    const { signal } = this.#patternLifetime;
    this.#open(signal).catch(({ message }: Error) => {
      if (signal.aborted) return;
      this.#failure = message;
      this.#configure();
    });
  }

  async #open(signal: AbortSignal): Promise<void> {
    const id = ++lastId;
    const contents = await contentsOf(this, signal);
    signal.throwIfAborted();
    signal.addEventListener("abort", () => embedWorker.call("close", id).catch(() => undefined));
    const rule = this.getAttribute("rule") || undefined;
    const entry = this.getAttribute("entry") || undefined;
    const ignoresScript = this.hasAttribute("ignore-script");
    const opened = await embedWorker.call("open", id, contents, { rule, entry, ignoresScript });
    signal.throwIfAborted();
    this.#player = new EmbedPlayer(id, opened, this.#view, signal);
    this.#configure();
    this.#player.setVisible(this.#isVisible);
    this.#player.resize();
    this.#autoplay();
  }

  #autoplay(): void {
    const isWanted =
      this.hasAttribute("autoplay") || this.#player?.opened.script.autostart === true;
    this.#player?.setRunning(isWanted && !reducedMotion.matches);
  }

  /** A bad theme or speed is reported, and the pattern plays with the default instead. */
  #configure(): void {
    const errors = [this.#failure];
    const read = <Value>(name: string, reader: (text: string | null) => Value): Value => {
      try {
        return reader(this.getAttribute(name));
      } catch (error) {
        errors.push((error as Error).message);
        return reader(null);
      }
    };
    // The pattern's script decides only what no attribute does.
    const script = this.#player?.opened.script ?? {};
    const scheme = read("theme", (text) =>
      text === null ? (themeOfScript(script) ?? null) : readTheme(text, dark.matches),
    );
    const pace = read("speed", (text) => (text === null && script.pace) || readPace(text));
    const theme = scheme?.theme ?? systemTheme(dark.matches);
    const { name, packed, ruleName = "" } = this.#player?.opened ?? {};
    const setting = encodeSetting({ scheme, mode: "plain", hasGridLines: true }, pace);
    const link = APP_ADDRESS && packed && APP_ADDRESS + boardFragment(packed, ruleName, setting);
    this.#view.showTheme(theme);
    this.#view.showPattern(this.#player && { name, link, labels: this.#player.opened.labels });
    this.#view.showMessage(errors.join(" ").trim());
    this.#player?.configure({
      theme,
      speed: speedFor(pace),
      follows: this.hasAttribute("follow") || script.follows === true,
    });
  }

  #press(button: EmbedButton): void {
    const player = this.#player;
    if (button === "Reset") player?.reset();
    else if (button === "Play") player?.setRunning(!player.isRunning);
    else if (button === "Step") player?.step();
    else player?.zoom(button === "Zoom in" ? 2 : 1 / 2);
  }

  /** Dragging with a mouse or a pen pans the view. Touch and the wheel are left to scroll the page. */
  #listenToDrags(signal: AbortSignal): void {
    const { canvas } = this.#view;
    let last: PointerEvent;
    const grab = (event: PointerEvent): void => {
      if (event.pointerType === "touch" || event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      last = event;
    };
    const drag = (event: PointerEvent): void => {
      if (event.pointerType === "touch" || !canvas.hasPointerCapture(event.pointerId)) return;
      this.#player?.pan({ x: event.clientX - last.clientX, y: event.clientY - last.clientY });
      last = event;
    };
    canvas.addEventListener("pointerdown", grab, { signal });
    canvas.addEventListener("pointermove", drag, { signal });
  }
}
