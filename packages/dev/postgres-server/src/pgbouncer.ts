import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HOST, launch, ownerOf } from "./launch.js";

const PROGRAM = "/usr/sbin/pgbouncer";

/** A pooler that listens on loopback only. The role `postgres` needs no password, and may use its admin console. */
export interface PgBouncer {
  readonly port: number;
  /** Kills it, and removes its files. */
  stop(): Promise<void>;
}

/**
 * Starts Debian's PgBouncer in front of the server on `serverPort`.
 *
 * @param databases - The settings of each of its databases, such as `{ shop: "dbname=postgres pool_mode=session" }`.
 */
export async function startPgBouncer(serverPort: number, databases: Record<string, string>): Promise<PgBouncer> {
  if (!existsSync(PROGRAM)) throw new Error("PgBouncer is missing: install it with `apt-get install pgbouncer`.");
  const dir = await mkdtemp(join(tmpdir(), "lineage-pgbouncer-"));
  const remove = () => rm(dir, { recursive: true, force: true });
  const port = randomInt(10_000, 12_000);
  const lines = [
    "[databases]",
    ...Object.entries(databases).map(([name, settings]) => `${name} = host=${HOST} port=${serverPort} ${settings}`),
    "[pgbouncer]",
    `listen_addr = ${HOST}`,
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = trust",
    "auth_file = users.txt",
    "admin_users = postgres",
    "query_wait_timeout = 20",
  ];
  try {
    await writeFile(join(dir, "users.txt"), '"postgres" ""\n');
    await writeFile(join(dir, "pgbouncer.ini"), `${lines.join("\n")}\n`);
    const child = await launch(PROGRAM, ["pgbouncer.ini"], { ...(await ownerOf(dir)), cwd: dir }, "process up");
    return {
      port,
      async stop() {
        if (child.kill("SIGKILL")) await once(child, "close");
        await remove();
      },
    };
  } catch (error) {
    await remove();
    throw error;
  }
}
