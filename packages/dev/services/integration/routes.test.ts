import { once } from "node:events";
import { connect } from "node:net";
import { type PostgresServer, startPostgresServer } from "@lineage/postgres-server";
import { type Service, startService, until } from "./service";

let postgres: PostgresServer;
const services: Service[] = [];

beforeAll(async () => {
  postgres = await startPostgresServer();
  const tables = ["users", "orders", "items", "sessions", "errors", "a", "b"];
  await postgres.sql(tables.map((table) => `create table ${table} (id int);`).join(""));
});
afterAll(async () => {
  await Promise.all(services.map((service) => service.remove()));
  await postgres.stop();
});

async function start(app: string[], flags?: string[]) {
  const service = await startService(app, postgres.url, flags);
  services.push(service);
  return service;
}

/** Sends requests on one connection without waiting for answers, and leaves once each has reached its handler. */
async function pipelineAndLeave(service: Service, path: string, count: number) {
  const socket = connect(service.port, "127.0.0.1");
  socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(count));
  await until(() => service.output.stdout.split("hanging").length > count);
  await once(socket.destroy(), "close");
}

/** The requests that only one framework's app serves, and the steps that they make. */
const OF_EXPRESS = {
  requests: ["GET /v2", "DELETE /admin/s3cret/cache/12", "GET /passes", "PUT /owners/s3cret", "GET /own/work"],
  steps: {
    "": { read: ["sessions"], wrote: [] },
    "GET (/v1|/v2)": { read: ["items"] },
    "DELETE /admin/:tenant/^\\/cache\\/\\d+$/": { wrote: ["b"] },
    "GET /passes": { read: ["a", "b"] },
    "PUT /owners/:owner": { read: ["users"], wrote: ["a"], attempts: 1 },
    "Mine/GET /own/work": { read: ["a"] },
  },
};
const OF_FASTIFY = {
  requests: ["POST /checked", "GET /injects"],
  steps: {
    "": { read: [], wrote: [] },
    "POST /checked": { read: ["sessions"], wrote: [], attempts: 1, failures: 0 },
    "GET /users/:id": { attempts: 31 },
  },
};

describe.each([
  ["Express 4", ["express.cjs", "express-4"], OF_EXPRESS],
  ["Express 5", ["express.cjs", "express"], OF_EXPRESS],
  ["Fastify 5", ["fastify.mjs"], OF_FASTIFY],
])("%s", (_name, app, own) => {
  const CONCURRENT = ["GET /users/s3cret?token=s3cret", "POST /orders", "GET /lost/a", "GET /lost/b"];
  const FAILING = ["GET /status/500", "GET /status/404", "GET /status/503", "GET /throws", "GET /handled"];
  const UNMATCHED = ["GET /s3cret", "GET /shops/s3cret", "HEAD /orders", "PATCH /users/1", "OPTIONS /orders"];
  let service: Service;
  let steps;
  const answers: object[] = [];

  async function askInTurn(target: Service) {
    const inTurn = [...FAILING, ...UNMATCHED, "GET /shops/s3cret/items", "GET /nested", ...own.requests];
    const answered: object[] = [];
    for (const request of inTurn) answered.push({ request, ...(await target.ask(request)) });
    // A page of an error has its stack.
    return answered.map((answer) => ({ ...answer, body: answer["body"].replace(/<pre>.*<\/pre>/s, "") }));
  }

  beforeAll(async () => {
    service = await start(app);
    await Promise.all(Array.from({ length: 120 }, (_, at) => service.ask(CONCURRENT[at % CONCURRENT.length])));
    await pipelineAndLeave(service, "/hangs", 3);
    answers.push(...(await askInTurn(service)));
    if (own === OF_EXPRESS) answers.push(await service.ask("GET /report"));
    await until(() => Object.keys(own.steps).every((name) => name in service.steps()));
    await until(() => service.steps()["GET /handled"]?.failures);
    await service.stop();
    steps = service.steps();
  });

  test("concurrent requests on a shared pool keep their own names", () => {
    expect(steps).toMatchObject({
      "GET /users/:id": { state: "COMPLETE", read: ["users"], wrote: [], failures: 0 },
      "POST /orders": { read: ["users"], wrote: ["orders"], attempts: 30, failures: 0 },
    });
  });

  test("a middleware that calls back in another request's context changes nothing", () => {
    expect(steps).toMatchObject({ "GET /lost/a": { read: ["a"], attempts: 30 }, "GET /lost/b": { read: ["b"] } });
  });

  test("a name has the routers' patterns and no value, and a request that matches no route makes no step", () => {
    const common = [
      ...["GET /users/:id", "POST /orders", "GET /lost/a", "GET /lost/b", "GET /status/:code", "GET /throws"],
      ...["GET /handled", "GET /hangs", "GET /shops/:shop/items", "GET /nested/Load"],
    ];
    expect(new Set(Object.keys(steps))).toEqual(new Set([...common, ...Object.keys(own.steps)]));
    expect(service.text() + service.output.stderr).not.toContain("s3cret");
    expect(steps[""].problems).toBeUndefined();
  });

  test("a route fails if it throws or answers 5xx", () => {
    expect(steps).toMatchObject({
      "GET /status/:code": { attempts: 3, failures: 2, last: "FAIL" },
      "GET /throws": { attempts: 1, failures: 1 },
      "GET /handled": { attempts: 1, failures: 1, wrote: ["errors"] },
    });
  });

  test("an attempt ends when its client leaves, even if it was pipelined", () => {
    expect(steps["GET /hangs"]).toMatchObject({ attempts: 3, failures: 0 });
  });

  test("the framework's own ways to route are followed", () => {
    expect(steps).toMatchObject(own.steps);
  });

  test("without --steps it is one job, and gives the same answers", async () => {
    const plain = await start(app, []);
    const expected = await askInTurn(plain);
    if (own === OF_EXPRESS) expected.push(await plain.ask("GET /report"));
    await plain.stop();
    expect(answers).toEqual(expected);
    expect(Object.keys(plain.steps())).toEqual([""]);
    expect(plain.output.stderr).not.toContain("GET /");
  });
});

