import type { walk as walkFunction } from "../walk.js";
import type { Box } from "./geometry.js";

/** What the page's script is told of the graph. Nodes and edges are in the order in which they are drawn. */
export interface PageData {
  nodes: { label: string; isJob: boolean; box: Box; containers: number[] }[];
  edges: { from: number; to: number; kind: string }[];
}

export interface PageEdge {
  from: PageNode;
  to: PageNode;
  kind: string;
  element: Element;
}

export interface PageNode {
  label: string;
  isJob: boolean;
  box: Box;
  element: SVGGElement;
  details: HTMLTemplateElement;
  /** The edges of data that end here, and those that start here. */
  upstream: PageEdge[];
  downstream: PageEdge[];
  /** The datasets that hold this one, and those in it. */
  containers: PageNode[];
  contents: PageNode[];
}

export type Direction = "upstream" | "downstream";

export interface Model {
  nodes: PageNode[];
  edges: PageEdge[];
  /** The nodes one edge of data away. */
  next(node: PageNode, direction: Direction): PageNode[];
  /** All nodes that lead to `node`, or that it leads to, without itself. */
  reach(node: PageNode, direction: Direction): Set<PageNode>;
}

/** Ties the data to the drawing. The page runs this function's text, so it must use nothing outside itself. */
export function createModel(data: PageData, walk: typeof walkFunction): Model {
  function item<T>(list: ArrayLike<T>, index: number): T {
    const found = list[index];
    if (found === undefined) throw new Error("The page's data does not fit its drawing");
    return found;
  }
  const cards = document.querySelectorAll<SVGGElement>("#scene .node");
  const lines = document.querySelectorAll("#scene .edge");
  const templates = document.querySelectorAll("template");

  const nodes = data.nodes.map(({ label, isJob, box }, index): PageNode => {
    const [element, details] = [item(cards, index), item(templates, index)];
    return { label, isJob, box, element, details, upstream: [], downstream: [], containers: [], contents: [] };
  });
  data.nodes.forEach(({ containers }, index) => {
    for (const container of containers) {
      item(nodes, index).containers.push(item(nodes, container));
      item(nodes, container).contents.push(item(nodes, index));
    }
  });
  const edges = data.edges.map(({ from, to, kind }, index): PageEdge => {
    return { from: item(nodes, from), to: item(nodes, to), kind, element: item(lines, index) };
  });
  for (const edge of edges.filter(({ kind }) => kind !== "contains")) {
    edge.from.downstream.push(edge);
    edge.to.upstream.push(edge);
  }

  function next(node: PageNode, direction: Direction): PageNode[] {
    return node[direction].map(({ from, to }) => (direction === "upstream" ? from : to));
  }

  function reach(node: PageNode, direction: Direction): Set<PageNode> {
    const onward = (from: PageNode) => next(from, direction);
    const start = node.isJob ? onward(node) : [node];
    const overlapping = (dataset: PageNode) => [dataset, ...dataset.containers, ...dataset.contents];
    const { jobs, datasets } = walk(start, Infinity, { overlapping, jobsOf: onward, datasetsOf: onward });
    const reached = new Set([...start, ...jobs, ...datasets]);
    reached.delete(node);
    return reached;
  }
  return { nodes, edges, next, reach };
}
