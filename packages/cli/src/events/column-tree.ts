import type { Direction } from "@lineage/graph";
import type { Branch } from "../branches.js";
import { type ColumnBranch, type ColumnJobBranch, HOW_TEXT } from "../graph-internals.js";
import { nameOf } from "./choose.js";
import {
  aliasNote,
  earlierNote,
  type JobNamer,
  jobText,
  note,
  repeatNote,
  type TreeText,
  viewNote,
} from "./tree-text.js";

const MAY = { upstream: "may be a source", downstream: "may hold it" };

/** Below an edge that only may hold, even a copy only may. */
function howText({ how, certain }: ColumnBranch, direction: Direction): string | undefined {
  if (how === undefined) return undefined;
  if (how === "may") return MAY[direction];
  return certain ? HOW_TEXT[how] : `${HOW_TEXT[how]}; ${MAY[direction]}`;
}

export function toColumnBranches(tree: ColumnBranch, direction: Direction, nameOfJob: JobNamer): TreeText {
  let isCut = false;

  function ofJob({ job, onlyFilters, columns, repeat }: ColumnJobBranch): Branch {
    const text = jobText(job, nameOfJob(job), note(onlyFilters ? "only filters by it" : undefined), repeat);
    return { text, branches: columns.map(ofColumn) };
  }

  function ofColumn(branch: ColumnBranch): Branch {
    const { dataset, column, lastSeen, jobs, views, repeat } = branch;
    if (branch.isCut) isCut = true;
    const name = column === undefined ? nameOf(dataset) : `${nameOf(dataset)}.${column}`;
    const notes = [
      viewNote(dataset),
      aliasNote(dataset),
      note(howText(branch, direction)),
      earlierNote(lastSeen),
      repeatNote(repeat),
      branch.isCut ? "  …" : "",
    ];
    return { text: name + notes.join(""), branches: [...jobs.map(ofJob), ...views.map(ofColumn)] };
  }

  const root = ofColumn(tree);
  return { root, isCut };
}
