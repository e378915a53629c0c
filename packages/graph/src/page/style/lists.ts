/** The lists of the panel, the search and the overview. */
export const LISTS = `
summary { cursor: pointer; }
[data-list] > summary { margin: 14px 0 4px; color: var(--quiet); font-size: 11px; font-weight: 600; letter-spacing: 0.05em;
  text-transform: uppercase; }
[data-list].upstream > summary { color: var(--accent); } [data-list].downstream > summary { color: var(--after); }
.rows a { display: flex; gap: 8px; margin: 0 -6px; padding: 3px 6px; border-radius: 6px; }
.rows a:hover, .chips a:hover { background: var(--chosen); }
.rows svg { margin-top: 1px; }
.rows .name { flex: 1; min-width: 0; overflow-wrap: anywhere; }
.rows b { font-weight: 600; }
.rows small { color: var(--quiet); font-size: 11.5px; }
.rows .absent { padding: 3px 0 3px 24px; }
.rows .absent b, .rows .may b { color: var(--quiet); font-weight: 400; }
.rows .may { font-style: italic; }
.tag { flex: none; align-self: flex-start; padding: 1px 7px; border-radius: 9px; background: var(--fill); color: var(--tint);
  font-size: 11px; }
.chips { display: flex; flex-wrap: wrap; gap: 5px; }
.chips a { display: flex; align-items: center; gap: 5px; padding: 2px 8px; border: 1px solid var(--dots); border-radius: 6px;
  background: var(--fill, var(--card)); overflow-wrap: anywhere; }
#details .chips { max-height: 176px; overflow: auto; }
.chips [aria-current=true], .chips [aria-current=true]:hover { border-color: var(--accent); background: var(--accent);
  color: var(--card); }

#overview { flex: 1; padding: 6px 16px 16px; overflow: auto; }
#overview section { padding: 12px 16px; border: 1px solid var(--dots); border-radius: 10px; background: var(--card); }
#overview h2 { margin: 0 0 6px; color: var(--tint, inherit); font-size: 15px; }
#overview h2 span { margin-left: 2px; font-weight: 400; }
#overview h3 { margin: 12px 0 5px; color: var(--quiet); font-size: 12px; font-weight: 500; overflow-wrap: anywhere; }
#overview p { margin: 0; }
#overview .status { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); gap: 12px; }
#overview .rows small { display: block; }
#overview .stale .tag, #overview .running .tag, #overview .tag.FAIL { display: none; }
#overview .alone .rows { columns: 320px; column-gap: 24px; }
#overview .alone li { break-inside: avoid; }
#overview .more { display: inline-block; margin: 4px 0 0 24px; }
#overview .directory { margin-top: 12px; }
#overview .empty { max-width: 420px; margin: 15vh auto 0; }
`;
