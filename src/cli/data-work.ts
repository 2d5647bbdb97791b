import { chmodSync, existsSync, renameSync, rmSync } from "node:fs";
import { counted } from "../digits.ts";
import { LifeloomError, quote } from "../errors.ts";
import { Database, sql } from "../server/data/database.ts";
import { LevelStore } from "../server/data/level-store.ts";
import { RoomStore } from "../server/data/room-store.ts";
import { ShareStore } from "../server/data/share-store.ts";
import type { DataFlags } from "./data.ts";

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

async function using(
  flags: DataFlags,
  work: (database: Database) => Promise<string>,
): Promise<void> {
  const database = new Database(flags.data);
  if (!database.exists) {
    throw new LifeloomError(
      `There is no database at ${database.path}. Give its folder with --data.`,
    );
  }
  try {
    await database.check();
    console.log(await work(database));
  } finally {
    await database.close();
  }
}

export function listLevels(flags: DataFlags): Promise<void> {
  return using(flags, async (database) => {
    const levels = await new LevelStore(database).all();
    if (flags.json) return JSON.stringify({ levels });
    const lines = levels.map(({ id, created, title, author, solutions }) => {
      const day = new Date(created).toISOString().slice(0, 10);
      const by = author && ` by ${quote(author)}`;
      return `${id}  ${day}  ${quote(title)}${by}, ${counted(solutions, "solution")}`;
    });
    return lines.join("\n") || "No levels have been published.";
  });
}

export function remove(id: string, flags: DataFlags): Promise<void> {
  return using(flags, async (database) => {
    if (await new LevelStore(database).remove(id)) return "Removed the level.";
    if (await new ShareStore(database).remove(id)) return "Removed the share.";
    throw new LifeloomError(`No level or share has the id ${quote(id)}.`);
  });
}

export function prune(days: number, flags: DataFlags): Promise<void> {
  return using(flags, async (database) => {
    const since = Date.now() - days * DAY_MILLISECONDS;
    return `Removed ${counted(await new RoomStore(database).removeUnusedSince(since), "room")}.`;
  });
}

export function backUp(path: string, flags: DataFlags): Promise<void> {
  return using(flags, async (database) => {
    if (existsSync(path)) throw new LifeloomError(`${path} exists already. Choose another name.`);
    const partial = `${path}.${process.pid}.partial`;
    try {
      await database.read(sql`VACUUM INTO ${partial}`);
      // It holds the keys of rooms.
      chmodSync(partial, 0o600);
      renameSync(partial, path);
    } catch (error) {
      rmSync(partial, { force: true });
      throw new LifeloomError(`Cannot write ${path}. ${(error as Error).message}.`);
    }
    return `Wrote ${path}.`;
  });
}
