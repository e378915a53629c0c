import { problemsText } from "../../problems.js";
import { attemptsText, countText, durationText, onlyInText, stateText } from "../../text.js";
import type { Job, Run } from "../../types.js";
import { datasetAddress, jobAddress } from "../address.js";
import { type Markup, markup } from "../markup.js";
import { joined, minuteOf } from "../words.js";
import type { Model } from "./model.js";
import { row, section } from "./rows.js";

/** A run lists the counts of this many outputs. */
const COUNTS_SHOWN = 4;

function countsOf(model: Model, { outputs }: Run): string {
  const counts = outputs.flatMap((output) => {
    const count = countText(output);
    const { figure, label } = model.datasetItem(output);
    if (count === undefined) return [];
    return outputs.length === 1 ? count : `${figure?.title ?? label}: ${count}`;
  });
  const more = counts.length > COUNTS_SHOWN && `and ${counts.length - COUNTS_SHOWN} more`;
  return joined(" · ", ...counts.slice(0, COUNTS_SHOWN), more);
}

function runRows(model: Model, run: Run): Markup {
  const below = (style: string, text = "") =>
    text !== "" && markup`<tr class="below"><td colspan="5" class="${style}">${text}</td></tr>`;
  return markup`<tr><td class="${run.state}">${stateText(run.state)}</td><td>${minuteOf(run.start)}</td>
<td>${durationText(run)}</td><td>${run.inputs.length}</td><td>${run.outputs.length}</td></tr>
${below("counts", countsOf(model, run))}${below("problems", joined(", ", attemptsText(run), ...problemsText(run)))}`;
}

/** Every input or output, also those that a focus has left off the page. */
function datasetRows(model: Model, job: Job, side: "inputs" | "outputs"): Markup[] {
  const written = side === "outputs" ? job.lastRun.outputs : [];
  const counts = new Map(written.map((output) => [datasetAddress(output), countText(output)]));
  const current = job[side].map((dataset) => {
    const state = dataset.state !== "COMPLETE" && onlyInText(dataset.state);
    return row(model.datasetItem(dataset), joined(" · ", counts.get(datasetAddress(dataset)), state));
  });
  const earlier = (job.earlier?.[side] ?? []).map((dataset) => {
    return row(model.datasetItem(dataset), `last seen ${minuteOf(dataset.lastSeen)}`);
  });
  return [...current, ...earlier];
}

/** What the panel says of a job, above all that is upstream and downstream. */
export function jobDetails(model: Model, job: Job): Markup {
  const problems = problemsText(job).join(", ");
  const runs = model.data.runs[jobAddress(job)] ?? [];
  return markup`${problems !== "" && markup`<p class="warning">Its lineage may be incomplete: ${problems}</p>`}
${section("Reads", datasetRows(model, job, "inputs"))}${section("Writes", datasetRows(model, job, "outputs"))}
<details open data-list="Runs"><summary>Latest runs</summary>
<table><tr><th>State</th><th>Start</th><th>Took</th><th>In</th><th>Out</th></tr>${runs.map((run) => runRows(model, run))}</table>
</details>`;
}
