import { join } from "node:path";
import type { Problem } from "@lineage/core";

/** Names the spool's folder. */
export const SPOOL_VARIABLE = "LINEAGE_SPOOL";

/** The file that every Node process under a run loads first. */
export const PRELOAD_FILE = join(__dirname, "preload.js");

// `--require`, unlike `--import`, leaves a CommonJS job to the loader that it would have had. In NODE_OPTIONS, a path with
// spaces needs double quotes, and a backslash escapes within them.
const PRELOAD = `--require "${PRELOAD_FILE.replace(/["\\]/g, "\\$&")}"`;

/** What Yarn puts first under Plug'n'Play. No package can be found before it has run, and so none that we depend on. */
const YARN_RUNTIME = /^(?:--require|-r)[ =](?:"[^"]*\.pnp\.cjs"|\S*\.pnp\.cjs)/;

/** `NODE_OPTIONS` with the preload. It goes before the job's own preloaded files, so that what they do is seen. */
export function withPreload(nodeOptions: string | undefined): string {
  if (nodeOptions === undefined) return PRELOAD;
  if (nodeOptions.includes(PRELOAD)) return nodeOptions;
  const yarn = YARN_RUNTIME.exec(nodeOptions)?.[0];
  return yarn ? `${yarn} ${PRELOAD}${nodeOptions.slice(yarn.length)}` : `${PRELOAD} ${nodeOptions}`;
}

/** What `NODE_OPTIONS` was before `withPreload`. Unset and empty differ: only the first lets an `.env` file set it. */
export function withoutPreload(nodeOptions: string | undefined): string | undefined {
  if (nodeOptions === PRELOAD) return undefined;
  return nodeOptions?.replaceAll(`${PRELOAD} `, "").replaceAll(` ${PRELOAD}`, "");
}

/** Whether this process would have no `NODE_OPTIONS` without us. */
export function hasOnlyPreload(): boolean {
  return process.env.NODE_OPTIONS === PRELOAD;
}

/** The variables that make a Node process write to a spool, given what `NODE_OPTIONS` would be without them. */
export function spoolVariables(folder: string, nodeOptions?: string): Record<string, string> {
  return { [SPOOL_VARIABLE]: folder, NODE_OPTIONS: withPreload(nodeOptions) };
}

export const NODE_OPTIONS_DROPPED: Problem = {
  code: "uncaptured-process",
  message:
    'A command replaces NODE_OPTIONS, so the Node processes that it starts are not seen. Keep what is there: NODE_OPTIONS="$NODE_OPTIONS …".',
};

/** Whether shell text has a line that sets `NODE_OPTIONS` without its old value, or takes it away. */
export function dropsNodeOptions(script: string): boolean {
  return script.split("\n").some((line) => {
    // cross-env is a Node process, in which the variable is put back.
    if (/^\s*#|\bcross-env\b/.test(line)) return false;
    if (/\b(?:unset|env\s+-u)\s+NODE_OPTIONS\b|\benv\s+-i\s/.test(line)) return true;
    return /\bNODE_OPTIONS=/.test(line) && !/\$\{?NODE_OPTIONS|%NODE_OPTIONS%/.test(line);
  });
}

/** Whether this process runs under a `lineage run`. */
export function isInRun(): boolean {
  return Boolean(process.env[SPOOL_VARIABLE]);
}

/** Whether an operator has switched all of Lineage off. */
export function isDisabled(): boolean {
  return process.env.LINEAGE_DISABLED?.trim().toLowerCase() === "true";
}
