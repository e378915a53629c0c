import { columnNamed } from "../../columns/schemas.js";
import { findColumns, findDatasets } from "../../find.js";
import { fullJobName } from "../../text.js";
import { encoded } from "../address.js";
import type { Figure } from "../drawing/picture.js";
import { markup } from "../markup.js";
import { byId, fill } from "./dom.js";
import type { Model } from "./model.js";
import { linkTo } from "./rows.js";

const MOST_LISTED = 50;

interface Match {
  figure: Figure;
  column?: string;
}

/** First what the command would take the text for, then the jobs of that name, and then all that has it in its name. */
function matchesOf(model: Model, text: string): Match[] {
  const options = { folder: model.data.folder, earlier: true };
  const found = (typed: string) => findDatasets(model.network, typed, options).map((one) => model.datasetItem(one));
  const named = [...model.jobs.values()].filter((job) => job.name === text || fullJobName(job) === text);
  const lowerCase = text.toLowerCase();
  const containing = [...model.figures.values()].filter(({ label }) => label.toLowerCase().includes(lowerCase));
  // The closest first: "job-1" before "job-10".
  containing.sort((a, b) => a.title.length - b.title.length);

  const datasets = found(text).flatMap(({ figure }) => figure ?? []);
  const jobs = named.flatMap((job) => model.jobItem(job).figure ?? []);
  // The library also finds `orders` for "ders", which a job of exactly that name goes before.
  const isNamed = ({ title, label }: Figure) => text === title || text === label;
  const figures = new Set([...datasets.filter(isNamed), ...jobs, ...datasets, ...containing]);
  // A store has several schemes, such as `bq://` and `s3a://`, and events have only one.
  const [, withoutScheme] = figures.size === 0 ? text.split("://") : [];
  for (const { figure } of found(withoutScheme ?? "")) if (figure) figures.add(figure);

  const columns = findColumns(model.network, text, options).flatMap(({ dataset, column }) => {
    const { figure } = model.datasetItem(dataset);
    return figure && columnNamed(model.network, dataset, column) !== undefined ? { figure, column } : [];
  });
  const others = [...figures].map((figure) => ({ figure }));
  return datasets.length === 0 && jobs.length === 0 ? [...columns, ...others] : [...others, ...columns];
}

export function startSearch(model: Model): void {
  const input = byId("search") as HTMLInputElement;
  const options = byId("matches").children;
  let active = 0;

  function setOpen(isOpen: boolean): void {
    byId("results").hidden = !isOpen;
    input.setAttribute("aria-expanded", String(isOpen));
  }

  function activate(index: number): void {
    options[active]?.setAttribute("aria-selected", "false");
    active = Math.max(0, Math.min(options.length - 1, index));
    options[active]?.setAttribute("aria-selected", "true");
    options[active]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", options[active]?.id ?? "");
  }

  function list(): void {
    const text = input.value.trim();
    const matches = text === "" ? [] : matchesOf(model, text);
    const rows = matches.slice(0, MOST_LISTED).map(({ figure, column }, index) => {
      const note = column === undefined ? figure.kind === "job" && "job" : `column ${column}`;
      const link = linkTo(figure, note || undefined, column === undefined ? {} : { column: encoded(column) });
      return markup`<li id="match-${index}" role="option">${link}</li>`;
    });
    fill(byId("matches"), markup`${rows}`);
    byId("found").textContent =
      `${matches.length > rows.length ? `The first ${rows.length} of ` : ""}${matches.length} found`;
    setOpen(text !== "");
    activate(0);
  }

  function close(): void {
    input.value = "";
    list();
    input.blur();
  }

  input.addEventListener("input", list);
  input.addEventListener("focus", list);
  input.addEventListener("blur", () => setOpen(false));
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") activate(active + 1);
    else if (event.key === "ArrowUp") activate(active - 1);
    else if (event.key === "Enter") options[active]?.querySelector("a")?.click();
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  });
  // A press on a match would take the focus from the input, and so close the list before the click.
  byId("results").addEventListener("mousedown", (event) => event.preventDefault());
  byId("matches").addEventListener("click", close);
}
