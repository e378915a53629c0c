import { fromUri } from "@lineage/datasets";
import type { Fqn } from "@lineage/fqn";
import type { Driver, DriverTools } from "../../index.js";
import { recentNames } from "../shared/recent-names.js";
import { type Access, accessesOf, type Document } from "./commands.js";
import { MONGOOSE_HOOKS } from "./mongoose.js";

interface Client {
  s: { url: string };
}

type Arguments = [namespace: { db: string }, command: Document, options: { session: { client: Client } }];

/** A document, or bytes that can become one. */
type Reply = Document & { toObject?: () => Document };

function isServersOwn({ database, collection }: Access): boolean {
  return database === "config" || database === "local" || Boolean(collection?.startsWith("system."));
}

/** The scheme and hosts of a connection string. The driver accepts an `@`, `/` or `?` in a password only if escaped. */
function clusterOf(url: string): string {
  return url.replace(/^([^/]+\/\/)(?:[^@]*@)?([^/?]*).*/s, "$1$2");
}

const namers = new WeakMap<Client, (namespace: string) => Fqn>();

/** By the client's hosts: the connection knows only its own member of the cluster, which changes with each election. */
function nameOf(client: Client, { database = "", collection = "" }: Access): Fqn {
  let namer = namers.get(client);
  if (!namer) {
    namer = recentNames((namespace) => {
      // Only the collection may hold a dot.
      const [inDatabase = "", ...rest] = namespace.split(".");
      return fromUri(`${clusterOf(client.s.url)}/${encodeURIComponent(inDatabase)}`, rest.join(".") || undefined);
    });
    namers.set(client, namer);
  }
  return namer(`${database}.${collection}`);
}

function record(tools: DriverTools, [namespace, command, options]: Arguments, reply: Reply): void {
  for (const access of accessesOf(namespace.db, command, () => reply.toObject?.() ?? reply)) {
    if (isServersOwn(access)) continue;
    const touches = [{ dataset: nameOf(options.session.client, access), rows: access.rows }];
    tools.record(access.kind === "read" ? { reads: touches } : { writes: touches });
  }
}

/**
 * Command monitoring would show the same commands. But the job would see its events, and it decodes every reply in full,
 * which the driver otherwise does a document at a time.
 */
function patch({ Connection }: { Connection: { prototype: object } }, tools: DriverTools): void {
  const recordSafely = tools.guard(record);
  // Not `observe`: the last argument is the class of the reply, which that would take for a callback.
  tools.wrap(Connection.prototype, "command", (original) => {
    return function (...args) {
      return (original.apply(this, args) as Promise<Reply>).then((reply) => {
        recordSafely(tools, args as Arguments, reply);
        return reply;
      });
    };
  });
}

export const driver: Driver = {
  name: "mongodb",
  hooks: [
    { package: "mongodb", versions: "^6.4.0 || ^7.0.0 || ^8.0.0", file: "lib/cmap/connection.js", patch },
    ...MONGOOSE_HOOKS,
  ],
};
