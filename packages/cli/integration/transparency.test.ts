// Each job runs with `lineage run` and without, on each Node, and nothing but the events may tell the two apart.
import { ROWS } from "./transparency-rows";
import { LINEAGE_RUN, nodeOf, observe } from "./transparency-support";

describe.each([
  [parseInt(process.versions.node), () => process.execPath],
  [22, () => nodeOf("NODE_22")],
  [24, () => nodeOf("NODE_24")],
])("on Node %i", (major, node) => {
  test.each(ROWS.filter(({ since = 0 }) => major >= since))("$name", async (row) => {
    const [alone, under] = await Promise.all(["", LINEAGE_RUN].map((run) => observe(row, node(), major, run)));
    expect(alone.seen).toMatchObject({
      stdout: typeof row.prints === "string" ? row.prints : expect.stringMatching(row.prints),
    });
    if (row.warns) expect(under.seen.stderr).toMatch(row.warns);
    expect({ ...under.seen, stderr: under.seen.stderr.replace(row.warns ?? "", "") }).toEqual(alone.seen);
    expect(under.last).toEqual(row.last && expect.objectContaining({ problems: [], ...row.last }));
  });
});
