import { type Command, InvalidArgumentError } from "commander";
import type { RunOptions } from "../run.js";
import { withExamples } from "./options.js";

function notEmpty(value: string): string {
  if (!value.trim()) throw new InvalidArgumentError("It must not be empty.");
  return value;
}

export function addRun(program: Command): void {
  withExamples(program.command("run"), "lineage run -- node job.js", "lineage run --job nightly -- npm run etl")
    .description("run a command, and record what its Node processes read and write")
    .argument("<command>", "any program; put -- before it", notEmpty)
    .argument("[argument...]", "its arguments")
    .option("--job <name>", "the job's name; the default is the script's", notEmpty)
    .option("--namespace <namespace>", "the job's namespace", notEmpty)
    .option("--steps", "send each step as a child run")
    .option("-q, --quiet", "print no summary")
    .passThroughOptions()
    .action(async (file: string, args: string[], options: RunOptions) => {
      // An import would let the event loop turn, and read the messages of an IPC channel that are meant for the job.
      const { run } = module.require("../run.js") as typeof import("../run.js");
      await run({ file, args }, options);
    });
}
