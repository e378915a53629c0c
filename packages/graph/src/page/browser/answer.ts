// What leads to and from the selection, as the library's walks give it.
import { append } from "../../datasets.js";
import { SIDES_OF, subgraphFrom } from "../../trace.js";
import type { Dataset, Direction, Job } from "../../types.js";
import type { Figure, Link, Picture } from "../drawing/picture.js";
import type { Model } from "./model.js";

export const DIRECTIONS = ["upstream", "downstream"] as const;

/** A job or a dataset in an answer. */
export interface Member {
  figure: Figure;
  /** Why it is there, where that is not plain: "only by an earlier run". */
  note?: string;
  isUncertain?: boolean;
  /** For its card. */
  remark?: string;
}

/** One direction of an answer. */
export interface Side {
  members: Member[];
  links: Link[];
}

export type Answer = Record<Direction, Side>;

/** The datasets from which a question about a figure starts: itself, or a job's inputs or outputs. */
export function startsOf(model: Model, { address }: Figure, direction: Direction): Dataset[] {
  const job = model.jobs.get(address);
  if (!job) return [model.datasets.get(address) ?? []].flat();
  return [...model.network.withEarlier.edgesOf(job, SIDES_OF[direction].far)];
}

function figuresOf(model: Model, part: { jobs: readonly Job[]; datasets: readonly Dataset[] }): Figure[] {
  const items = [...part.jobs.map((job) => model.jobItem(job)), ...part.datasets.map((one) => model.datasetItem(one))];
  return items.flatMap(({ figure }) => figure ?? []);
}

function sideOf(model: Model, selected: Figure, direction: Direction): Side {
  const current = new Set<Figure>();
  const all = new Set<Figure>();
  for (const start of startsOf(model, selected, direction)) {
    const { jobs, datasets, earlier } = subgraphFrom(model.network, start, direction, Infinity);
    for (const figure of figuresOf(model, { jobs, datasets: [start, ...datasets] })) {
      all.add(figure);
      if (!("lastSeen" in start)) current.add(figure);
    }
    for (const figure of earlier ? figuresOf(model, earlier) : []) all.add(figure);
  }
  all.add(selected);
  const links = model.data.picture.links.filter(({ from, to }) => all.has(from) && all.has(to));
  all.delete(selected);

  const distances = distancesFrom(selected, links);
  const distanceOf = (figure: Figure) => distances.get(figure) ?? all.size;
  const nearestFirst = [...all].sort((a, b) => distanceOf(a) - distanceOf(b));
  const members = nearestFirst.map((figure) =>
    current.has(figure) ? { figure } : { figure, note: "by an earlier run" },
  );
  return { members, links };
}

export function answerFor(model: Model, selected: Figure): Answer {
  return { upstream: sideOf(model, selected, "upstream"), downstream: sideOf(model, selected, "downstream") };
}

/** How many links lie between a figure and each of the others, whichever way they point. */
export function distancesFrom(start: Figure, links: readonly Link[]): Map<Figure, number> {
  const neighbours = new Map<Figure, Figure[]>();
  for (const { from, to } of links) {
    append(neighbours, from, to);
    append(neighbours, to, from);
  }
  const distances = new Map([[start, 0]]);
  for (const [figure, distance] of distances) {
    for (const next of neighbours.get(figure) ?? []) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

/** The selection with these sides of its answer, and nothing else. The selection is the first figure. */
export function toPicture(selected: Figure, answer: Answer, sides: readonly Direction[], remark?: string): Picture {
  const copies = new Map<Figure, Figure>([[selected, { ...selected, role: "selected", remark }]]);
  for (const role of sides) {
    for (const { figure, isUncertain, remark } of answer[role].members) {
      if (!copies.has(figure)) copies.set(figure, { ...figure, role, isUncertain, remark });
    }
  }
  const links = [...new Set(sides.flatMap((side) => answer[side].links))];
  return {
    figures: [...copies.values()],
    links: links.map((link) => ({ ...link, from: copies.get(link.from) as Figure, to: copies.get(link.to) as Figure })),
  };
}
