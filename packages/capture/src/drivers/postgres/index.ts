import { join } from "node:path";
import { isModuleNamespaceObject } from "node:util/types";
import type { Driver, DriverTools, Hook, SqlSession } from "../../index.js";
import { type Building, findOptions } from "./options.js";
import { openSession, sideQueries } from "./pool.js";
import { QueryWatch } from "./query.js";
import type { Backend, EndingQuery, Endings, Options, Query } from "./types.js";

interface QueryModule {
  readonly Query: { readonly prototype: object };
}

/** What differs between the major versions. */
interface Version {
  readonly endings: Endings;
  /** Whether a query is the job's, and not one that the driver sends for itself. */
  readonly isJobs: (query: Query) => boolean;
  /** Calls `found` by the time that the query is sent. */
  readonly findOptions: (query: Query, found: (options: Options) => void) => void;
}

function patchQuery({ Query }: QueryModule, tools: DriverTools, version: Version): void {
  const connections = new WeakMap<Backend, { pid: number | null; session: SqlSession }>();
  /** Each pool, transaction and reserved connection has one handler, which its queries go to. */
  const optionsOfHandler = new WeakMap<object, Options>();

  const sessionOf = tools.guard((query: Query) => {
    const backend = query.state ?? query.parts?.[0]?.state;
    if (!backend) return undefined;
    const known = connections.get(backend);
    if (known?.pid === backend.pid) return known.session;
    const options = optionsOfHandler.get(query.handler);
    if (!options) throw new Error("The settings of the pool were not found");
    const session = openSession(tools, options);
    connections.set(backend, { pid: backend.pid, session });
    return session;
  });

  const watch = tools.guard((query: EndingQuery) => {
    if (query.onlyDescribe || sideQueries.has(query) || !version.isJobs(query)) return;
    const { handler } = query;
    if (!optionsOfHandler.has(handler)) version.findOptions(query, (options) => optionsOfHandler.set(handler, options));
    new QueryWatch(query, tools.currentStep(), sessionOf).start(version.endings);
  });

  // Every way to start a query comes through here, in the caller's step.
  tools.wrap(Query.prototype, "handle", (original) => {
    return function (...args) {
      const query = this as EndingQuery;
      if (!query.executed) watch(query);
      return original.apply(query, args);
    };
  });
}

const VERSION_4: Version = {
  endings: { succeed: "fulfil", fail: "fail" },
  isJobs: () => true,
  findOptions({ handler: { options } }, found) {
    if (options) found(options);
  },
};

/** A copy of version 3 has two builds, and tsx makes a third. A query must meet the helpers of its own. */
const buildings = new Map<string, Building>();

function version3Hooks(folder: string, esm: boolean): Hook[] {
  const hook = { package: "postgres", versions: "^3.4.0", esm };
  const buildOf = (exports: object, tools: DriverTools) => {
    return join(tools.folder, folder, isModuleNamespaceObject(exports) ? "imported" : "required");
  };
  function patch(exports: QueryModule, tools: DriverTools): void {
    const build = buildOf(exports, tools);
    patchQuery(exports, tools, {
      endings: { succeed: "resolve", fail: "reject" },
      isJobs: (query) => Boolean(query.canceller),
      findOptions(query, found) {
        const building = buildings.get(build);
        if (building) findOptions(query, building, found);
      },
    });
  }
  return [
    {
      ...hook,
      file: `${folder}/types.js`,
      patch: (exports: Building, tools) => buildings.set(buildOf(exports, tools), exports),
    },
    { ...hook, file: `${folder}/query.js`, patch },
  ];
}

export const driver: Driver = {
  name: "postgres",
  hooks: [
    ...version3Hooks("src", true),
    ...version3Hooks("cjs/src", false),
    {
      package: "postgres",
      versions: "^4.0.0",
      file: "src/query.js",
      esm: true,
      patch: (exports: QueryModule, tools) => patchQuery(exports, tools, VERSION_4),
    },
  ],
};
