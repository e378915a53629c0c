import { append } from "../../datasets.js";
import type { Block, Group, Wire } from "./geometry.js";

/**
 * The library routes an edge with a stand-in node in each column that it crosses, and its time grows faster than their
 * number. So it gets the shortest edges, up to this many crossings in all, and the rest are drawn directly.
 */
const MAX_CROSSINGS = 1500;

/** The wires that the library is to route, and the columns that keep the others running to the right too. */
export interface Thinned {
  wires: Wire[];
  columnOf: (block: Block) => number;
}

/** A column for each block, such that wires run to the right, but for those that close a cycle. */
function columnsOf({ blocks, wires }: Group): (block: Block) => number {
  const sources = new Map<Block, Block[]>();
  const targets = new Map<Block, Block[]>();
  for (const { from, to } of wires) {
    append(sources, to, from);
    append(targets, from, to);
  }
  const columns = new Map<Block, number>();
  function columnOf(block: Block): number {
    const known = columns.get(block);
    if (known !== undefined) return known;
    // What a cycle finds when it comes back here.
    columns.set(block, -1);
    const column = Math.max(-1, ...(sources.get(block) ?? []).map(columnOf)) + 1;
    columns.set(block, column);
    return column;
  }
  // A block that nothing leads to moves up to its first target, to keep its wires short.
  for (const block of blocks.filter((block) => !sources.has(block))) {
    const next = targets.get(block)?.map(columnOf) ?? [1];
    columns.set(block, Math.min(...next) - 1);
  }
  return columnOf;
}

/** Undefined where the library can route every wire in good time. */
export function thin(group: Group): Thinned | undefined {
  const columnOf = columnsOf(group);
  const spanOf = ({ from, to }: Wire) => Math.abs(columnOf(to) - columnOf(from));
  const byLength = group.wires.toSorted((a, b) => spanOf(a) - spanOf(b));

  // First each block's shortest wire in and out, so that it lands beside its neighbours.
  const entered = new Set<Block>();
  const left = new Set<Block>();
  const anchors = byLength.filter(({ from, to }) => {
    const isAnchor = !entered.has(to) || !left.has(from);
    entered.add(to);
    left.add(from);
    return isAnchor;
  });

  const routed: Wire[] = [];
  let crossings = 0;
  for (const wire of new Set([...anchors, ...byLength])) {
    if (crossings + spanOf(wire) > MAX_CROSSINGS) continue;
    crossings += spanOf(wire);
    routed.push(wire);
  }
  if (routed.length === group.wires.length) return undefined;
  return { wires: routed.filter(({ from, to }) => columnOf(from) < columnOf(to)), columnOf };
}
