// Programs that are known by name. One that is missing here is reported, so these lists need never be whole.

function setOf(...lines: string[]): ReadonlySet<string> {
  return new Set(lines.flatMap((line) => line.split(" ")));
}

/** Node, and the commands that are Node wherever they come from, as from a version manager's shim. */
export const NODE = setOf("node nodejs npm npx pnpm pnpx yarn corepack tsx ts-node cross-env lineage");

export const SHELLS = setOf("sh bash dash ash ksh zsh");

export const MOVES_NO_DATA = setOf(
  // The shell's own commands
  ": [ alias bg break continue declare dirs disown echo exit export false fg getopts hash jobs kill let local mapfile",
  "popd printf pwd read readarray readonly return set shift shopt test times true type typeset ulimit umask unalias",
  "unset wait",
  // They tell of the machine, or make text of their arguments
  "arch basename clear date df dirname du expr free getconf getent hostname id ldconfig ldd locale logger ls lsb_release",
  "lscpu nproc pgrep printenv ps readlink realpath seq sleep stat stty sw_vers sysctl tput tr tty uname uptime uuidgen",
  "which whoami yes",
  // They change no file's content
  "chgrp chmod chown mkdir mkfifo mktemp rm rmdir sync touch",
  // They handle code
  "esbuild git swc tsgo turbo",
);

/** A program that only passes its input on, unless it is given a file. */
export interface Filter {
  /** Its flags that name no file. Any other may. */
  readonly flags: RegExp;
  /** Those of them whose value is the next word. */
  readonly withValue?: RegExp;
  /** How many words it takes that are no files, such as a pattern. */
  readonly operands?: number;
  /** Whether it writes the files that it is given. */
  readonly writes?: boolean;
}

export const FILTERS: ReadonlyMap<string, Filter> = new Map<string, Filter>([
  ["cat", { flags: /^-[nsu]*$/ }],
  ["cut", { flags: /^-[bcdfs]/, withValue: /^-[bcdf]$/ }],
  ["grep", { flags: /^-[cEFGiPoqsvwx]+$/, operands: 1 }],
  ["gzip", { flags: /^-[cd\d]+$/ }],
  ["head", { flags: /^-[cn]?\d*$/, withValue: /^-[cn]$/ }],
  ["jq", { flags: /^-[cenrsS]+$/, operands: 1 }],
  ["sed", { flags: /^-[Enr]+$/, operands: 1 }],
  ["sort", { flags: /^-(?:[fhnruV]+|[kt].*)$/, withValue: /^-[kt]$/ }],
  ["tail", { flags: /^-[cn]?\+?\d*$/, withValue: /^-[cn]$/ }],
  ["tee", { flags: /^-[ai]+$/, writes: true }],
  ["uniq", { flags: /^-[cdiu]+$/ }],
  ["wc", { flags: /^-[clmw]+$/ }],
]);

/** Devices and locks hold no data, and nor does a log that is written. One that is read is a job's input. */
export function holdsNoData(path: string, isWritten: boolean): boolean {
  return /^\/(?:dev|proc|sys)\/(?!shm\/)|\.(?:pid|lock)$/.test(path) || (isWritten && path.endsWith(".log"));
}

export interface Wrapper {
  /** Its flags whose value is the next word. */
  readonly withValue?: RegExp;
  /** How many words stand between its flags and the command. */
  readonly operands?: number;
}

/** Programs that only start the command that follows. */
export const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map<string, Wrapper>([
  ["builtin", {}],
  ["command", {}],
  ["env", { withValue: /^(?:-[uC]|--unset|--chdir)$/ }],
  ["exec", { withValue: /^-a$/ }],
  ["flock", { withValue: /^(?:-[wE]|--(?:wait|timeout|conflict-exit-code))$/, operands: 1 }],
  ["ionice", { withValue: /^-[cn]$/ }],
  ["nice", { withValue: /^(?:-n|--adjustment)$/ }],
  ["nohup", {}],
  ["setsid", {}],
  ["stdbuf", { withValue: /^-[ioe]$/ }],
  ["time", { withValue: /^-[fo]$/ }],
  ["timeout", { withValue: /^(?:-[ks]|--kill-after|--signal)$/, operands: 1 }],
  ["xargs", { withValue: /^-[dEILnPs]$/ }],
]);
