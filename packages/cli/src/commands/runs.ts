import type { Command } from "commander";
import type { RunsOptions } from "../events/runs.js";
import { wholeNumber, withEvents, withExamples } from "./options.js";

export function addRuns(program: Command): void {
  withExamples(withEvents(program.command("runs")), "lineage runs", "lineage runs load-orders --events ./events")
    .description("list runs, newest first")
    .argument("[job]", "only the runs of this job, as NAME or NAMESPACE/NAME, with what changed in each")
    .option("--limit <n>", "the most runs to list (default: 50, and all as JSON)", wholeNumber)
    .action(async (job: string | undefined, options: RunsOptions) => {
      const { runs } = await import("../events/runs.js");
      await runs(job, options);
    });
}
