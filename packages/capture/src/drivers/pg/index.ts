import type { Driver, DriverTools, Method } from "../../index.js";
import { type Client, type ClientClass, type Connection, newestQueryOf, type Query } from "./types.js";
import { ClientWatch } from "./watch.js";
import { keepStepOfCallback } from "../shared/pool-callbacks.js";

const VERSIONS = "^8.7.0";

function patchClient(Client: ClientClass, tools: DriverTools): void {
  const watches = new WeakMap<Connection, ClientWatch>();
  let isStopped = false;
  tools.onStop(() => (isStopped = true));

  const watchOf = tools.guard((client: Client) => {
    const known = watches.get(client.connection);
    if (known) return known;
    const watch = new ClientWatch(tools, Client, client, !client._connected, () => isStopped);
    watches.set(client.connection, watch);
    return watch;
  });

  const add = tools.guard((watch: ClientWatch, query: Query | undefined, config: unknown, sentAt: number) => {
    if (query) watch.add(query, (config as { query_timeout?: unknown }).query_timeout, sentAt);
  });

  function watchSubmit(submit: Method): Method {
    return function (connection) {
      const watch = watches.get(connection as Connection);
      return watch ? watch.submit(this as Query, submit) : submit.call(this, connection);
    };
  }
  tools.wrap(Client.Query.prototype, "submit", watchSubmit);

  tools.wrap(Client.prototype, "connect", (original) => {
    return function (...args) {
      watchOf(this as Client);
      tools.claimConnection((this as Client).connection.stream);
      return original.apply(this, args);
    };
  });

  tools.wrap(Client.prototype, "query", (original) => {
    return function (...args) {
      const client = this as Client;
      const config = args[0] as Partial<Query> | undefined;
      const watch = watches.get(client.connection) ?? watchOf(client);
      if (!watch) return original.apply(client, args);
      const sentAt = performance.now();
      if (typeof config?.submit === "function") {
        if (!watch.has(config as Query) && config.submit !== Client.Query.prototype.submit) {
          const value = watchSubmit(config.submit as Method);
          Reflect.defineProperty(config, "submit", { value, writable: true, configurable: true });
        }
        add(watch, config as Query, config, sentAt);
        return original.apply(client, args);
      }
      // pg makes the query object itself. If it refuses the call, the newest one is an earlier call's.
      const result = original.apply(client, args);
      const query = newestQueryOf(client);
      if (query && !watch.has(query)) add(watch, query, config, sentAt);
      return result;
    };
  });
}

function patchNativeClient(Client: ClientClass, tools: DriverTools): void {
  tools.observe(Client.prototype, "query", () => () => {
    tools.problem("unsupported-version", "pg.native is not captured: only pg's JavaScript client is.");
  });
}

export const driver: Driver = {
  name: "pg",
  hooks: [
    { package: "pg", versions: VERSIONS, file: "lib/client.js", patch: patchClient },
    { package: "pg", versions: VERSIONS, file: "lib/native/client.js", patch: patchNativeClient },
    {
      package: "pg-pool",
      versions: "^3.0.0",
      file: "index.js",
      patch: (Pool: { prototype: object }, tools) => keepStepOfCallback(tools, Pool.prototype, "connect"),
    },
  ],
};
