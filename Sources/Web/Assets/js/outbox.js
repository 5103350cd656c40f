// Intents wait here, in order, until the server has answered them. All tabs share the outbox.

import { keep, recall } from "./local.js";

/**
 * @typedef {object} Intent
 * @property {string} key The request id, by which the server applies it once.
 * @property {string} method
 * @property {string} url
 * @property {string | ArrayBuffer | Blob} body
 * @property {string} day The day on which it was made.
 * @property {string} zone
 * @property {import("./effects.js").Effect[]} effects How it shows while it waits.
 * @property {string} text What the user typed, to give back if it is refused.
 * @property {boolean} toast Whether to tell of it when it is done.
 * @property {string} [refusal] Why the server will not apply it. It then stays until the user has seen that.
 * @property {number} [number] Its place in the database.
 */

const STORE = "intents";
const UNSTORED = "unstored-intents";

/** Intents that the browser would not store, as in some private windows. They last as long as the page. */
const inMemory = /** @type {Intent[]} */ ([]);

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const request = indexedDB.open("keepsake", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "number", autoIncrement: true });
  return resultOf(request);
}

const database = open().catch(() => undefined);

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T | undefined>} The result once it is committed, or undefined if the browser refuses.
 */
async function transact(mode, work) {
  try {
    const transaction = (await database)?.transaction(STORE, mode);
    if (!transaction) return undefined;
    const request = work(transaction.objectStore(STORE));
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(undefined);
    });
  } catch {
    return undefined;
  }
}

/**
 * The database stores a moment later, which a closing page may not have. Until then, local storage holds the intent.
 * @param {string} key
 * @param {Intent} [intent] Without it, the key is let go.
 */
function hold(key, intent) {
  keep(UNSTORED, { ...recall(UNSTORED), [key]: intent });
}

/** @param {Intent} intent */
async function append(intent) {
  // Once one intent is in memory, later ones must queue behind it.
  const number = inMemory.length === 0 ? await transact("readwrite", (store) => store.add(intent)) : undefined;
  if (number === undefined) inMemory.push(intent);
  else hold(intent.key);
}

/** @returns {Promise<Intent[]>} */
async function read() {
  return [...((await transact("readonly", (store) => store.getAll())) ?? []), ...inMemory];
}

/** Takes in what a page that was closed could not store any more. */
async function recover() {
  for (const intent of /** @type {Intent[]} */ (Object.values(recall(UNSTORED) ?? {}))) {
    if ((await read()).some(({ key }) => key === intent.key)) hold(intent.key);
    else await append(intent);
  }
}

let stored = recover();

/** @param {Intent} intent */
export function add(intent) {
  if (typeof intent.body === "string") hold(intent.key, intent);
  stored = stored.then(() => append(intent));
}

/** @returns {Promise<Intent[]>} All that was added so far and is not removed. */
export async function all() {
  await stored;
  return read();
}

/** @param {Intent} intent */
export async function update(intent) {
  if (intent.number !== undefined) await transact("readwrite", (store) => store.put(intent));
}

/** @param {Intent} intent */
export async function remove(intent) {
  const { number } = intent;
  hold(intent.key);
  if (number !== undefined) await transact("readwrite", (store) => store.delete(number));
  else if (inMemory.includes(intent)) inMemory.splice(inMemory.indexOf(intent), 1);
}

/** @returns {boolean} Whether closing the page would lose an intent. */
export function isVolatile() {
  return inMemory.some((intent) => !intent.refusal);
}
