// From a shell's text to the commands in it. Whether each of them will run is not asked.
import type * as Unbash from "unbash" with { "resolution-mode": "import" };
import { holdsNoData } from "./known.js";

/** A word of a command. `"$DIR"/bin/etl` has the `text` `/bin/etl`, and is not `isKnown`. */
export interface Word {
  /** What follows its last expansion, with the quotes taken off. */
  readonly text: string;
  /** Whether that is all of it. */
  readonly isKnown: boolean;
}

export interface ShellCommand {
  /** Empty for a command such as `$(< file)`. */
  readonly words: readonly Word[];
  /** Whether a file of data is its input or output, as in `echo 1 > a.csv` or `while read line; do …; done < a.csv`. */
  readonly isRedirected: boolean;
}

export interface ShellText {
  /** In the order of the text, those in `$(…)`, functions and every branch included. */
  readonly commands: ShellCommand[];
  readonly functions: string[];
  /** The folders that it puts on the `PATH`. */
  readonly pathFolders: Word[];
  /** Whether some of the text could not be read. */
  hasErrors: boolean;
}

/** Stands for an expansion. No word that reaches a program can hold it. */
const EXPANSION = "\0";

/** Whether each variable has only ever been set to a log, as by `LOG=$DIR/night.log`. */
type Logs = ReadonlyMap<string, boolean>;

function spell(part: Unbash.WordPart, logs?: Logs): string {
  if (part.type === "DoubleQuoted" || part.type === "LocaleString")
    return part.parts.map((each) => spell(each, logs)).join("");
  // The shell takes a `[` that is never closed as it is.
  if (part.type === "Literal" || part.type === "SingleQuoted" || part.type === "AnsiCQuoted") return part.value;
  const [, variable = ""] = /^\$\{?(\w+)\}?$/.exec(part.text) ?? [];
  return logs?.get(variable) ? `${EXPANSION}.log` : EXPANSION;
}

function spellWord(word: Unbash.Word, logs?: Logs): string {
  return word.parts ? word.parts.map((part) => spell(part, logs)).join("") : word.value;
}

function toWord(spelt: string): Word {
  return { text: spelt.slice(spelt.lastIndexOf(EXPANSION) + 1), isKnown: !spelt.includes(EXPANSION) };
}

function wordsOf({ name, args }: Unbash.Command, logs: Logs): Word[] {
  if (!name) return [];
  const spelt = args.map((each) => (each.type === "Word" ? spellWord(each, logs) : `${each.name}=`));
  return [spellWord(name), ...spelt].map((each) => {
    // The value of `env A=$B node` is of no interest, but it must not be taken for the program.
    const variable = /^\w+=(?=.*\0)/s.exec(each)?.[0];
    return toWord(variable ?? each);
  });
}

/** Standard error is a log, and so is an output that shares its file. A further output, as in `9>lock`, is a lock. */
function redirectsData(redirects: readonly Unbash.Redirection[], logs: Logs): boolean {
  const files = redirects.filter((each) => each.type === "Redirect");
  const descriptorOf = ({ descriptor }: Unbash.Redirect) => {
    return descriptor?.type === "FileDescriptor" ? descriptor.value : descriptor?.name;
  };
  const sharesErrors = files.some((each) => descriptorOf(each) === 2 && each.target?.value === "1");

  return files.some((redirect) => {
    const { operator, target } = redirect;
    if (!target || target.parts?.[0]?.type === "ProcessSubstitution") return false;
    const isInput = operator === "<" || operator === "<>";
    if (holdsNoData(spellWord(target, logs), !isInput)) return false;
    if (isInput) return true;
    const isOutput = operator === ">" || operator === ">>" || operator === ">|";
    return isOutput && (descriptorOf(redirect) ?? 1) === 1 && !sharesErrors;
  });
}

/** @throws If the parser cannot be loaded: it is an ES module, which `require` takes since Node 20.19 and 22.12. */
export function readShellText(text: string): ShellText {
  const { forEachChild, parse } = module.require("unbash") as typeof Unbash;
  const found: ShellText = { commands: [], functions: [], pathFolders: [], hasErrors: false };
  const logs = new Map<string, boolean>();

  function visit(node: Unbash.SyntaxNode, isRedirected: boolean): void {
    if (node.type === "Script" && node.errors?.length) found.hasErrors = true;
    if (node.type === "Function") found.functions.push(node.name.value);
    if (node.type === "Assignment" && node.name === "PATH" && node.value.type === "Word") {
      found.pathFolders.push(...spellWord(node.value).split(":").map(toWord));
    }
    if (node.type === "Assignment") {
      const isLog = node.value.type === "Word" && spellWord(node.value, logs).endsWith(".log");
      logs.set(node.name, isLog && logs.get(node.name) !== false);
    }

    const passesOn = node.type === "Redirected" && redirectsData(node.redirects, logs);
    // The commands in `$(…)` have an output of their own.
    const inherited = node.type !== "Script" && (isRedirected || passesOn);
    forEachChild(node, (child) => visit(child, inherited));
    if (node.type === "Command") {
      found.commands.push({
        words: wordsOf(node, logs),
        isRedirected: isRedirected || redirectsData(node.redirects, logs),
      });
    }
  }
  visit(parse(text), false);
  return found;
}
