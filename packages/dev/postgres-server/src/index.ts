import { type ChildProcess, execFile } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { HOST, launch, ownerOf } from "./launch.js";

export { type PgBouncer, startPgBouncer } from "./pgbouncer.js";
export { type CountingProxy, startProxy, type Traffic } from "./proxy.js";

const run = promisify(execFile);

const SUPERUSER = "postgres";
const DEBIAN_VERSIONS = "/usr/lib/postgresql";
const ACCESS = `host all ${SUPERUSER} ${HOST}/32 trust\nhost all all ${HOST}/32 scram-sha-256\n`;

/**
 * A server that listens on loopback only, and keeps its files in a folder of its own.
 * The role `postgres` needs no password. Any other role does.
 */
export interface PostgresServer {
  readonly host: string;
  readonly port: number;
  /** The address of the database `postgres`, as the role `postgres`. */
  readonly url: string;
  /** Runs statements with `psql`, and gives the rows of the last one, a line each, with `|` between columns. */
  sql(statements: string, database?: string): Promise<string>;
  /** Stops it, and removes its files. */
  stop(): Promise<void>;
}

/** What to tell someone who has no server. */
export const POSTGRES_MISSING = "PostgreSQL is missing: install it with `apt-get install postgresql`.";

/** The folder of the newest PostgreSQL's programs. Debian keeps them off the path. */
function programFolder(): string | undefined {
  if (!existsSync(DEBIAN_VERSIONS)) return undefined;
  return readdirSync(DEBIAN_VERSIONS)
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_VERSIONS, version, "bin"))
    .find((folder) => existsSync(join(folder, "initdb")));
}

/** Whether Debian's PostgreSQL is installed. */
export function hasPostgresServer(): boolean {
  return programFolder() !== undefined;
}

/** Starts a private server. `settings` are its own, such as `{ max_connections: "5" }`. With `ssl`, it signs its own certificate. */
export async function startPostgresServer(settings: Record<string, string> = {}): Promise<PostgresServer> {
  const programs = programFolder();
  if (!programs) throw new Error(POSTGRES_MISSING);
  const dir = await mkdtemp(join(tmpdir(), "lineage-postgres-"));
  const remove = () => rm(dir, { recursive: true, force: true, maxRetries: 3 });
  try {
    const options = { ...(await ownerOf(dir)), cwd: dir };
    const flags = ["--no-sync", "--no-locale", "--encoding=UTF8", `--username=${SUPERUSER}`, `--pgdata=${dir}`];
    await run(join(programs, "initdb"), flags, options);
    await writeFile(join(dir, "pg_hba.conf"), ACCESS);
    if (settings.ssl === "on") {
      const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "server.key"];
      await run("openssl", ["req", "-x509", ...key, "-subj", "/CN=localhost", "-out", "server.crt"], options);
      await chmod(join(dir, "server.key"), 0o600);
    }
    for (let tries = 1; ; tries++) {
      const port = randomInt(12_000, 22_000);
      const all = { fsync: "off", ...settings, listen_addresses: HOST, port, unix_socket_directories: "" };
      const args = ["-D", dir, ...Object.entries(all).map(([name, value]) => `--${name}=${value}`)];
      try {
        const child = await launch(join(programs, "postgres"), args, options, "ready to accept connections");
        return handle(child, port, programs, remove);
      } catch (error) {
        if (tries === 10 || !String(error).includes("Address already in use")) throw error;
      }
    }
  } catch (error) {
    await remove();
    throw error;
  }
}

function handle(child: ChildProcess, port: number, programs: string, remove: () => Promise<void>): PostgresServer {
  const urlOf = (database: string) => `postgres://${SUPERUSER}@${HOST}:${port}/${database}`;
  return {
    host: HOST,
    port,
    url: urlOf("postgres"),
    async sql(statements, database = "postgres") {
      const flags = ["-XAtq", "--set=SHOW_ALL_RESULTS=off", `--command=${statements}`, urlOf(database)];
      const { stdout } = await run(join(programs, "psql"), flags);
      return stdout.trimEnd();
    },
    async stop() {
      // SIGQUIT is the quickest stop that also ends the server's own processes and frees its shared memory.
      if (child.kill("SIGQUIT")) await once(child, "close");
      await remove();
    },
  };
}
