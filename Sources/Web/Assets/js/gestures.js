// Dragging, pinching and turning, by finger, mouse and keyboard. The element follows at once, and is saved at the end.

import { find } from "./dom.js";
import { sync } from "./intents.js";
import { hold } from "./page.js";
import { boxOf, cropOf, isCropping, save, select, selected, showBox, showCrop, stage, unit } from "./stage.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {import("./stage.js").Box} Box */
/** @typedef {import("./stage.js").Crop} Crop */

const SNAP_PIXELS = 6;
const SNAP_DEGREES = 3;
const KEY_PAUSE_MILLISECONDS = 400;

/** Each finger's place now, and when the number of fingers last changed. */
const pointers = /** @type {Map<number, {from: Point, to: Point}>} */ (new Map());
/** @typedef {{element: SVGGElement, handle: string, box: Box, crop: Crop, result?: {box?: Box, crop?: Crop}}} Gesture */
let gesture = /** @type {Gesture | undefined} */ (undefined);
let keyTimer = 0;

/**
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pointOf({ clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(stage.getScreenCTM()?.inverse());
}

/**
 * @param {Point} point
 * @param {number} degrees
 * @returns {Point}
 */
function turned({ x, y }, degrees) {
  return new DOMPoint(x, y).matrixTransform(new DOMMatrix().rotate(degrees));
}

/**
 * How the line from `a` to `b` has grown and turned, and how its middle has moved.
 * @param {{from: Point, to: Point}} a
 * @param {{from: Point, to: Point}} b
 * @returns {Point & {scale: number, turn: number}}
 */
function motion(a, b) {
  const [before, after] = [
    { x: b.from.x - a.from.x, y: b.from.y - a.from.y },
    { x: b.to.x - a.to.x, y: b.to.y - a.to.y },
  ];
  return {
    x: (a.to.x + b.to.x - a.from.x - b.from.x) / 2,
    y: (a.to.y + b.to.y - a.from.y - b.from.y) / 2,
    scale: a === b ? 1 : Math.hypot(after.x, after.y) / (Math.hypot(before.x, before.y) || 1),
    turn: ((Math.atan2(after.y, after.x) - Math.atan2(before.y, before.x)) * 180) / Math.PI,
  };
}

/**
 * @param {number} value
 * @param {number} target
 * @param {number} reach
 * @returns {number}
 */
function snapped(value, target, reach) {
  return Math.abs(value - target) <= reach ? target : value;
}

/** @param {Gesture} current */
function follow(current) {
  const { element, handle, box, crop } = current;
  const [first, second = first] = pointers.values();
  if (!first || !second) return;
  const change = handle ? { ...motion({ from: box, to: box }, first), x: 0, y: 0 } : motion(first, second);
  if (isCropping()) {
    const shift = turned(change, -box.rotation);
    current.result = {
      crop: { zoom: crop.zoom * change.scale, x: crop.x + shift.x / box.width, y: crop.y + shift.y / box.height },
    };
    return showCrop(element, current.result.crop ?? crop);
  }
  const scale = Math.max(change.scale, 40 / Math.min(box.width, box.height));
  const rotation = box.rotation + (handle === "" || handle === "rotate" ? change.turn : 0);
  const moved = {
    x: handle ? box.x : snapped(box.x + change.x, 0, SNAP_PIXELS * unit()),
    y: handle ? box.y : snapped(box.y + change.y, 0, SNAP_PIXELS * unit()),
    width: box.width * (handle === "rotate" || handle === "height" ? 1 : scale),
    height: box.height * (handle === "rotate" || handle === "width" ? 1 : scale),
    rotation: rotation === box.rotation ? rotation : snapped(rotation, Math.round(rotation / 90) * 90, SNAP_DEGREES),
  };
  current.result = { box: moved };
  showBox(element, moved);
  showGuides(handle ? undefined : moved);
}

