import { type ChildProcess, execFile, spawn } from "node:child_process";
import { chown } from "node:fs/promises";
import { basename } from "node:path";
import { promisify } from "node:util";

export const HOST = "127.0.0.1";

interface Owner {
  uid?: number;
  gid?: number;
}

/** PostgreSQL and PgBouncer refuse to run as root, so root runs them as the account that Debian's package makes. */
export async function ownerOf(dir: string): Promise<Owner> {
  if (process.getuid?.() !== 0) return {};
  const id = async (flag: string) => Number((await promisify(execFile)("id", [flag, "postgres"])).stdout);
  const owner = { uid: await id("-u"), gid: await id("-g") };
  await chown(dir, owner.uid, owner.gid);
  return owner;
}

/** Waits for the server's own word that it is `ready`: whatever answers on the port might be another's. */
export function launch(
  program: string,
  args: string[],
  options: Owner & { cwd: string },
  ready: string,
): Promise<ChildProcess> {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const quit = () => child.kill("SIGQUIT");
  process.once("exit", quit);
  return new Promise((resolve, reject) => {
    let log = "";
    const watch = (text: string) => {
      log += text;
      if (!log.includes(ready)) return;
      child.stderr.off("data", watch).resume();
      resolve(child);
    };
    child.stderr.setEncoding("utf8").on("data", watch);
    child.once("error", reject).once("close", () => {
      process.off("exit", quit);
      reject(new Error(`${basename(program)} did not start:\n${log}`));
    });
  });
}
