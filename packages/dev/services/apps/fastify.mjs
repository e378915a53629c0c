import { Metrics } from "@lineage/core";
import Fastify from "fastify";
import shared from "./shared.cjs";

const { announce, pool, read, throughSharedClient, write } = shared;
const app = Fastify();
const after = (work) => () => work().then(() => "ok");
const losesContext = (_request, _reply, done) => throughSharedClient(done);

app.setErrorHandler(async (error) => {
  if (error.statusCode === 409) await write("errors");
  throw error;
});
app.get(
  "/users/:id",
  after(() => read("users")),
);
app.post("/orders", (_request, reply) => {
  pool.connect((_error, client, release) => {
    client.query("select * from public.users", () => {
      release();
      pool.query("insert into public.orders values (1)", () => reply.send("ok"));
    });
  });
});
app.get(
  "/lost/a",
  { onRequest: losesContext },
  after(() => read("a")),
);
app.get(
  "/lost/b",
  { preHandler: losesContext },
  after(() => read("b")),
);
app.get("/status/:code", (request, reply) => read("a").then(() => reply.code(+request.params.code).send("")));
app.get("/throws", async () => {
  throw new Error("no");
});
app.get("/handled", () => {
  throw Object.assign(new Error("no"), { statusCode: 409 });
});
app.get(
  "/nested",
  after(() => Metrics.step("Load", () => read("a"))),
);
app.get("/hangs", () => void read("b").then(() => console.log("hanging")));

const items = async (plugin) =>
  plugin.get(
    "/",
    after(() => read("items")),
  );
app.register(async (shops) => shops.register(items, { prefix: "/:shop/items" }), { prefix: "/shops" });

app.register(async (guarded) => {
  guarded.addHook("onRequest", () => read("sessions"));
  guarded.post(
    "/checked",
    { schema: { body: { type: "object", required: ["id"] } } },
    after(() => write("a")),
  );
});
app.get(
  "/injects",
  after(() => app.inject("/users/1")),
);

await app.listen({ port: 0, host: "127.0.0.1" });
announce(app.server);
