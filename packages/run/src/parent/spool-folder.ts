// The spool is a folder with a random name, inside one that nobody can list. A job that root starts may become another
// user, so then it is open to whoever knows that name, which is only in the job's environment.
import { randomUUID } from "node:crypto";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { INTACT_FILE, LOG_FILE, type Settings, SETTINGS_FILE } from "../spool-format.js";

const PREFIX = "lineage-run-";

/** A process that outlives the job may add a file while the folder is being emptied. */
const TRIES_TO_REMOVE = 3;

function openToOtherUsers(folder: string): void {
  chmodSync(join(folder, LOG_FILE), 0o666);
  chmodSync(join(folder, SETTINGS_FILE), 0o644);
  chmodSync(folder, 0o777);
  chmodSync(dirname(folder), 0o711);
}

/** Makes an empty spool, and gives its folder. Throws if that cannot be done. */
export function makeSpoolFolder(settings: Omit<Settings, "startMs">): string {
  const folder = join(mkdtempSync(join(realpathSync(tmpdir()), PREFIX)), randomUUID());
  try {
    mkdirSync(folder);
    writeFileSync(join(folder, LOG_FILE), "");
    const startMs = statSync(join(folder, LOG_FILE)).ctimeMs;
    writeFileSync(join(folder, SETTINGS_FILE), JSON.stringify({ ...settings, startMs } satisfies Settings));
    writeFileSync(join(folder, INTACT_FILE), "");
    if (process.geteuid?.() === 0) openToOtherUsers(folder);
    return folder;
  } catch (error) {
    removeSpoolFolder(folder);
    throw error;
  }
}

/** Whether a path that was read from a file is that of a spool which this user made. */
export function isOwnSpoolFolder(folder: string): boolean {
  const outer = dirname(folder);
  try {
    const isOwn = [outer, folder]
      .map((each) => lstatSync(each))
      .every((stats) => stats.isDirectory() && stats.uid === process.geteuid?.());
    return isOwn && basename(outer).startsWith(PREFIX);
  } catch {
    return false;
  }
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** It never throws: what is left is small, and in the temporary folder. */
export function removeSpoolFolder(folder: string): void {
  function remove(): void {
    // Not recursive, since another user may have put a link to anywhere in it.
    for (const name of readdirSync(folder)) unlinkSync(join(folder, name));
    rmdirSync(folder);
  }
  for (let tries = 0; tries < TRIES_TO_REMOVE; tries++) if (succeeds(remove)) break;
  succeeds(() => rmdirSync(dirname(folder)));
}
