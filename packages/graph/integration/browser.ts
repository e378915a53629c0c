// Opens pages in Chromium: the one on the path, or the one that CHROMIUM names.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND",
];

export const LAPTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const home = mkdtempSync(join(tmpdir(), "lineage-page-"));
let browser: Browser;
let surprises: string[] = [];
export let page: Page;

beforeAll(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: FLAGS });
});
afterAll(async () => {
  await browser?.close();
  rmSync(home, { recursive: true });
});
afterEach(async () => {
  await page.close();
  expect(surprises).toEqual([]);
});

/** Opens a page. Any error, message, dialog or further request fails the test. */
export async function open(html: string, options: object = LAPTOP, hash = "") {
  const path = join(home, "page.html");
  writeFileSync(path, html);
  const url = pathToFileURL(path).href;
  await page?.close();
  page = await browser.newPage({ offline: true, ...options });
  surprises = [];
  page.on("pageerror", (error) => surprises.push(String(error)));
  page.on("console", (message) => surprises.push(message.text()));
  page.on("dialog", (dialog) => surprises.push(dialog.message()));
  page.on("request", (request) => request.url().split("#")[0] === url || surprises.push(request.url()));
  await page.goto(url + hash);
}

/** Does what changes the address, and waits until the page has followed it. */
export async function navigate(action: () => Promise<unknown>) {
  const change = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => addEventListener("hashchange", () => resolve(0), { once: true })),
  }));
  await action();
  await change.evaluate(({ done }) => done);
}

export const follow = (selector: string) => navigate(() => page.locator(selector).first().click());

export async function press(...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function search(text: string) {
  await page.fill("#search", text);
  await navigate(() => press("Enter"));
}

export const texts = (selector: string) => page.locator(selector).allTextContents();
export const card = (label: string) => `.node[aria-label*="${label},"]`;

/** The whole names on the cards that fit a selector, sorted. The selection may have two cards, and is named once. */
export const labels = async (selector = ".node") => [...new Set(await texts(`${selector} > title`))].sort();

/** The whole names in one of the panel's lists, sorted. */
export async function listed(heading: string) {
  const links = page.locator(`[data-list="${heading}"] .rows a`);
  return (await links.evaluateAll((all) => all.map((link) => link.getAttribute("title")))).sort();
}

/** The cards that lie wholly on screen, under nothing else, with a title of at least 11 pixels. */
export function legible() {
  return page.$$eval(".node", (cards) => {
    const canBeRead = (card: Element) => {
      const title = card.querySelector(".title") as SVGTextElement;
      const pixels = parseFloat(getComputedStyle(title).fontSize) * title.getScreenCTM().a;
      const { left, top, right, bottom } = card.querySelector("rect:last-of-type").getBoundingClientRect();
      const corners = [document.elementFromPoint(left + 8, top + 8), document.elementFromPoint(right - 8, bottom - 8)];
      return (
        pixels >= 11 && title.checkVisibility({ visibilityProperty: true }) && corners.every((at) => card.contains(at))
      );
    };
    return [...new Set(cards.filter(canBeRead).map((card) => card.querySelector("title").textContent))].sort();
  });
}
