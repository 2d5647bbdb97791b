import { expect, test } from "vitest";
import { withIsolation } from "../../../../src/web/offline/isolation.ts";

const PAGE = "https://example.org/life/";

function policiesOf(destination, url = PAGE, headers = {}) {
  const response = withIsolation({ destination, url }, new Response("", { headers }));
  return ["Opener", "Embedder"].map((name) => response.headers.get(`Cross-Origin-${name}-Policy`));
}

test("the page and its workers get the headers, and nothing else does", () => {
  expect(policiesOf("document")).toEqual(["same-origin", "require-corp"]);
  expect(policiesOf("worker")).toEqual([null, "require-corp"]);
  expect(policiesOf("iframe")).toEqual([null, null]);
  expect(policiesOf("document", `${PAGE}?unisolated#rle=o!`)).toEqual([null, null]);
});

test("a host's own policy is kept", () => {
  const headers = { "Cross-Origin-Embedder-Policy": "unsafe-none" };
  expect(policiesOf("document", PAGE, headers)).toEqual(["same-origin", "unsafe-none"]);
});

test("a redirect is passed on as it is", () => {
  const redirect = Response.redirect(PAGE);
  expect(withIsolation({ destination: "document", url: PAGE }, redirect)).toBe(redirect);
});
