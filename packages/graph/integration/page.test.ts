import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { shortName } from "@lineage/graph";
import { toHtml } from "@lineage/graph/draw";
import { graphOf, object, rolledUp, run, table } from "../test/events";
import {
  card,
  follow,
  labels,
  LAPTOP,
  legible,
  listed,
  navigate,
  open,
  page,
  PHONE,
  press,
  search,
  texts,
} from "./browser";
import { company, FAILED, inSchema, RUNNING } from "./company";

const shorten = (names) => names.map((label) => label.replace(/.*public\.|s3:..lake./, "")).sort();
const short = async (selector?) => shorten(await labels(selector));
const boxOf = (label) =>
  page
    .locator(`${card(label)} .title`)
    .first()
    .boundingBox();
const boxes = () =>
  page.$$eval(".node rect:last-of-type", (all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** The names in one of the library's answers, with what earlier runs add to it. */
function namesIn({ jobs, datasets, earlier }: any): string[] {
  const names = [...jobs.map(({ name }) => name), ...datasets.map((dataset) => shortName(dataset))];
  return [...names, ...(earlier ? namesIn(earlier) : [])].sort();
}

describe("a few jobs", () => {
  const graph = graphOf(
    run("dump", [table("orders")], [rolledUp(object("raw"))]),
    run("patch", [], [object("raw/b")]),
    run("load", [object("raw/a")], [table("sales")]),
    run("report", [table("sales")], [object("report")]),
    run("report", [table("rates")], [], { at: 5, state: "FAIL", problems: ["invalid-name"] }),
    run("audit", [table("orders")], [table("log")]),
  );
  const shop = toHtml(graph);

  test.each([
    ["a laptop", LAPTOP],
    ["a phone", PHONE],
  ])("open as a whole graph that can be read on %s", async (_, device) => {
    await open(shop, device);
    expect(await legible()).toHaveLength(13);
  });

  test("a click draws what is upstream and downstream alone, and shows the runs", async () => {
    await open(shop);
    await follow(card("load"));
    expect([await short(".node.upstream"), await short(".node.downstream"), (await labels()).length]).toEqual([
      ["dump", "orders", "raw/*", "raw/a"],
      ["report", "report", "sales"],
      8,
    ]);
    await follow('[data-list="Writes"] a');
    await follow('[data-list="Downstream"] .rows a');
    expect(await page.innerText("#details")).toMatch(/failed\s+2031-03-01 00:05\s+1m 0s.*invalid-name.*completed/s);
    await follow("#back");
    expect([(await labels()).length, await page.isVisible("#panel")]).toEqual([13, false]);
  });

  test("a double click selects, as a click does", async () => {
    await open(shop);
    for (const label of ["audit", "log", "orders"]) {
      await navigate(() => page.dblclick(card(label), { delay: 50 }));
      expect([await short(".selected"), page.url()]).toEqual([[label], expect.stringMatching(`${label}$`)]);
    }
  });

  test("pans, zooms about the pointer, keeps its view through a resize, and fits again", async () => {
    await open(shop);
    const first = await boxOf("load");
    await page.mouse.move(first.x + 5, first.y + 5);
    await page.mouse.down();
    await page.mouse.move(first.x + 105, first.y + 55, { steps: 3 });
    await page.mouse.up();
    const moved = await boxOf("load");
    expect([moved.x - first.x, moved.y - first.y].map(Math.round)).toEqual([100, 50]);
    expect(await page.isVisible("#panel")).toBe(false);

    async function changeView(action) {
      const before = await page.getAttribute("#scene", "transform");
      await action();
      await page.locator(`#scene:not([transform="${before}"])`).waitFor();
      return boxOf("load");
    }
    await page.mouse.move(moved.x, moved.y);
    const zoomed = await changeView(() => page.mouse.wheel(0, -200));
    expect([zoomed.width > moved.width * 1.2, Math.abs(zoomed.x - moved.x) < 2]).toEqual([true, true]);

    const resized = await changeView(() => page.setViewportSize({ width: 1240, height: 900 }));
    expect([resized.width - zoomed.width, resized.x - zoomed.x]).toEqual([expect.closeTo(0), expect.closeTo(-100)]);
    await changeView(() => page.setViewportSize(LAPTOP.viewport));
    await page.click("#fit");
    expect((await boxOf("load")).x).toBeCloseTo(first.x);
  });

  test("works by keyboard alone", async () => {
    await open(shop);
    await page.focus("#bar a:last-of-type");
    await press("Tab");
    expect(await short(":focus")).toEqual(["orders"]);

    await press("/", "l", "o");
    expect([await texts("#matches b"), await page.innerText("#found")]).toEqual([["log", "load"], "2 found"]);
    await navigate(() => press("ArrowDown", "Enter"));
    await press("ArrowRight", "ArrowRight");
    expect([await short(".selected"), await labels(":focus")]).toEqual([["load"], ["report"]]);
    await navigate(() => press("Space"));
    expect(await labels(".selected")).toEqual(["report"]);
    await navigate(() => press("Escape"));
    await press("ArrowUp", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowLeft");
    expect([await labels(".selected"), (await labels(":focus")).length]).toEqual([[], 1]);

    await press("0");
    const [fitted] = await boxes();
    await press("+", "Shift+ArrowRight");
    expect((await boxes())[0].width / fitted.width).toBeCloseTo(1.3);
    await press("0");
    expect((await boxes())[0]).toEqual(fitted);
  });

  test("tells kinds and states apart by shape and by word", async () => {
    await open(shop, { viewport: { width: 1800, height: 900 } });
    const looks = [];
    for (const label of ["load", "report, job", "sales", "raw/a", "raw/*"]) {
      const one = page.locator(card(label)).first();
      const shape = [await one.locator(".icon").first().getAttribute("d"), await one.locator("rect").count()];
      looks.push([shape.join(), (await one.locator("text").allTextContents()).join(" ")]);
    }
    expect(new Set(looks.map(([shape]) => shape)).size).toBe(5);
    expect(looks.map(([, words]) => words)).toEqual([
      "completed load 2031-03-01 00:00",
      "failed report 2031-03-01 00:05",
      expect.stringMatching(/^postgres.* sales shop.public db:5432$/),
      "s3 a lake/raw",
      "s3 raw/* lake rolled up",
    ]);
  });

  test.each(["light", "dark"])(
    "is %s where the system is, with readable text, and can be switched",
    async (colorScheme) => {
      await open(shop, { colorScheme });
      function luminance(colour) {
        const [red, green, blue] = colour.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      }
      const isDark = async () =>
        luminance(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor)) < 0.5;
      const pairs = await page.$$eval(".node text", (texts) =>
        texts.map((text) => [text, text.parentNode.querySelector("rect")].map((one) => getComputedStyle(one).fill)),
      );
      const contrasts = pairs.map((pair) => Math.max(...pair.map(luminance)) / Math.min(...pair.map(luminance)));
      expect(Math.min(...contrasts)).toBeGreaterThan(4.5);
      expect(await isDark()).toBe(colorScheme === "dark");
      await page.click("#theme");
      expect(await isDark()).toBe(colorScheme !== "dark");
    },
  );

  test("shows the whole graph where scripts do not run", async () => {
    await open(shop, { ...LAPTOP, javaScriptEnabled: false });
    const isInSight = ({ left, top, right, bottom }) => left >= 0 && top >= 40 && right <= 1440 && bottom <= 870;
    expect((await boxes()).map(isInSight)).toEqual(Array(13).fill(true));
  });

  test.each(["cjs", "esm"])("works from the %s build, once a user's bundler has rewritten that", async (build) => {
    const { buildSync } = require(join(__dirname, "../../dev/scripts/node_modules/esbuild"));
    const { outputFiles } = buildSync({
      stdin: {
        contents: 'export { toHtml } from "./draw.js"; export { LineageGraph } from "./index.js";',
        resolveDir: join(__dirname, "../dist", build),
      },
      ...{ bundle: true, write: false, minify: true, keepNames: true, target: "es2017", globalName: "library" },
    });
    const library = runInNewContext(`${outputFiles[0].text};library`, {
      structuredClone,
      URL,
      TextEncoder,
      TextDecoder,
    });
    const small = run("load", [table("a")], [table("b")]).reduce(
      (all, one) => all.add(one),
      new library.LineageGraph(),
    );
    await open(library.toHtml(small));
    await search("a");
    expect(shorten(await listed("Downstream"))).toEqual(["b", "load"]);
  });

  test("a page with a focus opens on it, and marks what it leaves out", async () => {
    const html = toHtml(graph, { focus: table("sales") });
    expect(html).not.toContain("audit");
    await open(html);
    expect([await short(".selected"), (await legible()).length]).toEqual([["sales"], 8]);
    expect(await page.innerText("#details")).not.toContain("More may be");

    await follow(card("report, job"));
    expect(await texts('[data-list="Reads"] li')).toEqual([
      expect.stringMatching(/rates not on this page/),
      expect.stringMatching(/^sales/),
    ]);
    expect(await texts('[data-list="Upstream"] p.warning')).toEqual([expect.stringContaining("More may be upstream")]);
    expect(await texts('[data-list="Downstream"] p.warning')).toEqual([]);
    await follow("#back");
    expect([await labels(".selected"), (await labels()).length]).toEqual([[], 8]);
  });

  test.each([undefined, table("end")])(
    "an answer of nothing has the command's caveat, with the focus %j",
    async (focus) => {
      const doubtful = graphOf(
        run("write", [], [table("end")]),
        run("blind", [], [], { problems: ["unreadable-sql"] }),
      );
      expect(doubtful.caveats(table("end"), "downstream").mayBelong).toHaveLength(1);
      await open(toHtml(doubtful, { focus }));
      await search("end");
      expect(await page.innerText('[data-list="Downstream"]')).toMatch(/may belong here too.*blind: unreadable-sql/s);
      expect(await page.innerText("#bar")).toContain("0 downstream ⚠");
    },
  );

  test("an empty graph says so, and so does an address that the page does not have", async () => {
    await open(toHtml(graphOf()));
    expect(await page.innerText("body")).toMatch(/^(?!.*to trace).*Nothing to draw/s);
    await open(shop, LAPTOP, "#job=gone/%E0%A4");
    expect(await page.innerText("#notice")).toContain("does not have");
  });
});

describe("144 jobs and 180 datasets", () => {
  const graph = company();
  const html = toHtml(graph);
  const facts = inSchema("mart.fct_orders");

  test.each([
    ["a laptop", LAPTOP],
    ["a phone", PHONE],
  ])("open on what needs attention, and each count lists its own, on %s", async (_, device) => {
    await open(html, device);
    expect(await page.textContent("#size")).toBe("144 jobs · 180 datasets");
    expect(Date.now() - Date.parse(await page.getAttribute("footer time", "datetime"))).toBeLessThan(3_600_000);
    const onScreen = await page.$$eval("#overview .failed b", (names) =>
      names.filter((name) => name.getBoundingClientRect().bottom < innerHeight).map((name) => name.textContent),
    );
    expect(onScreen.sort()).toEqual(FAILED.toSorted());
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);

    const stale = graph.status().stale.map((dataset) => shortName(dataset));
    expect(await texts("#counts a")).toEqual(["8 failed", "5 running", `${stale.length} stale`]);
    for (const [list, names] of Object.entries({ failed: FAILED, running: RUNNING, stale })) {
      await follow(`#counts .${list}`);
      const shown = await page.$$eval("#overview a", (links) => links.map((link) => link.getAttribute("title")));
      expect(shown.sort()).toEqual(names.toSorted());
    }
  });

  test("the whole graph names its failed and running jobs, and is found again as it was left", async () => {
    await open(html, LAPTOP, "#whole");
    const named = await page.$$eval(".flag", (flags) =>
      flags
        .filter(
          (flag) => flag.checkVisibility({ visibilityProperty: true }) && flag.getBoundingClientRect().height > 11,
        )
        .map((flag) => flag.textContent),
    );
    expect(named.sort()).toEqual([...FAILED, ...RUNNING].sort());
    await press("+");
    const view = await page.getAttribute("#scene", "transform");
    await search("fct_orders");
    await follow("#back");
    expect([await page.getAttribute("#scene", "transform"), (await labels()).length]).toEqual([view, 324]);
  });

  test("a table's whole answer is on screen, legible, and listed", async () => {
    await open(html);
    await search("fct_orders");
    const [upstream, downstream] = [namesIn(graph.upstream(facts)), namesIn(graph.downstream(facts))];
    expect([upstream.length, downstream.length]).toEqual([10, 14]);
    expect([await listed("Upstream"), await listed("Downstream")]).toEqual([upstream, downstream]);
    expect(await legible()).toEqual([...upstream, shortName(facts), ...downstream].sort());

    expect(await page.textContent(".node.view")).toMatch(/orders_current.*view/s);
    expect(await page.locator("#scene .is-view").count()).toBe(1);
    expect(await texts("#scene .seen:visible")).toEqual([expect.stringMatching(/last seen\s+2031-03-02/)]);

    // From the start of the pipeline it is 17 cards deep, and this is a smaller laptop.
    await open(html, { viewport: { width: 1280, height: 720 } });
    await search("orders");
    const source = inSchema("public.orders");
    expect(await legible()).toEqual([shortName(source), ...namesIn(graph.downstream(source))].sort());
  });

  test("on a phone, each direction of it is", async () => {
    await open(html, PHONE);
    await search("fct_orders");
    expect((await legible()).length).toBeGreaterThan(10);
    for (const direction of ["upstream", "downstream"]) {
      await follow(`.tabs .${direction}`);
      expect(await legible()).toEqual([...namesIn(graph[direction](facts)), shortName(facts)].sort());
    }
    await page.tap("#expand");
    expect((await page.locator("#details").boundingBox()).height).toBeGreaterThan(600);
    await follow('[data-list="Downstream"] .rows a');
    expect(await legible()).toEqual(expect.arrayContaining(await labels(".selected")));
  });

  test("of an answer that no screen holds, the nearest are drawn, the page says so, and all are listed", async () => {
    await open(html);
    await search("dim_customers");
    const dimension = inSchema("mart.dim_customers");
    const [upstream, downstream] = [namesIn(graph.upstream(dimension)), namesIn(graph.downstream(dimension))];
    const [drawn, all] = [await labels(), upstream.length + downstream.length];
    expect([await legible(), await listed("Downstream")]).toEqual([drawn, downstream]);
    expect(await page.innerText("#notice")).toContain(`The nearest ${drawn.length - 1} of ${all}`);
    await follow("#notice a");
    expect([(await labels()).length, (await legible()).length > 5]).toEqual([all + 1, true]);
  });

  test("a selection is in the address, for a link, a reload and Back", async () => {
    await open(html);
    await search("dim_customers");
    await page.$eval("#details", (details) => details.scrollBy(0, 500));
    await search("public.customers");
    expect(await page.$eval("#details", (details) => details.scrollTop)).toBe(0);
    expect(new URL(page.url()).hash).toBe("#dataset=postgres://db:5432/shop.public.customers");
    await page.reload();
    expect(await page.innerText("#panel h2")).toBe("customers");
    await navigate(() => page.goBack());
    expect(await page.innerText("#panel h2")).toBe("dim_customers");
    await navigate(() => page.goBack());
    expect([await page.isVisible("#overview"), await page.isVisible("#panel")]).toEqual([true, false]);
  });

  test("search lists its matches, with what the command would take first", async () => {
    await open(toHtml(graph, { folder: "/srv/rules" }));
    const firstFor = {
      orders: "postgres://db:5432/shop.public.orders",
      "postgres://db/shop.mart.orders_daily": "postgres://db:5432/shop.mart.orders_daily",
      "../reports/stock.csv": "/srv/reports/stock.csv",
      "s3a://lake/raw/orders.parquet": "s3://lake/raw/orders.parquet",
      "shop/etl_orders": "etl_orders",
    };
    for (const [text, label] of Object.entries(firstFor)) {
      await page.fill("#search", text);
      expect(await page.getAttribute("#matches [aria-selected=true] a", "title")).toBe(label);
    }
    await page.fill("#search", "orders");
    await follow('#matches [title="etl_orders"]');
    expect([await labels(".selected"), await page.isVisible("#results")]).toEqual([["etl_orders"], false]);
    await search("orders_daily.total");
    expect(await page.innerText("#panel h2")).toBe("orders_daily.total");
  });

  test("a column is traced as the library traces it, with what only may hold it drawn apart", async () => {
    await open(html);
    await search("fct_refunds");
    expect(await texts('[data-list="Columns"] a')).toEqual(["id", "email", "amount", "day"]);
    await follow('[data-list="Columns"] >> text=amount');
    await follow(".tabs .downstream");
    const { columns, jobs } = graph.traceColumn(inSchema("mart.fct_refunds"), "amount", "downstream");
    const namesOf = (certain) => columns.filter((one) => one.certain === certain).map((one) => shortName(one));
    expect([namesOf(true).length, namesOf(false).length]).toEqual([2, 4]);
    expect(await labels(".dataset.downstream:not(.may)")).toEqual(namesOf(true).sort());
    expect(await labels(".dataset.may")).toEqual(namesOf(false).sort());
    expect(await labels(".job")).toEqual(jobs.map(({ name }) => name).sort());
    expect(await legible()).toEqual(await labels());
    expect(await page.innerText('[data-list="Downstream"]')).toMatch(/only filters by it.*total \(aggregated/s);
  });

  test("a job's runs have their row counts", async () => {
    await open(html, LAPTOP, "#job=shop/etl_orders");
    expect(await texts("#details .counts")).toEqual(["1,202 rows", "1,201 rows", "1,200 rows"]);
  });
});

test("every name stays text, inside its card", async () => {
  const hostile = [
    "</script><script>alert(1)</script>",
    "<img src=x onerror=alert(2)>",
    '"><svg onload=alert(3)>',
    "<!--<script>",
    "</template></title></style>",
    "&lt; $& ${x} `y` \\ #all&only=%",
    "__proto__",
    "W".repeat(300),
    "注文テーブル注文テーブル注文テーブル😀",
  ];
  const input = (name) => ({ namespace: name, name, facets: { schema: { fields: [{ name, type: name }] } } });
  const runs = hostile.map((name) => run(name, [input(name)], [], { namespace: name, problems: [name] }));
  await open(toHtml(graphOf(...runs, run("a\u202e\n\ud800", [], []))), LAPTOP, "#whole");
  const shown = await labels();
  expect([shown.length, hostile.filter((name) => !shown.includes(name))]).toEqual([2 * hostile.length + 1, []]);
  expect(shown).toContain("a\\u202e\\u000a\\ud800");
  const overflows = await page.$$eval(".node text", (texts: SVGTextElement[]) =>
    texts.filter(
      (text) => text.getBBox().x + text.getBBox().width > text.parentNode.querySelector("rect").getBBox().width,
    ),
  );
  expect(overflows).toEqual([]);

  const expectNoMarkup = async () => expect(await page.locator("script, img, [onload]").count()).toBe(2);
  await follow("text=Overview");
  await expectNoMarkup();
  for (const name of hostile) {
    await search(`${name}/${name}`);
    expect([await page.textContent("#panel h2"), await page.textContent("#details .warning")]).toEqual([
      name,
      expect.stringContaining(name),
    ]);
    await follow('[data-list="Reads"] a');
    await follow('[data-list="Columns"] a');
    expect(await texts("#details dd, #panel .column")).toEqual([`.${name}`, name, name]);
    await expectNoMarkup();
  }
});

test("1,000 nodes run left to right, do not overlap, and can be searched and traced", async () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const jobs = Array.from({ length: 333 }, (_, i) => {
    const inputs = [1, 2, 3].map(() => table(`t${below(2 * i + 1)}`));
    return run(`job-${i}`, inputs, [table(`t${2 * i + 1}`), table(`t${2 * i + 2}`)]);
  });
  const graph = graphOf(...jobs);
  await open(toHtml(graph), LAPTOP, "#whole");

  const all = await boxes();
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect([all.length, all.filter((a) => all.some((b) => overlap(a, b)))]).toEqual([1000, []]);
  const heads = await page.$$eval(".head", (paths) => paths.map((path) => /l(-?)/.exec(path.getAttribute("d"))[1]));
  expect(new Set(heads)).toEqual(new Set([""]));

  await search("public.t90");
  expect([await listed("Upstream"), await listed("Downstream")]).toEqual([
    namesIn(graph.upstream(table("t90"))),
    namesIn(graph.downstream(table("t90"))),
  ]);
  expect(await legible()).toEqual(expect.arrayContaining([shortName(table("t90")), "job-44"]));
});
