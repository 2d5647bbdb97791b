import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

const OUTPUTS = {
  "run-a-pattern.js":
    /^Generation 1103: 116 cells, 501 across\n.*: 116 cells, 500000000000000501 across\n$/,
  "search-for-methuselahs.js": /generation 1104, into:\n8 × Block\n6 × Glider\n/,
};

// The pages in that folder are run by the tests of the embed and of the package.
test.each(readdirSync("examples").filter((name) => name.endsWith(".js")))("examples/%s", (name) => {
  expect(OUTPUTS).toHaveProperty([name]);
  expect(execFileSync(process.execPath, [`examples/${name}`], { encoding: "utf8" })).toMatch(
    OUTPUTS[name],
  );
});
