/*
 * Shows HTML from a level. DOMPurify parses it in an inert document and strips it, and what is left
 * is rebuilt as React elements, so no markup from a level ever reaches the page as markup.
 */
import DOMPurify from "dompurify";
import { createElement, Fragment, type ReactElement, type ReactNode, useMemo } from "react";
import type { Level } from "../../../puzzle/level.ts";

const SHOWN = ["strong", "em", "ul", "ol", "li"];
/** These become their text, but must not run their words into the next. */
const SPACED = ["p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "td", "th"];
const WEB_OR_MAIL = /^(?:https?:\/\/|mailto:)/i;

function sanitised(html: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(html, {
    ALLOWED_TAGS: [...SHOWN, ...SPACED, "br", "a"],
    ALLOWED_ATTR: ["href"],
    ALLOWED_URI_REGEXP: WEB_OR_MAIL,
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  return fragment ?? new DocumentFragment();
}

function rebuilt(node: Node): ReactNode {
  if (node instanceof Text) return node.data;
  const name = node.nodeName.toLowerCase();
  const children = Array.from(node.childNodes, rebuilt);
  const href = node instanceof Element ? node.getAttribute("href") : null;
  if (name === "br") return <br />;
  if (SHOWN.includes(name)) return createElement(name, null, ...children);
  if (name === "a" && href && WEB_OR_MAIL.test(href)) {
    return createElement("a", { href, target: "_blank", rel: "noopener noreferrer" }, ...children);
  }
  const gap = SPACED.includes(name) ? " " : "";
  return createElement(Fragment, null, gap, ...children, gap);
}

export function RichText({ html }: { readonly html: string }): ReactElement {
  return <>{useMemo(() => rebuilt(sanitised(html)), [html])}</>;
}

/** A level's title as one line of plain text. */
export function titleOf({ title }: Level): string {
  let text = title;
  if (/[<&]/.test(title)) {
    const fragment = sanitised(title);
    for (const gap of fragment.querySelectorAll(`br, li, ${SPACED}`)) gap.after(" ");
    text = fragment.textContent ?? "";
  }
  return text.replace(/\s+/g, " ").trim() || "Untitled level";
}
