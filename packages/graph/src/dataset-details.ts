// What all jobs' runs together say of each dataset.
import { namesOnlyDatasets } from "./columns/flows.js";
import { groupAliases } from "./containment.js";
import { bareName, isView, sortedValues } from "./datasets.js";
import type { History } from "./history.js";
import { byStart, type RunRecord } from "./run-record.js";
import { locationOf, type Name } from "./short-name.js";
import type { Dataset } from "./types.js";

type Description = { -readonly [Key in "type" | "tables" | "aliases" | "lastWritten"]?: Dataset[Key] };

/** Sets of names, by the location of the dataset that each belongs to. */
type NamesByDataset = Map<string, Map<string, Name>>;

function addName(sets: NamesByDataset, owner: string, name: Name): void {
  if (locationOf(name) === owner) return;
  const names = sets.get(owner) ?? new Map<string, Name>();
  sets.set(owner, names.set(locationOf(name), bareName(name)));
}

/** A target of the `lineage` facet that the run only reads is made of its sources by no job: it is a view on them. */
function viewsIn(run: RunRecord, isKnownView: (location: string) => boolean): NamesByDataset {
  const views: NamesByDataset = new Map();
  for (const flow of run.details.flatMap(({ flows }) => flows)) {
    if (flow.from === "job" || flow.to === "job") continue;
    const target = locationOf(flow.to);
    if (!run.outputs.has(target) && (isKnownView(target) || namesOnlyDatasets(flow))) addName(views, target, flow.from);
  }
  return views;
}

/** By location. Where runs disagree on a dataset's type or a view's tables, the newest is right. */
export function describeDatasets(histories: readonly History[]): Map<string, Description> {
  const descriptions = new Map<string, Description>();
  function of(location: string): Description {
    const description = descriptions.get(location) ?? {};
    descriptions.set(location, description);
    return description;
  }

  const aliases: NamesByDataset = new Map();
  const runs = histories.flatMap((history) => history.recentRuns()).filter(({ details }) => details.length > 0);
  for (const run of runs.sort(byStart).reverse()) {
    for (const { dataset, type, aliases: names } of run.details.flatMap(({ datasets }) => datasets)) {
      const location = locationOf(dataset);
      for (const name of names) addName(aliases, location, name);
      // A table that has taken a view's name stands on nothing.
      if (type === "plain") descriptions.delete(location);
      else if (type) of(location).type = type;
    }
    const views = viewsIn(run, (location) => isView(descriptions.get(location) ?? {}));
    for (const [location, tables] of views) of(location).tables = sortedValues(tables);
  }
  for (const [location, names] of aliases) of(location).aliases = sortedValues(names);

  const writes = histories.flatMap((history) => [...history.lastWrites()]).sort(([, a], [, b]) => a.end - b.end);
  const sameData = groupAliases([...aliases].map(([location, names]) => [location, [...names.keys()]]));
  for (const [written, { end }] of writes) {
    for (const location of sameData.get(written) ?? [written]) of(location).lastWritten = new Date(end).toISOString();
  }
  return descriptions;
}
