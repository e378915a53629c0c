import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startPostgresServer } from "@lineage/postgres-server";
import { examplesIn, sessionsIn, withoutTimes } from "../../doc-tests/test/examples";
import { ALONE, enginesOf, type Id, IN_BROWSERS, programOf, PROGRAMS, valuesOf } from "./programs";
import { folder, inChromium, root, sh } from "./support";

const LIBRARIES = Object.keys(PROGRAMS) as Id[];
const ENGINES = enginesOf(LIBRARIES).join(" ");
const tarballs = folder("tar balls");
const printed = sh(root, `node packages/dev/scripts/src/pack.mjs "${tarballs}"`).split("\n");

// A registry for the scope that only notes what it is asked. It is a process of its own, because `sh` blocks this one.
const asked = join(folder("registry", { asked: "" }), "asked");
const server = `const server = http.createServer((request, response) => {
  fs.appendFileSync(process.argv[1], request.url);
  response.writeHead(404).end();
}).listen(0, "127.0.0.1", () => console.log(String(server.address().port)));`;
const registry = spawn(process.execPath, ["-e", server, asked]);
let npmrc;
beforeAll(async () => {
  const port = String((await once(registry.stdout, "data"))[0]).trim();
  npmrc = `@lineage:registry=http://127.0.0.1:${port}/\nnoproxy=127.0.0.1\naudit=false\nfund=false\nprefer-offline=true\nupdate-notifier=false\n`;
});
afterAll(() => registry.kill());
afterEach(() => expect(readFileSync(asked, "utf8")).toBe(""));

const project = (name) => folder(name, { "package.json": "{}", ".npmrc": npmrc });

/** Pastes the lines that `npm run pack` printed. */
function install(name: string, manager: string, ids: string[]) {
  const cwd = project(name);
  const overrides = `npm pkg set "${manager === "npm" ? "" : "pnpm."}overrides`;
  const lines = printed.filter((line) => line.startsWith(overrides));
  const ending = ` && ${manager} install`;
  const adding = ids.map((id) =>
    printed.find((line) => line.includes(`"dependencies.@lineage/${id}=`) && line.endsWith(ending)),
  );
  // One install after the last line does what one after each would.
  lines.push(...adding.map((line, index) => (index === ids.length - 1 ? line : line.slice(0, -ending.length))));
  // CI would make pnpm refuse to change its lockfile.
  for (const line of lines) sh(cwd, line, { CI: "false" });
  return cwd;
}

function expectToRun(cwd: string, ids: Id[], specifier?) {
  for (const [file, syntax] of [
    ["main.mjs", "import"],
    ["main.cjs", "require"],
  ] as const) {
    writeFileSync(join(cwd, file), `${programOf(ids, syntax, specifier)}\nconsole.log(JSON.stringify(values));`);
    // Early releases of Node 20 cannot require an ES module.
    expect(JSON.parse(sh(cwd, `node --no-experimental-require-module ${file}`))).toEqual(valuesOf(ids));
  }
}

function expectToolsToWork(cwd: string, specifier?) {
  const test = `test("it", () => expect(values).toEqual(${JSON.stringify(valuesOf(LIBRARIES))}));`;
  writeFileSync(join(cwd, "main.test.js"), `${programOf(LIBRARIES, "require", specifier)}\n${test}`);
  expect(JSON.parse(sh(cwd, "jest --json")).numPassedTests).toBe(1);

  const refused = '// @ts-expect-error A bare string is no list of segments.\nLineage.getSources().add("gcs:b");';
  for (const file of ["main.mts", "main.cts"])
    writeFileSync(join(cwd, file), `${programOf(LIBRARIES, "typescript", specifier)}\n${refused}`);
  const tsc = `tsc --strict --noEmit --target es2022 --types node --typeRoots "${join(root, "node_modules/@types")}"`;
  expect(sh(cwd, `${tsc} --module node16 main.mts main.cts`)).toBe("");
  writeFileSync(
    join(cwd, "exact.mts"),
    `${programOf(["core", "datasets", "beam", "openlineage"], "typescript", specifier)}
    Lineage.getSinks().add({ system: "gcs", subtype: undefined, segments: ["b"] });`,
  );
  expect(sh(cwd, `${tsc} --module node16 --exactOptionalPropertyTypes exact.mts`)).toBe("");
  expect(sh(cwd, `${tsc} --module esnext --moduleResolution bundler main.mts`)).toBe("");
}

