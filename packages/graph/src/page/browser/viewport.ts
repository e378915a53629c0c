import type { Box, Size } from "../drawing/geometry.js";

/** The least scale at which cards can be read: a title is then over 11 pixels high. */
export const LEGIBLE = 0.8;

const MARGIN = 16;
/** A frame that is hidden has no size at all. */
const LEAST_ROOM = 160;
const SMALLEST = 0.002;
const LARGEST = 4;
const LARGEST_FIT = 1.2;

/** A press that moves the pointer further than this is a drag, and no click. */
const DRAG_PIXELS = 4;

export function scaleToFit({ width, height }: Size, room: Size): number {
  return Math.max(SMALLEST, Math.min(LARGEST_FIT, room.width / width, room.height / height));
}

/** Where a scene lies in the canvas, and how large. */
export interface View {
  left: number;
  top: number;
  scale: number;
}

/** Pan and zoom, by mouse, wheel and touch. */
export class Viewport {
  /** Whether the reader has moved the scene since it was placed. */
  isMoved = false;
  #view: View = { left: 0, top: 0, scale: 1 };
  #travelled = 0;
  readonly #pointers = new Map<number, PointerEvent>();

  constructor(
    private readonly canvas: Element,
    private readonly onChange: (view: View) => void,
  ) {
    // The page comes with a viewBox, so that it shows the whole graph where scripts do not run.
    canvas.removeAttribute("viewBox");
    canvas.addEventListener("pointerdown", (event) => this.#press(event as PointerEvent));
    canvas.addEventListener("wheel", (event) => this.#wheel(event as WheelEvent), { passive: false });
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    }
  }

  get view(): View {
    return this.#view;
  }

  set view(view: View) {
    this.#view = view;
    this.onChange(view);
  }

  /** The size of the canvas, less its margins. */
  get room(): Size {
    const within = (length: number) => Math.max(LEAST_ROOM, length - 2 * MARGIN);
    return { width: within(this.canvas.clientWidth), height: within(this.canvas.clientHeight) };
  }

  /** Whether the last press of a pointer moved the picture, and so was no click. */
  get wasDragged(): boolean {
    return this.#travelled > DRAG_PIXELS;
  }

  /** Shows all of a scene of this size, however small that makes it. */
  fit(size: Size): void {
    this.#centre({ x: 0, y: 0, ...size }, scaleToFit(size, this.room));
    this.isMoved = false;
  }

  /** Shows all of a scene if it can then be read, and otherwise as much as fits around one box of it. */
  fitLegibly(size: Size, heart: Box): void {
    const { room } = this;
    this.fit(size);
    if (this.#view.scale >= LEGIBLE) return;
    const scale = Math.max(LEGIBLE, Math.min(1, room.width / size.width));
    // Puts the heart in the middle, unless that would leave room unused beyond an end of the scene.
    function offset(middle: number, length: number, space: number): number {
      const spare = space - length * scale;
      return MARGIN + (spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, space / 2 - middle * scale)));
    }
    const left = offset(heart.x + heart.width / 2, size.width, room.width);
    this.view = { left, top: offset(heart.y + heart.height / 2, size.height, room.height), scale };
  }

  isInSight({ x, y, width, height }: Box): boolean {
    const { left, top, scale } = this.#view;
    const fitsAcross = left + x * scale >= 0 && left + (x + width) * scale <= this.canvas.clientWidth;
    return fitsAcross && top + y * scale >= 0 && top + (y + height) * scale <= this.canvas.clientHeight;
  }

  /** Moves and zooms only if the box is out of sight or too small to read. */
  reveal(box: Box): void {
    const { scale } = this.#view;
    if (this.isInSight(box) && scale >= LEGIBLE) return;
    this.#centre(box, scale < LEGIBLE ? 1 : scale);
    this.isMoved = true;
  }

  pan(right: number, down: number): void {
    const { left, top, scale } = this.#view;
    this.view = { left: left + right, top: top + down, scale };
    this.isMoved = true;
  }

  zoom(factor: number): void {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    this.#zoomAt(factor, x + width / 2, y + height / 2);
  }

  #centre({ x, y, width, height }: Box, scale: number): void {
    const left = this.canvas.clientWidth / 2 - (x + width / 2) * scale;
    this.view = { left, top: this.canvas.clientHeight / 2 - (y + height / 2) * scale, scale };
  }

  /** Zooms about a point of the window, which stays where it is. */
  #zoomAt(factor: number, clientX: number, clientY: number): void {
    const { left, top, scale } = this.#view;
    const frame = this.canvas.getBoundingClientRect();
    const next = Math.min(LARGEST, Math.max(SMALLEST, scale * factor));
    const shrink = 1 - next / scale;
    this.#view = { left, top, scale: next };
    this.pan((clientX - frame.x - left) * shrink, (clientY - frame.y - top) * shrink);
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.#pointers.set(event.pointerId, event);
    this.#travelled = 0;
  }

  #drag(event: PointerEvent): void {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    this.#pointers.set(event.pointerId, event);
    const [right, down] = [event.clientX - before.clientX, event.clientY - before.clientY];
    this.#travelled += Math.hypot(right, down);
    const otherFinger = [...this.#pointers.values()].find((pointer) => pointer !== event);
    if (!otherFinger) {
      this.pan(right, down);
      return;
    }
    const { clientX: x, clientY: y } = otherFinger;
    const distance = ({ clientX, clientY }: PointerEvent) => Math.hypot(clientX - x, clientY - y) || 1;
    this.#zoomAt(distance(event) / distance(before), x, y);
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a trackpad comes as a wheel with Ctrl held, in much smaller steps.
    const step = Math.max(-0.4, Math.min(0.4, event.deltaY * (event.ctrlKey ? 0.01 : 0.002)));
    this.#zoomAt(Math.exp(-step), event.clientX, event.clientY);
  }
}
