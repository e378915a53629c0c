// Shows what the address asks for.
import { type Place, type Route, toHash } from "../address.js";
import { arrange, legibleScene, uncut } from "./arrange.js";
import { noticeOf, placesBar, selectionBar } from "./bar.js";
import type { Canvas } from "./canvas.js";
import { byId, fill, go } from "./dom.js";
import type { Model } from "./model.js";
import { overviewOf } from "./overview.js";
import { showPanel } from "./panel.js";
import { type Selection, selectionAt } from "./selection.js";

const HINT = "Choose a card to trace it";
const NOT_FOUND = "This page does not have what the address names";

export class Views {
  /** Where the reader was before the selection, and goes back to. */
  #back: "overview" | "whole" | undefined;
  #selection: Selection | undefined;
  #overviewScroll = 0;
  /** Draws the current view again for the room that there is now. */
  #draw: (() => void) | undefined;
  readonly #title = document.title;

  constructor(
    private readonly model: Model,
    private readonly canvas: Canvas,
  ) {}

  show(asked: Route): void {
    const isOpening = asked.place === undefined && asked.selected === undefined;
    // A focus may be a folder that is no dataset itself, and so has no card.
    const focus = this.model.figures.get(this.model.data.focus?.address ?? "");
    const route: Route = isOpening ? { selected: focus?.address } : asked;
    if (byId("overview").querySelector(".status") && !byId("overview").hidden) {
      this.#overviewScroll = byId("overview").scrollTop;
    }
    const selection = selectionAt(this.model, route);
    this.#selection = selection;
    if (selection) this.#showSelection(selection);
    else if (route.selected !== undefined) this.#showPlace("overview", NOT_FOUND);
    else this.#showPlace(route.place ?? this.#openingPlace());
    document.title = selection ? `${selection.figure.title} · ${this.#title}` : this.#title;
  }

  leaveSelection(): void {
    if (this.#selection) go({ place: this.#back });
  }

  /** A view that the reader has moved keeps its scale and its middle. One that they have not is fitted again. */
  resize(right: number, down: number): void {
    if (!this.#draw) return;
    if (this.canvas.viewport.isMoved) this.canvas.viewport.pan(right / 2, down / 2);
    else this.#draw();
  }

  #reveal(part: "overview" | "drawing", hasPanel: boolean): void {
    byId("overview").hidden = part !== "overview";
    byId("drawing").hidden = part !== "drawing";
    byId("legend").hidden = part !== "drawing";
    byId("panel").hidden = !hasPanel;
  }

  #openingPlace(): "overview" | "whole" {
    const { picture } = this.model.data;
    this.#reveal("drawing", false);
    fill(byId("bar"), placesBar("whole", HINT));
    return picture.figures.length > 0 && legibleScene(picture, this.canvas.viewport.room) ? "whole" : "overview";
  }

  #showPlace(asked: Place, note = ""): void {
    const { canvas, model } = this;
    const isEmpty = model.figures.size === 0;
    const place = isEmpty ? "overview" : asked;
    this.#back = place === "whole" ? place : "overview";
    this.#reveal(place === "whole" ? "drawing" : "overview", false);
    fill(byId("bar"), placesBar(place, place === "whole" ? HINT : note));
    byId("bar").hidden = isEmpty;
    if (place !== "whole") {
      this.#draw = undefined;
      fill(byId("overview"), overviewOf(model, place));
      byId("overview").scrollTop = place === "overview" ? this.#overviewScroll : 0;
      return;
    }
    this.#draw = () => {
      const { picture } = model.data;
      const scene = legibleScene(picture, canvas.viewport.room);
      if (scene) canvas.show({ picture, scene });
      else canvas.showWhole();
    };
    this.#draw();
  }

  #showSelection(selection: Selection): void {
    const { canvas, model } = this;
    const back = (this.#back ??= model.data.focus === undefined ? this.#openingPlace() : "whole");
    this.#reveal("drawing", true);
    const inDoubt = showPanel(model, selection, toHash({ place: back }));
    fill(byId("bar"), selectionBar(selection, inDoubt, back));
    this.#draw = () => {
      const arrangement = (selection.route.isUncut ? uncut : arrange)(selection.picture, canvas.viewport.room);
      canvas.show(arrangement);
      const isAllInSight = canvas.cards.every(({ box }) => canvas.viewport.isInSight(box));
      fill(byId("notice"), noticeOf(selection, arrangement.picture, isAllInSight));
      // On a phone, the notice takes a line from the drawing.
      canvas.fitLegibly();
    };
    this.#draw();
    if (canvas.current) canvas.focus(canvas.current);
  }
}
