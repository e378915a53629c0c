import { join } from "node:path";
import { isModuleNamespaceObject } from "node:util/types";
import type { Driver, DriverTools, Hook } from "../../index.js";
import type { Building } from "./options.js";
import { QueryWatch, type Version } from "./query.js";
import type { EndingQuery, QueryClass } from "./types.js";
import { version3 } from "./version-3.js";
import { version4 } from "./version-4.js";

interface QueryModule {
  readonly Query: QueryClass;
}

function patchQuery({ Query }: QueryModule, tools: DriverTools, version: Version): void {
  const watch = tools.guard((query: EndingQuery) => new QueryWatch(query, tools.currentStep()).start(version));

  // Every way to start a query comes through here, in the caller's step.
  tools.wrap(Query.prototype, "handle", (original) => {
    return function (...args) {
      const query = this as EndingQuery;
      if (!query.executed) watch(query);
      return original.apply(query, args);
    };
  });
}

/** A copy of version 3 has two builds, and tsx makes a third. A query must meet the helpers of its own. */
const buildings = new Map<string, Building>();

function version3Hooks(folder: string, esm: boolean): Hook[] {
  const hook = { package: "postgres", versions: "^3.4.0", esm };
  const buildOf = (exports: object, tools: DriverTools) => {
    return join(tools.folder, folder, isModuleNamespaceObject(exports) ? "imported" : "required");
  };
  function patch(exports: QueryModule, tools: DriverTools): void {
    const build = buildOf(exports, tools);
    patchQuery(
      exports,
      tools,
      version3(tools, () => buildings.get(build)),
    );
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
      patch: (exports: QueryModule, tools) => patchQuery(exports, tools, version4(tools, exports.Query)),
    },
  ],
};
