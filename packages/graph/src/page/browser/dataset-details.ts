import { columnsOf } from "../../columns/schemas.js";
import { locationOf } from "../../short-name.js";
import type { Dataset } from "../../types.js";
import { datasetAddress, encoded, type Route, toHash } from "../address.js";
import { type Markup, markup } from "../markup.js";
import { minuteOf } from "../words.js";
import type { Model } from "./model.js";
import { mention, row, section } from "./rows.js";

function staleness(model: Model, dataset: Dataset): Markup | false {
  const causes = model.data.causes[datasetAddress(dataset)];
  if (!causes) return false;
  const names = causes.map(({ address, label }, at) => {
    return markup`${at > 0 && ", "}${mention({ label, figure: model.figures.get(address) })}`;
  });
  return markup`<p class="warning">Stale, because of ${names}</p>`;
}

/** Choosing the column that is traced goes back to the dataset as a whole. */
function columnChoices(model: Model, dataset: Dataset, { selected, column: traced, only }: Route): Markup[] {
  return columnsOf(model.network, dataset).map(({ name, type }) => {
    const isTraced = encoded(name) === traced;
    const hash = toHash({ selected, only, column: isTraced ? undefined : encoded(name) });
    return markup`<li><a href="${hash}" title="${type ?? ""}" aria-current="${String(isTraced)}">${name}</a></li>`;
  });
}

/** What the panel says of a dataset, above all that is upstream and downstream. */
export function datasetDetails(model: Model, dataset: Dataset, route: Route): Markup {
  const { lastWritten, rolledUp } = dataset;
  return markup`${lastWritten !== undefined && markup`<p>Last written ${minuteOf(lastWritten)}</p>`}
${rolledUp && markup`<p>Rolled up: it stands for things under this name that were too many to list.</p>`}
${staleness(model, dataset)}${section("Columns", columnChoices(model, dataset, route), "chips")}`;
}

/** What the panel says of a dataset last: where it lies, and its names. */
export function datasetWhereabouts(model: Model, dataset: Dataset): Markup {
  const { containment } = model.network.withEarlier;
  const location = locationOf(dataset);
  const rows = (datasets: readonly Dataset[]) => datasets.map((one) => row(model.datasetItem(one)));
  const aliases = (dataset.aliases ?? []).map(
    (alias) => markup`<dt>Also</dt><dd>${model.datasetItem(alias).label}</dd>`,
  );
  return markup`${section("Is in", rows(containment.around(location)))}${section("Holds", rows(containment.inside(location)))}
<dl><dt>Namespace</dt><dd>${dataset.namespace}</dd><dt>Name</dt><dd>${dataset.name}</dd>${aliases}</dl>`;
}
