import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toRunEvents } from "@lineage/openlineage";
import addFormats from "ajv-formats";
import Ajv from "ajv/dist/2020";
import { table, write } from "../test/structure-support";
import { job, reportOf } from "../test/support";
import { everyEvent } from "./every-event";

const path = process.env.OPENLINEAGE_SCHEMA;
if (!path) throw new Error("Set OPENLINEAGE_SCHEMA to the path of OpenLineage.json, version 2-0-2.");
const schema = JSON.parse(readFileSync(path, "utf8"));
const ajv = addFormats(new Ajv({ strict: false })).addSchema(schema);
// Not the schema's root, which would take an event with no run for a job event.
const RUN_EVENT = `${schema.$id}#/$defs/RunEvent`;
const faultsIn = (event) => (ajv.validate(RUN_EVENT, event) ? "" : ajv.errorsText());

test("every kind of event is a valid RunEvent of the schema that it names", async () => {
  const events = await everyEvent();
  expect(events.map(faultsIn).filter(Boolean)).toEqual([]);
  expect(new Set(events.map((event) => event.schemaURL))).toEqual(new Set([RUN_EVENT]));

  const types = schema.$defs.RunEvent.allOf[1].properties.eventType.enum;
  expect(new Set(events.map((event) => event.eventType))).toEqual(new Set(types));
  const facets = events
    .flatMap(({ run, inputs }) => [run, ...inputs])
    .flatMap((each) => Object.keys(each.facets ?? {}));
  expect(new Set(facets)).toEqual(
    new Set([
      ...["parent", "errorMessage", "processing_engine", "team_shift"],
      ...["lineage_problems", "lineage_rollup", "lineage_step"],
      ...["datasetType", "schema"],
    ]),
  );
});

test.each([
  [{ run: undefined }, /run/],
  [{ run: { runId: "7" } }, /uuid/],
  [{ producer: "lineage" }, /uri/],
  [{ inputs: [{ namespace: "a", name: "b", facets: { bare: {} } }] }, /_producer/],
])("the check refuses an event with %j", async (change, fault) => {
  expect(faultsIn({ ...(await everyEvent())[0], ...change })).toMatch(fault);
});

describe("the facets of views, columns and counts", () => {
  const folder = join(dirname(path), "facets");
  for (const file of readdirSync(folder)) ajv.addSchema(JSON.parse(readFileSync(join(folder, file), "utf8")));
  const faultsOf = (facet) => (ajv.validate(facet._schemaURL, facet) ? "" : ajv.errorsText());
  const KEYS = ["columnLineage", "datasetType", "lineage", "outputStatistics", "schema"];

  async function facets() {
    const counted = {
      ...reportOf(() => write("a")),
      statistics: [{ step: "", dataset: table("a"), rowCount: 0, size: 3 }],
    };
    const events = [...(await everyEvent()), ...toRunEvents(counted, { job })];
    const holders = events.flatMap(({ job, inputs, outputs }): any[] => [job, ...inputs, ...outputs]);
    const all = holders.flatMap((each) => Object.entries<any>({ ...each.facets, ...each.outputFacets }));
    return all.filter(([key]) => KEYS.includes(key));
  }

  test("are each valid by the schema that it names", async () => {
    const found = await facets();
    expect(new Set(found.map(([key]) => key))).toEqual(new Set(KEYS));
    expect(found.map(([, facet]) => faultsOf(facet)).filter(Boolean)).toEqual([]);
  });

  test("the check refuses an entry with no type", async () => {
    const [, lineage] = (await facets()).find(([key]) => key === "lineage");
    expect(faultsOf({ ...lineage, entries: [{ namespace: "a", name: "b" }] })).toMatch(/type/);
  });
});
