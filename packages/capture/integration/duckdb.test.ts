// Holds the files of the DuckDB cases, which test/duckdb.test.ts holds the driver to, against what DuckDB really opens.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, matchesGlob } from "node:path";
import { CASES, FILES, JOB } from "../test/duckdb-cases";
import { createProject } from "../test/support";

/** By case, the files in the folder that were opened to read and to write, other than databases. */
function opened(trace: string, folder: string) {
  const byCase = new Map<string, { reads: Set<string>; writes: Set<string> }>();
  let current;
  for (const line of trace.split("\n")) {
    const [, index] = /"\/case\/(\w+)"/.exec(line) ?? [];
    if (index) byCase.set(index, (current = { reads: new Set(), writes: new Set() }));
    const [, given, flags] = /openat\(AT_FDCWD, "([^"]+)", ([\w|]+)/.exec(line) ?? [];
    const path = given?.replace(`${folder}/`, "");
    if (!current || !path || /^\/|^node_modules|\.duckdb/.test(path) || flags.includes("O_DIRECTORY")) continue;
    current[flags.includes("O_RDONLY") ? "reads" : "writes"].add(path);
  }
  return byCase;
}

test("every file that DuckDB opens is named or is a problem, and every local file that is named is opened", () => {
  const folder = createProject({ ...FILES, "job.cjs": JOB });
  const capture = ["--require", "@lineage/capture/register"];
  const strace = ["-f", "--seccomp-bpf", "-e", "trace=openat,access,faccessat,faccessat2", "-o", "trace"];
  execFileSync("strace", [...strace, process.execPath, ...capture, "job.cjs"], { cwd: folder });
  const byCase = opened(readFileSync(join(folder, "trace"), "utf8"), folder);
  expect(byCase.size).toBe(CASES.length + 1);

  const covers = (name, path) => matchesGlob(path, name) || path.startsWith(`${name}/`);
  const mismatches = CASES.flatMap(([work, reads, writes, problem], index) =>
    Object.entries({ reads, writes }).flatMap(([side, text]) => {
      const named = text.split(" ").filter((name) => name && !name.includes(":"));
      const real = [...byCase.get(String(index))[side]];
      const missed = problem ? [] : real.filter((path) => !named.some((name) => covers(name, path)));
      const invented = named.filter((name) => !real.some((path) => covers(name, path)));
      return missed.length + invented.length ? { work, side, missed, invented } : [];
    }),
  );
  expect(mismatches).toEqual([]);
});
