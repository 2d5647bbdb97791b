import type { InStatement } from "@libsql/client";
import {
  type LevelOrder,
  type LevelPage,
  newToken,
  type PublishedLevel,
  type Ranking,
  type Score,
  type Tally,
} from "../../protocol/api.ts";
import type { Cell } from "../../puzzle/arena.ts";
import { digestOf } from "../digest.ts";
import { MOST_SOLUTIONS_TO_A_LEVEL } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type Database, sql } from "./database.ts";

/** A win that the server has replayed. Its cells are in one order, whatever order they came in. */
export interface Replayed extends Score {
  readonly toggle: readonly Cell[];
}

export interface Checked {
  readonly title: string;
  readonly pack: string;
  readonly solution: Replayed;
}

export interface Listing {
  readonly id: string;
  readonly created: number;
  readonly title: string;
  readonly author: string;
  readonly solutions: number;
}

const PAGE_SIZE = 24;
const PUBLISHED = "SELECT id, author, pack, solutions FROM levels";
const ORDERS: Readonly<Record<LevelOrder, string>> = {
  newest: "created DESC",
  "most-solved": "solutions DESC, created DESC",
};

function addingSolution(id: string, { cells, generation, toggle }: Replayed): InStatement[] {
  const text = JSON.stringify(toggle);
  return [
    sql`INSERT OR IGNORE INTO solutions (level, digest, cells, generation, toggle)
      SELECT id, ${digestOf(text)}, ${cells}, ${generation}, ${text} FROM levels
      WHERE id = ${id} AND solutions < ${MOST_SOLUTIONS_TO_A_LEVEL}`,
    sql`UPDATE levels SET solutions = solutions + changes() WHERE id = ${id}`,
  ];
}

export class LevelStore {
  constructor(private readonly database: Database) {}

  /** The key removes it. Only its digest is kept. */
  async add(
    { title, pack, solution }: Checked,
    author: string,
  ): Promise<{ id: string; key: string }> {
    const [id, key] = [newToken(), newToken()];
    await this.database.write(
      sql`INSERT INTO levels (id, created, key_digest, title, author, pack)
        VALUES (${id}, ${Date.now()}, ${digestOf(key)}, ${title}, ${author}, ${pack})`,
      ...addingSolution(id, solution),
    );
    return { id, key };
  }

  async get(id: string): Promise<PublishedLevel | undefined> {
    const query = { sql: `${PUBLISHED} WHERE id = ?`, args: [id] };
    return (await this.database.read<PublishedLevel>(query))[0];
  }

  /** Pages count from 1. */
  async page(search: string, order: LevelOrder, number: number): Promise<LevelPage> {
    const levels = await this.database.read<PublishedLevel>({
      sql: `${PUBLISHED} WHERE instr(lower(title || ' ' || author), lower(?))
        ORDER BY ${ORDERS[order]} LIMIT ? OFFSET ?`,
      args: [search, PAGE_SIZE + 1, (number - 1) * PAGE_SIZE],
    });
    return { levels: levels.slice(0, PAGE_SIZE), hasMore: levels.length > PAGE_SIZE };
  }

  all(): Promise<Listing[]> {
    return this.database.read(
      "SELECT id, created, title, author, solutions FROM levels ORDER BY created",
    );
  }

  /** A solution that is known already is counted once. */
  async addSolution(id: string, solution: Replayed): Promise<Ranking> {
    const tallying = (column: keyof Score): InStatement => ({
      sql: `SELECT ${column}, count(*) FROM solutions WHERE level = ? GROUP BY 1 ORDER BY 1`,
      args: [id],
    });
    const results = await this.database.write(
      ...addingSolution(id, solution),
      sql`SELECT EXISTS (SELECT 1 FROM solutions WHERE level = id AND digest = ${digestOf(JSON.stringify(solution.toggle))})
        FROM levels WHERE id = ${id}`,
      tallying("cells"),
      tallying("generation"),
    );
    const isStored = results.at(-3)?.rows[0]?.[0];
    if (isStored === undefined) throw new Refusal(404, "The level has been removed.");
    if (!isStored) {
      throw new Refusal(
        507,
        `The level is at its limit of ${MOST_SOLUTIONS_TO_A_LEVEL} solutions.`,
      );
    }
    const [byCells, byGenerations] = results
      .slice(-2)
      .map(({ rows }): Tally => rows.map((row) => [Number(row[0]), Number(row[1])]));
    return { cells: solution.cells, generation: solution.generation, byCells, byGenerations };
  }

  async isKeyOf(id: string, key: string): Promise<boolean> {
    const query = sql`SELECT 1 FROM levels WHERE id = ${id} AND key_digest = ${digestOf(key)}`;
    return (await this.database.read(query)).length > 0;
  }

  /** Returns whether there was one. */
  async remove(id: string): Promise<boolean> {
    const [{ rowsAffected }] = await this.database.write(
      sql`DELETE FROM levels WHERE id = ${id}`,
      sql`DELETE FROM solutions WHERE level = ${id}`,
    );
    return rowsAffected > 0;
  }
}
