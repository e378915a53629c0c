import { type Command, type Ending, runCommand, type RunCommandOptions } from "@lineage/run";
import { summarize } from "./run-summary.js";
import { printable, warn } from "./terminal.js";

export interface RunOptions extends RunCommandOptions {
  quiet?: boolean;
}

/** Ends this process as the job ended. A shell leaves a loop on Ctrl-C only if its command died of the signal. */
function endLike({ status, signal, eventType }: Ending): void {
  process.exitCode = status;
  // Any other signal would leave a core dump of this process beside the job's, or start Node's debugger.
  if (signal && (eventType === "ABORT" || signal === "SIGKILL")) {
    process.once("exit", () => process.kill(process.pid, signal));
  }
}

export async function run(command: Command, options: RunOptions): Promise<void> {
  const folder = process.cwd();
  const outcome = await runCommand(command, { ...options, onTrouble: ({ message }) => warn(`warning: ${message}`) });
  const { job, ending } = outcome;
  endLike(ending);
  if (!options.quiet) {
    const lines = summarize(outcome, folder);
    process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(""));
  } else if (!ending.started) {
    warn(`${job} ${ending.text}`);
  }
}