/** Follows "Getting started" with the installed command, and loads the parser that is WebAssembly. */
function expectCommand(cwd: string, sql = "@lineage/sql") {
  const typed = (command) => sh(cwd, `PATH="$PWD/node_modules/.bin:$PATH"; (${command}) 2>&1`);
  expect(typed("echo gs://b/k | lineage rollup")).toBe("gcs:b.k\n");
  for (const { command, output } of examplesIn("docs/getting-started.md").flatMap(({ code }) => sessionsIn(code))) {
    expect([command, withoutTimes(typed(command))]).toEqual([command, withoutTimes(output)]);
  }
  const parse = `require("${sql}").tablesOf("TABLE t", "postgres").then(({ reads }) => console.log(reads.join()))`;
  expect(typed(`node -e '${parse}'`)).toBe("t\n");
}

test("the stand-in registry notices a request", () => {
  const core = readdirSync(tarballs).find((file) => file.includes("core"));
  expect(() => sh(project("careless"), `npm add "${join(tarballs, core)}"`)).toThrow("404");
  expect(readFileSync(asked, "utf8")).toContain("lineage");
  writeFileSync(asked, "");
});

const isWhole = (file: string) => /^lineage-\d/.test(file);

test.each(readdirSync(tarballs).filter((file) => !isWhole(file)))(
  "%s passes publint and attw, and holds no tests",
  (file) => {
    const listed = sh(tarballs, `tar tzf ${file}`).trim().split("\n");
    expect(listed).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
    expect(listed.filter((path) => !/^package\/((dist|bin)\/|[^/]+$)/.test(path) || /\btest/.test(path))).toEqual([]);
    sh(tarballs, `publint run --strict ${file}`);
    if (!file.includes("cli")) sh(tarballs, `attw --no-definitely-typed ${file}`);
  },
);

describe.each(["npm", "pnpm"])("%s", (manager) => {
  test.each(ALONE)("installs %s with no other package", (id) => {
    const cwd = project(`${manager}-${id}`);
    sh(
      cwd,
      printed.find((line) => line.startsWith(`${manager} add`) && line.includes(`lineage-${id}-`)),
    );
    const store = join(cwd, manager === "npm" ? "node_modules" : "node_modules/.pnpm");
    expect(readdirSync(store).filter((name) => !/^(\.|lock|node_modules)/.test(name))).toHaveLength(1);
    expect(readdirSync(join(cwd, "node_modules/@lineage"))).toEqual([id]);
    expectToRun(cwd, [id]);
  });

  test.each(["core", "datasets", "beam", "openlineage"] as const)("installs %s with its siblings", (id) => {
    expectToRun(install(`${manager}-${id}`, manager, [...new Set([id, "core"])]), [id]);
  });

  test("installs everything, for Node, Jest, TypeScript and the shell", () => {
    const cwd = install(`${manager}-all`, manager, [...LIBRARIES, "cli"]);
    sh(cwd, `${manager} add ${ENGINES}`);
    expectToRun(cwd, LIBRARIES);
    expectToolsToWork(cwd);
    expectCommand(cwd);
  });
});

test("fqn, bounded-trie and graph run bundled in Chromium", () => {
  const cwd = install("browser", "npm", IN_BROWSERS);
  writeFileSync(join(cwd, "main.js"), `${programOf(IN_BROWSERS, "import")}\nglobalThis.values = values;`);
  sh(cwd, "esbuild main.js --bundle --minify --platform=browser --outfile=bundle.js");
  expect(inChromium(cwd, ["bundle.js"], "values")).toEqual(valuesOf(IN_BROWSERS));
});

const inWhole = (id) => (id === "core" ? "lineage" : `lineage/${id}`);
const STANDALONE = LIBRARIES.filter((id) => !enginesOf([id]).length);

test("the whole package installs from its tarball with no script run", () => {
  const cwd = project("whole");
  sh(cwd, `${printed.find((line) => line.startsWith("npm install"))} --ignore-scripts`);
  expectToRun(cwd, STANDALONE, inWhole);
  expectCommand(cwd, "lineage/sql");
});

