import { Lineage, MetricsCollector } from "@lineage/core";
import { getFqnParts, parseFqn } from "@lineage/fqn";
import fc from "fast-check";

const exact = (...path) => ({ path, truncated: false });
const rolled = (...path) => ({ path, truncated: true });
const name = { namespace: "lineage", name: "sources_v2" };
const report = (...attempted) =>
  Lineage.report({ queryMetrics: () => ({ boundedTries: [{ step: "S", name, attempted }], stringSets: [] }) });
const names = (entries) => entries.map((entry) => entry.name + (entry.truncated ? "*" : ""));

test.each([
  [exact("gcs:", "b.", "`d/", "f.csv`"), "gcs:b.`d/f.csv`", undefined],
  [exact("gcs:", "b.", "d/", "*"), "gcs:b.d/*", undefined],
  [exact("gcs:b.`needless`"), "gcs:b.needless", undefined],
  [rolled("gcs:", "b.", "`logs/"), "gcs:b.logs/", "within-segment"],
  [rolled("gcs:", "`b.c`.", "`v1.2/"), "gcs:`b.c`.`v1.2/`", "within-segment"],
  [rolled("bigquery:", "p.", "d."), "bigquery:p.d", "after-segment"],
  [exact("gcs:", "b.", "x.", "y"), "gcs:b.x.y", undefined],
  [rolled("gcs:", "b.", "x."), "gcs:b.x", "after-segment"],
  [exact("gcs:", "b.", "```d/", "f\n```"), "gcs:b.```d/f\n```", undefined],
  [rolled("gcs:", "b.", "```d/"), "gcs:b.```d/`", "within-segment"],
  // Beam's Python SDK does not escape.
  [exact("gcs:", "b.c.", "d/", "f 1.csv"), "gcs:`b.c`.`d/f 1.csv`", undefined],
  [exact("s3:", "b.", "`d/", "f"), "s3:b.```d/f`", undefined],
  [exact("s3:", "b.", "`"), "s3:b.````", undefined],
  [exact("s3:", "b.", "``"), "s3:b.``````", undefined],
  [exact("s3:", "b.", "`a`.`b`"), "s3:b.```a``.``b```", undefined],
  [rolled("s3:", "b.", "`a`/"), "s3:b.```a``/`", "within-segment"],
  [exact("s3:", "b.c"), "s3:`b.c`", undefined],
  [rolled("s3:", "b.c."), "s3:`b.c`", "after-segment"],
  [rolled("abs:", "acct.", "raw.", "v1.2/"), "abs:acct.raw.`v1.2/`", "within-segment"],
])("%j is named %j", (entry, expected, cut) => {
  expect(report(entry).sources).toEqual([{ name: expected, truncated: entry.truncated, cut, fqn: parseFqn(expected) }]);
});

test.each([
  [exact("not a name"), ["not-a-name"]],
  [rolled("/var/", "log/"), ["not-a-name"]],
  [exact("bigquery:"), ["not-a-name"]],
  [rolled("bigquery:"), ["system-rolled-up"]],
  [rolled("pubsub:", "topic:"), ["system-rolled-up"]],
  [rolled(), ["system-rolled-up"]],
])("%j has no valid name", (entry, codes) => {
  const { sources, problems } = report(entry);
  expect(sources).toMatchObject([{ name: entry.path.join(""), truncated: entry.truncated }]);
  expect(sources[0]).not.toHaveProperty("fqn");
  expect(problems).toEqual(codes.map((code) => ({ step: "S", code })));
});

test("the quoted and unquoted spellings of a folder are one entry", () => {
  const { sources } = report(
    rolled("gcs:", "b.", "`logs/"),
    rolled("gcs:", "b.", "logs/"),
    exact("gcs:", "b.", "logs/", "README"),
    exact("gcs:", "b.", "logs2/", "README"),
  );
  expect(names(sources)).toEqual(["gcs:b.logs/*", "gcs:b.logs2/README"]);
});

