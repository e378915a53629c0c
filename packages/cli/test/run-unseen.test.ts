import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { project, run, runJob } from "./run-support";

const server = createServer((_request, response) => response.end());
let port: number;
beforeAll(async () => {
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  port = (server.address() as AddressInfo).port;
});
afterAll(() => void server.close());

function subjectsOf({ events }): string[] {
  const { subjects = [] } = events.at(-1).run.facets?.lineage_problems ?? {};
  return subjects.map(({ code, subject }) => `${code}:${subject}`).sort();
}

const installed = (name: string, source: string, version = "1.0.0") => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version }),
  [`node_modules/${name}/index.js`]: source,
});

describe("connections", () => {
  const connect = () => `require("node:net").connect(${port}, "127.0.0.1", function () { this.destroy(); })`;

  test("one that no driver claims names the package that opened it, or else its address", async () => {
    const result = await runJob(
      `require("queue"); require("unused"); require("caller")(() => ${connect()});
       const local = require("node:net").createServer((socket) => { socket.end(); local.close(); }).listen("a.sock");
       new (require("node:net").Socket)().connect("a.sock");`,
      {
        ...installed("queue", `require("client")()`),
        ...installed("client", `module.exports = () => ${connect()}`),
        ...installed("caller", `module.exports = (callback) => callback()`),
        ...installed("unused", ""),
      },
    );
    expect(subjectsOf(result)).toEqual(
      [`127.0.0.1:${port}`, "a.sock", "client"].map((each) => `uncaptured-driver:${each}`),
    );
    expect(result.stderr).toContain(`client connected to 127.0.0.1:${port}`);
  });

  test("one that is refused, is ignored or carries HTTP is no problem", async () => {
    const requests = `
      const url = "http://127.0.0.1:${port}/a";
      const http = require("node:http");
      fetch(url).then((response) => response.text());
      http.get(url, { agent: false }, (response) => response.resume());
      http.get(url, { createConnection: () => require("node:net").connect(${port}, "127.0.0.1") }, (response) => response.resume());
      require("node:net").connect("missing.sock").on("error", () => {});`;
    const config = { "lineage.config.json": JSON.stringify({ ignore: [`tcp://127.0.0.1:${port}`] }) };
    const [http, ignored] = await Promise.all([runJob(requests), runJob(connect(), config)]);
    expect(http.last).toMatchObject({ read: [expect.stringContaining(`127.0.0.1:${port}`)], problems: [] });
    expect(ignored.last).toEqual({ state: "COMPLETE", read: [], wrote: [], problems: [] });
  });

  test("a driver's package that a load hook has kept from us is not taken for captured", async () => {
    const folder = project({
      ...installed("kafkajs", connect(), "2.2.4"),
      "hooks.mjs": `
        import { readFileSync } from "node:fs";
        export async function load(url, context, next) {
          const loaded = await next(url, context);
          return loaded.format === "commonjs" ? { ...loaded, source: readFileSync(new URL(url)) } : loaded;
        }`,
      "job.mjs": `
        (await import("node:module")).register("./hooks.mjs", import.meta.url);
        await import("kafkajs");`,
    });
    expect(subjectsOf(await run(folder, ["node", "job.mjs"]))).toEqual(["uncaptured-driver:kafkajs"]);
  });
});

test("an addon names its package, unless that is known to move no data", async () => {
  const capture = join(__dirname, "../../capture");
  const libsql = require.resolve("libsql", { paths: [capture] });
  const platform = Object.keys(require(join(libsql, "../package.json")).optionalDependencies);
  const addon = platform.flatMap((name) => {
    try {
      return [require.resolve(name, { paths: [libsql] })];
    } catch {
      return [];
    }
  });
  // Any real addon serves, under each package's name.
  const load = `
    const copy = __dirname + "/addon.node";
    require("node:fs").copyFileSync(${JSON.stringify(addon.find((file) => !file.includes("musl")))}, copy);
    require(copy);`;
  const result = await runJob(`require("leveldown"); require("bcrypt"); require("sharp"); require("kafkajs");`, {
    ...installed("leveldown", load),
    ...installed("bcrypt", load),
    ...installed("sharp", `require("@img/sharp-linux-x64")`),
    ...installed("@img/sharp-linux-x64", load),
    // A driver's package does not answer for another's addon, as `pg` does not for that of `pg.native`.
    ...installed("kafkajs", `require("./first.js"); require("librdkafka")`, "0.0.1"),
    "node_modules/kafkajs/first.js": "",
    ...installed("librdkafka", load),
  });
  expect(subjectsOf(result).filter((each) => each.startsWith("uncaptured"))).toEqual(
    ["leveldown", "librdkafka", "sharp"].map((each) => `uncaptured-driver:${each}`),
  );
  const own = await runJob(`new (require(${JSON.stringify(libsql)}))(":memory:").exec("select 1")`);
  expect(own.last).toMatchObject({ state: "COMPLETE", problems: [] });
});

describe("programs", () => {
  test("each that the command or the job starts is a subject", async () => {
    const folder = project({
      "night.sh": "./bin/etl && cp night.sh copy.sh",
      "bin/etl": `#!/usr/bin/env node
        const { exec, execFileSync, spawnSync } = require("node:child_process");
        exec("sort night.sh");
        spawnSync("wc", ["night.sh"]);
        try { execFileSync("cmp", ["night.sh", "bin/etl"]); } catch {}`,
    });
    const result = await run(folder, ["bash", "night.sh"]);
    expect(subjectsOf(result)).toEqual(["cmp", "cp", "sort", "wc"].map((each) => `uncaptured-program:${each}`));
  });

  test("one that never started is no program, and no other word of a command is kept", async () => {
    const result = await runJob(`
      const { execFileSync, execSync, spawn, spawnSync } = require("node:child_process");
      spawnSync("mysqldump -psecret shop");
      spawnSync("secret");
      spawnSync("cp", ["a", "b"], { cwd: "missing" });
      spawn("secret").on("error", () => {});
      try { execFileSync("secret"); } catch {}
      try { execSync("secret", { stdio: "ignore" }); } catch {}
      execSync("X=$(echo secret) true");`);
    expect(result.last).toEqual({ state: "COMPLETE", read: [], wrote: [], problems: [] });
    expect(JSON.stringify(result)).not.toContain("secret");
  });
});
