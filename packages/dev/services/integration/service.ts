import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const BIN = join(__dirname, "../node_modules/@lineage/cli/bin/lineage.js");

export async function until(condition: () => unknown) {
  const deadline = Date.now() + 40_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${condition}`);
    await sleep(50);
  }
}

const tables = (datasets) => datasets.map(({ name }) => name.replace(/.*\./, "")).sort();

/** Starts one of the apps under `lineage run`, as the job `api`. */
export async function startService([app, ...args]: string[], databaseUrl: string, flags = ["--steps"]) {
  const cwd = mkdtempSync(join(tmpdir(), "lineage-service-"));
  const command = [
    BIN,
    "run",
    "--job",
    "api",
    ...flags,
    "--",
    process.execPath,
    join(__dirname, "../apps", app),
    ...args,
  ];
  const env = { PATH: process.env.PATH, NODE_ENV: "test", DATABASE_URL: databaseUrl };
  const child = spawn(process.execPath, command, { cwd, env });
  const closed = once(child, "close");
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  await until(() => output.stdout.includes("\n") || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(output.stderr);
  const port = parseInt(output.stdout);

  const file = join(cwd, ".lineage/events.jsonl");
  const text = () => (existsSync(file) ? readFileSync(file, "utf8") : "");

  /** The newest event of each step in short, and the service's own under "". */
  function steps() {
    const events = text().split("\n").slice(0, -1);
    const entries = events.map((line) => {
      const { eventType, run, inputs, outputs } = JSON.parse(line);
      const { name = "", attempts, failures, lastAttempt } = run.facets.lineage_step ?? {};
      const problems = run.facets.lineage_problems?.codes;
      const touched = { read: tables(inputs), wrote: tables(outputs) };
      return [name, { state: eventType, ...touched, attempts, failures, last: lastAttempt?.outcome, problems }];
    });
    return Object.fromEntries(entries);
  }

  async function stop() {
    child.kill("SIGTERM");
    await closed;
  }

  return {
    port,
    output,
    text,
    steps,
    stop,
    /** Takes a request such as `GET /users/1`. */
    async ask(request: string, body: object = {}) {
      const [method, path] = request.split(" ");
      const json = method === "POST" && { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, ...json });
      return { status: response.status, body: await response.text() };
    },
    lineage: (...args: string[]) => spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8" }),
    async remove() {
      await stop();
      rmSync(cwd, { recursive: true });
    },
  };
}

export type Service = Awaited<ReturnType<typeof startService>>;
