// Where a column comes from and goes to: the library's tree of columns, with one card for each dataset and job in it.
import { type ColumnBranch, type ColumnJobBranch, columnTreeOf } from "../../columns/tree.js";
import { append } from "../../datasets.js";
import { HOW_TEXT } from "../../text.js";
import type { Dataset, Direction } from "../../types.js";
import type { Figure, Link } from "../drawing/picture.js";
import { joined } from "../words.js";
import type { Answer, Member, Side } from "./answer.js";
import type { Model } from "./model.js";

const ANY_COLUMN = "any column";

function datasetMember(figure: Figure, branches: readonly ColumnBranch[]): Member {
  // A column that is reached in two ways is certain if either way is.
  const byColumn = new Map<string | undefined, ColumnBranch>();
  for (const branch of branches) if (!byColumn.get(branch.column)?.certain) byColumn.set(branch.column, branch);
  const columns = [...byColumn.values()].sort((a, b) => Number(b.certain) - Number(a.certain));
  const namesOf = (certain: boolean) =>
    columns.flatMap((one) => (one.certain === certain ? (one.column ?? ANY_COLUMN) : [])).join(", ");
  const [certain, uncertain] = [namesOf(true), namesOf(false)];
  const may = uncertain !== "" && `may: ${uncertain}`;
  const derivations = columns
    .filter((one) => one.certain)
    .map(({ column = ANY_COLUMN, how }) => (how ? `${column} (${HOW_TEXT[how]})` : column));
  return {
    figure,
    isUncertain: certain === "",
    remark: joined("; ", certain, may),
    note: joined("; ", ...derivations, may),
  };
}

function sideOf(model: Model, dataset: Dataset, column: string, direction: Direction): Side {
  const root = columnTreeOf(model.network, dataset, column, direction, Infinity);
  const branchesOf = new Map<Figure, ColumnBranch[]>();
  const usesOf = new Map<Figure, ColumnJobBranch[]>();
  const reached = new Set<Figure>();
  const links = new Map<string, Link>();

  function link(near: Figure, far: Figure, kind: Link["kind"], lastSeen?: string): void {
    const [from, to] = direction === "downstream" ? [near, far] : [far, near];
    const key = `${from.address} ${to.address}`;
    const isBetter = (links.get(key)?.kind ?? "may") === "may";
    if (from !== to && isBetter) links.set(key, { from, to, kind, lastSeen });
  }

  function follow(near: Figure, branch: ColumnBranch, certainKind: Link["kind"]): void {
    const { figure } = model.datasetItem(branch.dataset);
    if (!figure) return;
    reached.add(figure);
    append(branchesOf, figure, branch);
    link(near, figure, branch.certain ? certainKind : "may", branch.lastSeen);
    visit(figure, branch);
  }

  function visit(near: Figure, { views, jobs, certain }: ColumnBranch): void {
    for (const view of views) follow(near, view, "view");
    for (const use of jobs) {
      const { figure } = model.jobItem(use.job);
      if (!figure) continue;
      reached.add(figure);
      append(usesOf, figure, use);
      link(near, figure, certain ? "flow" : "may");
      for (const next of use.columns) follow(figure, next, "flow");
    }
  }

  const selected = model.datasetItem(dataset).figure as Figure;
  visit(selected, root);
  const members = [...reached].map((figure): Member => {
    const uses = usesOf.get(figure);
    if (!uses) return datasetMember(figure, branchesOf.get(figure) ?? []);
    const note = uses.every(({ onlyFilters }) => onlyFilters) ? "only filters by it" : undefined;
    return { figure, note, remark: note };
  });
  return { members, links: [...links.values()] };
}

export function columnAnswerFor(model: Model, dataset: Dataset, column: string): Answer {
  return {
    upstream: sideOf(model, dataset, column, "upstream"),
    downstream: sideOf(model, dataset, column, "downstream"),
  };
}
