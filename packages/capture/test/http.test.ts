import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { formatFqn } from "@lineage/fqn";
import { runBothWays, runProgram } from "./support";

/** It answers /status/404 with 404, and a redirect leads to /moved. */
const server = createServer((request, response) => {
  const status = Number(/\/status\/(\d+)/.exec(request.url ?? "")?.[1] ?? 200);
  request.resume().on("end", () => response.writeHead(status, { location: "/moved" }).end());
});
server.on("upgrade", (_request, socket) => {
  socket.end("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n");
});

let origin: string;
beforeAll(async () => {
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
afterAll(() => void server.close());

const nameOf = (url: string) => formatFqn({ system: "custom", segments: [url] });

/** Each is `send(method, path, headers)`, which gives the status and follows no redirect. */
const CLIENTS = {
  fetch: `async (method, path, headers) => (await fetch(origin + path, { method, headers, redirect: "manual" })).status`,
  "node:http": `(method, path, headers) => new Promise((resolve) => {
    http.request(origin + path, { method, headers, agent }, (response) => resolve(response.resume().statusCode)).end();
  })`,
};

const job = (client: string, body: string) => `
  const http = require("node:http");
  const { Metrics } = require("@lineage/core");
  const origin = ${JSON.stringify(origin)};
  const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
  const send = ${client};
  (async () => { ${body} })();`;

/** Sends the requests all at once, each in a step that is named by its method and path. */
const eachInAStep = (requests: unknown[][]) => `
  const sent = ${JSON.stringify(requests)}.map((args) => Metrics.step(args[0] + " " + args[1].split("?")[0], () => send(...args)));
  console.log(await Promise.all(sent));`;

const reads = (url: string) => ({ sources: [nameOf(url)], sinks: [] });
const writes = (url: string) => ({ sources: [], sinks: [nameOf(url)] });
const both = (url: string) => ({ sources: [nameOf(url)], sinks: [nameOf(url)] });

describe.each(Object.entries(CLIENTS))("%s", (_name, client) => {
  test("a request that succeeds touches its origin, in its own step, as its method says", async () => {
    const methods = ["GET", "HEAD", "PUT", "PATCH", "DELETE", "POST", "OPTIONS"].map((each) => [
      each,
      "/s3cret?k=s3cret",
    ]);
    const statuses = [302, 303, 304, 307, 404, 500].flatMap((status) => {
      return ["GET", "POST"].map((method) => [method, `/status/${status}`]);
    });
    const { steps, problems } = await runBothWays({ source: job(client, eachInAStep([...methods, ...statuses])) });
    expect(problems).toEqual([]);
    expect(steps).toEqual({
      "GET /s3cret": reads(origin),
      "HEAD /s3cret": reads(origin),
      "PUT /s3cret": writes(origin),
      "PATCH /s3cret": writes(origin),
      "DELETE /s3cret": writes(origin),
      "POST /s3cret": both(origin),
      "POST /status/302": both(origin),
      "POST /status/303": both(origin),
      "GET /status/304": reads(origin),
      "POST /status/304": both(origin),
    });
  });

  test("a path shows as far as a root spells it, and readOnly and ignore see all of it", async () => {
    const options = {
      rules: { roots: [`${origin}/v1/orders`, `${origin}/bots/*/send`] },
      readOnly: [`${origin}/search`],
      ignore: [`${origin}/health`],
    };
    const requests = [
      ["GET", "/v1/orders/7/token=s3cret"],
      ["GET", "/v1/orders?key=s3cret"],
      ["GET", "/v1/orders-old"],
      ["PUT", "/bots/s3cret/send"],
      ["POST", "/search/people?q=1"],
      ["PUT", "/search/people"],
      ["POST", "/health"],
    ];
    const { steps, problems } = await runProgram({ source: job(client, eachInAStep(requests)), options });
    expect(problems).toEqual([]);
    expect(steps).toEqual({
      "GET /v1/orders/7/token=s3cret": reads(`${origin}/v1/orders`),
      "GET /v1/orders": reads(`${origin}/v1/orders`),
      "GET /v1/orders-old": reads(origin),
      "PUT /bots/s3cret/send": writes(`${origin}/bots/*/send`),
      "POST /search/people": reads(origin),
      "PUT /search/people": writes(origin),
    });
  });

  test("lineage, traces, error reports and credentials are no datasets, but data from the same makers is", async () => {
    const google = { "User-Agent": "google-api-nodejs-client/9.15.1" };
    const requests = [
      ["POST", "/ours", { "User-Agent": "lineage-openlineage" }],
      ["POST", "/api/v1/lineage"],
      ["POST", "/v1/traces", { "User-Agent": "OTel-OTLP-Exporter-JavaScript/0.200.0" }],
      ["POST", "/api/42/envelope/?sentry_key=1"],
      ["PUT", "/v0.4/traces", { "Datadog-Meta-Lang": "nodejs" }],
      ["POST", "/api/1/item/", { "X-Rollbar-Access-Token": "made-up" }],
      ["POST", "/sts", { "user-agent": "aws-sdk-js/3.700.0 ua/2.1 api/sts#3.700.0" }],
      ["GET", "/computeMetadata/v1/instance"],
      ["POST", "/token", { ...google, "Content-Type": "application/x-www-form-urlencoded;charset=UTF-8" }],
      ["POST", "/sheets", { ...google, "Content-Type": "application/json" }],
      ["POST", "/dynamodb", { "user-agent": "aws-sdk-js/3.700.0 ua/2.1 api/dynamodb#3.700.0" }],
      ["GET", "/bundled-s3", { "user-agent": "aws-sdk-js/3.700.0 ua/2.1 api/s3#3.700.0" }],
      ["GET", "/v1/metrics"],
    ];
    const { steps } = await runProgram({ source: job(client, eachInAStep(requests)) });
    expect(Object.keys(steps).sort()).toEqual(["GET /bundled-s3", "GET /v1/metrics", "POST /dynamodb", "POST /sheets"]);
  });

  test("a path that a known service has too is a dataset without that service's own mark", async () => {
    const paths = [
      "/v1/notices",
      "/v2/track",
      "/api/1/item/",
      "/api/3/store/",
      "/api/v3/projects/1/notices",
      "/v0.1/stats",
      "/api/v2/spans",
    ];
    const { steps } = await runProgram({ source: job(client, eachInAStep(paths.map((path) => ["POST", path]))) });
    expect(steps).toEqual(Object.fromEntries(paths.map((path) => [`POST ${path}`, both(origin)])));
  });

  test("a driver's claim covers its own requests, however late, and not those of the job's callback", async () => {
    const body = `
      let tools;
      const hooks = [{ package: "node:os", versions: "*", patch: (_exports, given) => (tools = given) }];
      const running = require("@lineage/capture").capture({ drivers: [{ name: "vault", hooks }] });
      const later = (work) => new Promise((resolve) => setTimeout(() => resolve(work()), 1));
      await Metrics.step("beneath", () => tools.beneath(() => later(() => send("GET", "/"))));
      await Metrics.step("after", () => send("GET", "/"));
      await Metrics.step("callback", () => {
        const inStep = tools.currentStep();
        return tools.beneath(() => later(() => inStep(() => send("GET", "/"))));
      });
      tools.claimRequests(/^vault/g);
      for (const step of ["marked", "again"]) await Metrics.step(step, () => send("GET", "/", { "user-agent": "vault/1" }));
      running.stop();
      await Metrics.step("stopped", () => send("GET", "/", { "user-agent": "vault/1" }));`;
    const { steps, stderr } = await runProgram({ source: job(client, body) });
    expect([Object.keys(steps).sort(), stderr]).toEqual([["after", "callback", "stopped"], ""]);
  });
});

test("node:http names the server behind a proxy, one given by a list of headers, and an upgrade", async () => {
  const body = `
    const { hostname: host, port } = new URL(origin);
    const answer = (event, options) => new Promise((resolve) => {
      http.request({ host, port, ...options }).on(event, (response) => resolve(response.resume())).end();
    });
    await Metrics.step("proxy", () => answer("response", { path: "https://me:s3cret@API.example:443/a" }));
    await Metrics.step("bucket", () => answer("response", { path: "https://s3.amazonaws.com/lake/a" }));
    await Metrics.step("list", () => answer("response", { headers: ["Host", "elsewhere"] }));
    await Metrics.step("upgrade", () => answer("upgrade", { headers: { connection: "Upgrade", upgrade: "websocket" } }));`;
  const { steps, problems } = await runBothWays({ source: job("undefined", body) });
  expect(problems).toEqual([]);
  expect(steps).toEqual({
    proxy: reads("https://api.example"),
    bucket: reads("https://s3.amazonaws.com"),
    list: reads(origin),
    upgrade: both(origin),
  });
});

test.each([
  `http.get({ socketPath: "api.sock", agent: false }, (response) => response.resume().on("end", () => local.close()))`,
  `await fetch("data:,");
   const Agent = globalThis[Symbol.for("undici.globalDispatcher.1")].constructor;
   const dispatcher = new Agent({ connect: { socketPath: "api.sock" } });
   await (await fetch(origin, { dispatcher })).text();
   await dispatcher.close();
   local.close()`,
])("a request through a Unix socket names no server, so it is a problem: %#", async (request) => {
  const body = `
    const local = http.createServer((_request, response) => response.end()).listen("api.sock");
    ${request};`;
  const { sources, problems } = await runProgram({ source: job("undefined", body) });
  expect({ sources, problems }).toEqual({ sources: [], problems: ["uncaptured-driver"] });
});
