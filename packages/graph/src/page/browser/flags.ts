const LINE_HEIGHT = 15;

/** Where a flag may stand, in lines from its card, best first. */
const LINES_TRIED = [0, 1.5, -1, 2.5, -2, 3.5];

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Keeps the names of failed and running jobs at one size, and clear of each other. One with no room waits for a zoom. */
export function placeFlags(scene: Element, scale: number): void {
  const flags = [...scene.querySelectorAll(".flag")];
  for (const flag of flags) flag.setAttribute("transform", `scale(${1 / scale})`);
  const measured = flags.map((flag) => ({ flag, box: flag.getBoundingClientRect() }));
  const taken: DOMRect[] = [];
  for (const { flag, box } of measured) {
    const places = LINES_TRIED.map((lines) => new DOMRect(box.x, box.y + lines * LINE_HEIGHT, box.width, box.height));
    const free = places.find((place) => !taken.some((other) => overlap(place, other)));
    flag.classList.toggle("crowded", !free);
    if (!free) continue;
    taken.push(free);
    flag.setAttribute("transform", `scale(${1 / scale}) translate(0 ${free.y - box.y})`);
  }
}
