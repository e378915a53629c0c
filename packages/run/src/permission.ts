// Under Node's permission model, a process that may not read the preload dies before its first line, and one that may not
// write to the spool cannot even say so. Its limits are not ours to widen. So whoever starts it leaves the preload out.
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { stat } from "@lineage/capture/internal";
import type { Problem } from "@lineage/core";
import type { Command } from "./programs.js";

export const UNDER_PERMISSIONS: Problem = {
  code: "uncaptured-process",
  message: "A command uses Node's permission model, so it ran without capture, and its datasets are missing.",
};

const FLAG = /--(?:experimental-)?permission(?![\w=-])/g;

/** Matches `node -r ./x.js ` and `NODE_OPTIONS="$NODE_OPTIONS `, but not `node job.js `, after which a flag is the job's. */
const BEFORE_NODE_FLAG =
  /(?:(?:node|tsx)[\w}]*(?:\.exe)?["']?\s+|\w=["']?)(?:(?:-r|--(?:require|import|env-file|allow-fs-\w+))\s+[^\s-]\S*\s+|["']?[-$\\]\S*\s+)*["']?$/i;

/** How much of the text before the flag is looked at. */
const MAX_BEFORE = 2000;

const ALL_FILES = [/--allow-fs-read[= ]["']?\*/, /--allow-fs-write[= ]["']?\*/];

const SHELL = /^(?:sh|bash|dash|zsh)$/;

/** A word that may be a script: `job.sh`, or one that starts with a path, as `./job` does. */
const SCRIPT_WORD = /(?<![\w./-])(?:[\w./-]+\.(?:ba)?sh|\.\.?\/[\w./-]+)(?![\w./-])/g;

/** A larger file is a program, and no script. */
const MAX_SCRIPT_BYTES = 256 * 1024;

/** How many files are looked at for one command. */
const MAX_SCRIPTS = 32;

function limitsFiles(text: string): boolean {
  const textsBefore = Array.from(text.matchAll(FLAG), ({ index }) =>
    text.slice(Math.max(0, index - MAX_BEFORE), index),
  );
  return textsBefore.some((before) => BEFORE_NODE_FLAG.test(before)) && !ALL_FILES.every((flag) => flag.test(text));
}

/** The text of a file that may start Node: all of a shell script but its comments, or the `#!` line of any other. */
function commandsIn(file: string): string {
  try {
    const stats = existsSync(file) ? stat(file) : undefined;
    if (!stats?.isFile() || stats.size > MAX_SCRIPT_BYTES) return "";
    const text = readFileSync(file, "utf8");
    const isShellScript = /\.(?:ba)?sh$/.test(file) || /^#!.*sh\b/.test(text);
    return isShellScript ? text.replace(/^[ \t]*#.*/gm, "") : (/^#!.*/.exec(text)?.[0] ?? "");
  } catch {
    // What cannot be read cannot be run either.
    return "";
  }
}

/** Whether a command, or a script that it leads to, starts Node with limits on the files that it may use. */
export function usesPermissions({ file, args }: Command, env: NodeJS.ProcessEnv, folder = "."): boolean {
  // As in `node $FLAGS job.js`.
  const expanded = (text: string) =>
    text.replace(/\$\{?(\w+)\}?/g, (written, name: string) =>
      String(env[name]).includes("permission") ? String(env[name]) : written,
    );
  const line = [file, ...args].join(" ");
  if (limitsFiles(`node ${env.NODE_OPTIONS ?? ""} ; ${expanded(line)}`)) return true;

  const scripts = new Set([file]);
  if (SHELL.test(basename(file))) {
    for (const word of [...args, ...(line.match(SCRIPT_WORD) ?? [])]) scripts.add(word);
  }
  // The set grows as it is walked, by the scripts that each one names.
  let looked = 0;
  for (const script of scripts) {
    if (++looked > MAX_SCRIPTS) break;
    const text = commandsIn(script.startsWith("/") ? script : `${folder}/${script}`);
    if (limitsFiles(expanded(text))) return true;
    for (const word of text.match(SCRIPT_WORD) ?? []) scripts.add(word);
  }
  return false;
}
