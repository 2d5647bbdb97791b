// Builds the app, the embed and the service worker into dist/web/.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { build } from "vite";
import { Licences } from "./licences.js";
import { optimization } from "./optimization.js";

const FOLDER = resolve("dist/web");
const licences = new Licences();
const common = { logLevel: "warn", plugins: [licences.plugin()] };
const workerPlugins = () => [licences.plugin()];

/** One classic script, which any page or browser can load with no help from its host. */
function buildScript(entry, fileName, define) {
  return build({
    ...common,
    configFile: false,
    define,
    worker: { plugins: workerPlugins, rolldownOptions: { optimization } },
    build: {
      outDir: FOLDER,
      emptyOutDir: false,
      rolldownOptions: {
        input: entry,
        output: {
          format: "iife",
          entryFileNames: fileName,
          postBanner: "/*! Lifeloom, under the MIT licence. licences.md lists what it includes. */",
        },
      },
    },
  });
}

/** The files that are kept for use offline, in the form that Workbox takes. */
function filesOfApp() {
  const paths = readdirSync(FOLDER, { recursive: true }).sort();
  return paths
    .filter((path) => statSync(join(FOLDER, path)).isFile())
    .map((path) => {
      const digest = createHash("sha256")
        .update(readFileSync(join(FOLDER, path)))
        .digest("base64");
      // Servers add to the page, so the service worker checks that one by other means.
      const integrity = path === "index.html" ? undefined : `sha256-${digest}`;
      // An asset's name has its hash, so the copy that the page has just loaded will do.
      const revision = path.startsWith("assets") ? null : digest;
      return { url: path.replaceAll(sep, "/"), revision, integrity };
    });
}

await build({ ...common, configFile: "vite.config.js", worker: { plugins: workerPlugins } });
await buildScript("src/web/offline/service-worker.ts", "service-worker.js", {
  APP_FILES: JSON.stringify(filesOfApp()),
});
await buildScript("src/web/embed/embed.ts", "embed.js");
licences.add(resolve("node_modules/@fontsource-variable/inter"));
writeFileSync(join(FOLDER, "licences.md"), `${licences}`);
