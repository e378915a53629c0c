/** The header, the bar, the panel and the footer. */
export const FRAME = `
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; height: 100vh; height: 100dvh; display: flex; flex-direction: column; background: var(--page);
  color: var(--text); -webkit-text-size-adjust: 100%;
  font: 13px/1.45 Inter, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, system-ui, sans-serif; }
a { color: inherit; text-decoration: none; }
ul { margin: 0; padding: 0; list-style: none; }
input, button { font: inherit; color: inherit; }
input, button, #close, #back { height: 30px; min-width: 30px; padding: 0 9px; border: 1px solid var(--border);
  border-radius: 7px; background: var(--card); }
#close, #back { line-height: 28px; text-align: center; white-space: nowrap; }
button { cursor: pointer; }
button:hover, #close:hover, #back:hover { background: var(--dots); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.quiet { color: var(--quiet); }

header, footer { display: flex; align-items: center; gap: 6px 10px; padding: 9px 16px; background: var(--card); }
header { flex-wrap: wrap; border-bottom: 1px solid var(--dots); }
h1 { max-width: 100%; margin: 0; font-size: 15px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
#size { margin: 0 6px; color: var(--quiet); white-space: nowrap; }
#counts { display: flex; flex-wrap: wrap; gap: 6px; margin-right: auto; }
#counts a { padding: 3px 10px; border: 1px solid transparent; border-radius: 14px; white-space: nowrap;
  background: var(--fill, var(--page)); color: var(--tint, var(--quiet)); }
#counts a:hover { border-color: currentColor; }
#finder { position: relative; }
#search { width: 260px; background: var(--page); }
#results { position: absolute; z-index: 3; top: 36px; right: 0; width: 400px; padding: 6px 12px; background: var(--card);
  border: 1px solid var(--border); border-radius: 9px; box-shadow: 0 10px 30px #0003; }
#matches { max-height: 60vh; margin: 0 -6px; padding: 0 6px; overflow: auto; }
#matches [aria-selected=true] a { background: var(--chosen); }
#found { margin: 4px 0 2px; color: var(--quiet); font-size: 12px; }
footer { border-top: 1px solid var(--dots); color: var(--quiet); font-size: 12px; }
footer span { margin-left: auto; white-space: nowrap; }
#legend { display: flex; flex-wrap: wrap; gap: 4px 14px; }
#legend li { display: flex; align-items: center; gap: 6px; }
#legend svg, .kind svg, .rows svg, .chips svg { flex: none; width: 16px; height: 16px; }

main { position: relative; flex: 1; display: flex; min-height: 0; }
#stage { position: relative; flex: 1; display: flex; flex-direction: column; min-width: 0; min-height: 0; }
/* The zoom buttons lie over the right end of the bar. */
#bar { display: flex; align-items: center; gap: 10px; min-height: 46px; padding: 10px 136px 6px 16px; }
.tabs { display: flex; padding: 2px; border-radius: 8px; background: var(--dots); white-space: nowrap; }
.tabs a { padding: 0 11px; border-radius: 6px; line-height: 26px; }
.tabs [aria-current=true] { background: var(--card); box-shadow: 0 0 0 1px var(--border); }
.tabs .upstream { color: var(--accent); } .tabs .downstream { color: var(--after); } .doubt { color: var(--warn); }
#notice { margin: 0; color: var(--quiet); line-height: 15px; }
#notice a, .more { color: var(--accent); font-weight: 600; }
#drawing { position: relative; flex: 1; min-height: 0; }
#canvas { position: absolute; width: 100%; height: 100%; cursor: grab; touch-action: none; user-select: none;
  -webkit-user-select: none; background: radial-gradient(var(--dots) 1px, transparent 1.2px) 0 0 / 20px 20px; }
#zoom { position: absolute; top: -36px; right: 16px; display: flex; gap: 4px; }

aside { display: flex; flex-direction: column; width: 350px; min-height: 0; background: var(--card);
  border-left: 1px solid var(--dots); overflow-wrap: anywhere; }
#heading { display: grid; grid-template-columns: 1fr auto auto; padding: 12px 16px 6px; }
#heading .kind { display: flex; align-items: center; gap: 6px; margin: 0; color: var(--quiet); font-size: 12px; }
#heading h2 { grid-row: 2; max-height: 30vh; margin: 0; overflow: auto; font-size: 17px; line-height: 1.3; }
#heading .column { color: var(--accent); }
#expand { display: none; grid-area: 1 / 2 / 3; margin-left: 8px; }
#close { grid-area: 1 / 3 / 3; margin-left: 8px; }
#details { padding: 0 16px 16px; overflow: auto; overscroll-behavior: contain; }
#details p { margin: 4px 0; }
#details .label { margin-top: 0; color: var(--quiet); font-size: 12px; }
#details dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 12px; margin: 16px 0 0; font-size: 12px; }
#details dt, #details th { color: var(--quiet); font-weight: 400; }
#details dd { margin: 0; }
#details table { width: 100%; border-collapse: collapse; font-size: 12px; font-variant-numeric: tabular-nums; }
#details th, #details td { padding: 3px 5px 0 0; text-align: left; white-space: nowrap; }
#details td { color: var(--tint, inherit); }
#details .below td { padding: 0 0 2px 14px; white-space: normal; color: var(--quiet); }
#details .below .problems { color: var(--warn); }
#details .warning { margin: 6px 0; padding: 6px 9px; border-radius: 6px; background: var(--warn-fill); color: var(--warn);
  font-size: 12px; }
.warning a { font-weight: 600; text-decoration: underline; }
.warning summary { display: block; } .warning summary::first-letter { text-transform: uppercase; }
.warning:not([open]) summary::after { content: " show " attr(data-count); font-weight: 600; }
.warning li { margin-top: 2px; }
@media print { #finder, #theme, #bar, #zoom, aside { display: none; } }
`;

/** On a phone the panel is a strip below the drawing, which opens over it. */
export const NARROW = `
@media (max-width: 1100px) {
  #bar { flex-wrap: wrap; gap: 4px 10px; padding-right: 16px; }
  #zoom { top: auto; bottom: 12px; }
  aside { width: 300px; }
}
@media (max-width: 760px) {
  header { gap: 6px 8px; padding: 8px 12px; }
  h1 { flex: 1 1 0; min-width: 62px; }
  #size { display: none; }
  #counts { order: 1; width: 100%; }
  #finder { position: static; flex: 2 1 0; }
  /* Below 16 pixels, a phone zooms in on the input. */
  #search { width: 100%; font-size: 16px; }
  #results { top: 44px; left: 8px; right: 8px; width: auto; }
  main { flex-direction: column; }
  #bar { flex-wrap: wrap; gap: 4px 6px; padding: 8px 12px; }
  #back span, #zoom, #legend { display: none; }
  #back + .tabs { flex: 1; justify-content: space-between; }
  .tabs a { padding: 0 6px; }
  #back ~ #notice { width: 100%; text-align: center; }
  #notice:empty { display: none; }
  footer { padding: 3px 12px; font-size: 11px; }
  aside { width: auto; border-left: 0; border-top: 1px solid var(--border); }
  #heading { padding: 7px 12px; align-items: center; }
  #heading h2 { font-size: 15px; }
  #expand { display: block; }
  aside:not(.expanded) #details { display: none; }
  aside.expanded { position: absolute; z-index: 2; inset: 0; border: 0; }
  #details, #overview { padding: 0 12px 12px; }
  .rows a { padding-block: 6px; }
  .chips a { padding-block: 5px; }
}
`;
