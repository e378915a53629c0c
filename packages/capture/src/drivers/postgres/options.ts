import type { Options, Query } from "./types.js";

/** What version 3's `src/types.js` exports, of what is used here. */
export interface Building {
  readonly Builder: { readonly prototype: object };
  readonly stringify: (query: object, ...rest: unknown[]) => string;
}

/**
 * Finds the settings of the pool that runs a query, which in version 3 nothing on the query leads to. The driver hands
 * them only to the helpers in a template, such as `sql(row)`. So for the moment in which its text is built, the query
 * becomes a template of one helper, which takes the settings and builds the same text with the driver's own function.
 */
export function findOptions(query: Query, { Builder, stringify }: Building, found: (options: Options) => void): void {
  function disguise(): void {
    const { strings, args } = query;
    const helper = Object.create(Builder.prototype) as { build: (...args: unknown[]) => string };
    helper.build = (_before, parameters, types, options) => {
      query.args = args;
      found(options as Options);
      return stringify({ strings, args }, strings[0], args[0], parameters, types, options);
    };
    query.strings = ["", ""];
    query.args = [helper];
    queueMicrotask(() => Object.assign(query, { strings, args }));
  }

  // A connection reads `cancelled` right before it builds the text, and by then `sql.file` has read its file.
  const settle = (value: unknown) => Object.defineProperty(query, "cancelled", { value, writable: true });
  Object.defineProperty(query, "cancelled", {
    set: settle,
    get() {
      settle(null);
      disguise();
      return null;
    },
  });
}
