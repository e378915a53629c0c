import { basename } from "node:path";

const NODE = /^(?:node|nodejs|npm|npx|pnpm|yarn|tsx|ts-node|lineage)(?:\.exe|\.cmd)?$|\.[cm]?js$/;

const SHELL = /^(?:sh|bash|dash|zsh|cmd\.exe)$/;

/** A program and its arguments. */
export interface Command {
  /** Its path, or a name that is on the `PATH`. */
  file: string;
  /** Its arguments. */
  args: readonly string[];
}

function shellTextOf({ file, args }: Command): string | undefined {
  const isShell = SHELL.test(basename(file)) && args.includes("-c");
  return isShell ? args[args.indexOf("-c") + 1] : undefined;
}

/** The program that a command starts. Of shell text, that is the first plain word: `A=1 gzip x` starts gzip. */
export function programOf(command: Command): string {
  const { file } = command;
  const script = shellTextOf(command);
  if (script === undefined) return file;
  const match = /^\s*(?:\w+=[^\s"'\\]*\s+)*(?:"([^"$]+)"|'([^']+)'|([\w./@+-]+))(?:\s|$)/.exec(script);
  return match?.[1] ?? match?.[2] ?? match?.[3] ?? file;
}

/** Whether a program is Node, or a script for it. */
export function isNode(program: string): boolean {
  return program === process.execPath || NODE.test(basename(program));
}

/** The name of the program that a command starts, unless that is Node. */
export function otherProgramOf(command: Command): string | undefined {
  // Shell text with several commands may start anything, so the shell itself is named.
  const isCompound = /[;&|\n]/.test(shellTextOf(command) ?? "");
  const program = isCompound ? command.file : programOf(command);
  // A package's own binary, such as that of esbuild, is a part of that package.
  return isNode(program) || program.includes("node_modules") ? undefined : basename(program);
}
