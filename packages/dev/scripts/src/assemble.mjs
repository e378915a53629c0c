// Fills the root package, which is what an install from git gets. The packages go in dist/node_modules, and find
// each other by relative paths, since Yarn's Plug'n'Play looks in no such folder. An export may not point there, so each
// subpath is a file that forwards.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { entries, published, root } from "./workspace.mjs";

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

for (const { folder, manifest } of published) {
  for (const file of ["package.json", ...manifest.files]) {
    cpSync(join(folder, file), join(dist, "node_modules", manifest.name, file), { recursive: true });
  }
}
for (const { specifier, rootFile } of entries) {
  writeFileSync(join(dist, `${rootFile}.js`), `module.exports = require("${specifier}");\n`);
  for (const extension of ["mjs", "d.ts"]) {
    writeFileSync(join(dist, `${rootFile}.${extension}`), `export * from "${specifier}";\n`);
  }
}
writeFileSync(join(dist, "bin.cjs"), '#!/usr/bin/env node\nrequire("./node_modules/@lineage/cli/bin/lineage.js");\n', {
  mode: 0o755,
});

/** The name in `require("@lineage/sql/internal")`, `import("@lineage/core")` or `from "@lineage/fqn"`. */
const IMPORT = /(?<=(?:require\(|import\(|from )")(@lineage\/[\w-]+)([\w/-]*)(?=")/g;

/** @typedef {{ node?: Entry, default: string }} Entry */

/** @type {(file: string, name: string, subpath: string) => string} */
function pathTo(file, name, subpath) {
  const { exports } = published.find(({ manifest }) => manifest.name === name)?.manifest ?? {};
  const entry = /** @type {Entry | undefined} */ (exports?.[`.${subpath}`]);
  if (!entry) throw new Error(`${file} imports ${name}${subpath}, which no package exports`);
  const target = join(dist, "node_modules", name, (entry.node ?? entry).default);
  return `./${relative(dirname(file), target).replaceAll(sep, "/")}`;
}

// The build for bundlers keeps its names, so that their conditions still choose among builds.
for (const name of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
  if (!/\.(?:js|d\.ts)$/.test(name) || name.split(sep).includes("esm")) continue;
  const file = join(dist, name);
  const text = readFileSync(file, "utf8");
  writeFileSync(
    file,
    text.replace(IMPORT, (_, pkg, subpath) => pathTo(file, pkg, subpath)),
  );
}
