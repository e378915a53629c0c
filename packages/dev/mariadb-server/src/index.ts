import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const HOST = "127.0.0.1";
const PROGRAM = "/usr/sbin/mariadbd";

/** A server that listens on loopback only, and keeps its files in a folder of its own. `root` needs no password. */
export interface MariadbServer {
  readonly host: string;
  readonly port: number;
  /** The path of its Unix socket. */
  readonly socket: string;
  /** Its address as `root`, to which a database's name can be added. */
  readonly url: string;
  /** Kills it, and removes its files. */
  stop(): Promise<void>;
}

/** What to tell someone who has no server. */
export const MARIADB_MISSING = "MariaDB is missing: install it with `apt-get install mariadb-server-core`.";

/** Whether Debian's MariaDB is installed. */
export function hasMariadbServer(): boolean {
  return existsSync(PROGRAM);
}

/** Resolves when the server's log says that it is ready, and rejects with the log if it ends first. */
function readiness(child: ChildProcess): Promise<void> {
  let log = "";
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", () => reject(new Error(`MariaDB did not start:\n${log}`)));
    child.stderr?.on("data", (data: Buffer) => {
      log += data.toString();
      if (log.includes("ready for connections")) resolve();
    });
  });
}

/** Starts a private server, with more options for it, such as `--lower-case-table-names=1`. */
export async function startMariadbServer(options: readonly string[] = []): Promise<MariadbServer> {
  if (!hasMariadbServer()) throw new Error(MARIADB_MISSING);
  const dir = await mkdtemp(join(tmpdir(), "lineage-mariadb-"));
  const common = ["--no-defaults", `--datadir=${dir}`, `--user=${userInfo().username}`, "--innodb-log-file-size=4M"];
  common.push(...options);
  const socket = join(dir, "socket");
  const port = randomInt(22_000, 32_000);
  const address = [`--bind-address=${HOST}`, `--port=${port}`, `--socket=${socket}`];
  let child: ChildProcess | undefined;
  const kill = () => child?.kill("SIGKILL");

  async function stop(): Promise<void> {
    process.off("exit", kill);
    if (child && kill()) await once(child, "close");
    await rm(dir, { recursive: true, force: true, maxRetries: 3 });
  }

  process.once("exit", kill);
  try {
    await promisify(execFile)("mariadb-install-db", [...common, "--auth-root-authentication-method=normal"]);
    child = spawn(PROGRAM, [...common, ...address], { stdio: ["ignore", "ignore", "pipe"] });
    await readiness(child);
  } catch (error) {
    await stop();
    throw error;
  }
  return { host: HOST, port, socket, url: `mysql://root@${HOST}:${port}/`, stop };
}
