// Intents that the database does not have yet, in order. It stores a moment later, which a closing page may not have,
// and it may fail. Until then local storage holds them, so that any later page can take them over.

import { keep, recall } from "./local.js";

/** @typedef {import("./outbox.js").Intent} Intent */

const NAME = "unstored-intents";

/** By key, in the order in which this page learnt of them. */
const queue = /** @type {Map<string, {intent: Intent, isOwn: boolean, isHeld: boolean}>} */ (new Map());

/** @returns {Record<string, Intent>} */
function held() {
  return recall(NAME) ?? {};
}

/** Follows what other pages have held and let go. This page's own stay, since two tabs can overwrite each other. */
function takeOver() {
  const intents = held();
  for (const [key, { isOwn }] of queue) {
    if (!isOwn && !(key in intents)) queue.delete(key);
  }
  for (const intent of Object.values(intents)) {
    if (!queue.has(intent.key)) queue.set(intent.key, { intent, isOwn: false, isHeld: true });
  }
}

/** @param {Intent} intent A new one goes last, and a known one keeps its place. */
export function hold(intent) {
  takeOver();
  // A file does not fit into local storage.
  const isHeld = typeof intent.body === "string" && keep(NAME, { ...held(), [intent.key]: intent });
  queue.set(intent.key, { intent, isOwn: true, isHeld });
}

/** @param {Intent[]} intents They go before all others. */
export function holdFirst(intents) {
  for (const intent of [...intents, ...all()]) {
    release(intent);
    hold(intent);
  }
}

/** @param {Intent} intent */
export function release({ key }) {
  queue.delete(key);
  if (key in held()) keep(NAME, { ...held(), [key]: undefined });
}

/** @returns {Intent[]} */
export function all() {
  takeOver();
  return [...queue.values()].map(({ intent }) => intent);
}

/** @returns {boolean} Whether closing the page would lose an intent. */
export function isVolatile() {
  return [...queue.values()].some(({ intent, isHeld }) => !isHeld && !intent.refusal);
}

/** @returns {boolean} Whether this browser has ever had an intent. */
export function wasEverUsed() {
  return recall(NAME) !== null;
}
