import type { Canvas, Shown } from "./canvas.js";
import { byId, go } from "./dom.js";

type Arrow = [right: number, down: number];

const ARROWS: Record<string, Arrow> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const BUTTONS: Record<string, string> = { "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", "0": "fit" };
const PAN_PIXELS = 80;

/** Left and right follow an edge where there is one. Otherwise it is the nearest card that way. */
function neighbour({ cards, picture }: Canvas, start: Shown, [right, down]: Arrow): Shown | undefined {
  const offset = ({ box }: Shown) => ({
    x: box.x + box.width / 2 - start.box.x - start.box.width / 2,
    y: box.y + box.height / 2 - start.box.y - start.box.height / 2,
  });
  const ahead = (card: Shown) => offset(card).x * right + offset(card).y * down;
  const aside = (card: Shown) => Math.abs(offset(card).x * down + offset(card).y * right);

  const [near, far] = right > 0 ? (["from", "to"] as const) : (["to", "from"] as const);
  const links = right === 0 ? [] : picture.links.filter((link) => link[near].address === start.address);
  const linked = new Set(links.map((link) => link[far].address));
  const candidates = cards.filter((card) => (linked.size > 0 ? linked.has(card.address) : ahead(card) > 1));
  // Up and down keep to the column, so that every card in it can be reached.
  const cost = (card: Shown) => Math.abs(ahead(card)) + aside(card) * (right === 0 ? 1000 : 2);
  return candidates.toSorted((a, b) => cost(a) - cost(b))[0];
}

function onArrow(canvas: Canvas, arrow: Arrow, isPan: boolean): void {
  const { current, viewport } = canvas;
  if (isPan) {
    viewport.pan(-PAN_PIXELS * arrow[0], -PAN_PIXELS * arrow[1]);
    return;
  }
  const target = current && document.activeElement === current.element ? neighbour(canvas, current, arrow) : current;
  if (!target) return;
  canvas.focus(target);
  viewport.reveal(target.box);
}

export function listenToKeys(canvas: Canvas, leaveSelection: () => void): void {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (target === byId("search") || event.ctrlKey || event.metaKey || event.altKey) return;
    const isDrawing = !byId("drawing").hidden;
    const arrow = isDrawing && !byId("panel").contains(document.activeElement) && ARROWS[key];
    const button = isDrawing && BUTTONS[key];
    const card = canvas.cards.find(({ element }) => element === target);
    if (key === "Escape") leaveSelection();
    else if (key === "/") byId("search").focus();
    else if (arrow) onArrow(canvas, arrow, event.shiftKey);
    else if (button) byId(button).click();
    else if (card && (key === "Enter" || key === " ")) go({ selected: card.address });
    else return;
    event.preventDefault();
  });
  addEventListener("keyup", ({ key, target }) => {
    const { current, viewport } = canvas;
    if (key === "Tab" && current?.element === target) viewport.reveal(current.box);
  });
}
