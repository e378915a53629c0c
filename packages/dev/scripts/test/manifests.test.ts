import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const packages = join(__dirname, "../../..");

function manifestsIn(folder) {
  return readdirSync(folder)
    .filter((id) => existsSync(join(folder, id, "package.json")))
    .map((id) => ({ id, ...require(join(folder, id, "package.json")) }));
}

const published = manifestsIn(packages);

/** The layers that each layer may import from. */
const LAYERS = {
  heart: ["heart"],
  naming: ["heart"],
  capture: ["heart", "naming"],
  gathering: ["heart", "gathering"],
  exchange: ["heart", "naming"],
  looking: ["heart", "naming"],
};

/** The two packages that join layers, and the only others that each may import. */
const JOINS = {
  run: ["capture", "datasets", "facts", "openlineage", "sql"],
  cli: ["beam", "graph", "openlineage", "run"],
};

test("the root package, which an install from git gets, keeps up with the packages in it", () => {
  const { status, stderr } = spawnSync(process.execPath, [join(__dirname, "../src/sync.mjs"), "--check"]);
  expect({ status, stderr: String(stderr) }).toEqual({ status: 0, stderr: "" });
});

test("public packages are in packages, and private ones in packages/dev", () => {
  const misplaced = [
    ...published.filter((manifest) => manifest.private),
    ...manifestsIn(join(packages, "dev")).filter((manifest) => !manifest.private),
  ];
  expect(misplaced.map(({ name }) => name)).toEqual([]);
});

test("every private package has a version, without which the release group cannot be versioned", () => {
  const unversioned = manifestsIn(join(packages, "dev")).filter((manifest) => !manifest.version);
  expect(unversioned.map(({ name }) => name)).toEqual([]);
});

describe.each(published)("$name", ({ id, name, lineage, dependencies, peerDependencies }) => {
  test("depends only on what its layer allows", () => {
    expect(Object.keys(LAYERS)).toContain(lineage?.layer);
    const forbidden = Object.keys({ ...dependencies, ...peerDependencies }).filter((dependency) => {
      const sibling = published.find((manifest) => manifest.name === dependency);
      if (sibling) return !LAYERS[lineage.layer].includes(sibling.lineage.layer) && !JOINS[id]?.includes(sibling.id);
      return lineage.layer === "heart" || dependency.startsWith("@lineage/");
    });
    expect(forbidden).toEqual([]);
  });

  test("is named after its folder, and has a README that opens with that name and says how to install it", () => {
    expect(name).toBe(`@lineage/${id}`);
    expect(readFileSync(join(packages, id, "README.md"), "utf8").split("\n")[0]).toBe(`# ${name}`);
    expect(readFileSync(join(packages, id, "README.md"), "utf8")).toContain(`npm install ./lineage-${id}-`);
  });
});

test.each(published.filter(({ lineage }) => lineage.layer === "heart"))(
  "the files of $name import each other in no ring",
  ({ id }) => {
    function visit(file: string, above: string[]) {
      if (above.includes(file)) throw new Error(`A ring: ${[...above, file].join(" → ")}`);
      const imports = readFileSync(file, "utf8").matchAll(/ from "(\.[^"]*)\.js"/g);
      for (const [, path] of imports) visit(join(file, "..", `${path}.ts`), [...above, file]);
    }
    expect(() => visit(join(packages, id, "src/index.ts"), [])).not.toThrow();
  },
);
