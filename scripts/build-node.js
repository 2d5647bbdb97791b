// Builds the library, the command and their threads into dist/.
import { resolve } from "node:path";
import { build } from "tsdown";
import { minifySync } from "vite";
import { licencePlugins } from "./licences.js";
import { optimization } from "./optimization.js";

const licences = licencePlugins();

// Outside a browser, the first of these would bring in East Asian encodings that are never used.
const ALIASES = { "@exodus/bytes/encoding-browser.js": "@exodus/bytes/encoding-lite.js" };

/** Every start parses this file. The rest, the server among it, keeps its names for stack traces. */
const minifyCommand = {
  name: "minify-command",
  generateBundle(_, { "command.cjs": chunk }) {
    chunk.code = minifySync(chunk.fileName, chunk.code).code;
  },
};

/** The source names the tile engine's thread as Vite needs it. Here it is a bundle beside the others. */
const nameHelperThread = {
  name: "name-helper-thread",
  renderChunk: (code) => code.replaceAll('"./helper-thread.ts"', '"./helper-thread.js"'),
};

/** Commander needs child_process only for subcommands that are programs of their own. It takes 4 ms to load. */
const dropChildProcess = {
  name: "drop-child-process",
  resolveId: (id, importer) =>
    id === "node:child_process" && importer?.includes("commander") ? "\0nothing" : null,
  load: (id) => (id === "\0nothing" ? "module.exports = {};" : null),
};

function bundle(options) {
  return build({
    config: false,
    logLevel: "error",
    platform: "node",
    target: "node20.19",
    fixedExtension: false,
    clean: false,
    dts: false,
    inputOptions: { optimization },
    plugins: [licences.collect],
    ...options,
    alias: { ...ALIASES, ...options.alias },
  });
}

await Promise.all([
  bundle({ entry: { "server-thread": "src/server/jobs/thread-entry.ts" } }),
  bundle({ entry: { "helper-thread": "src/universe/helper-thread.ts" }, platform: "neutral" }),
  bundle({ entry: { "search-thread": "src/cli/threads/search-thread.ts" } }),
  // The command is CommonJS, which starts sooner than ES modules. All that it needs at start-up is
  // in one file, and the rest loads on demand.
  bundle({
    entry: { command: "src/cli/main.ts" },
    format: "cjs",
    // fflate's Node build takes 20 ms to load. Bundling keeps only the few functions that are used.
    // The Node build of the CRC would load node:zlib at every start.
    // Those of fontkit and its Unicode tables read files that a bundle does not have.
    // That of msgpackr, which BullMQ uses, looks for a native add-on.
    alias: {
      msgpackr: resolve("node_modules/msgpackr/index.js"),
      fontkit: resolve("node_modules/fontkit/dist/browser/index.js"),
      "#binary-trie": resolve("node_modules/unicode-properties/binaryTrie.browser.js"),
      fflate: "fflate/browser",
      "@exodus/bytes/crc.js": resolve("node_modules/@exodus/bytes/crc.js"),
    },
    plugins: [licences.collect, nameHelperThread, dropChildProcess, minifyCommand],
    deps: { alwaysBundle: [/^fflate/] },
    inputOptions: { optimization, preserveEntrySignatures: "allow-extension" },
    outputOptions: {
      strict: true,
      comments: { legal: true, jsdoc: false, annotation: false },
      codeSplitting: { groups: [{ name: "command", tags: ["$initial"] }] },
    },
  }),
  bundle({
    entry: { lifeloom: "src/cli/launch.ts" },
    format: "cjs",
    deps: { neverBundle: ["./command.cjs"] },
    outputOptions: { strict: true },
  }),
]);
// The library also runs in browsers, so it must not get the Node-only builds of its dependencies.
await bundle({
  entry: { index: "src/index.ts" },
  platform: "neutral",
  dts: true,
  inputOptions: { optimization, resolve: { mainFields: ["module", "main"] } },
  plugins: [nameHelperThread, licences.write],
});
