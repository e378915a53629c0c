import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve, sep } from "node:path";
import { unrecorded } from "./unrecorded.js";

/** One installed copy of a package. */
export interface Installed {
  readonly name: string;
  readonly version: string;
  /** The real path of its folder. */
  readonly root: string;
}

/** One entry for each folder that code was loaded from. */
const byFolder = new Map<string, Installed | undefined>();

function readManifest(root: string): Installed | undefined {
  const file = join(root, "package.json");
  if (!existsSync(file)) return undefined;
  try {
    const text = unrecorded(() => readFileSync(file, "utf8"));
    const { name, version } = JSON.parse(text.trimStart()) as Record<string, unknown>;
    // A manifest with no name only sets the module format of a folder, such as dist/esm.
    if (typeof name !== "string") return undefined;
    return { name, version: typeof version === "string" ? version : "0.0.0", root };
  } catch {
    // What cannot be read names no package. If that matters to the job, Node tells it.
    return undefined;
  }
}

function packageIn(folder: string): Installed | undefined {
  if (byFolder.has(folder)) return byFolder.get(folder);
  const parent = dirname(folder);
  const isTop = parent === folder || folder.endsWith(`${sep}node_modules`);
  const found = readManifest(folder) ?? (isTop ? undefined : packageIn(parent));
  byFolder.set(folder, found);
  return found;
}

/** The package that holds a file. Its manifest names it, so one that is linked or installed under an alias is found. */
export function packageOf(file: string): Installed | undefined {
  return packageIn(dirname(file));
}

function rootInNodeModules(name: string, importer: string): string | undefined {
  const folders = createRequire(importer).resolve.paths(name) ?? [];
  return folders.map((folder) => join(folder, name)).find((each) => existsSync(each));
}

/** Plug'n'Play has no `node_modules`, and keeps a map instead. */
function rootUnderYarn(name: string, importer: string): string | undefined {
  try {
    const map = createRequire(importer)("pnpapi") as {
      resolveToUnqualified(name: string, from: string): string | null;
    };
    return map.resolveToUnqualified(name, importer) ?? undefined;
  } catch {
    // The importer does not depend on it, or is outside the project.
    return undefined;
  }
}

/** The copies of a package that the job's script, or a file in its working directory, would import. */
export function findInstalled(name: string): Installed[] {
  const script = process.argv[1];
  const importers = [];
  try {
    importers.push(resolve("job.js"));
  } catch {
    // The working directory has been deleted.
  }
  if (script && existsSync(script)) importers.push(realpathSync(script));

  const found = new Set<Installed>();
  for (const importer of importers) {
    const root = process.versions.pnp ? rootUnderYarn(name, importer) : rootInNodeModules(name, importer);
    const installed = root === undefined ? undefined : packageIn(realpathSync(root));
    if (installed?.name === name) found.add(installed);
  }
  return [...found];
}
