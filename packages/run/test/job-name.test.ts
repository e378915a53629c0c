import { jobNameOf } from "../src/parent/job-name";

test.each([
  ["node jobs/load.js 2031-03-01", "load"],
  ["/usr/bin/node --import ./setup.js --max-old-space-size=4096 load.mts --token secret", "load"],
  ["node -e secret.js", "node"],
  ["node --unknown secret load.js", "node"],
  ["npx -y tsx load.ts secret", "load"],
  ["env TOKEN=secret node load.js", "load"],
  ["npm --prefix app run etl:daily -- secret", "etl:daily"],
  ["npm start", "start"],
  ["pnpm exec tsx load.ts", "load"],
  ["bash -eo pipefail nightly.sh secret", "nightly"],
  ["sh -ec secret.sh", "sh"],
  ["./bin/nightly.sh secret", "nightly"],
  ["psql postgres://user:secret@db/shop", "psql"],
])("the job of %j is %j", (line, name) => {
  const [file, ...args] = line.split(" ");
  expect(jobNameOf({ file, args })).toBe(name);
});

test.each([
  [["PGPASSWORD=secret", "node", "job.js"], "job"],
  [["TOKEN=a/secret", "node", "job.js"], "job"],
  [["node load.js --token=secret"], "job"],
  [["mysqldump -psecret shop"], "job"],
  [["postgres://user:pass@db/secret"], "job"],
  [["npx", "tool --key secret"], "job"],
  [["npx", "@scope/tool@1.2"], "tool@1.2"],
  [["node", "load.js --token=secret.js"], "node"],
  [["sh", "TOKEN=secret run.sh"], "sh"],
  [["./données.sh"], "données"],
])("text that is no program stays out of the name: %j", ([file, ...args], name) => {
  expect(jobNameOf({ file, args })).toBe(name);
});
