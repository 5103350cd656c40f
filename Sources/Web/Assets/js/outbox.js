// Intents wait here, in order, until the server has answered them. All tabs share the outbox.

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

/** @param {Intent} intent */
export async function add(intent) {
  // Once one intent is in memory, later ones must queue behind it.
  const number = inMemory.length === 0 ? await transact("readwrite", (store) => store.add(intent)) : undefined;
  if (number === undefined) inMemory.push(intent);
}

/** @returns {Promise<Intent[]>} */
export async function all() {
  return [...((await transact("readonly", (store) => store.getAll())) ?? []), ...inMemory];
}

/** @param {Intent} intent */
export async function update(intent) {
  if (intent.number !== undefined) await transact("readwrite", (store) => store.put(intent));
}

/** @param {Intent} intent */
export async function remove(intent) {
  const { number } = intent;
  if (number !== undefined) await transact("readwrite", (store) => store.delete(number));
  else if (inMemory.includes(intent)) inMemory.splice(inMemory.indexOf(intent), 1);
}

/** @returns {boolean} Whether closing the page would lose an intent. */
export function isVolatile() {
  return inMemory.some((intent) => !intent.refusal);
}
