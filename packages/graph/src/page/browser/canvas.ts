// The drawing on screen: its cards, and the reader's place in it.
import type { Box, Point, Size } from "../drawing/geometry.js";
import { legendOf } from "../drawing/legend.js";
import type { Picture } from "../drawing/picture.js";
import type { Arrangement } from "./arrange.js";
import { byId, fill, go } from "./dom.js";
import { placeFlags } from "./flags.js";
import { type View, Viewport } from "./viewport.js";

/** Below this scale no word on a card can be read. */
const FAR = 0.4;

/** A card on the canvas. */
export interface Shown {
  address: string;
  element: SVGGElement;
  box: Box;
}

/** A card lies in the scene, or in one side of it. */
function cornerOf(element: SVGGElement): Point {
  if (element.id === "scene") return { x: 0, y: 0 };
  const { e, f } = element.transform.baseVal.getItem(0).matrix;
  const { x, y } = cornerOf(element.parentNode as SVGGElement);
  return { x: x + e, y: y + f };
}

function toShown(element: SVGGElement): Shown {
  const { width, height } = element.querySelector("rect") as SVGRectElement;
  const box = { ...cornerOf(element), width: width.baseVal.value, height: height.baseVal.value };
  return { address: element.dataset.address ?? "", element, box };
}

/** Cards were sized without knowing the font. All are measured before any is changed, which costs one layout. */
function narrowWideTexts(cards: readonly Shown[]): void {
  const texts = cards.flatMap(({ element, box }) =>
    [...element.querySelectorAll<SVGTextElement>(":scope > text")].map((text) => {
      return { text, room: box.width - Number(text.getAttribute("x")) - 6 };
    }),
  );
  for (const { text, room } of texts.filter(({ text, room }) => text.getComputedTextLength() > room)) {
    text.setAttribute("textLength", String(room));
    text.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
}

export class Canvas {
  readonly viewport: Viewport;
  picture: Picture = { figures: [], links: [] };
  cards: Shown[] = [];
  /** Tab stops at this card alone, and the arrows move among them: a thousand stops would trap the keyboard. */
  current: Shown | undefined;
  #size: Size = { width: 1, height: 1 };
  #flaggedAt: number | undefined;
  readonly #scene = byId("scene");
  /** The whole graph as it came with the page, and where the reader left it. */
  readonly #whole: { picture: Picture; nodes: Node[]; size: Size; view?: View };

  constructor(whole: Picture) {
    const element = byId("canvas");
    const { width, height } = this.#scene.dataset;
    const size = { width: Number(width), height: Number(height) };
    this.#whole = { picture: whole, nodes: [...this.#scene.childNodes], size };
    this.viewport = new Viewport(element, (view) => this.#place(view));
    element.addEventListener("click", ({ target, detail }) => {
      // The first click of a double click has changed the picture, so the second would hit another card.
      if (this.viewport.wasDragged || detail > 1) return;
      const selected = (target as Element).closest("[data-address]")?.getAttribute("data-address");
      if (selected) go({ selected });
    });
  }

  show({ picture, scene }: Arrangement): void {
    this.#replace(picture, scene, () => fill(this.#scene, scene.content));
    this.fitLegibly();
  }

  /** If not all of the scene can be read at once, this shows what is around the selection, or else its start. */
  fitLegibly(): void {
    if (this.current) this.viewport.fitLegibly(this.#size, this.current.box);
  }

  showWhole(): void {
    const { picture, nodes, size } = this.#whole;
    this.#replace(picture, size, () => this.#scene.replaceChildren(...nodes));
    const { view } = this.#whole;
    this.fit();
    if (!view) return;
    this.viewport.view = view;
    this.viewport.isMoved = true;
  }

  fit(): void {
    this.viewport.fit(this.#size);
  }

  focus(card: Shown): void {
    this.current?.element.setAttribute("tabindex", "-1");
    this.current = card;
    card.element.setAttribute("tabindex", "0");
    card.element.focus({ preventScroll: true });
  }

  #replace(picture: Picture, size: Size, draw: () => void): void {
    const wasWhole = this.#whole.nodes[0]?.isConnected === true;
    if (wasWhole) this.#whole.view = this.viewport.isMoved ? this.viewport.view : undefined;
    this.current?.element.setAttribute("tabindex", "-1");
    draw();
    this.picture = picture;
    this.#size = size;
    this.#flaggedAt = undefined;
    this.cards = [...this.#scene.querySelectorAll<SVGGElement>(".node")].map(toShown);
    const [leftmost] = this.cards.toSorted((a, b) => a.box.x - b.box.x || a.box.y - b.box.y);
    this.current = picture.figures[0]?.role === "selected" ? this.cards[0] : leftmost;
    this.current?.element.setAttribute("tabindex", "0");
    // A browser measures very small text wrongly.
    this.#scene.removeAttribute("transform");
    narrowWideTexts(this.cards);
    fill(byId("legend"), legendOf(picture));
  }

  #place({ left, top, scale }: View): void {
    this.#scene.setAttribute("transform", `translate(${left} ${top}) scale(${scale})`);
    this.#scene.classList.toggle("far", scale < FAR);
    if (scale >= FAR || scale === this.#flaggedAt) return;
    this.#flaggedAt = scale;
    placeFlags(this.#scene, scale);
  }
}
