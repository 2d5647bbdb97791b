import { digestOf } from "../digest.ts";
import { type Database, sql } from "./database.ts";

export class ShareStore {
  constructor(private readonly database: Database) {}

  /** Gives its id, which follows from the bytes, so that sharing twice stores once. */
  async add(body: Uint8Array): Promise<string> {
    const id = digestOf(body);
    await this.database.write(
      sql`INSERT OR IGNORE INTO shares (id, created, body) VALUES (${id}, ${Date.now()}, ${body})`,
    );
    return id;
  }

  /** In bytes, without reading it. It is 0 if there is none. */
  async sizeOf(id: string): Promise<number> {
    const query = sql`SELECT length(body) AS size FROM shares WHERE id = ${id}`;
    return (await this.database.read<{ size: number }>(query))[0]?.size ?? 0;
  }

  async get(id: string): Promise<ArrayBuffer | undefined> {
    const [row] = await this.database.read<{ body: ArrayBuffer }>(
      sql`SELECT body FROM shares WHERE id = ${id}`,
    );
    return row?.body;
  }

  /** Returns whether there was one. */
  async remove(id: string): Promise<boolean> {
    const [{ rowsAffected }] = await this.database.write(sql`DELETE FROM shares WHERE id = ${id}`);
    return rowsAffected > 0;
  }
}
