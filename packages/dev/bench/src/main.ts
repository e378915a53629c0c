// Usage: npm run bench -- [SECTION | LISTING]...
// With no argument, every section runs. NO_BEAM=1 leaves out Beam's SDKs.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { add, addListing, calendar } from "./add.js";
import { capture } from "./capture.js";
import { context } from "./context.js";
import { covered } from "./covered.js";
import { find } from "./find.js";
import { footprint } from "./footprint.js";
import { http } from "./http.js";
import { memory } from "./memory.js";
import { merge } from "./merge.js";
import { oracle } from "./oracle.js";
import { queue } from "./queue.js";
import { rollup } from "./rollup.js";
import { routeMemory, routes } from "./routes.js";
import { scale } from "./scale.js";
import { size } from "./size.js";
import { columns, databases, pg, statements, through } from "./sql.js";
import { steps } from "./steps.js";
import { stores } from "./stores.js";
import { upstream } from "./upstream.js";
import { year } from "./year.js";

const SECTIONS = new Map<string, () => void | Promise<void>>(
  Object.entries({
    add,
    calendar,
    covered,
    find,
    footprint,
    steps,
    merge,
    memory,
    scale,
    context,
    size,
    rollup,
    upstream,
    year,
    queue,
    capture,
    http,
    stores,
    pg,
    columns,
    oracle,
    statements,
    through,
    databases,
    routes,
    routeMemory,
  }),
);

async function main(args: string[]): Promise<void> {
  const [only] = args;
  if (only !== undefined && args.length === 1) {
    const section = SECTIONS.get(only);
    await (section ? section() : addListing(resolve(process.env.INIT_CWD ?? ".", only)));
    return;
  }
  // A process each, so that no section inherits another's heap or compiled code.
  for (const name of args.length ? args : SECTIONS.keys()) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, __filename, name], { stdio: "inherit" });
    if (status !== 0) process.exitCode = 1;
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
