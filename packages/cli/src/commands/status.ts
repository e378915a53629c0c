import type { Command } from "commander";
import type { EventOptions } from "../events/load.js";
import { withEvents, withExamples } from "./options.js";

export function addStatus(program: Command): void {
  withExamples(
    withEvents(program.command("status")),
    "lineage status",
    "lineage status --events ./events --format json",
  )
    .summary("list what failed, what is running and what is stale")
    .description(
      "Lists the jobs whose last run failed or has not ended, the steps with failed attempts, and the datasets that are stale. Exits with 1 if a job has failed.",
    )
    .action(async (options: EventOptions) => {
      const { status } = await import("../events/status.js");
      await status(options);
    });
}
