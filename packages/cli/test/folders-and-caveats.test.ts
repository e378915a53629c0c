import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { eventsOf, local, object, rolledUp, run, toLines } from "./events-support";
import { home, lineage, save } from "./support";

const folder = (path: string) => mkdirSync(join(home, path), { recursive: true });
const readsIn = (lock: string) => JSON.parse(readFileSync(join(home, lock), "utf8")).jobs[0].reads;

test("finds the events of each working folder under a folder, and none in hidden ones or packages", () => {
  for (const [job, path] of Object.entries({ a: ".lineage", b: "b/.lineage", c: ".git", d: "node_modules" })) {
    folder(`project/${path}`);
    save(`project/${path}/events.jsonl`, toLines(run(job, [], [])));
  }
  const { stdout, stderr } = lineage(["runs", "--format", "json", "--events", "project"]);
  expect([JSON.parse(stdout).map(({ job }) => job.name), stderr]).toEqual([["b", "a"], ""]);
});

test("a lock in a subfolder holds in another checkout", () => {
  folder("repo/ci");
  folder("repo/.git");
  const table = { namespace: `sqlite:${local("repo/shop.db").name}`, name: "stock" };
  const events = eventsOf(run("load", [local("repo/a.csv"), rolledUp(local("repo/in")), table, local("b.csv")], []));
  const check = (...args) => lineage(["check", ...args, "--lock", "repo/ci/lock.json", ...events]).status;
  expect([check("--update"), check()]).toEqual([0, 0]);
  expect(readsIn("repo/ci/lock.json")).toEqual(["../a.csv", "../in/*", local("b.csv").name, "sqlite:../shop.db/stock"]);

  rmSync(join(home, "repo/.git"), { recursive: true });
  check("--update");
  expect(readsIn("repo/ci/lock.json")).toContain("../../b.csv");
  folder("repo/.git");
  check("--update");
  expect(readsIn("repo/ci/lock.json")).toContain("../../b.csv");
});

test.each(["text", "json"])("names the jobs that an answer may lack, as %s", (format) => {
  const events = eventsOf(
    run("make", [], [object("a")]),
    run("copy", [object("a/1")], []),
    run("copy", [object("b")], [], { at: 5 }),
    run("next", [object("a")], [object("c/1")]),
    run("far", [object("c")], []),
    run("far", [], [], { at: 5 }),
    run("shell", [], [], { problems: ["nothing-captured"] }),
    run("fine", [], [], { problems: ["limit-lowered"] }),
  );
  const leftOut = ["lineage: left out, since only an earlier run read a dataset on the way:", "  copy", "  far"];
  expect(lineage(["downstream", "s3://lake/a", "--format", format, ...events]).stderr.split("\n")).toEqual([
    // A tree has the earlier edges in it.
    ...(format === "json" ? leftOut : []),
    "lineage: these jobs may belong here too, since a problem may hide a name:",
    "  shell: nothing-captured",
    "",
  ]);
});

test("writes no text to a file that is named as a picture", () => {
  const { status } = lineage(["graph", "-o", "graph.svg", ...eventsOf(run("load", [], []))]);
  expect([status, existsSync(join(home, "graph.svg"))]).toEqual([2, false]);
});
