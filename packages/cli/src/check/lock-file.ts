import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Lock, type LockFolders, lockFromJson } from "@lineage/graph";
import { readJson } from "@lineage/run/internal";
import { withFile } from "../files.js";
import { checkJsonSize, readWhole } from "../limits.js";
import { jsonLines, save } from "../output.js";
import { printable } from "../terminal.js";

/** Undefined if there is no such file. */
export async function readLock(file: string): Promise<Lock | undefined> {
  if (!existsSync(file)) return undefined;
  return withFile(file, async () => {
    const bytes = await readWhole(file);
    checkJsonSize(bytes);
    return readJson(bytes, lockFromJson);
  });
}

export async function writeLock(file: string, lock: Lock): Promise<void> {
  await save(file, `${jsonLines(lock).map(printable).join("\n")}\n`);
}

/** The lock's folder and those above it, up to the top of its Git checkout, or with none, up to the working folder. */
export async function foldersOf(file: string): Promise<LockFolders> {
  const folder = await withFile(file, () => Promise.resolve(realpathSync(dirname(file))));
  const folders = [folder];
  for (let at = folder; dirname(at) !== at; at = dirname(at)) folders.push(dirname(at));
  const checkout = folders.findIndex((at) => existsSync(join(at, ".git")));
  const top = checkout >= 0 ? checkout : folders.indexOf(process.cwd());
  return [folder, ...folders.slice(1, top + 1)];
}
