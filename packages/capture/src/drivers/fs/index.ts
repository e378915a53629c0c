import fs, { existsSync } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import type { Call, Driver, DriverTools } from "../../index.js";
import { stat } from "../shared/stat.js";
import { accessOf } from "./access.js";
import { type DataFile, DataFiles } from "./data-files.js";
import { OpenFiles } from "./open-files.js";
import { standardDescriptorAt, standardFiles } from "./standard-streams.js";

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

function isFolder(path: string): boolean {
  try {
    return stat(path).isDirectory();
  } catch {
    // It has gone already, or is a link that leads nowhere.
    return false;
  }
}

function patch(_exports: unknown, tools: DriverTools): void {
  // Undoing goes backwards, so this runs once the functions are restored.
  tools.onStop(syncBuiltinESMExports);
  const files = new DataFiles(tools);
  const openFiles = new OpenFiles(tools);
  for (const [descriptor, file] of standardFiles(tools, files)) if (file) openFiles.inherit(descriptor, file);

  const standardFileAt = (path: unknown) => openFiles.fileOf(standardDescriptorAt(path));
  const toRead = (path: unknown) => files.toRead(path) ?? standardFileAt(path);
  const toChange = (path: unknown) => files.toChange(path) ?? standardFileAt(path);

  const read: Observer = ([argument]) => toRead(argument)?.read;
  const write: Observer = ([argument]) => toChange(argument)?.write;
  /** @param isNew - Whether the sink, if it is a folder, holds only what this call has put there. */
  const transfer = (source: DataFile | undefined, sink: DataFile | undefined, isNew: boolean) => () => {
    source?.read();
    sink?.write();
    if (isNew && sink && isFolder(sink.path)) files.noteTemporaryFolder(sink.path);
  };
  const copyFile: Observer = ([from, to]) => transfer(toChange(from), toChange(to), false);
  const copyTree: Observer = ([from, to]) => {
    const sink = toChange(to);
    return transfer(toChange(from), sink, sink !== undefined && !existsSync(sink.path));
  };
  // Streams are seen here too: each opens its file through `fs.open`, in the step that made the stream.
  const open: Observer = ([argument, flags]) => {
    const access = accessOf(flags);
    const file = access === "read" ? toRead(argument) : toChange(argument);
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
    copyFile,
    cp: copyTree,
    rename: ([from, to]) => transfer(files.toMove(from), toChange(to), true),
    link: copyFile,
    mkdtemp: () => (folder) => files.noteTemporaryFolder(folder),
    open,
  };
  for (const [name, observer] of Object.entries(observers)) {
    observe(fs, name, observer);
    observe(fs, `${name}Sync`, observer);
    observe(fs.promises, name, observer);
  }
  observe(fs, "openAsBlob", read);

  // These are in later releases of Node only.
  const disposableFolder: Observer = () => (made) => files.noteTemporaryFolder((made as { path: unknown }).path);
  if ("openAsBlobSync" in fs) observe(fs, "openAsBlobSync", read);
  if ("mkdtempDisposableSync" in fs) observe(fs, "mkdtempDisposableSync", disposableFolder);
  if ("mkdtempDisposable" in fs.promises) observe(fs.promises, "mkdtempDisposable", disposableFolder);

  // Without this, `import { readFile } from "node:fs"` would keep the function as it was.
  syncBuiltinESMExports();
}

export const driver: Driver = { name: "fs", hooks: [{ package: "node:fs", versions: "*", patch }] };
