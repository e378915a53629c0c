import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const BINARY = "\x7fELF\0";
const NODE_SCRIPT = "#!/usr/bin/env node\n";

const FILES = {
  "path/psql": BINARY,
  "path/mysqldump": BINARY,
  "path/cp": BINARY,
  "path/env": BINARY,
  "path/grep": BINARY,
  "path/mapshaper": NODE_SCRIPT,
  "path/gsutil": "#!/bin/sh\nexec python3 gsutil.py",
  "node_modules/.bin/knex": `#!/bin/sh\nbasedir=$(dirname "$(echo "$0" | sed -e 's,a,b,g')")\n  exec node  "$basedir/../knex/cli.js" "$@"\n`,
  "node_modules/@dbmate/linux-x64/bin/dbmate": BINARY,
  "node_modules/@esbuild/linux-x64/bin/esbuild": BINARY,
  "bin/etl": "#!/usr/bin/env -S node --no-warnings\n",
  "bin/report": "#!/usr/bin/python3\n",
  "bin/sync": BINARY,
  "night.sh": '#!/bin/bash\nset -euo pipefail\nlog() { echo "$(date) $1"; }\nlog start\nnode a.js\npsql -f b.sql\n',
  "windows.sh": "\uFEFFset -e\r\n\r\nnode a.js\r\npsql\r\n",
  "jobs/clean.sh": `#!/bin/sh\ncd "$(dirname "$0")"\n. ./settings.sh\n"$(dirname "$0")"/../bin/etl | tee -a "$LOGS/clean.log"\n`,
  "jobs/settings.sh": "export DAY=$(date +%F)\n",
  "again.sh": "sh again.sh\ncp a b\n",
  "large.sh": "true\n".repeat(60_000),
};

/** Each is a text for `sh -c`, or a command, and then the programs that must be named. */
const CASES: [string | string[], ...string[]][] = [
  // Node, by any name
  [["mapshaper", "a.shp"]],
  [["./bin/etl"]],
  [["./bin/linked-node"]],
  [["node_modules/.bin/knex", "migrate:latest"]],
  [["./jobs/clean.sh"]],
  ["mapshaper a.shp > b.json && ./bin/etl < b.json"],
  ["timeout -k 5 60 nice -n 5 env A=$B node a.js"],
  // Programs
  [["psql", "-c", "select 1"], "psql"],
  [["node_modules/@dbmate/linux-x64/bin/dbmate", "up"], "dbmate"],
  [["./bin/report"], "report"],
  [["./bin/sync"], "sync"],
  [["gsutil", "cp", "a", "b"], "gsutil"],
  [["bash", "night.sh"], "psql"],
  [["./night.sh"], "psql"],
  [["bash", "-o", "pipefail", "windows.sh"], "psql"],
  [["sh", "again.sh"], "cp"],
  ["PATH=$TOOLS:$PATH elsewhere", "elsewhere"],
  [["bash", "-lc", "elsewhere"], "elsewhere"],
  ["node a.js && psql -f b.sql", "psql"],
  ["N=$(psql -c 'select 1'); if true; then cp a b; else for a in b; do mysqldump; done; fi", "cp", "mysqldump", "psql"],
  ["node a.js <(psql) <<EOF\n$(cp a b)\nEOF", "cp", "psql"],
  ["trap 'cp a b' EXIT; eval psql; ls | xargs -n 1 mysqldump", "cp", "mysqldump", "psql"],
  ["flock lock -c 'psql'; bash -c 'cp a b'", "cp", "psql"],
  ['psql() { command psql -h db "$@"; }; psql -f a.sql', "psql"],
  ["ls | xargs cat", "cat"],
  ["cat access.log | node a.js", "cat"],
  ['OUT=a.log; if true; then OUT=a.csv; fi; node a.js | tee "$OUT"', "tee"],
  // Those that move no data
  ['LOG=$DIR/run.log; node a.js | tee -a "$LOG"; echo done >> ${LOG}'],
  ["DAY=$(date +%F | sed s/-//g); echo $$ > job.pid"],
  [["node_modules/@esbuild/linux-x64/bin/esbuild", "--service"]],
  ["mkdir -p out && command -v psql && psql --version && echo done > /dev/null 2> errors.txt"],
  ["flock -n 9 9> lock; echo started >> night.log"],
  ["node a.js | grep -v debug | sort -t , -k 2 | head -n 5 | tee night.log"],
  ["node a.js | tee a.csv | grep -f patterns | sort -o b.csv | cat - c.csv", "cat", "grep", "sort", "tee"],
  ["node a.js | gzip > a.gz", "gzip"],
  ["grep -r x", "grep"],
  // The shell, where its text does not tell or it moves data itself
  ["$LOADER a.csv", "sh"],
  ['eval "$STEP"', "sh"],
  [["bash"], "bash"],
  [["bash", "large.sh"], "bash"],
  ["node a.js; if then 'x", "sh"],
  ["echo 1 > a.csv", "sh"],
  ["echo 1 > /dev/shm/a.csv", "sh"],
  ["while read line; do echo $line; done < a.csv", "sh"],
  // No word that may be a secret
  ["X=$(echo secret) true"],
  ["PGPASSWORD=secret psql", "psql"],
  ["env PGPASSWORD=secret mysqldump -psecret shop", "mysqldump"],
  ["true; 'mysqldump -psecret shop'", "sh"],
  ["true; postgres://me:secret@db/shop", "sh"],
  [["env", "-S", "mysqldump -psecret shop"], "sh"],
  ["secret"],
];

const folder = realpathSync(mkdtempSync(join(tmpdir(), "lineage-programs-")));
afterAll(() => rmSync(folder, { recursive: true }));

let found: string[][];
beforeAll(() => {
  for (const [path, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  symlinkSync(process.execPath, join(folder, "bin/linked-node"));
  const commands = CASES.map(([given]) => (typeof given === "string" ? ["sh", "-c", given] : given));
  // In a process of its own, since Jest's `require` cannot load the parser.
  const source = `
    const { inspect } = require(${JSON.stringify(join(__dirname, "../dist/cjs/programs/inspect.js"))});
    const named = ([file, ...args]) => [...inspect({ file, args }, { cwd: process.cwd(), path: "path" }).programs].sort();
    console.log(JSON.stringify(${JSON.stringify(commands)}.map(named)));`;
  found = JSON.parse(execFileSync(process.execPath, ["-e", source], { cwd: folder, encoding: "utf8" }));
});

test.each(CASES.map(([command, ...programs], at) => ({ command, programs, at })))(
  "$command starts $programs",
  ({ programs, at }) => expect(found[at]).toEqual(programs),
);
