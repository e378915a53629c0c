// The page's script starts here. The build bundles it, with the library's queries, into built-script.js.
import { toRoute } from "../address.js";
import type { PageData } from "../data.js";
import { unpack } from "../packing.js";
import { Canvas } from "./canvas.js";
import { byId } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { Model } from "./model.js";
import { startSearch } from "./search.js";
import { Views } from "./views.js";

const ZOOM_STEP = 1.3;

/** A layout takes too long to make for each step of a window's edge being dragged. */
const RESIZE_PAUSE_MS = 60;

const model = new Model(unpack(JSON.parse(byId("data").textContent) as Parameters<typeof unpack>[0]) as PageData);
const canvas = new Canvas(model.data.picture);
const views = new Views(model, canvas);

const buttons: Record<string, () => void> = {
  "zoom-in": () => canvas.viewport.zoom(ZOOM_STEP),
  "zoom-out": () => canvas.viewport.zoom(1 / ZOOM_STEP),
  fit: () => canvas.fit(),
  theme: () => document.documentElement.classList.toggle("flipped"),
};
for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
startSearch(model);
listenToKeys(canvas, () => views.leaveSelection());

addEventListener(
  "click",
  (event) => {
    const hash = (event.target as Element).closest("a")?.getAttribute("href");
    if (!hash || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // In a frame that was given the page as text, the link itself would lead to the page around it.
    event.preventDefault();
    // The first click of a double click has changed the page, so the second would hit another link.
    if (event.detail <= 1) location.hash = hash;
  },
  { capture: true },
);

let [width, height] = [innerWidth, innerHeight];
let resizeTimer: ReturnType<typeof setTimeout> | undefined;
addEventListener("resize", () => {
  clearTimeout(resizeTimer);
  resizeTimer = setTimeout(() => {
    views.resize(innerWidth - width, innerHeight - height);
    [width, height] = [innerWidth, innerHeight];
  }, RESIZE_PAUSE_MS);
});

const showAddress = () => views.show(toRoute(location.hash));
addEventListener("hashchange", showAddress);
showAddress();
