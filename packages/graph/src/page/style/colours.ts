const LIGHT = `color-scheme: light; --page: #f7f8fa; --dots: #dde1e8; --card: #fff; --border: #c9cfda; --text: #1a2030;
  --quiet: #5b6578; --line: #8791a4; --accent: #2b59d9; --after: #0b7d72; --job: #232c42; --on-job: #fff;
  --on-job-quiet: #bcc5d8; --on-job-good: #62dfa0; --good: #157a45; --bad: #c0272d; --bad-fill: #fff0ef;
  --warn: #8f5b00; --warn-fill: #fff5db; --table: #2b59d9; --file: #5b6578; --bucket: #b4580a; --topic: #8a3fd1;
  --view: #0b7189; --chosen: #e9efff; --amber: #edb437;`;

const DARK = `color-scheme: dark; --page: #0f131b; --dots: #222938; --card: #181e2a; --border: #39435a; --text: #e8ecf4;
  --quiet: #9ba6bc; --line: #69758e; --accent: #7fa5ff; --after: #4fd1c0; --job: #33405f; --on-job: #fff;
  --on-job-quiet: #c3cce0; --on-job-good: #62dfa0; --good: #62dfa0; --bad: #ff8d87; --bad-fill: #38191c;
  --warn: #f3c55c; --warn-fill: #33290f; --table: #7fa5ff; --file: #9ba6bc; --bucket: #f5a65b; --topic: #c79bff;
  --view: #5fcbe6; --chosen: #1f2c4d; --amber: #d9a632;`;

export const COLOURS = `
:root { ${LIGHT} }
:root.flipped { ${DARK} }
@media (prefers-color-scheme: dark) { :root { ${DARK} } :root.flipped { ${LIGHT} } }
.table { --tint: var(--table); } .view { --tint: var(--view); } .file { --tint: var(--file); }
.bucket, .API { --tint: var(--bucket); } .topic { --tint: var(--topic); } .COMPLETE { --tint: var(--good); }
.FAIL, .ABORT, .failed { --tint: var(--bad); --fill: var(--bad-fill); }
.RUNNING, .running { --tint: var(--accent); --fill: var(--chosen); }
.badge, .stale, .attempts { --tint: var(--warn); --fill: var(--warn-fill); }
`;
