// Follows a command through wrappers, `#!` lines and shells to the programs that it starts:
//
//   nice ./night.sh  →  #!/bin/bash  →  "mapshaper a.shp && psql -f b.sql"  →  #!/usr/bin/env node, and psql
//
// Only a program's name is kept, since any other word may be a secret.
import { realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { unrecorded } from "@lineage/capture/internal";
import { dropsNodeOptions } from "../environment.js";
import type { Command, Findings, Place } from "../programs.js";
import { findIn, foldersOf, interpreterOf, MAX_SCRIPT_BYTES, readScript } from "./files.js";
import { type Filter, FILTERS, holdsNoData, MOVES_NO_DATA, NODE, SHELLS, type Wrapper, WRAPPERS } from "./known.js";
import { readShellText, type ShellText, type Word } from "./shell-text.js";

/** Past this many texts for one command, the shell is named. */
const MAX_TEXTS = 100;

/** A word that names no file is shown only if it looks like a program's name. */
const PLAIN_NAME = /^[\w./+-]{1,100}$/;

/** The last line of a script with which pnpm or Yarn stands in for a Node command. The rest only finds its folder. */
const NODE_SHIM = /^\s*exec node\s+(?:\S+ )*"\$basedir\/.*"\$@"$/m;

/** What is known where a command stands. A `cd` may not last, so folders are only added, and the latest is tried first. */
interface Scope {
  /** The name of the shell whose text this is. */
  readonly shell: string;
  readonly folders: string[];
  readonly path: string[];
  readonly functions: Set<string>;
  /** The folder of the script, which is what an expansion before a path mostly stands for. */
  readonly home: string;
}

const known = (text: string): Word => ({ text, isKnown: true });

function nameOf(file: string): string {
  return basename(file).replace(/\.(?:exe|cmd)$/, "");
}

function afterFlags(words: readonly Word[], withValue: RegExp | undefined): readonly Word[] {
  let at = 0;
  for (let word = words[0]; word?.isKnown && /^[-+]/.test(word.text); word = words[at]) {
    at += withValue?.test(word.text) ? 2 : 1;
  }
  return words.slice(at);
}

/** Whether a filter is given no file of data, as in `node a.js | grep -v debug | tee night.log`. */
function onlyFilters({ flags, withValue, operands = 0, writes = false }: Filter, args: readonly Word[]): boolean {
  const rest = afterFlags(args, withValue);
  const given = args.slice(0, args.length - rest.length);
  const isValue = (at: number) => withValue?.test(given[at - 1]?.text ?? "") ?? false;
  if (!given.every(({ text }, at) => flags.test(text) || isValue(at))) return false;
  return rest.slice(operands).every(({ text }) => holdsNoData(text, writes));
}

/** The file that a word names. One with no slash is looked for in `bare`. */
function fileOf({ text, isKnown }: Word, scope: Scope, bare: readonly string[]): string | undefined {
  if (isKnown) return findIn(text.includes("/") ? scope.folders : bare, text);
  return text.startsWith("/") ? findIn([scope.home, ...scope.folders], `.${text}`) : undefined;
}

function folderOf({ text, isKnown }: Word, scope: Scope): string {
  return isKnown ? resolve(scope.folders[0] ?? "", text) : resolve(scope.home, `./${text}`);
}

/** What a command is. The standard streams of `node` are captured, and those of a `named` one are said to be missing. */
type Verdict = "node" | "named" | "harmless";

class Inspection {
  readonly findings: Findings = { programs: new Set(), startsNode: false, dropsCapture: false };
  /** A script that is met again has nothing new, and may be calling itself. */
  readonly #files = new Set<string>();
  #texts = 0;
  /** The text of a plain `sh -c`, which is the only one whose `PATH` is known for sure. */
  readonly #givenText: string | undefined;

  constructor(givenText?: string) {
    this.#givenText = givenText;
  }

  command(words: readonly Word[], scope: Scope): Verdict {
    const [first, ...args] = words;
    if (!first || (first.isKnown && scope.functions.has(first.text))) return "harmless";
    if (!first.isKnown && !first.text.includes("/")) return this.#name(scope.shell);

    const name = nameOf(first.text);
    if (NODE.has(name) || first.text === process.execPath) return this.#node();
    // The job's own ./sync is not the system's.
    const isSystems = !first.text.includes("/") || /(?:^|\/usr|\/local)\/s?bin\/[^/]+$|node_modules/.test(first.text);
    if (isSystems && MOVES_NO_DATA.has(name)) return "harmless";
    const filter = isSystems ? FILTERS.get(name) : undefined;
    if (filter) return onlyFilters(filter, args) ? "harmless" : this.#name(name);
    const wrapper = isSystems ? WRAPPERS.get(name) : undefined;
    if (wrapper) return this.#wrapped(name, wrapper, args, scope);
    if (SHELLS.has(name)) return this.#shell(args, { ...scope, shell: name, functions: new Set() });
    if (this.#builtIn(first.text, args, scope)) return "harmless";

    const isOnlyAsked = args.length === 1 && /^--(?:version|help)$/.test(args[0]?.text ?? "");
    return this.#program(first, scope, isOnlyAsked);
  }

  #name(program: string): Verdict {
    this.findings.programs.add(program);
    return "named";
  }

  #node(): Verdict {
    this.findings.startsNode = true;
    return "node";
  }

  #wrapped(name: string, { withValue, operands = 0 }: Wrapper, args: readonly Word[], scope: Scope): Verdict {
    // It only says where a program is.
    if (name === "command" && /^-[vV]$/.test(args[0]?.text ?? "")) return "harmless";
    const rest = afterFlags(args, withValue).slice(operands);
    if (name === "flock" && rest[0]?.text === "-c") return this.#shell(rest, { ...scope, shell: "sh" });

    const start = rest.findIndex(({ text }) => !/^\w+=/.test(text));
    const words = start < 0 ? [] : rest.slice(start);
    // `env -S "psql -f a.sql"` has its command in one word, which may follow the flag with no space.
    const flags = args.slice(0, args.length - rest.length);
    if (name === "env" && flags.some(({ text }) => /^(?:-S|--split-string=)./.test(text))) return this.#name(name);
    // What xargs adds to a filter's words is files.
    const program = nameOf(words[0]?.text ?? "");
    if (name === "xargs" && FILTERS.has(program)) return this.#name(program);
    // In `psql() { command psql "$@"; }` it is the program that runs.
    return this.command(words, name === "time" ? scope : { ...scope, functions: new Set() });
  }

  /** Follows the commands that change the shell's state, or give it more text. Gives whether this is one. */
  #builtIn(name: string, args: readonly Word[], scope: Scope): boolean {
    const [operand] = afterFlags(args, undefined);
    if (name === "cd" || name === "pushd") {
      if (operand) scope.folders.unshift(folderOf(operand, scope));
    } else if (name === "." || name === "source") {
      this.#script(operand && fileOf(operand, scope, [...scope.path, ...scope.folders]), scope);
    } else if (name === "eval") {
      const isKnown = args.every((each) => each.isKnown);
      this.#text(isKnown ? args.map(({ text }) => text).join(" ") : undefined, scope);
    } else if (name === "trap") {
      const hasHandler = operand !== undefined && operand === args[0] && args.length > 1;
      if (hasHandler) this.#text(operand.isKnown ? operand.text : undefined, scope);
    } else {
      return false;
    }
    return true;
  }

  #shell(args: readonly Word[], outer: Scope): Verdict {
    const scope = { ...outer, folders: [...outer.folders], path: [...outer.path] };
    const rest = afterFlags(args, /^(?:[-+][a-z]*[oO]|--rcfile|--init-file)$/);
    const flags = args.slice(0, args.length - rest.length).map(({ text }) => text);
    const [operand] = rest;
    if (flags.includes("--version")) return "harmless";
    if (!operand || flags.some((flag) => /^-[a-z]*s/.test(flag))) return this.#name(scope.shell);

    if (flags.some((flag) => /^-[a-z]*c/.test(flag))) this.#text(operand.isKnown ? operand.text : undefined, scope);
    else this.#script(fileOf(operand, scope, [...scope.folders, ...scope.path]), scope);
    return "harmless";
  }

  #program(word: Word, scope: Scope, isOnlyAsked: boolean): Verdict {
    const file = fileOf(word, scope, scope.path);
    if (file === undefined) return this.#name(PLAIN_NAME.test(word.text) ? basename(word.text) : scope.shell);

    const interpreter = interpreterOf(file).filter((each) => !/^-|=/.test(each) && nameOf(each) !== "env");
    // A link to Node is Node, and a shell runs a text with no `#!` line itself.
    const runner = nameOf(interpreter[0] ?? realpathSync(file));
    if (NODE.has(runner) || runner === "zx") return this.#node();
    if (isOnlyAsked) return "harmless";
    const isShellScript = interpreter.length ? SHELLS.has(runner) : readScript(file) !== undefined;
    if (!isShellScript) return this.#name(basename(file));
    if (NODE_SHIM.test(readScript(file) ?? "")) return this.#node();

    const shell = interpreter.length ? runner : scope.shell;
    // An installed program that happens to be a script, as `zcat` and `gsutil` are, is known by its own name.
    const isInstalled = !word.text.includes("/") || file.includes("node_modules");
    const inner = isInstalled ? new Inspection() : this;
    inner.#texts = this.#texts;
    inner.#shell([known(file)], { ...scope, shell, functions: new Set() });
    if (inner === this) return "harmless";
    this.#texts = inner.#texts;
    this.findings.startsNode ||= inner.findings.startsNode;
    this.findings.dropsCapture ||= inner.findings.dropsCapture;
    if (inner.findings.programs.size) return this.#name(basename(file));
    return inner.findings.startsNode ? "node" : "harmless";
  }

  #script(file: string | undefined, scope: Scope): void {
    if (file === undefined) {
      this.#name(scope.shell);
    } else if (!this.#files.has(file)) {
      this.#files.add(file);
      this.#text(readScript(file), { ...scope, home: dirname(file) });
    }
  }

  #text(text: string | undefined, scope: Scope): void {
    if (text !== undefined && dropsNodeOptions(text)) this.findings.dropsCapture = true;
    const read = this.#read(text);
    // After a mistake such as an open quote, any word may be taken for a program.
    if (!read || read.hasErrors) {
      this.#name(scope.shell);
      return;
    }

    for (const name of read.functions) scope.functions.add(name);
    scope.path.unshift(...read.pathFolders.filter((each) => each.text).map((each) => folderOf(each, scope)));
    if (text === this.#givenText && isNotFound(read, scope)) return;
    for (const { words, isRedirected } of read.commands) {
      const verdict = this.command(words, scope);
      if (!isRedirected || verdict !== "harmless") continue;
      // In `gzip < a > b` it is gzip that moves the data, and in `echo 1 > b` the shell.
      const program = words[0]?.text ?? "";
      this.#name(FILTERS.has(program) ? program : scope.shell);
    }
  }

  #read(text: string | undefined): ShellText | undefined {
    if (text === undefined || text.length > MAX_SCRIPT_BYTES || ++this.#texts > MAX_TEXTS) return undefined;
    try {
      return readShellText(text);
    } catch {
      // This Node cannot load the parser, or the text is nested too deeply for the stack.
      return undefined;
    }
  }
}

