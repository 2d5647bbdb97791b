import { LEVEL_VERSION, type Level, levelWith, type Pack } from "./level.ts";

/** The original game may count on these being there. Other lists are left out while empty. */
const ALWAYS_WRITTEN = ["deadzones", "playables", "arena"];
const KNOWN = Object.keys(levelWith({ goal: { x: 0, y: 0 } }));

/** A field to a line, which keeps a list of cells on one. */
function writeObject(fields: object, last: string[] = []): string {
  const lines = Object.entries({ ...fields, version: LEVEL_VERSION })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return `{\n  ${[...lines, ...last].join(",\n  ")}\n}`;
}

function writeLevel(level: Level): string {
  const isNeeded = ([key, value]: [string, unknown]): boolean =>
    !Array.isArray(value) ||
    value.length > 0 ||
    ALWAYS_WRITTEN.includes(key) ||
    !KNOWN.includes(key);
  return writeObject(Object.fromEntries(Object.entries(level).filter(isNeeded)));
}

/** A plain list of levels, as the original game has them, unless the pack has more to say. */
export function writePack({ levels, ...rest }: Pack): string {
  const list = `[${levels.map(writeLevel).join(", ")}]`;
  const isPlain = Object.entries(rest).every(
    ([key, value]) => value === undefined || key === "version",
  );
  return `${isPlain ? list : writeObject(rest, [`"levels": ${list}`])}\n`;
}
