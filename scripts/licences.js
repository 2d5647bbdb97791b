import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), "utf8").trim() : "";
  return `## ${name} ${version} (${license})\n\n${text}\n`;
}

/**
 * Gathers the packages whose code goes into some bundles. Vite's own list covers one bundle, and
 * would leave out the workers, the font and the command.
 */
export class Licences {
  #folders = new Set();

  add(path) {
    const folder = PACKAGE_FOLDER.exec(path.replace("\0", ""))?.[0];
    if (folder) this.#folders.add(folder);
  }

  /** For each bundle. */
  plugin() {
    return {
      name: "licences",
      renderChunk: (_, { moduleIds }) => {
        for (const id of moduleIds) this.add(id);
      },
    };
  }

  toString() {
    const heading = "# Licences\n\nThe files in this folder include these packages.\n";
    return [heading, ...[...this.#folders].sort().map(noticeOf)].join("\n");
  }
}
