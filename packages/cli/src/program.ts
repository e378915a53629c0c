import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { addCheck } from "./commands/check.js";
import { addDiff } from "./commands/diff.js";
import { addGraph } from "./commands/graph.js";
import { addMerge } from "./commands/merge.js";
import { withExamples } from "./commands/options.js";
import { addRollup } from "./commands/rollup.js";
import { addRuns } from "./commands/runs.js";
import { addRun } from "./commands/run.js";
import { addShow } from "./commands/show.js";
import { addStatus } from "./commands/status.js";
import { addTrace } from "./commands/trace.js";
import { warn } from "./terminal.js";

/** A file in `commands` only declares its command, and imports the work when it runs, so that each starts quickly. */
export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(join(__dirname, "../../package.json"), "utf8")) as { version: string };
  const program = new Command("lineage")
    .description("Shows what data jobs read and wrote.")
    .version(version)
    .configureOutput({
      outputError: (text) =>
        warn(
          text
            .replace(/^error: /, "")
            .trim()
            .replaceAll("\n", " "),
        ),
    })
    // Lets `run` leave the options after its command to that command.
    .enablePositionalOptions()
    .exitOverride();
  withExamples(
    program,
    "lineage run -- node job.js",
    "lineage status",
    "lineage upstream report.csv",
    "lineage downstream customers --column email",
    "lineage check --update",
  );

  program.commandsGroup("Commands for runs:");
  addRun(program);
  addStatus(program);
  addRuns(program);
  addTrace(program, "upstream");
  addTrace(program, "downstream");
  addGraph(program);
  addCheck(program);

  program.commandsGroup("Commands for snapshots and listings:");
  addShow(program);
  addMerge(program);
  addDiff(program);
  addRollup(program);

  program.commandsGroup("Help:").helpCommand(true);
  return program;
}
