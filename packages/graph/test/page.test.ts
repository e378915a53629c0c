// What can be told from the page's text. The tests in a browser are in integration/.
import { toHtml } from "@lineage/graph/draw";
import { graphOf, run, table } from "./events";

/** The title of each card, with its lines joined. */
function titlesIn(html: string): string[] {
  const drawing = html.slice(0, html.indexOf("<script"));
  const cards = drawing.split('<g class="node ').slice(1);
  return cards.map((card) => Array.from(card.matchAll(/<text class="title".*?>(.*?)</g), ([, line]) => line).join(""));
}

const longName = (subject: string) => `${"warehouse.nightly.".repeat(8)}load_${subject}_into_the_staging_tables`;

test("an API is called by its whole host", () => {
  const api = { namespace: "https://prices.shop.example", name: "/" };
  expect(titlesIn(toHtml(graphOf(run("load", [api], []))))).toContain("prices.shop.example");
});

test("a very long name loses its middle, unless two cards would then read the same", () => {
  const titles = (...subjects: string[]) =>
    titlesIn(toHtml(graphOf(...subjects.map((one) => run(longName(one), [], [])))));
  expect(titles("orders")).toEqual([expect.stringMatching(/^warehouse\.nightly\..*….*tables$/)]);
  expect(titles("orders", "refunds")).toEqual([longName("orders"), longName("refunds")]);
});

test("a name is in the page's data once, however many runs have it", () => {
  const mentions = (count: number) => {
    const runs = Array.from({ length: count }, (_, at) => run("load", [table("orders")], [], { at }));
    return toHtml(graphOf(...runs)).split("shop.public.orders").length;
  };
  expect(mentions(10)).toBe(mentions(1));
});

test("the page carries the licence of the layout library that is in it", () => {
  expect(toHtml(graphOf())).toMatch(/Copyright \(c\) .* Chris Pettitt\s+Permission is hereby granted/);
});
