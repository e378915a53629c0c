// Usage: service.cjs express|fastify [traced]. Prints its port, and tells its own figures at /figures.
const [framework, mode] = process.argv.slice(2);

// The spans are counted and dropped, so no export is in the figure.
let spans = 0;
if (mode === "traced") {
  const { NodeTracerProvider } = require("@opentelemetry/sdk-trace-node");
  const counter = { onStart() {}, onEnd: () => spans++, forceFlush: async () => {}, shutdown: async () => {} };
  new NodeTracerProvider({ spanProcessors: [counter] }).register();
  new (require("@opentelemetry/instrumentation-http").HttpInstrumentation)();
  if (framework === "express") new (require("@opentelemetry/instrumentation-express").ExpressInstrumentation)();
  else new (require("@fastify/otel").FastifyOtelInstrumentation)({ registerOnInitialization: true });
}

const { Lineage } = require("@lineage/core");

const app = require(framework)();
app.get("/trivial/:id", (_request, response) => void response.send("ok"));
app.get("/records/:id", ({ params: { id } }, response) => {
  Lineage.getSources().add("bigquery", ["acme", "shop", "users"]);
  Lineage.getSinks().add("bigquery", ["acme", "shop", `orders_${id % 50}`]);
  response.status(id % 100 ? 200 : 500).send("ok");
});
app.get("/figures", (_request, response) => {
  const { user, system } = process.cpuUsage();
  globalThis.gc?.();
  response.send({ cpu: user + system, heap: process.memoryUsage().heapUsed, spans });
});

const host = "127.0.0.1";
const server = framework === "express" ? app.listen(0, host) : app.server;
server.once("listening", () => console.log(server.address().port));
if (framework === "fastify") void app.listen({ port: 0, host });