test("exactly the entries that another covers are left out", () => {
  const segment = fc.string({ unit: fc.constantFrom("a", "/", ".", ":", "\\", "`"), minLength: 1, maxLength: 3 });
  const entry = fc
    .tuple(fc.constantFrom(null, "a"), fc.array(segment, { minLength: 1, maxLength: 3 }), fc.nat(3))
    // With two slashes first, it would be a URL and no name.
    .filter(([, [first]]) => !first.startsWith("//"))
    .map(([subtype, segments, drop]) => {
      const parts = getFqnParts("x", subtype, segments, "/");
      return drop && parts.length - drop > (subtype ? 2 : 1) ? rolled(...parts.slice(0, -drop)) : exact(...parts);
    });
  function covers({ fqn, cut, truncated }, other) {
    const last = fqn.segments.length - 1;
    const theirs = other.fqn.segments;
    if (!truncated || fqn.subtype !== other.fqn.subtype || theirs.length <= last) return false;
    if (fqn.segments.some((each, i) => i < last && each !== theirs[i])) return false;
    if (cut === "within-segment") return theirs[last].startsWith(fqn.segments[last]);
    return theirs[last] === fqn.segments[last] && theirs.length > last + 1;
  }
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 25, size: "max" }), (entries) => {
      const alone = [...new Set(entries.map((each) => JSON.stringify(report(each).sources[0])))].map((text) =>
        JSON.parse(text),
      );
      const kept = alone.filter((each) => !alone.some((other) => other !== each && covers(other, each)));
      const { sources } = report(...entries);
      expect(new Set(sources)).toEqual(new Set(kept));
      expect(sources.map((each) => each.name)).toEqual(kept.map((each) => each.name).sort());
    }),
  );
});

test("steps are listed apart, joined at the top, and can be selected", () => {
  const metrics = new MetricsCollector({ onProblem: () => {} });
  metrics.step("Load", () => {
    Lineage.getSources().add("db", ["shared"]);
    metrics.step("Write", () => Lineage.getSinks().add("db", ["out"]));
  });
  metrics.startStep("Failed").enter(() => {
    for (const segments of [["shared"], ["other"], "bare"]) Lineage.getSources().add("db", segments);
  });
  const outline = (options) => {
    const { sources, sinks, steps, problems } = Lineage.report(metrics.results(), options);
    return [names(sources), names(sinks), steps.map((each) => each.step), problems.map((each) => each.step)];
  };
  expect(outline()).toEqual([["db:other", "db:shared"], ["db:out"], ["Failed", "Load", "Load/Write"], ["Failed"]]);
  expect(outline({ committedOnly: true })).toEqual([["db:shared"], ["db:out"], ["Load", "Load/Write"], ["Failed"]]);
  expect(outline({ steps: ["Write"] })).toEqual([[], ["db:out"], ["Load/Write"], []]);
});

test.each([500, true, null])("%s in place of options is refused", (options: any) => {
  expect(() => new MetricsCollector(options)).toThrow("options must be an object");
  expect(() => Lineage.report(new MetricsCollector().results(), options)).toThrow("options must be an object");
});

test.each([
  // Each has a part that no bucket, account or container is, so it is parsed as recorded.
  [exact("gcs:", "b.`x y`"), "gcs:b.`x y`"],
  [exact("abs:", "acct.", "`a b`.", "f"), "abs:acct.`a b`.f"],
  [exact("gcs:", "b", "-2.", "f"), "gcs:b-2.f"],
  // Only backticks around the whole path can be an escaper's.
  [exact("s3:", "b.", "x`a`"), "s3:b.`x``a```"],
  [exact("s3:", "b.", "`a`x"), "s3:b.```a``x`"],
  [rolled("s3:", "b.", "x`a/"), "s3:b.`x``a/`"],
])("%j is not mistaken for another form", (entry, expected) => {
  expect(report(entry).sources[0].name).toBe(expected);
});

test("a rolled-up entry covers nothing of another subtype, and a rolled-up text is no whole system", () => {
  const entries = [rolled("pubsub:", "topic:", "p."), exact("pubsub:", "subscription:", "p.", "s")];
  expect(names(report(...entries).sources)).toEqual(["pubsub:subscription:p.s", "pubsub:topic:p*"]);
  expect([report(rolled("gcs:", "b.")).problems, report(exact("")).problems]).toEqual([
    [],
    [{ step: "S", code: "not-a-name" }],
  ]);
});

test("steps and problems are sorted, in whatever order a runner gives them", () => {
  const boundedTries = ["B", "A"].map((step) => ({ step, name, attempted: [exact("db:", "t")] }));
  const stringSets = [{ step: "B", name: { ...name, name: "problems" }, attempted: new Set(["y", "x"]) }];
  const { steps, problems } = Lineage.report({ queryMetrics: () => ({ boundedTries, stringSets }) });
  expect([steps.map(({ step }) => step), problems.map(({ code }) => code)]).toEqual([
    ["A", "B"],
    ["x", "y"],
  ]);
});
