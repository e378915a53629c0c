import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, withoutTimes } from "../../doc-tests/test/examples";

const shop = join(__dirname, "../.cache/shop");

test("the demo prints what the README shows, on one screen, and tells no catalog", () => {
  const env = { ...process.env, OPENLINEAGE__TRANSPORT__TYPE: "console", PGOPTIONS: "-c search_path=nowhere" };
  const main = join(__dirname, "../src/main.mjs");
  const { status, stdout, stderr } = spawnSync(process.execPath, [main], { env, encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);

  const [, shown] = /```text\n([^]*?)```/.exec(readFileSync(join(root, "README.md"), "utf8"));
  expect(withoutTimes(stdout)).toBe(`${withoutTimes(shown)}Open ${join(shop, "graph.html")}\n`);
  expect(stdout.split("\n").length).toBeLessThanOrEqual(30);
  expect(readFileSync(join(shop, "graph.html"), "utf8")).toContain("prices.example");
  expect(readFileSync(join(shop, "report.csv"), "utf8")).toBe("teapot,19152\nkettle,16440\nmug,5848\n");
}, 120_000);

test.each(["load", "revenue", "report"])("%s.mjs knows nothing of lineage", (script) => {
  expect(readFileSync(join(__dirname, `../shop/${script}.mjs`), "utf8")).not.toMatch(/lineage/i);
});
