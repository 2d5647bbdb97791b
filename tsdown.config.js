import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    cli: "src/cli/main.ts",
    "helper-thread": "src/cli/helper-thread.ts",
    "server-thread": "src/server/work/thread.ts",
  },
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: true,
  clean: false,
});
