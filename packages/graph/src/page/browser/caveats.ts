// Why an answer may be incomplete: all that the command warns of, and what a focus has left off the page.
import { CAVEAT_TEXT, caveatsOf, doubtsOf } from "../../caveats.js";
import { problemText } from "../../problems.js";
import type { Direction, Job } from "../../types.js";
import type { Figure } from "../drawing/picture.js";
import { type Markup, markup } from "../markup.js";
import { answerFor, startsOf } from "./answer.js";
import type { Model } from "./model.js";
import { mention } from "./rows.js";

const MOST_UNFOLDED = 3;

function jobsWarning(model: Model, sentence: string, jobs: readonly Job[]): Markup[] {
  const lines = [...new Set(jobs)].map((job) => {
    return markup`<li>${mention(model.jobItem(job))}: ${doubtsOf(job).map(problemText).join(", ")}</li>`;
  });
  if (lines.length === 0) return [];
  return [
    markup`<details class="warning" ${lines.length <= MOST_UNFOLDED && "open"}><summary data-count="${lines.length}">${sentence}:</summary><ul>${lines}</ul></details>`,
  ];
}

/** A focus keeps all that is upstream of what is upstream of it, but not all that is downstream of that. */
function focusWarning(model: Model, selected: Figure, direction: Direction): Markup[] {
  const { focus } = model.data;
  if (!focus || focus.address === selected.address) return [];
  const start = model.figures.get(focus.address);
  if (start && answerFor(model, start)[direction].members.some(({ figure }) => figure === selected)) return [];
  return [
    markup`<p class="warning">More may be ${direction}: this page has only what leads to and from ${start?.title ?? focus.label}.</p>`,
  ];
}

export function warningsOf(model: Model, selected: Figure, direction: Direction): Markup[] {
  const caveats = startsOf(model, selected, direction).map((start) => caveatsOf(model.network, start, direction));
  const incomplete = caveats.flatMap((one) => one.incomplete);
  const mayBelong = caveats.flatMap((one) => one.mayBelong).filter((job) => !incomplete.includes(job));
  const others = (jobs: Job[]) => jobs.filter((job) => model.jobItem(job).figure !== selected);
  return [
    ...jobsWarning(model, CAVEAT_TEXT.mayBelong, others(mayBelong)),
    ...jobsWarning(model, "these jobs may be incomplete", others(incomplete)),
    ...focusWarning(model, selected, direction),
  ];
}