const YARN_JOB = `
  import { writeFileSync } from "node:fs";
  import pg from "pg";
  import postgres from "postgres";
  const [pool, sql] = [new pg.Pool({ connectionString: process.env.URL }), postgres(process.env.URL)];
  await pool.query("TABLE a");
  await sql\`TABLE b\`;
  await Promise.all([pool.end(), sql.end()]);
  writeFileSync("out.csv", "");
  writeFileSync("ignored.csv", "");`;

test("Yarn installs the whole package with Plug'n'Play, and the command captures a job", async () => {
  const cwd = folder("yarn project", { "package.json": "{}", "yarn.lock": "", "job.mjs": YARN_JOB });
  const server = await startPostgresServer();
  const settings = {
    YARN_NPM_REGISTRY_SERVER: sh(cwd, "npm config get registry").trim(),
    YARN_ENABLE_TELEMETRY: "false",
    YARN_ENABLE_IMMUTABLE_INSTALLS: "false",
    URL: server.url,
  };
  const yarn = (args: string) => sh(cwd, `yarn ${args} 2>&1`, settings);
  try {
    await server.sql("CREATE TABLE a (); CREATE TABLE b ()");
    const { pg } = require(join(root, "packages/capture/package.json")).devDependencies;
    yarn(`add "lineage@file:${join(tarballs, readdirSync(tarballs).find(isWhole))}" pg@${pg} postgres@3`);
    expect(existsSync(join(cwd, "node_modules"))).toBe(false);
    expect(yarn(`node -p 'require("lineage/fqn").wrapSegment("a.b")'`)).toBe("`a.b`\n");

    // A child that is given no variables has no Plug'n'Play, and must still find the preload.
    const bare = `child_process.execFileSync(process.execPath, ["-p", "1"], { env: {}, stdio: "inherit" })`;
    expect(yarn(`lineage run --quiet -- node -e '${bare}'`)).toMatch(/^1$/m);

    writeFileSync(join(cwd, "lineage.config.json"), JSON.stringify({ ignore: ["./ignored*"] }));
    const summary = yarn("lineage run -- node job.mjs").match(/^ +(?:read|wrote|problem) .*/gm);
    const lines = [/read .*public\.a$/, /read .*public\.b$/, /wrote +out\.csv /];
    expect(summary).toEqual(lines.map((line) => expect.stringMatching(line)));
    expect(yarn("lineage upstream out.csv")).toContain("public.a");
  } finally {
    await server.stop();
  }
});

test("npm installs the repository from git", () => {
  // A repository of the working tree, so that changes are tried before they are committed.
  const repository = folder("repository");
  const git = `git --work-tree="${root}" -c user.name=test -c user.email=test@localhost`;
  sh(repository, `git init -q && ${git} add -A && ${git} commit -qm test`);
  const cwd = project("git");
  sh(cwd, `npm install git+${pathToFileURL(repository)}`, { "npm_config_@lineage:registry": /http\S+/.exec(npmrc)[0] });

  expectToRun(cwd, STANDALONE, inWhole);
  expectCommand(cwd, "lineage/sql");
  const registered = `node --import lineage/capture/register -e 'fs.readFileSync("clean.csv");
    const { Lineage, MetricsCollector } = require("lineage");
    console.log(...Lineage.query(MetricsCollector.unscoped.results(), "sources"))'`;
  expect(sh(cwd, registered)).toMatch(/^filesystem:.*clean\.csv`\n$/);

  // Whatever the packages are tested on, or take as a peer, is the user's to choose.
  const manifests = ["capture", "bullmq", "temporal"].map((id) => require(join(root, "packages", id, "package.json")));
  const unasked = manifests.flatMap((each) => Object.keys({ ...each.devDependencies, ...each.peerDependencies }));
  expect(unasked.filter((name) => existsSync(join(cwd, "node_modules", name)))).toEqual([]);

  sh(cwd, `npm add ${ENGINES}`);
  expectToRun(cwd, LIBRARIES, inWhole);
  expectToolsToWork(cwd, inWhole);
});
