// From a shell's text to the commands in it. Whether each of them will run is not asked.
import type * as Unbash from "unbash" with { "resolution-mode": "import" };
import { NO_DATA_FILE } from "./known.js";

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

function spell(part: Unbash.WordPart): string {
  if (part.type === "DoubleQuoted" || part.type === "LocaleString") return part.parts.map(spell).join("");
  // The shell takes a `[` that is never closed as it is.
  if (part.type === "Literal" || part.type === "SingleQuoted" || part.type === "AnsiCQuoted") return part.value;
  return EXPANSION;
}

function spellWord(word: Unbash.Word): string {
  return word.parts ? word.parts.map(spell).join("") : word.value;
}

function toWord(spelt: string): Word {
  return { text: spelt.slice(spelt.lastIndexOf(EXPANSION) + 1), isKnown: !spelt.includes(EXPANSION) };
}

function wordsOf({ name, args }: Unbash.Command): Word[] {
  if (!name) return [];
  const spelt = args.map((each) => (each.type === "Word" ? spellWord(each) : `${each.name}=`));
  return [spellWord(name), ...spelt].map((each) => {
    // The value of `env A=$B node` is of no interest, but it must not be taken for the program.
    const variable = /^\w+=(?=.*\0)/s.exec(each)?.[0];
    return toWord(variable ?? each);
  });
}

/** Standard error is a log, and so is an output that shares its file. A further output, as in `9>lock`, is a lock. */
function redirectsData(redirects: readonly Unbash.Redirection[]): boolean {
  const files = redirects.filter((each) => each.type === "Redirect");
  const descriptorOf = ({ descriptor }: Unbash.Redirect) => {
    return descriptor?.type === "FileDescriptor" ? descriptor.value : descriptor?.name;
  };
  const sharesErrors = files.some((each) => descriptorOf(each) === 2 && each.target?.value === "1");

  return files.some((redirect) => {
    const { operator, target } = redirect;
    if (!target || target.parts?.[0]?.type === "ProcessSubstitution" || NO_DATA_FILE.test(target.value)) return false;
    if (operator === "<" || operator === "<>") return true;
    const isOutput = operator === ">" || operator === ">>" || operator === ">|";
    return isOutput && (descriptorOf(redirect) ?? 1) === 1 && !sharesErrors;
  });
}

/** @throws If the parser cannot be loaded: it is an ES module, which `require` takes since Node 20.19 and 22.12. */
export function readShellText(text: string): ShellText {
  const { forEachChild, parse } = module.require("unbash") as typeof Unbash;
  const found: ShellText = { commands: [], functions: [], pathFolders: [], hasErrors: false };

  function visit(node: Unbash.SyntaxNode, isRedirected: boolean): void {
    if (node.type === "Script" && node.errors?.length) found.hasErrors = true;
    if (node.type === "Function") found.functions.push(node.name.value);
    if (node.type === "Assignment" && node.name === "PATH" && node.value.type === "Word") {
      found.pathFolders.push(...spellWord(node.value).split(":").map(toWord));
    }

    const passesOn = node.type === "Redirected" && redirectsData(node.redirects);
    // The commands in `$(…)` have an output of their own.
    const inherited = node.type !== "Script" && (isRedirected || passesOn);
    forEachChild(node, (child) => visit(child, inherited));
    if (node.type === "Command") {
      found.commands.push({ words: wordsOf(node), isRedirected: isRedirected || redirectsData(node.redirects) });
    }
  }
  visit(parse(text), false);
  return found;
}
