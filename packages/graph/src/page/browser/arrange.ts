// Chooses how to draw a picture so that it can be read in the room that there is.
import type { Direction } from "../../types.js";
import type { Size } from "../drawing/geometry.js";
import type { Figure, Picture } from "../drawing/picture.js";
import { drawAcross, drawDown, drawInRows, drawSideBySide, type Scene } from "../drawing/scene.js";
import { DIRECTIONS, distancesFrom } from "./answer.js";
import { LEGIBLE, scaleToFit } from "./viewport.js";

/** Less room than this has no place for cards side by side. */
const NARROW = 560;
const WIDEST_ROW = 560;
const HALF_ROW = 410;

/** No screen holds more cards than this, so a larger picture is not even tried. */
const MOST_ON_SCREEN = 90;

/** A list of cards is read by moving down it, but a longer one has more lines beside it than can be followed. */
const MOST_ROWS = 40;

/** A job and its datasets are the least that is an answer. */
const LEAST_DISTANCE = 2;

export interface Arrangement {
  picture: Picture;
  scene: Scene;
}

function partOf({ figures, links }: Picture, isKept: (figure: Figure) => boolean): Picture {
  return { figures: figures.filter(isKept), links: links.filter(({ from, to }) => isKept(from) && isKept(to)) };
}

/** Upstream and downstream next to each other, for a pipeline that is too long for one column. */
function sideBySide(picture: Picture, room: Size): Scene | undefined {
  const upstream = partOf(picture, ({ role }) => role !== "downstream");
  const downstream = partOf(picture, ({ role }) => role !== "upstream");
  const hasBothSides = DIRECTIONS.every((side) => picture.figures.some(({ role }) => role === side));
  // In a cycle, a link leads from one side to the other, and would not be drawn.
  if (!hasBothSides || upstream.links.length + downstream.links.length !== picture.links.length) return undefined;

  const scenesOf = (side: Picture) => [drawDown(side, false), drawDown(side, true), drawInRows(side, HALF_ROW)];
  const rights = scenesOf(downstream);
  const pairs = scenesOf(upstream).flatMap((left) => rights.map((right) => drawSideBySide(left, right)));
  return pairs.find((scene) => scaleToFit(scene, room) >= LEGIBLE);
}

/** A scene in which all of the picture can be read, if there is one. On a narrow screen it may be higher than the room. */
export function legibleScene(picture: Picture, room: Size): Scene | undefined {
  const count = picture.figures.length;
  if (room.width < NARROW) return count <= MOST_ROWS ? drawInRows(picture, room.width) : undefined;
  if (count > MOST_ON_SCREEN) return undefined;
  const ways = [
    () => drawAcross(picture, false),
    () => drawAcross(picture, true),
    () => drawDown(picture, false),
    () => sideBySide(picture, room),
    () => drawDown(picture, true),
  ];
  for (const way of ways) {
    const scene = way();
    if (scene && scaleToFit(scene, room) >= LEGIBLE) return scene;
  }
  return undefined;
}

/** The last resort before a part is left out: rows hold the most cards, but their lines are the hardest to follow. */
function legibleRows(picture: Picture, room: Size): Scene | undefined {
  if (room.width < NARROW || picture.figures.length > MOST_ON_SCREEN) return undefined;
  const scenes = [
    drawInRows(picture, WIDEST_ROW),
    drawInRows(picture, HALF_ROW, room.height),
    drawInRows(picture, HALF_ROW, Math.floor(room.height / LEGIBLE)),
  ];
  return scenes.find((scene) => scaleToFit(scene, room) >= LEGIBLE);
}

/** All of the picture, however large. */
export function uncut(picture: Picture, room: Size): Arrangement {
  return { picture, scene: room.width < NARROW ? drawInRows(picture, room.width) : drawAcross(picture, true) };
}

/** What lies near the selection. A card at the rim says how many of its neighbours are left out. */
function within({ figures, links }: Picture, isNear: (figure: Figure) => boolean): Picture {
  const hidden = new Map<Figure, number>();
  for (const { from, to } of links) {
    const rim = isNear(from) ? from : to;
    if (isNear(from) !== isNear(to)) hidden.set(rim, (hidden.get(rim) ?? 0) + 1);
  }
  const copies = new Map(figures.filter(isNear).map((figure) => [figure, { ...figure, leftOut: hidden.get(figure) }]));
  return {
    figures: [...copies.values()],
    links: links.flatMap((link) => {
      const [from, to] = [copies.get(link.from), copies.get(link.to)];
      return from && to ? { ...link, from, to } : [];
    }),
  };
}

/** All of an answer if that can be read, and otherwise as much as can be, nearest to the selection first. */
export function arrange(picture: Picture, room: Size): Arrangement {
  const whole = legibleScene(picture, room) ?? legibleRows(picture, room);
  if (whole) return { picture, scene: whole };

  const distances = distancesFrom(picture.figures[0] as Figure, picture.links);
  const limits = { selected: 0, upstream: LEAST_DISTANCE, downstream: LEAST_DISTANCE };
  const isNear = (figure: Figure) => (distances.get(figure) ?? Infinity) <= limits[figure.role ?? "selected"];
  function tryLimits(): Arrangement | undefined {
    const part = within(picture, isNear);
    const scene = legibleScene(part, room);
    return scene && { picture: part, scene };
  }
  let best = tryLimits();
  if (!best) {
    const least = within(picture, isNear);
    const scene = legibleRows(least, room);
    return scene ? { picture: least, scene } : uncut(least, room);
  }

  // The sides grow in turn, each until it has no more to show, or no room.
  const turns: Direction[] = ["downstream", "upstream"];
  for (const side of turns) {
    const hasMore = [...distances].some(([figure, distance]) => figure.role === side && distance > limits[side]);
    if (!hasMore) continue;
    limits[side]++;
    const larger = tryLimits();
    if (larger) turns.push(side);
    else limits[side]--;
    best = larger ?? best;
  }
  return best;
}
