import type { Direction } from "@lineage/graph";
import type { Command } from "commander";
import type { TraceOptions } from "../events/trace.js";
import { DATASET_NAME, wholeNumber, withEvents, withExamples } from "./options.js";

const DESCRIPTIONS = {
  upstream: "show where a dataset or a column comes from",
  downstream: "show what depends on a dataset or a column",
};

export function addTrace(program: Command, direction: Direction): void {
  withExamples(
    withEvents(program.command(direction)),
    `lineage ${direction} sales.orders`,
    `lineage ${direction} sales.orders --column total`,
    `lineage ${direction} s3://lake/orders --depth 1 --format json`,
  )
    .description(DESCRIPTIONS[direction])
    .argument("<name>", DATASET_NAME)
    .option("--column <column>", "follow one column; NAME.COLUMN does the same")
    .option("--depth <n>", "the most jobs to pass through", wholeNumber)
    .action(async (name: string, options: TraceOptions) => {
      const { trace } = await import("../events/trace.js");
      await trace(direction, name, options);
    });
}
