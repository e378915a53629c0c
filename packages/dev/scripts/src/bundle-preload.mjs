// Every Node process under `lineage run` loads its preload.js first. As a hundred small files, that took longer
// than Node's own start, nearly all of it in finding and opening them. So it is joined into one, after the build.
// A driver in the bundle still runs only when the job loads its package.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const PRELOAD = "dist/cjs/preload.js";

/** The packages that every process needs. Any other is loaded from where it is installed, if it ever is. */
const JOINED = /^@lineage\/(?:bounded-trie|capture|core|datasets|facts|fqn|metrics)(?:\/|$)/;

const dependencies = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies);

/** @param {string} path */
function leaveOut(path) {
  const isReachable = path.startsWith("node:") || dependencies.some((name) => `${path}/`.startsWith(`${name}/`));
  if (!isReachable) throw new Error(`The bundle loads ${path}, so this package must depend on it`);
  return { path, external: true };
}

await build({
  entryPoints: [`./${PRELOAD}`],
  outfile: PRELOAD,
  allowOverwrite: true,
  bundle: true,
  platform: "node",
  target: "node20",
  // Leaves out the `module` condition, so that the code is that which Node would load.
  conditions: [],
  logLevel: "error",
  plugins: [
    {
      name: "preload",
      setup(bundler) {
        bundler.onResolve({ filter: /^[^.]/ }, ({ path }) => {
          return JOINED.test(path) ? undefined : leaveOut(path);
        });
        // Files that are loaded late must be in the bundle too, or they would have a state of their own.
        bundler.onLoad({ filter: /\.js$/ }, ({ path }) => ({
          contents: readFileSync(path, "utf8").replaceAll("module.require(", "require("),
        }));
      },
    },
  ],
});
