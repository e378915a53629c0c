import { realpathSync } from "node:fs";
import { file } from "../../graph/test/events";
import { home, save } from "./support";

export {
  counted,
  flows,
  object,
  rolledUp,
  run,
  table,
  timeAt,
  view,
  withColumns,
  withFacets,
} from "../../graph/test/events";

/** A file in the folder where the command runs. */
export const local = (path: string) => file(`${realpathSync(home)}/${path}`);

export const toLines = (events: object[]) => events.map((event) => `${JSON.stringify(event)}\n`).join("");

/** Saves runs, and gives the arguments that read them. */
export const eventsOf = (...runs: object[][]) => ["--events", save("events.jsonl", toLines(runs.flat()))];
