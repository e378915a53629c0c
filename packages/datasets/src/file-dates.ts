// The `fileDates` rule: `sales-2031-03-01.csv` is `sales-{date}.csv`. It uses nothing of Node's.

/** What stands for a date, with its time if it has one. */
export const DATE = "{date}";

const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`(?<year>${YEAR})(?<between>[-_.]?)(?<month>\d\d)\k<between>(?<day>\d\d)`;

const HOUR = String.raw`(?:[01]\d|2[0-3])`;
const SIXTY = String.raw`[-_.:]?[0-5]\d`;
const FRACTION = String.raw`(?:[.,]\d{1,9}|[-_]?\d{3})`;
const ZONE = String.raw`(?:Z(?![a-z])|\+${HOUR}(?:${SIXTY})?|-${HOUR}:?[0-5]\d)`;
const CLOCK = `${HOUR}${SIXTY}(?:${SIXTY}${FRACTION}?)?`;

/** In `2031-03-01-2031-03-07`, the second year is no time. */
const ANOTHER_DAY = String.raw`${YEAR}[-_.]\d\d[-_.]\d\d(?!\d)`;

/** Two digits are an hour only after a `T`. In `sales-2031-03-01-07.csv` they may be a shop. */
const TIME = `(?:[-_. T]?(?!${ANOTHER_DAY})${CLOCK}|T${HOUR})${ZONE}?`;

const DATES = new RegExp(String.raw`(?<!\d)${DAY}(?:${TIME})?(?!\d)`, "g");
const HAS_YEAR = new RegExp(YEAR);

export function isDate(year: number, month: number, day: number): boolean {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

/** The path with `{date}` for each date in its last part. The folders above stay: one of them may be the job's own. */
export function withoutFileDates(path: string): string {
  const start = path.lastIndexOf("/") + 1;
  const file = path.slice(start);
  if (!HAS_YEAR.test(file)) return path;
  const undated = file.replace(DATES, (text: string, year: string, _between: string, month: string, day: string) => {
    return isDate(Number(year), Number(month), Number(day)) ? DATE : text;
  });
  return path.slice(0, start) + undated;
}

/** The end of `sales-20`, `sales-2031-0` or `sales-{date}T1`, once whole dates have been replaced. */
const START_OF_DATE = new RegExp(
  String.raw`(?<![\d}])(?:20\d?|${YEAR}(?:[-_.]?(?:[01](?:\d[-_.]?[0-3]?)?)?))$|\{date\}[-_. T][\d:.-]*$`,
);

/** The same for how paths start, where a date may be cut short: `sales-2031-0` gives `sales-{date}`. */
export function startWithoutFileDates(start: string): string {
  return withoutFileDates(start).replace(START_OF_DATE, DATE);
}
