// Every Node process under `lineage run` loads its preload.js first, and that loads all of capture. As a hundred small
// files, that took longer than Node's own start, nearly all of it in finding, opening and parsing them. So they are joined
// after the build. It is the sources that are joined, since only of ES modules can the unused parts be left out.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

/** The packages that every process needs. Any other is loaded from where it is installed, if it ever is. */
const JOINED = /^@lineage\/(bounded-trie|capture|core|datasets|facts|fqn|metrics)(?:\/(.+))?$/;

const dependencies = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies);

/** @param {string} path */
function leaveOut(path) {
  const isReachable = path.startsWith("node:") || dependencies.some((name) => `${path}/`.startsWith(`${name}/`));
  if (!isReachable) throw new Error(`The bundle loads ${path}, so this package must depend on it`);
  return { path, external: true };
}

/** @param {string} specifier */
function resolvePackage(specifier) {
  const [, id, entry = "index"] = JOINED.exec(specifier) ?? [];
  return id ? { path: resolve(`../${id}/src/${entry}.ts`), sideEffects: false } : leaveOut(specifier);
}

/**
 * @param {(text: string) => string} rewrite
 * @returns {import("esbuild").Plugin}
 */
function sources(rewrite) {
  return {
    name: "sources",
    setup(bundler) {
      bundler.onResolve({ filter: /^[^.]/ }, ({ path }) => resolvePackage(path));
      bundler.onResolve({ filter: /^\.\.\/sql\/open\.js$/ }, () => ({ path: "./in-job-sql.js", external: true }));
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
        loader: "ts",
        contents: rewrite(readFileSync(path, "utf8")),
      }));
    },
  };
}

const COMMON = /** @type {const} */ ({ bundle: true, platform: "node", logLevel: "error" });

await build({
  ...COMMON,
  // The sessions of SQL are a third of it all, and share no state with the rest. Only a job with a database parses them.
  entryPoints: { "in-job": "./src/job/attach.ts", "in-job-sql": "../capture/src/sql/open.ts" },
  outdir: "dist/cjs",
  target: "node20",
  // Names are kept, since those of errors and functions can be seen.
  minifySyntax: true,
  minifyWhitespace: true,
  // Node prints the line at which an uncaught error was thrown.
  lineLimit: 120,
  // Files that are loaded late must be in the bundle too, or they would have a state of their own.
  plugins: [sources((text) => text.replaceAll("module.require(", "require(").replace("}/index.js`", "}/index.ts`"))],
});

// It must be able to tell any Node that it is too old.
await build({
  ...COMMON,
  entryPoints: ["./src/preload.ts"],
  outfile: "dist/cjs/preload.js",
  target: "node6",
  plugins: [
    {
      name: "preload",
      setup(bundler) {
        bundler.onLoad({ filter: /preload\.ts$/ }, ({ path }) => ({
          loader: "ts",
          contents: readFileSync(path, "utf8").replace('require("./job/attach.js")', 'require("./in-job.js")'),
        }));
      },
    },
  ],
});
