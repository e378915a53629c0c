import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import { append } from "../../datasets.js";
import type { Block, Group, Point, Size } from "./geometry.js";
import { thin, type Thinned } from "./thinning.js";

/** The room between two columns, and between two blocks of a column. */
export interface Gaps {
  column: number;
  row: number;
}

const GROUP_GAP = 56;

/** Groups are packed to about the shape of a window. */
const ASPECT = 2;

type LibraryGraph = Graph<GraphLabel, NodeLabel, EdgeLabel>;

/** The connected parts, largest first. Laid out together, unrelated pipelines would be threaded through each other. */
function groupsOf({ blocks, wires }: Group): Group[] {
  const neighbours = new Map<Block, Block[]>();
  for (const { from, to } of wires) {
    append(neighbours, from, to);
    append(neighbours, to, from);
  }
  const groups: Group[] = [];
  const placed = new Set<Block>();
  for (const first of blocks) {
    if (placed.has(first)) continue;
    const members = new Set([first]);
    for (const block of members) {
      placed.add(block);
      for (const neighbour of neighbours.get(block) ?? []) members.add(neighbour);
    }
    groups.push({
      blocks: blocks.filter((block) => members.has(block)),
      wires: wires.filter(({ from }) => members.has(from)),
    });
  }
  return groups.sort((a, b) => b.blocks.length - a.blocks.length);
}

/** Gives the library our columns. It takes a function for that, though its types list only the names of its own. */
function fixedRanker(blocks: readonly Block[], { columnOf }: Thinned): GraphLabel["ranker"] {
  function ranker(graph: LibraryGraph): void {
    for (const id of graph.nodes()) {
      const block = blocks[Number(id)];
      // It keeps every other rank for the labels of edges, and the first for a root of its own.
      graph.node(id).rank = block ? 2 * columnOf(block) + 2 : 0;
    }
  }
  return ranker as unknown as GraphLabel["ranker"];
}

function layOutGroup(group: Group, gaps: Gaps): Size {
  const { blocks } = group;
  const thinned = thin(group);
  const graph: LibraryGraph = new Graph();
  const whole: GraphLabel = { rankdir: "LR", ranksep: gaps.column, nodesep: gaps.row, edgesep: gaps.row / 2 };
  if (thinned) whole.ranker = fixedRanker(blocks, thinned);
  graph.setGraph(whole);

  const ids = new Map(blocks.map((block, index) => [block, String(index)]));
  const idOf = (block: Block) => ids.get(block) as string;
  const routed = thinned?.wires ?? group.wires;
  for (const block of blocks) graph.setNode(idOf(block), { width: block.box.width, height: block.box.height });
  for (const { from, to, label } of routed) {
    graph.setEdge(idOf(from), idOf(to), label ? { width: label.width, height: label.height, labelpos: "c" } : {});
  }
  layout(graph);

  // The width of each column, by its middle.
  const widths = new Map<number, number>();
  for (const { x = 0, width } of blocks.map((block) => graph.node(idOf(block)))) {
    widths.set(x, Math.max(width, widths.get(x) ?? 0));
  }
  for (const block of blocks) {
    const { x = 0, y = 0, height } = graph.node(idOf(block));
    const width = widths.get(x) ?? 0;
    block.box = { x: x - width / 2, y: y - height / 2, width, height };
  }
  const isRouted = new Set(routed);
  for (const wire of group.wires) {
    if (!isRouted.has(wire)) {
      wire.label = undefined;
      continue;
    }
    const { label } = wire;
    const { points = [], x: labelX = 0, y: labelY = 0 } = graph.edge(idOf(wire.from), idOf(wire.to));
    if (label) wire.label = { ...label, x: labelX - label.width / 2, y: labelY - label.height / 2 };
    const direction = Math.sign(wire.to.box.x - wire.from.box.x);
    // A wire keeps level across a column, where it could hit a box, and climbs in the gaps.
    wire.bends = points.slice(1, -1).flatMap(({ x, y }) => {
      const width = label && x === labelX ? label.width : widths.get(x);
      return width === undefined ? [] : [-1, 1].map((side) => ({ x: x + (side * direction * width) / 2, y }));
    });
  }
  return { width: whole.width ?? 0, height: whole.height ?? 0 };
}

function move({ blocks, wires }: Group, by: Point): void {
  const onWires = wires.flatMap(({ bends, label }) => (label ? [...bends, label] : bends));
  for (const point of [...blocks.map(({ box }) => box), ...onWires]) {
    point.x += by.x;
    point.y += by.y;
  }
}

/** Places the blocks from left to right and routes the wires. Gives the size of it all. */
export function layOut(all: Group, gaps: Gaps): Size {
  const groups = groupsOf(all).map((group) => ({ group, ...layOutGroup(group, gaps) }));
  const area = groups.reduce((sum, { width, height }) => sum + (width + GROUP_GAP) * (height + GROUP_GAP), 0);
  const rowWidth = Math.max(Math.sqrt(area * ASPECT), ...groups.map(({ width }) => width));

  const size = { width: 0, height: 0 };
  let corner = { x: 0, y: 0 };
  for (const { group, width, height } of groups) {
    if (corner.x + width > rowWidth) corner = { x: 0, y: size.height + GROUP_GAP };
    move(group, corner);
    size.width = Math.max(size.width, corner.x + width);
    size.height = Math.max(size.height, corner.y + height);
    corner.x += width + 2 * GROUP_GAP;
  }
  return size;
}
