import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROBLEM_CODES } from "@lineage/facts";
import { checkExamples, examplesIn, pages, root } from "./examples";

test.each(pages.filter((page) => examplesIn(page).length))("the examples in %s run as shown", (page) => {
  checkExamples(page);
});

const read = (page) => readFileSync(join(root, page), "utf8");

/** The links of a page that lead into the repository, each as a file and, if it has one, a heading's anchor. */
function linksIn(page: string) {
  const prose = read(page).replace(/^```[^]*?^```$/gm, "");
  return [...prose.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : join(page),
    anchor,
  }));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(page: string) {
  const headings = read(page).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(pages)("%s has no broken link, and no code that would go unrun", (page) => {
  const leadsSomewhere = ({ file, anchor }) =>
    existsSync(join(root, file)) && (!anchor || anchorsIn(file).includes(anchor));
  expect(linksIn(page).filter((link) => !leadsSomewhere(link))).toEqual([]);
  expect(read(page)).not.toMatch(/^```(ts|typescript|javascript)$/m);
});

test.each(pages.filter((page) => page.startsWith("packages/")))(
  "%s links to nothing that its tarball lacks",
  (page) => {
    expect(linksIn(page).filter(({ file }) => file !== join(page))).toEqual([]);
  },
);

test("the page of problems has each code in the list once, and says as the list does whether it may hide a name", () => {
  const rows = Array.from(
    read("docs/problems.md").matchAll(/^\| `([a-z-]+)` \| (yes|no) \|/gm),
    ([, code, hides]) => `${code} ${hides}`,
  );
  const listed = Object.entries(PROBLEM_CODES).map(
    ([code, { mayHideName }]) => `${code} ${mayHideName ? "yes" : "no"}`,
  );
  expect(rows.sort()).toEqual(listed.sort());
});

test.each(pages.filter((page) => page.startsWith("docs/") && /from "@lineage\//.test(read(page))))(
  "%s says what its examples import, before the first",
  (page) => {
    expect(read(page).split(/from "@lineage\//)[0]).toContain("install.md");
  },
);
