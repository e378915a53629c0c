// Each job runs with `lineage run` and without, on each Node, and nothing but the events may tell the two apart.
import type { Traffic } from "@lineage/postgres-server";
import { POSTGRES_ROWS, startDatabases } from "./transparency-postgres";
import { ROWS } from "./transparency-rows";
import { type Database, LINEAGE_RUN, nodeOf, observe, type Row, SECRET } from "./transparency-support";

let databases: Awaited<ReturnType<typeof startDatabases>>;
beforeAll(async () => {
  databases = await startDatabases();
});
afterAll(() => databases?.stop());

type Observed = Awaited<ReturnType<typeof observe>> & { traffic?: Traffic };

async function observeBoth(row: Row, node: string, major: number): Promise<Observed[]> {
  const { database } = row;
  if (!database) return Promise.all(["", LINEAGE_RUN].map((RUN) => observe(row, node, major, { RUN })));
  const watch = (RUN: string) =>
    databases.watch(database, (url) => observe(row, node, major, { RUN, DATABASE_URL: url }));
  // One after the other, since a role may have only one connection.
  return [await watch(""), await watch(LINEAGE_RUN)];
}

function expectSameTraffic(alone: Traffic, under: Traffic, expected: Database) {
  const { connections = alone.connections, minLookUps = 0, maxLookUps = Infinity } = expected;
  expect([alone.connections, under.connections]).toEqual([connections, connections]);
  expect(under.statements).toEqual(alone.statements);
  expect(under.lookUpsOutOfTurn).toBe(0);
  expect(under.lookUps).toBeGreaterThanOrEqual(minLookUps);
  expect(under.lookUps).toBeLessThanOrEqual(maxLookUps);
}

describe.each([
  [parseInt(process.versions.node), () => process.execPath],
  [22, () => nodeOf("NODE_22")],
  [24, () => nodeOf("NODE_24")],
])("on Node %i", (major, node) => {
  const rows = [...ROWS, ...POSTGRES_ROWS].filter(({ since = 0, only = major }) => major >= since && major === only);

  test.each(rows)("$name", async (row) => {
    const [alone, under] = await observeBoth(row, node(), major);
    expect(alone.seen).toMatchObject({
      stdout: typeof row.prints === "string" ? row.prints : expect.stringMatching(row.prints),
    });
    if (row.warns) expect(under.seen.stderr).toMatch(row.warns);
    expect({ ...under.seen, stderr: under.seen.stderr.replace(row.warns ?? "", "") }).toEqual(alone.seen);
    if (row.database) expectSameTraffic(alone.traffic, under.traffic, row.database);
    expect(under.last).toEqual(row.last && expect.objectContaining({ problems: [], ...row.last }));
    if (row.states) expect(under.events.map(({ eventType }) => eventType).sort()).toEqual(row.states);
    expect(JSON.stringify(under.events) + under.seen.stderr).not.toContain(SECRET);
  });
});
