import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { NONCE, type SecureHeadersVariables, secureHeaders } from "hono/secure-headers";
import type { ApiServices } from "./api-context.ts";
import { apiRoutes } from "./api-routes.ts";

const [NONE, SELF] = [["'none'"], ["'self'"]];

/** Sent with every response, since a worker takes its policy from its own script. */
const POLICY = {
  defaultSrc: NONE,
  // Each rule is compiled to WebAssembly.
  scriptSrc: [...SELF, "'wasm-unsafe-eval'"],
  workerSrc: SELF,
  // React Aria adds a few styles of its own, and takes their nonce from a meta element.
  styleSrc: [...SELF, NONCE],
  imgSrc: [...SELF, "data:", "blob:"],
  fontSrc: SELF,
  connectSrc: SELF,
  manifestSrc: SELF,
  baseUri: NONE,
  formAction: NONE,
  frameAncestors: SELF,
};

/**
 * Creates the HTTP app: the API and the static files. `webRoot` is the folder of the built web app.
 */
export function createApp(
  webRoot: string,
  services: ApiServices,
): Hono<{ Variables: SecureHeadersVariables }> {
  const app = new Hono<{ Variables: SecureHeadersVariables }>();
  // Other sites load this one file, with or without CORS. This middleware is registered first, so
  // that it runs last and overrides the security headers below.
  app.use("/embed.js", async (context, next) => {
    await next();
    context.header("Access-Control-Allow-Origin", "*");
    context.header("Cross-Origin-Resource-Policy", "cross-origin");
  });
  app.use(
    secureHeaders({
      contentSecurityPolicy: POLICY,
      // With the opener policy this isolates the page, which lets its threads share memory.
      crossOriginEmbedderPolicy: "require-corp",
      // Whether the host is HTTPS-only is left to whoever sets up its TLS.
      strictTransportSecurity: false,
    }),
  );
  app.use(compress());
  app.use(async (context, next) => {
    await next();
    // The build puts a hash of its contents in the name of every asset.
    const isImmutable = context.res.ok && context.req.path.startsWith("/assets/");
    context.header(
      "Cache-Control",
      isImmutable ? "public, max-age=31536000, immutable" : "no-cache",
    );
  });
  app.route("/api", apiRoutes(services));
  app.on("GET", ["/", "/index.html"], async (context) => {
    const page = await readFile(join(webRoot, "index.html"), "utf8");
    const meta = `<meta property="csp-nonce" nonce="${context.var.secureHeadersNonce}" />`;
    return context.html(page.replace("<title>", `${meta}\n    <title>`));
  });
  app.get("*", serveStatic({ root: webRoot }));
  return app;
}
