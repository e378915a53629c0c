/** Cards and lines. The sizes of the fonts are also in drawing/cards.ts, which makes room for them. */
export const DRAWING = `
.icon { fill: none; stroke: var(--tint); stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round; }
.badge circle { fill: var(--warn-fill); stroke: var(--warn); }
.node { cursor: pointer; outline: none; }
.node rect { fill: var(--fill, var(--card)); stroke: var(--border); }
.node text, .node .note { fill: var(--quiet); font-size: 11.5px; font-weight: 400; white-space: pre;
  text-rendering: geometricPrecision; }
.node .title { fill: var(--text); font-size: 15px; font-weight: 600; }
.node.compact .title { font-size: 14px; }
.node .heading { fill: var(--tint); font-weight: 500; }
.node .remark { fill: var(--accent); font-size: 11.5px; font-weight: 600; }
.node.stale rect, .node.view rect { stroke: var(--tint); }
.node.view:not(.stale) rect { fill: var(--page); }
.node.may rect { fill: var(--page); stroke: var(--line); stroke-dasharray: 3 3; }
.node.may .title, .node.may .remark { fill: var(--quiet); font-style: italic; font-weight: 400; }
.job.COMPLETE { --tint: var(--on-job-good); }
.job.COMPLETE rect { fill: var(--job); stroke: var(--job); }
.job.COMPLETE .note, .job.COMPLETE .remark { fill: var(--on-job-quiet); }
.job.COMPLETE .title { fill: var(--on-job); }
.job:not(.COMPLETE) rect { stroke: var(--tint); stroke-width: 1.6; }
.job.RUNNING rect { stroke-dasharray: 5 3; }
#canvas .node:hover rect { stroke: var(--accent); stroke-width: 2; }
#canvas .selected rect:last-of-type { stroke: var(--accent); stroke-width: 3; stroke-dasharray: none; }
#canvas .node:focus-visible:not(.selected) { outline: 2px dashed var(--text); outline-offset: 3px; }

.edge { --stroke: var(--line); }
.edge.upstream { --stroke: var(--accent); } .edge.downstream { --stroke: var(--after); }
.edge.is-may, .edge.is-earlier { --stroke: var(--line); }
.edge.is-view { --stroke: var(--view); }
.edge path { fill: none; stroke: var(--stroke); stroke-width: 1.4; }
.edge.is-view path { stroke-width: 3; stroke-opacity: 0.55; }
.edge.is-unfinished path { stroke-dasharray: 6 4; }
.edge.is-earlier path { stroke-dasharray: 8 3 1.5 3; }
.edge.is-may path { stroke-dasharray: 3 3; }
.edge.is-contains path { stroke-dasharray: 0.1 4.5; stroke-linecap: round; stroke-width: 2; }
.edge path.head { fill: var(--stroke); stroke: none; }
.side { font-size: 13px; font-weight: 600; letter-spacing: 0.05em; text-anchor: middle; text-transform: uppercase; }
.side.upstream { fill: var(--accent); } .side.downstream { fill: var(--after); }
.divider { stroke: var(--border); }
#legend rect { fill: var(--amber); }
.seen { fill: var(--quiet); font-size: 11px; }
.seen rect { fill: var(--page); }
.seen text { text-anchor: middle; }

/* From afar no word can be read, so each card becomes a mark of its kind, and lines stop thinning. */
.far .node > :not(rect), .far .seen { visibility: hidden; }
#canvas .far .node rect { stroke: none; }
#canvas .far .dataset rect { fill: var(--border); }
.far .job.COMPLETE rect { fill: var(--line); }
#canvas .far .dataset.stale rect { fill: var(--amber); }
#canvas .far .node:is(.FAIL, .ABORT, .RUNNING) rect { fill: var(--tint); }
.far .edge path { vector-effect: non-scaling-stroke; stroke-width: 0.5; stroke-opacity: 0.6; }
.flag { display: none; fill: var(--tint); stroke: var(--page); stroke-width: 4; stroke-linejoin: round; paint-order: stroke;
  font-size: 12px; font-weight: 600; text-anchor: middle; cursor: pointer; }
.far .flag { display: block; }
.flag.crowded { visibility: hidden; }
`;
