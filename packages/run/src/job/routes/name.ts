/** A client may send any word as its method over HTTP/2, and a middleware may take one from a header. */
let methods: Set<string> | undefined;

/** What a framework takes as a route's path, or as a router's prefix. */
export type Pattern = string | RegExp | readonly Pattern[];

/** A pattern as a part of a name: `/users` for `/users/`, nothing for `/`, and `(/a|/b)` for a list. */
export function patternText(pattern: Pattern): string {
  if (typeof pattern === "string") return pattern.endsWith("/") ? pattern.slice(0, -1) : pattern;
  if (!Array.isArray(pattern)) return String(pattern);
  const texts = (pattern as readonly Pattern[]).map(patternText);
  return texts.length === 1 ? texts.join("") : `(${texts.map((text) => text || "/").join("|")})`;
}

/** The name of a route's step, from the text of its whole pattern. */
export function routeName(method: string | undefined, path: string): string {
  // Loaded here, so that a job that serves nothing does not pay for it.
  methods ??= new Set((module.require("node:http") as typeof import("node:http")).METHODS);
  return `${method !== undefined && methods.has(method) ? method : "OTHER"} ${path || "/"}`;
}
