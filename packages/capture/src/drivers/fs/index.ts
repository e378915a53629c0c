import fs from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import type { Call, Driver, DriverTools } from "../../index.js";
import { accessOf } from "./access.js";
import { DataFiles } from "./data-files.js";
import { OpenFiles } from "./open-files.js";

/** Looks at a call's arguments, and gives what to do if it succeeds. */
type Observer = (args: Call["args"]) => ((result: unknown) => void) | undefined;

/** `readFile` and `writeFile` also take a descriptor or a handle in place of a path. */
function orOpenFile(observer: Observer, openFiles: OpenFiles, use: "read" | "write"): Observer {
  return (args) => {
    const [target] = args;
    const descriptor = typeof target === "number" ? target : (target as Partial<FileHandle> | undefined)?.fd;
    return descriptor === undefined ? observer(args) : openFiles.use(descriptor, use);
  };
}

function patch(_exports: unknown, tools: DriverTools): void {
  // Undoing goes backwards, so this runs once the functions are restored.
  tools.onStop(syncBuiltinESMExports);
  const files = new DataFiles(tools);
  const openFiles = new OpenFiles(tools);

  const read: Observer = ([argument]) => files.toRead(argument)?.read;
  const write: Observer = ([argument]) => files.toChange(argument)?.write;
  const transfer: Observer = ([from, to]) => {
    const source = files.toChange(from);
    const sink = files.toChange(to);
    return () => {
      source?.read();
      sink?.write();
    };
  };
  // Streams are seen here too: each opens its file through `fs.open`, in the step that made the stream.
  const open: Observer = ([argument, flags]) => {
    const access = accessOf(flags);
    const file = access === "read" ? files.toRead(argument) : files.toChange(argument);
    return (opened) => openFiles.add(opened as number | FileHandle, file, access);
  };

  function observe(target: object, method: string, observer: Observer): void {
    tools.observe(target, method, ({ args }) => observer(args), { outermost: true });
  }
  const observers: Record<string, Observer> = {
    readFile: orOpenFile(read, openFiles, "read"),
    writeFile: orOpenFile(write, openFiles, "write"),
    appendFile: orOpenFile(write, openFiles, "write"),
    truncate: write,
    copyFile: transfer,
    cp: transfer,
    rename: transfer,
    link: transfer,
    mkdtemp: () => (folder) => files.noteTemporaryFolder(folder),
    open,
  };
  for (const [name, observer] of Object.entries(observers)) {
    observe(fs, name, observer);
    observe(fs, `${name}Sync`, observer);
    observe(fs.promises, name, observer);
  }
  observe(fs, "openAsBlob", read);
  // Without this, `import { readFile } from "node:fs"` would keep the function as it was.
  syncBuiltinESMExports();
}

export const driver: Driver = { name: "fs", hooks: [{ package: "node:fs", versions: "*", patch }] };