test.each(["express", "fastify"])("NestJS on %s has a step for each route, with its guards", async (platform) => {
  const service = await start(["nest.mjs", platform]);
  for (const request of ["GET /api/users/7", "POST /api/users", "GET /api/none", "GET /api/users/7/fails"]) {
    await service.ask(request);
  }
  await until(() => service.steps()["GET /api/users/:id/fails"]);
  await service.stop();
  expect(service.steps()).toEqual({
    "": expect.objectContaining({ read: [], wrote: [], problems: undefined }),
    "GET /api/users/:id": expect.objectContaining({ read: ["users"], wrote: [], failures: 0 }),
    "POST /api/users": expect.objectContaining({ read: ["sessions"], wrote: ["users"] }),
    "GET /api/users/:id/fails": expect.objectContaining({ attempts: 1, failures: 1 }),
  });
});

test("upstream, check and status answer while the service runs", async () => {
  const service = await start(["express.cjs", "express"]);
  await service.ask("POST /orders");
  await service.ask("GET /lost/a");
  await until(() => service.steps()["GET /lost/a"]?.state === "RUNNING");
  const tree = service.lineage("upstream", "orders").stdout;
  expect(tree).toMatch(/POST \/orders[^]*users/);
  expect(tree).not.toMatch(/lost|public\.a/);
  expect(service.lineage("check", "--update").status).toBe(0);
  expect(service.lineage("check").status).toBe(0);

  // The service has read both tables before, so only the steps have news.
  await service.ask("GET /users/1");
  await until(() => service.steps()["GET /users/:id"]);
  await service.ask("GET /status/200");
  await until(() => service.steps()["GET /status/:code"]);
  await service.ask("GET /status/500");
  await until(() => service.steps()["GET /status/:code"].failures);
  await service.ask("GET /status/500");
  await until(() => service.steps()["GET /status/:code"].failures === 2);
  expect(service.lineage("status").stdout).toMatch(/GET \/status\/:code.*2 of 3 attempts failed/);

  await service.ask("PUT /owners/1");
  await until(() => service.steps()["PUT /owners/:owner"]);
  expect(service.lineage("check")).toMatchObject({ status: 1, stdout: expect.stringMatching(/writes .*public\.a/) });
});
