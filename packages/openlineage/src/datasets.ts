import type { LineageEntry, Problem } from "@lineage/core";
import { formatFqn, type Fqn } from "@lineage/fqn";
import { rollupFacet } from "./facets.js";
import { sizeOf } from "./limits.js";
import { fitToMarquez } from "./marquez.js";
import { toOpenLineageName } from "./names.js";
import type { Dataset } from "./types.js";

export const UNNAMED: Problem = {
  code: "openlineage-unnamed",
  message: "An entry was left out of an OpenLineage event: it is no valid name, or was rolled up too far to have one.",
};

export const TOO_LONG: Problem = {
  code: "openlineage-name-too-long",
  message: "A dataset was left out of an OpenLineage event: its name is over the limits.",
};

export interface Selection {
  producer: string;
  applyRules: (fqn: Fqn) => Fqn;
  fitNames: boolean;
  nameLength: number;
  /** The most bytes of JSON for one dataset. */
  bytes: number;
}

function nameOf(fqn: Fqn): Dataset | undefined {
  try {
    return toOpenLineageName(fqn);
  } catch {
    return undefined;
  }
}

/** How an event names a dataset, if it can. */
export function nameInEvent(
  fqn: Fqn,
  { applyRules, fitNames }: Pick<Selection, "applyRules" | "fitNames">,
): Dataset | undefined {
  const named = nameOf(applyRules(fqn));
  return named && fitNames ? fitToMarquez(named) : named;
}

/** The entries as datasets, each once, and a problem for each entry that is left out. */
export function toDatasets(entries: readonly LineageEntry[], selection: Selection, problems: Problem[]): Dataset[] {
  const datasets = new Map<string, Dataset>();
  for (const entry of entries) {
    const { fqn } = entry;
    const dataset = fqn && nameInEvent(fqn, selection);
    if (!fqn || !dataset) {
      problems.push(UNNAMED);
      continue;
    }
    const { namespace, name } = dataset;
    if (entry.truncated) dataset.facets = { lineage_rollup: rollupFacet(selection.producer) };
    const length = Math.max(
      Buffer.byteLength(formatFqn(selection.applyRules(fqn))),
      Buffer.byteLength(namespace + name),
    );
    const key = JSON.stringify([namespace, name]);
    if (length > selection.nameLength || sizeOf(dataset) > selection.bytes) problems.push(TOO_LONG);
    else if (entry.truncated || !datasets.has(key)) datasets.set(key, dataset);
  }
  return [...datasets.values()];
}
