import { isPromise } from "node:util/types";
import type { Driver, DriverTools } from "../../index.js";
import { type Ending, type Instance, type Prepared, Watcher } from "./watcher.js";

type ClassName =
  "Connection" | "ExtractedStatements" | "Instance" | "InstanceCache" | "PendingResult" | "PreparedStatement";

/** The parts of `@duckdb/node-api` that are patched. Table functions came in a later release than the rest. */
type Api = Record<`DuckDB${ClassName}`, { prototype: object }> & { DuckDBTableFunction?: { prototype: object } };

type Observer = (self: object, args: readonly unknown[]) => Ending | undefined;

/** As `observe`, for a method that gives a promise, where the job must wait for the observer, or a failure matters. */
function around({ guard, wrap }: DriverTools, target: object, method: string, observer: Observer): void {
  const begin = guard(observer);
  const succeed = guard((ending: Ending, result: unknown) => ending.succeed(result));
  const fail = guard((ending: Ending) => ending.fail?.());
  wrap(target, method, (original) => {
    return function (...args) {
      const ending = begin(this as object, args);
      const promise = original.apply(this, args);
      if (!ending || !isPromise(promise)) return promise;
      return promise.then(
        (result) => succeed(ending, result)?.then(() => result) ?? result,
        (error: unknown) => {
          fail(ending);
          throw error;
        },
      );
    };
  });
}

function patch(exports: unknown, tools: DriverTools): void {
  const api = exports as Api;
  const watcher = new Watcher(tools);
  const connection = api.DuckDBConnection.prototype;
  const prepared = api.DuckDBPreparedStatement.prototype;

  /** Calls `observer` once a call has succeeded. */
  function after(
    target: object,
    method: string,
    observer: (self: object, args: readonly unknown[], result: unknown) => void,
  ) {
    tools.observe(
      target,
      method,
      ({ self, args }) =>
        (result) =>
          observer(self as object, args, result),
    );
  }

  around(tools, api.DuckDBInstance, "create", (_class, [path, options]) => watcher.open(path, options));
  around(tools, api.DuckDBInstanceCache.prototype, "getOrCreateInstance", (cache, [path, options]) =>
    watcher.open(path, options, cache),
  );
  after(api.DuckDBInstance.prototype, "connect", (self, _args, opened) =>
    watcher.connected(self as Instance, opened as object),
  );

  // With values, `run` prepares each statement, as every other way to run SQL does.
  around(tools, connection, "run", (self, [sql, values]) =>
    values ? undefined : watcher.run(watcher.workOn(self, sql)),
  );
  for (const method of ["prepare", "extractStatements"]) {
    after(connection, method, (self, [sql], result) => watcher.hold(result, watcher.workOn(self, sql)));
  }
  after(api.DuckDBExtractedStatements.prototype, "prepare", (self, [index], result) => {
    watcher.hold(result, watcher.partOf(self as { count: number }, index as number));
  });

  for (const method of ["bindValue", "bindVarchar"]) {
    after(prepared, method, (self, [index, value]) => watcher.bind(self as Prepared, index as number, value));
  }
  for (const method of ["run", "stream"]) around(tools, prepared, method, (self) => watcher.run(watcher.heldBy(self)));
  for (const method of ["start", "startStream"]) {
    after(prepared, method, (self, _args, pending) => watcher.hold(pending, watcher.heldBy(self)));
  }
  around(tools, api.DuckDBPendingResult.prototype, "getResult", (self) => watcher.run(watcher.heldBy(self)));

  // An appender also flushes by itself, so its table is written from the start.
  after(connection, "createAppender", (self, [table, schema, database]) => {
    const parts = [database, schema, table].filter((part) => typeof part === "string");
    watcher.appendTo(self, parts.filter(Boolean));
  });
  if (api.DuckDBTableFunction) {
    after(api.DuckDBTableFunction.prototype, "setName", (_self, [name]) =>
      watcher.ownFunctions.add(String(name).toLowerCase()),
    );
  }
}

export const driver: Driver = {
  name: "duckdb",
  // Every release is numbered as a prerelease, such as 1.4.0-r.1.
  hooks: [{ package: "@duckdb/node-api", versions: ">=1.4.0-0 <3.0.0-0", file: "lib/index.js", patch }],
};
