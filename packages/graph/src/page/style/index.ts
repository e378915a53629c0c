import { COLOURS } from "./colours.js";
import { DRAWING } from "./drawing.js";
import { FRAME, NARROW } from "./frame.js";
import { LISTS } from "./lists.js";

export const STYLE = [COLOURS, FRAME, LISTS, DRAWING, NARROW].join("");
