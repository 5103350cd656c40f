// Intents wait here, in order, until the server has answered them. All tabs share the outbox.

import { transact, wasReplaced } from "./database.js";
import { keep, recall } from "./local.js";
import * as unstored from "./unstored.js";

/**
 * @typedef {object} Intent
 * @property {string} key The request id, by which the server applies it once. The request never changes under it.
 * @property {string} method
 * @property {string} url
 * @property {string | ArrayBuffer | Blob} body
 * @property {string} day The day on which it was made.
 * @property {string} zone
 * @property {string} [person] Who made it, in a household of several.
 * @property {import("./effects.js").Effect[]} effects How it shows while it waits.
 * @property {string} text What the user typed, to give back if it is refused.
 * @property {boolean} toast Whether to tell of it when it is done.
 * @property {string} [refusal] Why the server will not apply it. It then stays until the user has seen that.
 */

/** @typedef {Intent & {number: number}} StoredIntent With its place in the database. */

/**
 * @typedef {object} Contents
 * @property {Intent[]} intents Oldest first.
 * @property {boolean} isComplete If not, the database cannot be read and may have older ones, so none may be sent.
 */

/** Outside the database, whether it may have intents. Only with that ruled out can the outbox do without it. */
const MAY_HAVE_STORED = "may-have-stored-intents";

export { isVolatile } from "./unstored.js";

/** What the database had when it last answered. */
let stored = /** @type {StoredIntent[]} */ ([]);
let lastTurn = /** @type {Promise<unknown>} */ (Promise.resolve());

// Earlier versions stored intents without saying so.
if (recall(MAY_HAVE_STORED) === null) keep(MAY_HAVE_STORED, unstored.wasEverUsed());

/** @param {Intent} intent */
export function add(intent) {
  unstored.hold(intent);
  inTurn(catchUp);
}

/** @returns {Promise<Contents>} All that was added so far and is not removed. */
export function contents() {
  return inTurn(async () => {
    const isRead = await catchUp();
    return { intents: [...stored, ...unstored.all()], isComplete: isRead || !mayHaveStored() };
  });
}

/** @returns {boolean} What can be told without waiting for the database. */
export function mayHaveIntents() {
  return mayHaveStored() || unstored.all().length > 0;
}

/**
 * @param {Intent} intent
 * @param {string} refusal
 * @returns {Promise<boolean>} Whether that is kept.
 */
export function refuse(intent, refusal) {
  return inTurn(async () => {
    const waiting = unstored.all().find(({ key }) => key === intent.key);
    if (waiting) unstored.hold({ ...waiting, refusal });
    for (const record of recordsOf(intent)) {
      if (!(await write((store) => store.put({ ...record, refusal })))) return false;
      record.refusal = refusal;
    }
    return true;
  });
}

/**
 * @param {Intent} intent
 * @returns {Promise<boolean>} Whether it is gone.
 */
export function remove(intent) {
  return inTurn(async () => {
    for (const { number } of recordsOf(intent)) {
      if (!(await write((store) => store.delete(number)))) return false;
    }
    unstored.release(intent);
    stored = stored.filter(({ key }) => key !== intent.key);
    return true;
  });
}

/**
 * One job at a time, so that none sees an intent on its way from one place to the other.
 * @template T
 * @param {() => Promise<T>} job
 * @returns {Promise<T>}
 */
function inTurn(job) {
  const result = lastTurn.then(job);
  lastTurn = result.catch(() => undefined);
  return result;
}

/**
 * There can be two, if two tabs took it over at once. The server still applies it once.
 * @param {Intent} intent
 * @returns {StoredIntent[]}
 */
function recordsOf(intent) {
  return stored.filter(({ key }) => key === intent.key);
}

/** @returns {boolean} */
function mayHaveStored() {
  return stored.length > 0 || recall(MAY_HAVE_STORED) === true;
}

/**
 * Reads the database, and gives it the intents that it lacks.
 * @returns {Promise<boolean>} Whether it could be read.
 */
async function catchUp() {
  const known = stored;
  try {
    stored = await transact("readonly", (store) => store.getAll());
  } catch {
    return false;
  }
  // What the browser threw away was never sent.
  if (wasReplaced()) unstored.holdFirst(known.map(({ number: _, ...intent }) => intent));
  keep(MAY_HAVE_STORED, stored.length > 0);
  for (const intent of unstored.all()) {
    // Later ones must not overtake one that cannot be stored.
    if (!(await moveToDatabase(intent))) break;
  }
  return true;
}

/**
 * @param {Intent} intent
 * @returns {Promise<boolean>} Whether the database has it now.
 */
async function moveToDatabase(intent) {
  if (recordsOf(intent).length === 0) {
    keep(MAY_HAVE_STORED, true);
    const number = await transact("readwrite", (store) => store.add(intent)).catch(() => undefined);
    if (number === undefined) return false;
    stored.push({ ...intent, number: Number(number) });
  }
  unstored.release(intent);
  return true;
}

/**
 * @param {(store: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<boolean>} Whether it is committed.
 */
async function write(work) {
  try {
    await transact("readwrite", work);
    return true;
  } catch {
    return false;
  }
}
