import { defineConfig } from "tsdown";
import { optimization } from "./scripts/optimization.js";

const common = {
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  clean: false,
  inputOptions: { optimization },
};

/** Programs may start the command by this name too. */
const secondName = {
  name: "second-name",
  generateBundle() {
    const source = '#!/usr/bin/env node\nimport "./lifeloom.cjs";\n';
    this.emitFile({ type: "asset", fileName: "cli.js", source });
  },
};

export default defineConfig([
  {
    ...common,
    entry: { index: "src/index.ts", "server-thread": "src/server/work/thread.ts" },
    dts: true,
  },
  // The command is CommonJS, which starts sooner, and all that a run needs is in one file.
  {
    ...common,
    entry: { command: "src/cli/main.ts" },
    format: "cjs",
    dts: false,
    deps: { alwaysBundle: ["commander"] },
    inputOptions: { optimization, preserveEntrySignatures: "allow-extension" },
    outputOptions: {
      strict: true,
      comments: { legal: true, jsdoc: false, annotation: false },
      codeSplitting: {
        groups: [{ name: "command", tags: ["$initial"] }],
      },
    },
  },
  {
    ...common,
    entry: { lifeloom: "src/cli/launch.ts", "helper-thread": "src/cli/helper-thread.ts" },
    format: "cjs",
    dts: false,
    plugins: [secondName],
    outputOptions: { strict: true },
  },
]);
