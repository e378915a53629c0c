// Usage: node express.cjs PACKAGE
const express = require(process.argv[2]);
const { Metrics, MetricsCollector, Lineage } = require("@lineage/core");
const { announce, pool, read, throughSharedClient, write } = require("./shared.cjs");

const app = express();
const after = (work) => (_request, response, next) => work().then(() => response.send("ok"), next);
const before = (work) => (_request, _response, next) => work().then(() => next(), next);
const losesContext = (_request, _response, next) => throughSharedClient(next);

app.use(express.json());
app.get(
  "/users/:id",
  after(() => read("users")),
);
app.post("/orders", (_request, response) => {
  pool.connect((_error, client, release) => {
    client.query("select * from public.users", () => {
      release();
      pool.query("insert into public.orders values (1)", () => response.send("ok"));
    });
  });
});
app.get(
  "/lost/a",
  losesContext,
  after(() => read("a")),
);
app.get(
  "/lost/b",
  losesContext,
  after(() => read("b")),
);
app.get("/status/:code", (request, response) => read("a").then(() => response.sendStatus(+request.params.code)));
app.get("/throws", () => {
  throw new Error("no");
});
app.get("/handled", () => {
  throw Object.assign(new Error("no"), { status: 409 });
});
app.get(
  "/nested",
  after(() => Metrics.step("Load", () => read("a"))),
);
app.get("/hangs", () => read("b").then(() => console.log("hanging")));

const items = express.Router();
items.get(
  "/",
  after(() => read("items")),
);
const shops = express.Router();
shops.use("/:shop/items", items);
app.use(
  "/shops",
  express.Router().get(
    "/other",
    after(() => read("a")),
  ),
);
app.use("/shops/", [shops]);

app.use(["/v1", "/v2"], items);
app.use(
  "/admin/:tenant",
  express().delete(
    /^\/cache\/\d+$/,
    after(() => write("b")),
  ),
);
app.all(
  "/passes",
  before(() => read("a")),
);
app.use(
  "/passes",
  losesContext,
  before(() => read("sessions")),
);
app.get(
  "/passes",
  after(() => read("b")),
);
app.param("owner", (request, response, next) => before(() => read("users"))(request, response, next));
app.put(
  "/owners/:owner",
  after(() => write("a")),
);

const own = new MetricsCollector();
app.use("/own", (_request, _response, next) => own.startStep("Mine").enter(next));
app.get(
  "/own/work",
  after(() => read("a")),
);
app.get("/report", (_request, response) => response.json(Lineage.report(own.results()).sources.length));

app.use((error, _request, response, next) => {
  if (error.status === 409) write("errors").then(() => response.sendStatus(409));
  else next(error);
});

const server = app.listen(0, "127.0.0.1", () => announce(server));
