import type { ConnectionSettings } from "@lineage/datasets";
import type { SharedTools } from "../kit/driver.js";
import type { SqlLink, SqlSession } from "../kit/sql-session.js";
import { MysqlSession } from "./mysql/session.js";
import { PostgresConnection } from "./postgres/connection.js";
import { type DialectSession, Session } from "./session.js";
import { SqliteSession } from "./sqlite/session.js";

type Dialect = new (tools: SharedTools, settings: ConnectionSettings, link: SqlLink) => DialectSession;

const DIALECTS = new Map<string, Dialect>([
  ["postgres", PostgresConnection],
  ["mysql", MysqlSession],
  ["sqlite", SqliteSession],
]);

export function openSession(
  tools: SharedTools,
  store: string,
  settings: ConnectionSettings,
  link: SqlLink,
): SqlSession {
  const Dialect = DIALECTS.get(store);
  if (!Dialect) throw new TypeError(`store must be one of: ${[...DIALECTS.keys()].join(", ")}`);
  return new Session(tools, new Dialect(tools, settings, link));
}
