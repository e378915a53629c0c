import { checkEveryForm } from "./files-job";
import { fileName, runBothWays, runProgram } from "./support";

test("every form of fs is recorded in its step, and failures and code are not", () =>
  checkEveryForm({ format: "esm" }));

test("nothing that tsx reads or writes to run a job is recorded", async () => {
  const { folder, sources, sinks } = await runProgram({
    format: "tsx",
    files: {
      "lib.ts": `export const name: string = "in.csv"; // ${Math.random()}`,
      "in.csv": "",
      "tsconfig.json": "{}",
    },
    source: `import { readFileSync } from "node:fs"; import { name } from "./lib"; readFileSync(name); new Error().stack;`,
  });
  expect({ sources, sinks }).toEqual({ sources: [fileName(folder, "in.csv")], sinks: [] });
});

test("callbacks keep their order and context, and a rejection that nobody handles still ends the job", async () => {
  const { status, stdout } = await runBothWays({
    source: `
      const fs = require("node:fs");
      const storage = new (require("node:async_hooks").AsyncLocalStorage)();
      storage.run("mine", () => fs.readFile(__filename, function (...outcome) {
        console.log("callback", storage.getStore(), outcome.length);
        process.nextTick(() => console.log("tick"));
        fs.promises.readFile("missing");
      }));
      console.log("first", fs.readFile.name, fs.readFile.length, Error.stackTraceLimit, typeof new Error().stack);`,
  });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "first readFile 3 10 string\ncallback mine 2\ntick\n" });
});

test("a file in /dev/shm is a file", async () => {
  const path = `/dev/shm/lineage-test-${process.pid}`;
  const { sinks, stdout } = await runProgram({
    source: `const fs = require("node:fs");
      if (fs.existsSync("/dev/shm")) { fs.writeFileSync("${path}", ""); fs.rmSync("${path}"); console.log("written"); }`,
  });
  expect(sinks).toEqual(stdout ? [`filesystem:localhost.${path.slice(1)}`] : []);
});

test("rules and ignore apply, and a relative path is of the directory at the call", async () => {
  const { folder, sinks } = await runProgram({
    options: { rules: { partitions: true }, ignore: ["./logs"] },
    files: { "out/dt=1/a": "", "logs/a": "", "sub/a": "" },
    source: `
      const fs = require("node:fs");
      for (const path of ["out/dt=1/a.csv", "logs/run.log"]) fs.writeFileSync(path, "");
      process.chdir("sub");
      fs.writeFileSync("user:pass@host.csv", "");`,
  });
  expect(sinks).toEqual(["sub/user:pass@host.csv", "out"].map((path) => fileName(folder, path)));
});
