import { type Command, Option } from "commander";
import { LISTINGS } from "../listings.js";
import type { RollupOptions } from "../rollup.js";
import { repeated, wholeNumber, withExamples } from "./options.js";

/** Either side may hold an `=`, so one that a location follows comes first. */
function alias(value: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, from, to] = /^(.+?)=((?:\/|[a-z][\w+:.-]*:[/\\]).*)$/is.exec(value) ?? /^([^=]+)=([^=]+)$/.exec(value) ?? [];
  // Commander's own error would repeat the value, and so any password in it.
  if (!from || !to) throw new Error("--alias takes FROM=TO, such as /mnt/lake=s3://lake");
  return { ...earlier, [from]: to };
}

export function addRollup(program: Command): void {
  withExamples(
    program.command("rollup"),
    "gcloud storage ls -r gs://lake | lineage rollup --partitions",
    "aws s3 ls s3://lake --recursive | lineage rollup --from aws --base s3://lake --dates --table-files",
    "lineage rollup listing.txt --bound 20 --root s3://media/uploads",
  )
    .summary("roll a listing up into a few names")
    .description(
      "Reads URIs or paths, one a line, and prints their rolled-up names. Exits with 1 if a line cannot be named.",
    )
    .argument("[file...]", "listings; with none, or -, standard input")
    .addOption(new Option("--from <format>", "the tool that printed the listing").choices(Object.keys(LISTINGS)))
    .option("--base <uri>", "the bucket, host or folder that the listing's keys and paths are under")
    .option("--bound <n>", "the most names to print (default: 100)", wholeNumber)
    .option("--alias <from=to>", "name what is under one location as under another; may be repeated", alias)
    .option("--root <uri>", "count all that is under this location as one dataset; may be repeated", repeated)
    .option("--partitions", "cut each path at its last run of key=value folders")
    .option("--dates", "do the same for folders such as 2031/03/01 and 2031-03-01")
    .option("--file-dates", "name sales-2031-03-01.csv as sales-{date}.csv")
    .option("--table-files", "cut each path before _delta_log, .hoodie, _temporary, _SUCCESS or part-00000")
    .option("--globs", "cut each path before its first part with a wildcard")
    .action(async (files: string[], options: RollupOptions) => {
      const { rollup } = await import("../rollup.js");
      await rollup(files, options);
    });
}
