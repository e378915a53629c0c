import type { Command } from "commander";
import type { CheckOptions } from "../check/check.js";
import { withEvents, withExamples } from "./options.js";

export function addCheck(program: Command): void {
  withExamples(withEvents(program.command("check")), "lineage check --update", "lineage check load-orders")
    .summary("fail if a job touched something new")
    .description(
      "Exits with 1 if a job's last run touched what the lock file does not allow, did not complete, or has problems that may hide a name. A service is checked as far as it has run. No run, or no lock file, is 2.",
    )
    .argument("[job]", "only this job and those that it started, as NAME or NAMESPACE/NAME")
    .option("--update", "write what the last runs touched to the lock file")
    .option("--add", "with --update, drop nothing from the lock file")
    .option("--lock <file>", "the lock file", "lineage.lock.json")
    .action(async (job: string | undefined, options: CheckOptions) => {
      const { check } = await import("../check/check.js");
      await check(job, options);
    });
}
