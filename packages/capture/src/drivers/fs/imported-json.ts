import fs from "node:fs";
import type { Driver, DriverTools } from "../../index.js";
import { DataFiles } from "./data-files.js";

function patch(_exports: unknown, tools: DriverTools): void {
  const files = new DataFiles(tools);
  // Node gives a module's place as a URL. What a hook reads for itself, it mostly reads by path.
  const isJsonModule = (argument: unknown) => argument instanceof URL && argument.pathname.endsWith(".json");
  for (const [target, method] of [
    [fs.promises, "readFile"],
    [fs, "readFileSync"],
    // Node 22's loader took `readFileSync` before any preload ran. That calls this one.
    [fs, "openSync"],
  ] as const) {
    tools.observe(target, method, ({ args: [path] }) => (isJsonModule(path) ? files.toRead(path)?.read : undefined));
  }
}

/** For the thread in which Node runs a loader such as tsx. All else that is read there is code. */
export const importedJson: Driver = { name: "imported-json", hooks: [{ package: "node:fs", versions: "*", patch }] };
