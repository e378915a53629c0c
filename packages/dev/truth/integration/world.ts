// The servers that the jobs use, and what those count.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { NO_LOOK_UPS, startS3 } from "@lineage/data-servers";
import { startPostgresServer } from "@lineage/postgres-server";
import { startRedisServer } from "@lineage/redis-server";

/** A partition counts for its table. A table that was made counts as written, even with no row. */
const COUNTERS = `
  select n.nspname || '.' || c.relname, bool_or(seq_scan + coalesce(idx_scan, 0) > 0), bool_or(n_tup_ins + n_tup_upd + n_tup_del > 0)
  from pg_stat_user_tables s
  join pg_class c on c.oid = coalesce(pg_partition_root(s.relid), s.relid)
  join pg_namespace n on n.oid = c.relnamespace
  group by 1`;

const PARTITIONS = `
  select relnamespace::regnamespace || '.' || relname, pg_partition_root(oid) from pg_class where relispartition`;

/** The functions that have run, and that make their SQL as they run. */
const DYNAMIC = `
  select schemaname || '.' || funcname from pg_stat_user_functions join pg_proc on oid = funcid where prosrc ~* '\\mexecute\\M'`;

const DYNAMIC_BLOCKS = `
  select count(*) from pg_stat_statements join pg_database on oid = dbid
  where datname = 'shop' and query ~* '^\\s*do\\M.*\\mexecute\\M'`;

const SETTINGS = { autovacuum: "off", track_functions: "pl", shared_preload_libraries: "pg_stat_statements" };

export async function startWorld() {
  const methods = new Set<string | undefined>();
  const api = createServer((request, response) => {
    methods.add(request.method);
    request.resume().on("end", () => response.setHeader("content-type", "application/json").end("[[1, 10], [2, 20]]"));
  });
  const listening = once(api.listen(0, "127.0.0.1"), "listening");
  const servers = Promise.all([startPostgresServer(SETTINGS), startRedisServer(), startS3()]);
  const [[postgres, redis, s3]] = await Promise.all([servers, listening]);
  await postgres.sql("create extension pg_stat_statements");
  const apiAddress = `127.0.0.1:${(api.address() as AddressInfo).port}`;

  async function rowsOf(query: string) {
    const lines = (await postgres.sql(query, "shop")).split("\n").filter(Boolean);
    return lines.map((line) => line.split("|") as [string, string, string]);
  }

  /** A session hands in its counts as it ends. */
  async function counters() {
    while ((await postgres.sql("select count(*) from pg_stat_activity where datname = 'shop'")) !== "0")
      await sleep(20);
    return rowsOf(COUNTERS);
  }

  let tablesBefore: string[] = [];
  return {
    apiAddress,
    postgresAddress: `${postgres.host}:${postgres.port}`,
    env: {
      ...NO_LOOK_UPS,
      ...s3.env,
      API: `http://${apiAddress}`,
      DATABASE_URL: `${postgres.url.replace(/postgres$/, "shop")}?sslmode=disable`,
      REDIS_URL: redis.url,
    },

    /** Gives the next job a database of its own, and sets all counters to zero. */
    async reset(sql = "") {
      methods.clear();
      await postgres.sql("drop database if exists shop");
      await postgres.sql("create database shop");
      await postgres.sql(sql, "shop");
      tablesBefore = (await counters()).map(([table]) => table);
      await postgres.sql("select pg_stat_reset()", "shop");
    },

    /** The tables that were used. An UPDATE scans its table too, so a scan says only that much. */
    async tables() {
      return (await counters()).flatMap(([table, scanned, changed]) => {
        const isWritten = changed === "t" || !tablesBefore.includes(table);
        return isWritten || scanned === "t" ? [{ table, isWritten }] : [];
      });
    },

    tablesOfPartitions: async () => new Map((await rowsOf(PARTITIONS)).map(([partition, table]) => [partition, table])),

    async dynamicFunctions() {
      const names = (await rowsOf(DYNAMIC)).map(([name]) => name);
      return (await postgres.sql(DYNAMIC_BLOCKS)) === "0" ? names : [...names, "DO"];
    },

    /** The methods of the requests that the API has had. */
    methods: () => [...methods],

    async stop() {
      api.close();
      await Promise.all([postgres.stop(), redis.stop(), s3.stop()]);
    },
  };
}

export type World = Awaited<ReturnType<typeof startWorld>>;
