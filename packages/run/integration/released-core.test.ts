import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";

const RELEASE_0_2_0 = "1e2ca84";
const HEART = ["core", "metrics", "fqn", "bounded-trie"];

const root = join(__dirname, "../../..");
const home = mkdtempSync(join(tmpdir(), "lineage-release-"));
afterAll(() => rmSync(home, { recursive: true }));

/** Builds the release's own `core` from the repository's history, as one file. */
function buildCore(outfile: string) {
  const sources = join(home, "release");
  mkdirSync(sources);
  const archive = execFileSync("git", ["archive", RELEASE_0_2_0, ...HEART.map((id) => `packages/${id}/src`)], {
    cwd: root,
  });
  execFileSync("tar", ["-x", "-C", sources], { input: archive });
  const paths = { "@lineage/*/internal": ["packages/*/src/internal.ts"], "@lineage/*": ["packages/*/src/index.ts"] };
  writeFileSync(join(sources, "tsconfig.json"), JSON.stringify({ compilerOptions: { baseUrl: ".", paths } }));
  buildSync({ entryPoints: [join(sources, "packages/core/src/index.ts")], outfile, bundle: true, platform: "node" });
}

test("a job that has the core of release 0.2.0 is heard, with its steps and problems", () => {
  buildCore(join(home, "core.js"));
  writeFileSync(
    join(home, "job.js"),
    `const { Lineage, Metrics, MetricsCollector } = require("./core.js");
     new MetricsCollector().step("Load", () => {
       Lineage.getSources().add("s3", ["lake", "raw"]);
       require("node:fs").writeFileSync("out.csv", "");
       Metrics.reportProblem({ code: "mine", message: "A line." });
     });
     new MetricsCollector({ enabled: false }).step("Off", () => require("node:fs").writeFileSync("off.csv", ""));
     Lineage.getSinks().add("s3", ["lake", "loose"]);`,
  );
  const command = [join(root, "packages/cli/bin/lineage.js"), "run", "node", "job.js"];
  expect(spawnSync(process.execPath, command, { cwd: home, encoding: "utf8" }).stderr.split("\n")).toEqual([
    "lineage: job completed (1 Node process)",
    "  read     s3://lake/raw (in Load)",
    "  wrote    out.csv (in Load)  0 bytes",
    "  wrote    s3://lake/loose",
    "  problem  mine: A line.",
    "",
  ]);
});
