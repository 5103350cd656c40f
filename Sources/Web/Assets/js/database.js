// The browser's database of intents. Its connection can be lost at any time, as when iOS puts a page aside.

const STORE = "intents";
/** Safari can leave a request without any answer. */
const PATIENCE_MILLISECONDS = 10_000;

let connection = /** @type {Promise<IDBDatabase> | undefined} */ (undefined);
let isNew = false;
/** After a silence the database is left alone until then, or each waiting edit would wait it out again. */
let restsUntil = 0;

/** @returns {boolean} Whether the database had to be made anew since this was last asked. */
export function wasReplaced() {
  const answer = isNew;
  isNew = false;
  return answer;
}

/**
 * Makes one request. If that fails it is made once more on a new connection, so it must bear repeating.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>} The result once it is committed. It rejects if the database fails.
 */
export function transact(mode, work) {
  return attempt(mode, work).catch(() => attempt(mode, work));
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function attempt(mode, work) {
  if (performance.now() < restsUntil) throw new Error("The database is left alone for now.");
  try {
    connection ??= open();
    const transaction = (await inTime(connection)).transaction(STORE, mode);
    const request = work(transaction.objectStore(STORE));
    // WebKit freezes a page that is left. A transaction that still waited for that page would block all later ones.
    transaction.commit();
    await inTime(endOf(transaction));
    return request.result;
  } catch (error) {
    connection?.then((database) => database.close()).catch(() => undefined);
    connection = undefined;
    throw error;
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("keepsake", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(STORE, { keyPath: "number", autoIncrement: true });
      isNew = true;
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
function inTime(answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      restsUntil = performance.now() + PATIENCE_MILLISECONDS;
      reject(new Error("The database does not answer."));
    }, PATIENCE_MILLISECONDS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
