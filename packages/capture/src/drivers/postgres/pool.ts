import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { DriverTools, SqlSession } from "../../index.js";
import type { Options } from "./types.js";

/** Our own queries, which are not the job's. */
export const sideQueries = new WeakSet<object>();

interface Sql {
  unsafe(text: string): { raw(): Promise<Buffer[][][]> };
  end(options: { timeout: number }): Promise<void>;
}

/** One plain connection, which calls none of the job's listeners and transforms nothing. */
function sideOptions(options: Options): object {
  return {
    ...options,
    ...{ max: 1, min: 0, fetch_types: false, no_subscribe: true, query_timeout: 0, debug: false },
    ...{ onnotice: () => undefined, onclose: undefined, onparameter: undefined, onnotify: undefined },
    ...{ types: {}, shared_types: undefined, parameters: {}, shared: { retries: 0, typeArrayMap: {} } },
    transform: { column: {}, value: {}, row: {} },
    connection: { ...options.connection, application_name: "lineage" },
  };
}

async function askOnSide(folder: string, options: Options, text: string, timeoutMs: number): Promise<string[][]> {
  const entry = pathToFileURL(join(folder, "src/index.js")).href;
  const { default: postgres } = (await import(entry)) as { default: (options: object) => Sql };
  const sql = postgres(sideOptions(options));
  let timer: NodeJS.Timeout | undefined;
  try {
    const query = sql.unsafe(text).raw();
    sideQueries.add(query);
    const late = new Promise<never>((_, reject) => (timer = setTimeout(reject, timeoutMs, new Error("No answer"))));
    const results = await Promise.race([query, late]);
    return results.flat().map((row) => row.map(String));
  } finally {
    clearTimeout(timer);
    await sql.end({ timeout: 0 });
  }
}

/** A session for one connection of a pool. The pool never hands out a new one idle, so all look-ups are on the side. */
export function openSession(tools: DriverTools, options: Options): SqlSession {
  const { host, port, database, user, connection } = options;
  const hosts = host.length === 1 ? host : host.map((each, at) => `${each}:${port[at] ?? port[0] ?? ""}`);
  const settings = { host: hosts.join(","), port: host.length === 1 ? port[0] : undefined, database: database ?? "" };
  const query = (sql: string, timeoutMs: number) => askOnSide(tools.folder, options, sql, timeoutMs);
  return tools.sql("postgres", settings, { startup: { ...connection, user }, pool: options, query });
}
