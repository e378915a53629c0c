// Lists the packages whose newest release no hook of their driver accepts, and exits with 1 if there are any.
// Usage: npm run drivers
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "./workspace.mjs";

const require = createRequire(join(root, "packages/capture/package.json"));
const { satisfies } = require("semver");
/** @type {{ load(): { hooks: { package: string, versions: string }[] } }[]} */
const drivers = require("./dist/cjs/built-in.js").BUILT_IN;

const hooks = drivers.flatMap((driver) => driver.load().hooks).filter((hook) => !hook.package.startsWith("node:"));
const packages = [...new Set(hooks.map((hook) => hook.package))].sort();
for (const name of packages) {
  const ranges = new Set(hooks.filter((hook) => hook.package === name).map((hook) => hook.versions));
  const supported = [...ranges].join(" || ");
  // Without the tag, npm gives the newest release that runs on this Node.
  const newest = execFileSync("npm", ["view", `${name}@latest`, "version"], { encoding: "utf8" }).trim();
  if (satisfies(newest, supported, { includePrerelease: true })) continue;
  console.log(`${name} ${newest} is outside ${supported}`);
  process.exitCode = 1;
}
if (!process.exitCode) console.log(`The newest release of each of ${packages.length} packages is in range.`);