/** @param {Box} [box] */
function showGuides(box) {
  find("#guide-x", SVGElement).classList.toggle("shown", box?.x === 0);
  find("#guide-y", SVGElement).classList.toggle("shown", box?.y === 0);
}

/** The gesture goes on from where it is, with the fingers that are down now. */
function rebase() {
  for (const pointer of pointers.values()) pointer.from = pointer.to;
  if (gesture) Object.assign(gesture, gesture.result);
}

function finish() {
  clearTimeout(keyTimer);
  hold(false);
  showGuides();
  if (gesture?.result) save(gesture.element, gesture.result);
  else if (gesture) sync();
  gesture = undefined;
}

/**
 * @param {SVGGElement} element
 * @param {string} handle
 * @returns {Gesture}
 */
function begin(element, handle) {
  hold(true);
  return { element, handle, box: boxOf(element), crop: cropOf(element) };
}

stage.addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || !(event.target instanceof Element)) return;
  if (pointers.size === 0) {
    finish();
    const handle = event.target.closest("[data-handle]")?.getAttribute("data-handle")?.split(" ")[0] ?? "";
    if (!handle) select(event.target.closest("[data-element]"));
    const element = selected();
    if (element) gesture = begin(element, handle);
  }
  stage.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, { from: pointOf(event), to: pointOf(event) });
  rebase();
});

stage.addEventListener("pointermove", (event) => {
  const pointer = pointers.get(event.pointerId);
  if (!pointer || !gesture) return;
  pointer.to = pointOf(event);
  // A tap is never quite still.
  const distance = Math.hypot(pointer.to.x - pointer.from.x, pointer.to.y - pointer.from.y);
  if (gesture.result || distance > 4 * unit()) follow(gesture);
});

stage.addEventListener("lostpointercapture", (event) => {
  if (event.target !== stage || !pointers.delete(event.pointerId)) return;
  if (pointers.size > 0) return rebase();
  const tapped = gesture && !gesture.result ? gesture.element : undefined;
  finish();
  tapped?.dispatchEvent(new Event("keepsake:tapped", { bubbles: true }));
});

// WebKit would start a selection here whatever the style says, and carry it on to the words around the card.
stage.addEventListener("selectstart", (event) => event.preventDefault());

// Otherwise a quick drag counts as a fling, and the next tap only stops that.
stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

// A run of keys is one gesture.
stage.addEventListener("keydown", (event) => {
  const element = selected();
  const step = event.shiftKey ? 50 : 10;
  const moves = { ArrowLeft: [-step], ArrowRight: [step], ArrowUp: [0, -step], ArrowDown: [0, step] };
  const others = { "+": [0, 0, 1.05], "=": [0, 0, 1.05], "-": [0, 0, 1 / 1.05], "[": [0, 0, 1, -3], "]": [0, 0, 1, 3] };
  const change = /** @type {Record<string, number[]>} */ ({ ...moves, ...others })[event.key];
  if (!element || !change || event.ctrlKey || event.metaKey || pointers.size > 0) return;
  event.preventDefault();
  if (gesture?.element !== element) finish();
  gesture ??= begin(element, "");
  const [[x = 0, y = 0, scale = 1, turn = 0], { box, crop }] = [change, gesture];
  if (isCropping()) {
    gesture.result = { crop: { zoom: crop.zoom * scale, x: crop.x + x / box.width, y: crop.y + y / box.height } };
  } else {
    gesture.result = {
      box: {
        x: box.x + x,
        y: box.y + y,
        width: box.width * scale,
        height: box.height * scale,
        rotation: box.rotation + turn,
      },
    };
  }
  rebase();
  if (isCropping()) showCrop(element, gesture.crop);
  else showBox(element, gesture.box);
  clearTimeout(keyTimer);
  keyTimer = setTimeout(finish, KEY_PAUSE_MILLISECONDS);
});

addEventListener("pagehide", finish);
