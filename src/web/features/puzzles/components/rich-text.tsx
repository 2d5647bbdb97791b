/*
 * Shows HTML from a level. DOMPurify parses it in an inert document and strips it, and what is left
 * is rebuilt as React elements, so no markup from a level ever reaches the page as markup.
 */
import DOMPurify from "dompurify";
import { createElement, Fragment, type ReactElement, type ReactNode, useMemo } from "react";
import type { Level } from "../../../../puzzle/level.ts";

const KEPT_TAGS = ["strong", "em", "ul", "ol", "li"];
/** These tags are dropped, but a space must separate their text from what follows. */
const BLOCK_TAGS = ["p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "td", "th"];
const WEB_OR_MAIL = /^(?:https?:\/\/|mailto:)/i;

function isElementName(name: string): boolean {
  const isForeign = /^(?:svg|math)$/i.test(name);
  return isForeign || !(document.createElement(name) instanceof HTMLUnknownElement);
}

/**
 * Authors also type plain text. So a "<" that begins no whole tag, as in "n<m", stays as it is, and a
 * text with no tags keeps its line breaks.
 */
function keepPlainText(text: string): string {
  const html = text.replace(/<(?!!--)(?=\/?([a-z][a-z\d]*)(?:[\s/][^<>]*)?>|)/gi, (mark, name) =>
    name && isElementName(name) ? mark : "&lt;",
  );
  return html.includes("<") ? html : html.trim().replaceAll("\n", "<br>");
}

function sanitise(html: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(keepPlainText(html), {
    ALLOWED_TAGS: [...KEPT_TAGS, ...BLOCK_TAGS, "br", "a"],
    ALLOWED_ATTR: ["href"],
    ALLOWED_URI_REGEXP: WEB_OR_MAIL,
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  });
  return fragment ?? new DocumentFragment();
}

function toReactNode(node: Node): ReactNode {
  if (node instanceof Text) return node.data;
  const name = node.nodeName.toLowerCase();
  const children = Array.from(node.childNodes, toReactNode);
  const href = node instanceof Element ? node.getAttribute("href") : null;
  if (name === "br") return <br />;
  if (KEPT_TAGS.includes(name)) return createElement(name, null, ...children);
  if (name === "a" && href && WEB_OR_MAIL.test(href)) {
    return createElement("a", { href, target: "_blank", rel: "noopener noreferrer" }, ...children);
  }
  const gap = BLOCK_TAGS.includes(name) ? " " : "";
  return createElement(Fragment, null, gap, ...children, gap);
}

export function RichText({ html }: { readonly html: string }): ReactElement {
  return <>{useMemo(() => toReactNode(sanitise(html)), [html])}</>;
}

/** A level's title as one line of plain text. */
export function plainTitleOf({ title }: Level): string {
  let text = title;
  if (/[<&]/.test(title)) {
    const fragment = sanitise(title);
    for (const gap of fragment.querySelectorAll(`br, li, ${BLOCK_TAGS}`)) gap.after(" ");
    text = fragment.textContent ?? "";
  }
  return text.replace(/\s+/g, " ").trim() || "Untitled level";
}
