import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** What the kernel saw of a command and of all that it started. */
export interface Trace {
  read: Set<string>;
  written: Set<string>;
  /** Each is `host:port`. */
  servers: Set<string>;
}

const CALLS = "trace=/^(open|openat|openat2|creat|rename|renameat|renameat2|link|linkat|connect)$";

/** The command that runs another, and writes a file for each of its threads into `folder`. */
export function underStrace(command: string[], folder: string): string[] {
  return ["strace", "-ff", "--seccomp-bpf", "-qq", "-y", "-e", CALLS, "-o", join(folder, "trace"), ...command];
}

export function readTrace(folder: string, cwd: string): Trace {
  const trace: Trace = { read: new Set(), written: new Set(), servers: new Set() };
  const lines = readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), "utf8").split("\n"));
  for (const line of lines) {
    // openat(AT_FDCWD</job>, "a.csv", O_RDONLY|O_CLOEXEC) = 17</job/a.csv>
    const [, opened] = /^(?:open|creat).* = \d+<(.*)>$/.exec(line) ?? [];
    if (opened) (/^creat|O_WRONLY|O_RDWR/.test(line) ? trace.written : trace.read).add(opened);

    const [, from, to] = /^(?:rename|link).*?"(.*?)".*"(.*?)".* = 0$/.exec(line) ?? [];
    if (from && to) {
      trace.read.add(resolve(cwd, from));
      trace.written.add(resolve(cwd, to));
    }

    // connect(20<socket:[1]>, {sa_family=AF_INET, sin_port=htons(5432), sin_addr=inet_addr("127.0.0.1")}, 16) = -1 EINPROGRESS
    const [, port, host] = /^connect.*htons\(([1-9]\d*)\).*?"(.*?)"/.exec(line) ?? [];
    if (port) trace.servers.add(`${host}:${port}`);
  }
  return trace;
}
