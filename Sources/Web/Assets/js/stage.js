// The card on the screen: where its elements lie, and which one is selected.

import { find } from "./dom.js";
import { send } from "./intents.js";

/** @typedef {{x: number, y: number, width: number, height: number, rotation: number}} Box */
/** @typedef {{zoom: number, x: number, y: number}} Crop */

export const stage = find("#stage", SVGSVGElement);
const frame = find("#selection", SVGGElement);
const tools = find("#element-tools", HTMLElement);

/** Boxes that the server has not confirmed. They are shown again after each update of the page. */
const waiting = /** @type {Map<string, Box>} */ (new Map());
let selectedID = "";
let isCroppingNow = false;

/** @returns {SVGGElement | null} */
export function selected() {
  return stage.querySelector(`[data-element="${selectedID}"]`);
}

/** @returns {boolean} Whether gestures move the photo inside its frame. */
export function isCropping() {
  return isCroppingNow;
}

/**
 * @param {Element | null} element
 * @param {boolean} [cropping]
 */
export function select(element, cropping = isCroppingNow && element === selected()) {
  selectedID = element?.getAttribute("data-element") ?? "";
  isCroppingNow = cropping;
  showSelection();
}

/**
 * @param {SVGGElement} element
 * @returns {Box}
 */
export function boxOf(element) {
  return JSON.parse(element.dataset.box ?? "");
}

/**
 * @param {SVGGElement} element
 * @returns {Crop}
 */
export function cropOf(element) {
  return JSON.parse(element.dataset.crop ?? "");
}

/**
 * Stretches what the server drew to a box, until the server draws it anew.
 * @param {SVGGElement} element
 * @param {Box} box
 */
export function showBox(element, box) {
  const drawn = JSON.parse(element.dataset.drawn ?? "");
  element.dataset.box = JSON.stringify(box);
  element.setAttribute("transform", `${placing(box)} scale(${box.width / drawn.width} ${box.height / drawn.height})`);
  showSelection();
}

/**
 * @param {SVGGElement} element
 * @param {Crop} crop
 */
export function showCrop(element, crop) {
  const [old, { width, height }] = [cropOf(element), JSON.parse(element.dataset.drawn ?? "")];
  const shift = (/** @type {Crop} */ { x, y }, sign = 1) => `translate(${sign * x * width} ${sign * y * height})`;
  element
    .querySelector("image")
    ?.setAttribute("transform", `${shift(crop)} scale(${crop.zoom / old.zoom}) ${shift(old, -1)}`);
}

/**
 * @param {SVGGElement} element
 * @param {{box?: Box, crop?: Crop}} body
 */
export async function save(element, body) {
  const id = element.dataset.element ?? "";
  if (body.box) waiting.set(id, body.box);
  await send(`PATCH /api/v1/card-elements/${id}`, { body, mayWait: true });
  if (waiting.get(id) === body.box) waiting.delete(id);
}

/** @returns {number} The card's units in one pixel of the screen. */
export function unit() {
  return 1 / (stage.getScreenCTM()?.a || 1);
}

/**
 * @param {Box} box
 * @returns {string}
 */
function placing({ x, y, rotation }) {
  return `translate(${x} ${y}) rotate(${rotation})`;
}

function showSelection() {
  const element = selected();
  const kind = isCroppingNow && element ? "cropping" : (element?.dataset.kind ?? "none");
  frame.dataset.kind = kind;
  tools.dataset.selected = kind;
  tools.dataset.for = `record-${selectedID}`;
  find("[data-crop-mode]", HTMLElement).ariaPressed = String(isCroppingNow);
  if (!element) return;
  const box = boxOf(element);
  find("#zoom", HTMLInputElement).value = String(cropOf(element).zoom);
  frame.setAttribute("transform", placing(box));
  const outline = { x: -box.width / 2, y: -box.height / 2, width: box.width, height: box.height };
  for (const [name, value] of Object.entries(outline)) frame.firstElementChild?.setAttribute(name, String(value));
  for (const handle of frame.querySelectorAll("[data-handle]")) {
    const [role, across, down] = handle.getAttribute("data-handle")?.split(" ") ?? [];
    const lift = role === "rotate" ? 26 * unit() : 0;
    const [x, y] = [(Number(across) * box.width) / 2, (Number(down) * box.height) / 2 - lift];
    handle.setAttribute("transform", `translate(${x} ${y}) scale(${unit()})`);
    // On a small element the handles would leave nothing to drag it by.
    handle.toggleAttribute("data-tight", Math.min(box.width, box.height) < 70 * unit());
  }
}

const fonts = /** @type {Set<string>} */ (new Set());

/** Text is drawn with the very fonts that the server would export it with. */
function loadFonts() {
  for (const run of stage.querySelectorAll("[data-font]")) {
    const name = run.getAttribute("data-font") ?? "";
    if (!fonts.has(name))
      document.fonts.add(new FontFace(`${name} card`, `url("/cards/fonts/${encodeURIComponent(name)}")`));
    fonts.add(name);
  }
}

document.addEventListener("keepsake:updated", () => {
  loadFonts();
  for (const element of stage.querySelectorAll("g")) {
    const box = waiting.get(element.dataset.element ?? "");
    if (box) showBox(element, box);
  }
  showSelection();
});
addEventListener("resize", showSelection);
loadFonts();
showSelection();
