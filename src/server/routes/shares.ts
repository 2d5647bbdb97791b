import { Hono } from "hono";
import { MAX_SHARE_BYTES } from "../../protocol/limits.ts";
import { ShareStore } from "../data/share-store.ts";
import { Refusal } from "../refusal.ts";
import { type Backend, type Environment, upTo } from "./context.ts";

export function shareRoutes({ database }: Backend): Hono<Environment> {
  const shares = new ShareStore(database);
  return new Hono<Environment>()
    .post("/", upTo(MAX_SHARE_BYTES, "a share"), async (context) => {
      const body = new Uint8Array(await context.req.arrayBuffer());
      await database.requireRoom();
      await context.var.run("checkShare", body);
      return context.json({ id: await shares.add(body) });
    })
    .get("/:id", async (context) => {
      const id = context.req.param("id");
      context.var.visitor.spend("bytes", await shares.sizeOf(id));
      const body = await shares.get(id);
      if (!body) throw new Refusal(404, "This server has no such share.");
      return context.body(body, 200, { "Content-Type": "text/plain; charset=utf-8" });
    });
}
