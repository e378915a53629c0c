// Runs the shop's three scripts under `lineage run`, and asks where one column came from.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { createShop, DAYS, folder, PRICES, SCHEMA } from "./shop.mjs";

const cli = dirname(createRequire(import.meta.url).resolve("@lineage/cli/package.json"));

const db = await PGlite.create();
await db.exec(SCHEMA);
const server = new PGLiteSocketServer({ db, host: "127.0.0.1", port: 0, maxConnections: 4 });
await server.start();
const api = createServer((_request, response) => response.end(JSON.stringify(PRICES)));
await once(api.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (api.address());

// A made-up shop must not reach the user's real catalog, nor take their settings for PostgreSQL.
const ownVariables = Object.entries(process.env).filter(([name]) => !/^(OPENLINEAGE_|PG)/.test(name));
const env = {
  ...Object.fromEntries(ownVariables),
  DATABASE_URL: `postgres://postgres@${server.getServerConn()}/postgres`,
  API_URL: `http://127.0.0.1:${port}`,
};

/** @param {string} command - What follows `lineage`, with no space inside a word. */
async function lineage(command) {
  console.log(`$ lineage ${command}`);
  const args = command.split(" ").map((word) => (word === "node" ? process.execPath : word));
  // Not spawnSync: this process is the database too. The summary goes to standard output, to stay in order in a pipe.
  const child = spawn(process.execPath, [join(cli, "bin/lineage.js"), ...args], { cwd: folder, env, stdio: [0, 1, 1] });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`lineage ${command} failed`);
}

try {
  createShop();
  console.log(`Three scripts with no lineage calls in them, ${DAYS} dated files, an API and an embedded PostgreSQL.\n`);
  for (const script of ["load", "revenue", "report"]) await lineage(`run -- node ${script}.mjs`);
  console.log();
  await lineage("upstream ranking --column total");
  console.log();
  await lineage("graph -o graph.html");
  console.log(`Open ${join(folder, "graph.html")}`);
} finally {
  api.close();
  await server.stop();
  await db.close();
}
