import { usesPermissions } from "../src/permission";

test.each([
  ["node --permission job.js", true],
  ["/usr/bin/node -r ./setup.js --allow-fs-read /srv --experimental-permission job.js", true],
  ['NODE_OPTIONS="$NODE_OPTIONS --permission" npm start', true],
  ['"$NODE" --permission --allow-fs-read=* job.js', true],
  ["node --permission --allow-fs-read=* --allow-fs-write=* job.js", false],
  ["node job.js --permission admin", false],
  ["gh repo add --permission admin && node job.js", false],
  ["node --permissions-file x", false],
])("%j limits files: %j", (text, expected) => {
  expect(usesPermissions({ file: "sh", args: ["-c", text] }, {})).toBe(expected);
});

test("the flag may be in NODE_OPTIONS", () => {
  expect(usesPermissions({ file: "npm", args: ["start"] }, { NODE_OPTIONS: "--no-warnings --permission" })).toBe(true);
});

test("or in a variable that the text uses", () => {
  const uses = (text) => usesPermissions({ file: "sh", args: ["-c", text] }, { FLAGS: "--permission" });
  expect([uses("node $FLAGS job.js"), uses("node job.js")]).toEqual([true, false]);
});
