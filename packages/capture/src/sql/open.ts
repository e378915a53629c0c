import type { ConnectionSettings } from "@lineage/datasets";
import type { SqlLink, SqlSession } from "../kit/sql-session.js";
import { MysqlSession } from "./mysql/session.js";
import { PostgresSession } from "./postgres/session.js";
import { type DialectSession, Session, type SqlTools } from "./session.js";
import { SqliteSession } from "./sqlite/session.js";

type Dialect = new (tools: SqlTools, settings: ConnectionSettings, link: SqlLink) => DialectSession;

const DIALECTS = new Map<string, Dialect>([
  ["postgres", PostgresSession],
  ["mysql", MysqlSession],
  ["sqlite", SqliteSession],
]);

export function openSession(tools: SqlTools, store: string, settings: ConnectionSettings, link: SqlLink): SqlSession {
  const Dialect = DIALECTS.get(store);
  if (!Dialect) throw new TypeError(`store must be one of: ${[...DIALECTS.keys()].join(", ")}`);
  return new Session(tools, link, (guarded) => new Dialect(tools, settings, guarded));
}
