import { type Command, endLike, inheritedDescriptors, runCommand, type RunCommandOptions } from "@lineage/run";
import { summarize } from "./run-summary.js";
import { printable, warn } from "./terminal.js";

export interface RunOptions extends RunCommandOptions {
  quiet?: boolean;
}

/** The command's bin loads this file first, before the process has opened anything of its own. */
const descriptors = inheritedDescriptors();

export async function run(command: Command, options: RunOptions): Promise<void> {
  const outcome = await runCommand(command, {
    ...options,
    descriptors,
    onTrouble: ({ message }) => warn(`warning: ${message}`),
  });
  const { job, ending } = outcome;
  endLike(ending);
  if (!options.quiet && !outcome.disabled) {
    const lines = summarize(outcome, outcome.folder ?? "/");
    process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(""));
  } else if (!ending.started) {
    warn(`${job} ${ending.text}`);
  }
}
