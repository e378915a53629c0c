import { fileName, runBothWays } from "./support";

const SOURCE = `
  import fs, { readFileSync } from "node:fs";
  import fsp, { writeFile } from "node:fs/promises";
  import { createRequire } from "node:module";
  import { pipeline } from "node:stream/promises";
  import { pathToFileURL } from "node:url";
  import { promisify } from "node:util";
  import { Metrics } from "@lineage/core";

  const handle = async (path, flags, use) => {
    const file = await fsp.open(path, flags);
    try { return await use(file); } finally { await file.close(); }
  };
  const descriptor = (path, flags, use) => {
    const fd = fs.openSync(path, flags);
    try { return use(fd); } finally { fs.closeSync(fd); }
  };
  const cases = {
    "read sync": () => readFileSync("in/a.csv", "utf8"),
    "read callback": () => promisify(fs.readFile)("in/a.json", "utf8"),
    "read promise": () => fsp.readFile(pathToFileURL("in/a.json"), "utf8"),
    "read with no caller": () => Promise.resolve("in/a.json").then(readFileSync).then(String),
    "read buffer path": () => readFileSync(Buffer.from("in/../in/a.csv")).length,
    "read handle": () => handle("in/a.csv", "r", (file) => file.readFile("utf8")),
    "read blob": async () => (await fs.openAsBlob("in/a.csv")).text(),
    "write sync": () => fs.writeFileSync("w.csv", "x"),
    "write callback": () => promisify(fs.appendFile)("w.csv", "x"),
    "write promise": () => writeFile("w.csv", "x"),
    "write truncate": () => fs.truncateSync("w.csv", 1),
    "write handle": () => handle("w.csv", "w+", (file) => file.writeFile("y")),
    "write numeric flags": () => descriptor("w.csv", fs.constants.O_WRONLY, (fd) => fs.writeSync(fd, "z")),
    streams: () => pipeline(fs.createReadStream("in/a.json"), fs.createWriteStream("s.json")),
    copy: () => fsp.copyFile("in/a.csv", "c.csv"),
    rename: () => fs.renameSync("c.csv", "d.csv"),
    "copy folder": () => fs.cpSync("in", "in2", { recursive: true }),
    "update unused": () => descriptor("d.csv", "r+", () => 0),
    "update read": () => descriptor("d.csv", "r+", (fd) => readFileSync(fd, "utf8")),
    "update write": () => descriptor("d.csv", "a+", (fd) => fs.writeSync(fd, "x")),
    "update handle": () => handle("d.csv", "r+", async (file) => (await file.read()).bytesRead),
    "promisified read": () => handle("in/a.csv", "r", async ({ fd }) => (await promisify(fs.read)(fd)).bytesRead),
    "fail sync": () => readFileSync("missing"),
    "fail callback": () => promisify(fs.writeFile)("missing/x", ""),
    "fail promise": () => fsp.rename("missing", "m"),
    "fail stream": () => pipeline(fs.createReadStream("in"), async (chunks) => { for await (const _ of chunks); }),
    "fail argument": () => fs.readFile({}, () => {}),
    "none: import": () => Promise.all([import("./lib/a.mjs"), import("./lib/b.cjs")]).then(() => 1),
    "import json": () => import("./lib/d.json", { with: { type: "json" } }).then(() => 1),
    "require json": () => createRequire(import.meta.url)("./lib/c.json"),
    "none: no data": () => {
      fs.mkdirSync(".lineage");
      fs.writeFileSync(".lineage/events.jsonl", "");
      fs.writeFileSync("/dev/null", "");
      return [readFileSync("node_modules/semver/package.json").length > 0, readFileSync(".aws/credentials", "utf8")];
    },
  };
  for (const [name, work] of Object.entries(cases)) {
    console.log(name, await Metrics.step(name, async () => work()).catch((error) => error.code));
  }`;

const FILES = {
  "in/a.csv": "a,b",
  "in/a.json": "{}",
  "lib/a.mjs": "export {}",
  "lib/b.cjs": "exports.b = 1",
  "lib/c.json": "[1]",
  "lib/d.json": "[2]",
  ".aws/credentials": "made up",
};

/** Uses `fs` in every form, each in a step of its own, and checks what is recorded. */
export async function checkEveryForm(settings: object) {
  const { status, folder, steps, problems } = await runBothWays({ source: SOURCE, files: FILES, ...settings });
  const names = (paths) => paths.map((path) => fileName(folder, path));
  const touch = (reads, writes) => ({ sources: names(reads), sinks: names(writes) });
  const csv = touch(["in/a.csv"], []);
  const json = touch(["in/a.json"], []);
  const written = touch([], ["w.csv"]);
  expect({ status, problems }).toEqual({ status: 0, problems: [] });
  expect(steps).toEqual({
    "read sync": csv,
    "read callback": json,
    "read promise": json,
    "import json": touch(["lib/d.json"], []),
    "require json": touch(["lib/c.json"], []),
    "read with no caller": json,
    "read buffer path": csv,
    "read handle": csv,
    "read blob": csv,
    "write sync": written,
    "write callback": written,
    "write promise": written,
    "write truncate": written,
    "write handle": written,
    "write numeric flags": written,
    streams: touch(["in/a.json"], ["s.json"]),
    copy: touch(["in/a.csv"], ["c.csv"]),
    rename: touch(["c.csv"], ["d.csv"]),
    "copy folder": touch(["in"], ["in2"]),
    "update read": touch(["d.csv"], []),
    "update write": touch([], ["d.csv"]),
    "update handle": touch(["d.csv"], []),
    "promisified read": csv,
  });
}
