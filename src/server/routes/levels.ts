import { Hono } from "hono";
import { LEVEL_ORDERS, type PublishedLevel } from "../../protocol/api.ts";
import { MAX_PUBLISHED_BYTES } from "../../protocol/limits.ts";
import { NEW_LEVEL } from "../../protocol/schemas.ts";
import { LevelStore } from "../data/level-store.ts";
import { readJson } from "../reading.ts";
import { Refusal } from "../refusal.ts";
import { type Backend, counted, type Environment, upTo } from "./context.ts";

export function levelRoutes({ database }: Backend): Hono<Environment> {
  const levels = new LevelStore(database);

  async function find(id: string): Promise<PublishedLevel> {
    const level = await levels.get(id);
    if (!level) throw new Refusal(404, "This server has no such level. It may have been removed.");
    return level;
  }

  return new Hono<Environment>()
    .get("/", async (context) => {
      const { search = "", order: wanted = "newest", page = "1" } = context.req.query();
      const order = LEVEL_ORDERS.find((each) => each === wanted);
      if (!order) throw new Refusal(400, `"order" must be ${LEVEL_ORDERS.join(" or ")}.`);
      if (!/^[1-9]\d{0,5}$/.test(page)) throw new Refusal(400, '"page" must be a number from 1.');
      // Some is paid before the reading, so that an address with nothing left costs nothing.
      context.var.visitor.spend("bytes", MAX_PUBLISHED_BYTES);
      return counted(context, await levels.page(search, order, Number(page)));
    })
    .post("/", upTo(MAX_PUBLISHED_BYTES, "a published level"), async (context) => {
      const { pack, author } = readJson(NEW_LEVEL, await context.req.text(), "body");
      await database.requireRoom();
      return context.json(await levels.add(await context.var.run("checkLevel", pack), author));
    })
    .get("/:id", async (context) => counted(context, await find(context.req.param("id"))))
    .post("/:id/solutions", upTo(MAX_PUBLISHED_BYTES, "a solution"), async (context) => {
      const cells = await context.req.text();
      const { id, pack } = await find(context.req.param("id"));
      await database.requireRoom();
      const solution = await context.var.run("checkSolution", pack, cells);
      return context.json(await levels.addSolution(id, solution));
    })
    .delete("/:id", async (context) => {
      context.var.visitor.spend("writes");
      const { id } = await find(context.req.param("id"));
      const key = context.req.header("Authorization")?.replace(/^Bearer /i, "") ?? "";
      if (!(await levels.isKeyOf(id, key))) {
        throw new Refusal(403, "Only its author’s link can remove a level.");
      }
      await levels.remove(id);
      return context.json({ id });
    });
}
