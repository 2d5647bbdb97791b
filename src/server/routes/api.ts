import { Hono } from "hono";
import { MAX_SHARE_BYTES } from "../../protocol/limits.ts";
import { NEW_ROOM } from "../../protocol/schemas.ts";
import { readJson } from "../reading.ts";
import { explain, Refusal } from "../refusal.ts";
import { type Backend, type Environment, upTo } from "./context.ts";
import { levelRoutes } from "./levels.ts";
import { shareRoutes } from "./shares.ts";

/** Everything under /api. An error is `{"error"}`, with a sentence for a person. */
export function apiRoutes(backend: Backend): Hono<Environment> {
  const { gate, database, rooms, lane } = backend;
  return (
    new Hono<Environment>()
      .onError((error, context) => {
        // A client that hangs up part-way is no fault of the server's.
        if (context.env.incoming.errored) return context.body(null, 400);
        const status = error instanceof Refusal ? error.status : 500;
        if (status === 429 || status === 503) context.header("Retry-After", "5");
        return context.json({ error: explain(error) }, status);
      })
      // Before the gate, so that a monitor may ask under any name and as often as it likes.
      .get("/health", async (context) => {
        await database.check();
        return context.json({ status: "ok", rooms: rooms.count, isFull: !!database.fullness });
      })
      .use((context, next) => {
        const visitor = gate.admit(context.env.incoming);
        const run = lane.runner(context.req.raw.signal);
        context.set("visitor", visitor);
        context.set("run", (name, ...given) => visitor.inTurn(() => run(name, ...given)));
        return next();
      })
      .post("/rooms", upTo(MAX_SHARE_BYTES, "a new room"), async (context) =>
        context.json(
          await rooms.create(readJson(NEW_ROOM, await context.req.text(), "body"), context.var.run),
        ),
      )
      .route("/shares", shareRoutes(backend))
      .route("/levels", levelRoutes(backend))
      .all("*", () => {
        throw new Refusal(404, "There is no such route.");
      })
  );
}