/** Whether the text is one command, which the shell will not find. In a longer text, another may make or install it. */
function isNotFound({ commands, pathFolders }: ShellText, scope: Scope): boolean {
  const [word] = commands.length === 1 ? (commands[0]?.words ?? []) : [];
  if (!word?.isKnown || word.text.startsWith("~") || commands[0]?.isRedirected || pathFolders.length) return false;
  const isBuiltIn = /^(?:\.|source|eval|trap|exec|command|builtin)$/.test(word.text);
  return !isBuiltIn && !NODE.has(word.text) && fileOf(word, scope, scope.path) === undefined;
}

/** What a command will start. It reads files, but runs nothing. */
export function inspect({ file, args }: Command, { cwd, path }: Place): Findings {
  const inspection = new Inspection(SHELLS.has(nameOf(file)) && args[0] === "-c" ? args[1] : undefined);
  const scope = { shell: "sh", folders: [cwd], path: foldersOf(path, cwd), functions: new Set<string>(), home: cwd };
  try {
    unrecorded(() => inspection.command([file, ...args].map(known), scope));
  } catch {
    // A file has gone as it was looked at, or a wrapper has too many more within it for the stack.
    inspection.findings.programs.add(PLAIN_NAME.test(file) ? basename(file) : scope.shell);
  }
  const isEnv = nameOf(file) === "env";
  if (isEnv && dropsNodeOptions([file, ...args].join(" "))) inspection.findings.dropsCapture = true;
  return inspection.findings;
}
