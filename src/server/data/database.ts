import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Client, InStatement, InValue, ResultSet } from "@libsql/client";
import { MEGABYTE } from "../../limits.ts";
import { nextTask } from "../../platform/next-task.ts";
import { DatabaseError, Refusal } from "../refusal.ts";
import { Turns } from "../turns.ts";
import { MIGRATIONS } from "./migrations.ts";

const FILE_NAME = "lifeloom.db";
/** How long to wait for another process, such as the operator's command, to finish writing. */
const BUSY_MILLISECONDS = 5000;
const BYTES_IN_USE = `SELECT (page_count - freelist_count) * page_size
  FROM pragma_page_count, pragma_freelist_count, pragma_page_size`;

/** A statement whose every interpolation is a bound parameter. */
export function sql(texts: TemplateStringsArray, ...args: InValue[]): InStatement {
  return { sql: texts.join("?"), args };
}

async function numberFrom(client: Client, query: string): Promise<number> {
  return Number((await client.execute(query)).rows[0][0]);
}

async function migrate(client: Client): Promise<void> {
  const version = await numberFrom(client, "PRAGMA user_version");
  if (version > MIGRATIONS.length) throw new Error("It was made by a newer Lifeloom");
  await client.execute("PRAGMA journal_mode = WAL");
  await client.execute("PRAGMA synchronous = FULL");
  for (let done = version; done < MIGRATIONS.length; done++) {
    await client.batch([...MIGRATIONS[done], `PRAGMA user_version = ${done + 1}`], "write");
  }
}

/**
 * The server's one SQLite file, which the first write creates. Reads and writes happen in the order
 * in which they were asked for. Writes that arrive together share a transaction, and so one wait
 * for the disk.
 */
export class Database {
  readonly path: string;

  private client: Client | undefined;
  private readonly turns = new Turns();
  private group: { statements: InStatement[]; results: Promise<ResultSet[]> } | undefined;
  private size = { bytes: 0, time: -Infinity };

  constructor(
    folder: string,
    private readonly limitMegabytes = Infinity,
  ) {
    this.path = resolve(folder, FILE_NAME);
  }

  get exists(): boolean {
    return this.client !== undefined || existsSync(this.path);
  }

  /** Why nothing more may be stored, if that is so. */
  get fullness(): string | undefined {
    if (this.size.bytes < this.limitMegabytes * MEGABYTE) return undefined;
    // The operator may have made room from another process.
    if (performance.now() - this.size.time > 1000) this.check().catch(() => undefined);
    return `The server has reached its limit of ${this.limitMegabytes} MB of storage.`;
  }

  /** Throws unless the file, if there is one, can be read. */
  async check(): Promise<void> {
    const time = performance.now();
    this.size.time = time;
    const [row] = await this.read<object>(BYTES_IN_USE);
    this.size = { bytes: Number(Object.values(row ?? {})[0] ?? 0), time };
  }

  /** Throws unless there is room for something new. */
  async requireRoom(): Promise<void> {
    await this.check();
    const { fullness } = this;
    if (fullness) throw new Refusal(507, fullness);
  }

  read<Row>(statement: InStatement): Promise<Row[]> {
    return this.turns.take(async () =>
      this.exists ? ((await (await this.open()).execute(statement)).rows as Row[]) : [],
    );
  }

  /** Resolves once the statements are on the disk. All of them take effect, or none. */
  async write(...statements: InStatement[]): Promise<ResultSet[]> {
    this.group ??= this.newGroup();
    const { group } = this;
    const end = group.statements.push(...statements);
    return (await group.results).slice(end - statements.length, end);
  }

  async close(): Promise<void> {
    await this.turns.take(async () => {
      await this.client?.execute("PRAGMA wal_checkpoint(TRUNCATE)");
      this.client?.close();
    });
  }

  private newGroup(): NonNullable<Database["group"]> {
    const statements: InStatement[] = [];
    const results = this.turns.take(async () => {
      await nextTask();
      const opening = this.open();
      await opening.catch(() => undefined);
      this.group = undefined;
      const client = await opening;
      const all = await client.batch([...statements, BYTES_IN_USE], "write").catch((error) => {
        // A statement that found the file locked is left open, and would fail every later commit.
        this.client = undefined;
        client.close();
        throw error;
      });
      this.size = { bytes: Number(all[statements.length].rows[0][0]), time: performance.now() };
      return all;
    });
    return { statements, results };
  }

  private async open(): Promise<Client> {
    if (this.client) return this.client;
    let client: Client | undefined;
    try {
      const { createClient } = await import("@libsql/client/sqlite3");
      // The file holds the keys of rooms.
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      // One connection, because `synchronous` is set for each.
      const options = { concurrency: 1, timeout: BUSY_MILLISECONDS };
      client = createClient({ url: pathToFileURL(this.path).href, ...options });
      await migrate(client);
      this.client = client;
      return client;
    } catch (error) {
      client?.close();
      throw new DatabaseError(`Cannot open ${this.path}. ${(error as Error).message}.`);
    }
  }
}
