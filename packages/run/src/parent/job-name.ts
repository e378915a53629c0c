import { existsSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import type { Command } from "../programs.js";
import { workingFolder } from "./processes.js";

const SCRIPT = /\.(?:[cm]?[jt]sx?|sh|bash|py)$/;

/** Programs that take a script, with their flags that take a value, and those that take code in place of a script. */
const INTERPRETERS = [
  {
    names: /^(?:node|nodejs|tsx|ts-node)$/,
    withValue:
      /^(?:-[rCP]|--(?:require|import|(?:experimental-)?loader|conditions|env-file(?:-if-exists)?|title|tsconfig|project))$/,
    inline: /^(?:-|-[ep]+|--(?:eval|print)(?:=.*)?)$/s,
  },
  { names: /^(?:sh|bash|dash|zsh)$/, withValue: /^[-+][a-z]*o$/, inline: /^-[a-z]*[cs][a-z]*$/ },
  { names: /^python[\d.]*$/, withValue: /^-[WX]$/, inline: /^-[cm]?$/ },
];

const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn)$/;
const MANAGER_FLAG_WITH_VALUE = /^(?:-[CFw]|--(?:prefix|workspace|filter|dir|cwd|loglevel|registry|script-shell))$/;

/** Programs that only start the command that follows their own flags and variables. */
const WRAPPER = /^(?:env|cross-env|npx|nohup|time)$/;
const WRAPPER_FLAG_WITH_VALUE = /^(?:-[Ccfopu]|--(?:call|chdir|package|unset))$/;

/** What is left of the arguments once the flags at their start, and the values of those, are passed. */
function afterFlags(args: readonly string[], withValue: RegExp): string[] {
  let at = 0;
  while (/^[-+]/.test(args[at] ?? "")) at += withValue.test(args[at] ?? "") ? 2 : 1;
  return args.slice(at);
}

function withoutEnding(path: string): string {
  // `node .` is named after its folder, if that still exists.
  const name = basename(existsSync(path) ? resolve(workingFolder() ?? "/", path) : path);
  return SCRIPT.test(name) || /\.(?:exe|cmd)$/.test(name) ? basename(name, extname(name)) : name;
}

/**
 * The name of a program or script. Text that names no file may be a variable, a URL or a whole command line that was
 * given as one word, so only a plain name is taken from it: `PGPASSWORD=a/b` and `node job.js --token=x` give none.
 */
function nameOfFile(path: string): string {
  return /^[\p{L}\p{N}_./\\+-]+$/u.test(path) || existsSync(path) ? withoutEnding(path) : "";
}

/** `@scope/tool@1.2`, as npx takes it. */
const PACKAGE = /^(?:@[\w.-]+\/)?([\w.-]+(?:@(?:[\d.^~]+|latest|next))?)$/;

function nameOfWords([file, ...args]: readonly string[]): string | undefined {
  return file === undefined ? undefined : jobNameOf({ file, args });
}

function nameUnderManager(args: readonly string[]): string | undefined {
  const [verb = "", ...rest] = afterFlags(args, MANAGER_FLAG_WITH_VALUE);
  const words = afterFlags(rest, MANAGER_FLAG_WITH_VALUE);
  if (verb === "exec" || verb === "dlx") return nameOfWords(words);
  const script = verb === "run" || verb === "run-script" ? words[0] : verb;
  return script !== undefined && /^\w[\w:.-]*$/.test(script) ? withoutEnding(script) : undefined;
}

/**
 * The name of the script that a command runs, or failing that, of its program: `node jobs/load.js 2031` is `load`, and
 * `npm run etl` is `etl`. An argument may be a secret, and changes from run to run, so none gets into the name.
 */
export function jobNameOf({ file, args }: Command): string {
  const program = nameOfFile(file) || (PACKAGE.exec(file)?.[1] ?? "job");
  if (PACKAGE_MANAGER.test(program)) return nameUnderManager(args) ?? program;
  if (WRAPPER.test(program)) {
    const words = afterFlags(args, WRAPPER_FLAG_WITH_VALUE);
    const start = words.findIndex((word) => !word.includes("="));
    return (start < 0 ? undefined : nameOfWords(words.slice(start))) ?? program;
  }

  const interpreter = INTERPRETERS.find(({ names }) => names.test(program));
  if (!interpreter) return program;
  const rest = afterFlags(args, interpreter.withValue);
  const flags = args.slice(0, args.length - rest.length);
  const [script] = rest;
  if (script === undefined || flags.some((flag) => interpreter.inline.test(flag))) return program;
  const isScript = SCRIPT.test(script) || existsSync(script) || existsSync(`${script}.js`);
  return isScript ? nameOfFile(script) || program : program;
}
