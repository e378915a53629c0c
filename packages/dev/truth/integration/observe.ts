// Runs a job, either alone for the truth or under `lineage run` for its answer, and puts both in the same words.
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import type { Job } from "./jobs";
import { readTrace, underStrace } from "./strace";
import type { World } from "./world";

/** A dataset, as in `file out/a.csv`, `table public.orders` or `server 127.0.0.1:6379`, and what was done with it. */
export interface Use {
  dataset: string;
  /** `used` is for where the witness cannot tell. */
  how: "read" | "wrote" | "used";
}

export interface Truth {
  uses: Use[];
  /** The functions in PostgreSQL, and `DO` for a block, that ran SQL which nobody could have read beforehand. */
  dynamicFunctions: string[];
}

export interface Answer {
  names: Use[];
  /** Each is `code:subject`, or a code that has no subject. */
  problems: string[];
}

function required(variable: string): string {
  const value = process.env[variable];
  if (!value) throw new Error(`${variable} is not set: run \`. .ci/install node programs\`.`);
  return value;
}

// Several of the programs need Node 22.
const NODE = required("NEWER_NODE");
const MODULES = join(required("PUBLISHED_PROGRAMS"), "node_modules");
const LINEAGE = join(__dirname, "../node_modules/@lineage/cli/bin/lineage.js");

const OFFLINE = {
  CHECKPOINT_DISABLE: "1",
  DO_NOT_TRACK: "1",
  NO_UPDATE_NOTIFIER: "1",
  npm_config_update_notifier: "false",
  // Prisma would download this, though only its migrations use it.
  PRISMA_SCHEMA_ENGINE_BINARY: "/bin/true",
};

/** The files that are no data. Model-labelled. */
const CODE_AND_SETTINGS =
  /\.(?:[cm]?js|sh|log)$|(?:^|\/)(?:package\.json|\.env|\.npmrc|\.npm\/.*|node-compile-cache\/.*)$/;

/** One job's folder, which is made afresh for each run. */
export class Site {
  readonly #folder: string;

  constructor(
    private readonly root: string,
    private readonly job: Job,
    private readonly world: World,
  ) {
    this.#folder = join(root, "job");
  }

  async #run(command: string[], day: string): Promise<void> {
    const [file, ...args] = command.map((word) => word.replaceAll("$DAY", day));
    const PATH = [dirname(NODE), join(MODULES, ".bin"), process.env.PATH].join(delimiter);
    // With io_uring, strace would not see a file being opened.
    const own = { PATH, HOME: join(this.root, "home"), TMPDIR: join(this.root, "tmp"), UV_USE_IO_URING: "0" };
    const env = { ...OFFLINE, ...this.world.env, ...own };
    const running = promisify(execFile)(file, args, { cwd: this.#folder, env, timeout: 120_000 });
    running.child.stdin?.end();
    await running;
  }

  async #prepare(day: string): Promise<void> {
    rmSync(this.root, { recursive: true, force: true });
    for (const folder of ["job", "home", "tmp", "traces"]) mkdirSync(join(this.root, folder), { recursive: true });
    symlinkSync(MODULES, join(this.#folder, "node_modules"));
    for (const [path, text] of Object.entries(this.job.files)) {
      const file = join(this.#folder, path.replaceAll("$DAY", day));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text.replaceAll("$DAY", day));
    }
    if (this.job.prepare) await this.#run(["sh", "-c", this.job.prepare], day);
    await this.world.reset(this.job.sql);
  }

  /** All else on the machine is the system's or a program's own. A file that is gone by the end was scratch. */
  #dataFiles(paths: Set<string>, how: Use["how"], day: string): Use[] {
    return [...paths]
      .filter((path) => path.startsWith(`${this.root}/`) && existsSync(path) && statSync(path).isFile())
      .map((path) => relative(this.#folder, path))
      .filter((path) => !CODE_AND_SETTINGS.test(path))
      .map((path) => ({ dataset: `file ${path.replaceAll(day, "{date}")}`, how }));
  }

  /** SQLite counts nothing. But the job has made this file, and so each table in it. */
  #tablesIn({ dataset, how }: Use): Use[] {
    const file = dataset.slice("file ".length);
    const list = `
      const tables = new sqlite.DatabaseSync(process.argv[1]).prepare("select name from sqlite_schema where type = 'table'");
      JSON.stringify(tables.all().map(({ name }) => name).filter((name) => !name.startsWith("sqlite_")))`;
    const args = ["--no-warnings", "-p", `const sqlite = require("node:sqlite"); ${list}`, file];
    const tables: string[] = JSON.parse(execFileSync(NODE, args, { cwd: this.#folder, encoding: "utf8" }));
    return tables.map((table) => ({ dataset: `table ${file} ${table}`, how }));
  }

  /** What the job does with no part of Lineage near it. */
  async truth(day: string): Promise<Truth> {
    await this.#prepare(day);
    const traces = join(this.root, "traces");
    await this.#run(underStrace(this.job.command, traces), day);
    const { read, written, servers } = readTrace(traces, this.#folder);
    const { apiAddress, postgresAddress } = this.world;

    const files = [...this.#dataFiles(read, "read", day), ...this.#dataFiles(written, "wrote", day)];
    const uses = files.flatMap((use) => (use.dataset.endsWith(".db") ? this.#tablesIn(use) : use));
    for (const { table, isWritten } of await this.world.tables()) {
      uses.push({ dataset: `table ${table}`, how: isWritten ? "wrote" : "used" });
    }
    for (const method of this.world.methods()) {
      uses.push({ dataset: `server ${apiAddress}`, how: method === "GET" ? "read" : "wrote" });
    }
    for (const address of servers) {
      if (address !== apiAddress && address !== postgresAddress)
        uses.push({ dataset: `server ${address}`, how: "used" });
    }
    return { uses, dynamicFunctions: await this.world.dynamicFunctions() };
  }

  #datasetOf({ namespace, name }: { namespace: string; name: string }, partitions: Map<string, string>): string {
    if (namespace === "file") return `file ${relative(this.#folder, name)}`;
    if (namespace.startsWith("sqlite:"))
      return `table ${relative(this.#folder, namespace.slice("sqlite:".length))} ${name}`;
    if (namespace === `postgres://${this.world.postgresAddress}`) {
      const table = name.replace(/^shop\./, "");
      return `table ${partitions.get(table) ?? table}`;
    }
    if (namespace.startsWith("http://") && name === "/") return `server ${namespace.slice("http://".length)}`;
    return `${namespace} ${name}`;
  }

  /** What `lineage run` says of the job. */
  async answer(day: string): Promise<Answer> {
    await this.#prepare(day);
    await this.#run([NODE, LINEAGE, "run", "--", ...this.job.command], day);
    const lines = readFileSync(join(this.#folder, ".lineage/events.jsonl"), "utf8").trimEnd().split("\n");
    const { inputs, outputs, run } = JSON.parse(lines.at(-1)!);
    const partitions = await this.world.tablesOfPartitions();
    const usesOf = (datasets, how) => datasets.map((each) => ({ dataset: this.#datasetOf(each, partitions), how }));

    const { codes = [], subjects = [] } = run.facets?.lineage_problems ?? {};
    const bare = codes.filter((code) => !subjects.some((each) => each.code === code));
    const problems = [...bare, ...subjects.map(({ code, subject }) => `${code}:${subject}`)];
    return { names: [...usesOf(inputs, "read"), ...usesOf(outputs, "wrote")], problems };
  }
}
