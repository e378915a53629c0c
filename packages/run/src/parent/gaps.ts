import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { Problem } from "@lineage/core";
import { dropsNodeOptions, NODE_OPTIONS_DROPPED } from "../environment.js";
import type { Command } from "../programs.js";
import type { Ending } from "./job.js";
import type { Gathered } from "./spool.js";

/** A larger file is a program, and no script. */
const MAX_SCRIPT_BYTES = 256 * 1024;

const NOTHING_CAPTURED: Problem = {
  code: "nothing-captured",
  message:
    "No Node process of the job was seen, so its datasets are unknown. Either it ran none, or NODE_OPTIONS was dropped.",
};

/** Shells, which mostly start Node, and programs that move no data. The summary still names them. */
const HARMLESS = new Set(
  "sh bash dash zsh cmd.exe env cd chmod date echo false git hostname ls mkdir ps pwd rm sleep touch true uname which".split(
    " ",
  ),
);

function shellScriptIn(file: string): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > MAX_SCRIPT_BYTES) return "";
    const text = readFileSync(file, "utf8");
    return /\.(?:ba)?sh$/.test(file) || /^#!.*sh\b/.test(text) ? text : "";
  } catch {
    // Most words of a command are no file.
    return "";
  }
}

/** Whether the command, or the shell script that it runs, starts something without our `NODE_OPTIONS`. */
export function commandDropsCapture({ file, args }: Command): boolean {
  const isShell = /^(?:sh|bash|dash|zsh|env)$/.test(basename(file));
  const texts = isShell ? [[file, ...args].join(" "), ...args.map(shellScriptIn)] : [shellScriptIn(file)];
  return texts.some(dropsNodeOptions);
}

/** The reasons, beyond those that the job's own processes gave, why what was gathered may not be all. */
export function gapsOf(gathered: Gathered, ending: Ending, dropsCapture: boolean): Problem[] {
  if (!ending.started) return [];
  const sawNothing = gathered.processes === 0 && gathered.childRuns === 0;
  const programs = gathered.programs.filter((name) => !HARMLESS.has(name));

  const gaps: Problem[] = [];
  if (dropsCapture) gaps.push(NODE_OPTIONS_DROPPED);
  if (sawNothing) gaps.push(NOTHING_CAPTURED);
  if (programs.length) {
    gaps.push({
      code: "uncaptured-program",
      message: `The job ran ${programs.join(", ")}, whose datasets are missing.`,
    });
  }
  return gaps;
}
