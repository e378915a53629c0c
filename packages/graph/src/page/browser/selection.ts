import { columnsOf } from "../../columns/schemas.js";
import { encoded, type Route } from "../address.js";
import type { Figure, Picture } from "../drawing/picture.js";
import { type Answer, answerFor, DIRECTIONS, toPicture } from "./answer.js";
import { columnAnswerFor } from "./column-answer.js";
import type { Model } from "./model.js";

/** What the reader has asked about, and the answer. */
export interface Selection {
  route: Route;
  figure: Figure;
  column?: string;
  answer: Answer;
  picture: Picture;
}

/** Undefined where the address names what this page does not have, as a link to an older page may. */
export function selectionAt(model: Model, route: Route): Selection | undefined {
  const figure = model.figures.get(route.selected ?? "");
  if (!figure) return undefined;
  const dataset = model.datasets.get(figure.address);
  const column = dataset && columnsOf(model.network, dataset).find(({ name }) => encoded(name) === route.column)?.name;
  if (route.column !== undefined && column === undefined) return undefined;
  const answer = dataset && column !== undefined ? columnAnswerFor(model, dataset, column) : answerFor(model, figure);
  const picture = toPicture(figure, answer, route.only ? [route.only] : DIRECTIONS, column);
  return { route, figure, column, answer, picture };
}
