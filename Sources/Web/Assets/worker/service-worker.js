// Keeps the app's files and its everyday pages, and gives them when the server cannot be reached.
// The server puts `BUILD` in front of this file, so each version of it has a worker and a cache of its own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = `files-${BUILD.version}`;
const PAGES = `pages-${BUILD.version}`;
/** Under this name the cache holds the path of the list that was last open. */
const LAST_LIST = "/last-list";
/** After this long a kept page is better than waiting, as on one bar of signal. */
const PATIENCE_MILLISECONDS = 3000;

let stocking = Promise.resolve();

/** Fetches the pages that have changed, and drops those that are gone. */
async function stock() {
  const cache = await caches.open(PAGES);
  const list = await fetch("/offline/pages");
  if (list.status === 401) await caches.delete(PAGES);
  if (!list.ok) return;
  /** @type {{path: string, url: string, version: string}[]} */
  const pages = (await list.json()).items;
  // First, since a page may have gone because it turned private.
  for (const { url } of await cache.keys()) {
    if (!pages.some(({ path }) => path === new URL(url).pathname)) await cache.delete(url);
  }
  for (const { path, url, version } of pages) {
    if ((await cache.match(path))?.headers.get("Page-Version") === version) continue;
    const response = await fetch(url);
    if (!response.ok) continue;
    const headers = new Headers(response.headers);
    headers.set("Page-Version", version);
    await cache.put(path, new Response(await response.blob(), { headers }));
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function navigate(request) {
  const { pathname, search } = new URL(request.url);
  if (/^\/lists\/[^/]+$/.test(pathname)) {
    caches
      .open(FILES)
      .then((cache) => cache.put(LAST_LIST, new Response(pathname)))
      .catch(() => undefined);
  }
  // A gateway's error means that the server behind it is away.
  const fresh = fetch(request).then(
    (response) => ([502, 504].includes(response.status) ? undefined : response),
    () => undefined,
  );
  const kept = search ? undefined : await caches.match(pathname, { cacheName: PAGES });
  const timeout = new Promise((resolve) => kept && setTimeout(resolve, PATIENCE_MILLISECONDS));
  return (await Promise.race([fresh, timeout])) ?? kept ?? (await substitute(pathname));
}

/**
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function substitute(path) {
  const lastList = await (await caches.match(LAST_LIST, { cacheName: FILES }))?.text();
  for (const keptPath of path === "/" ? [lastList ?? "/lists", "/lists"] : [path]) {
    if (await caches.match(keptPath, { cacheName: PAGES })) return Response.redirect(keptPath);
  }
  return (await caches.match("/offline", { cacheName: FILES })) ?? Response.error();
}

worker.addEventListener("install", (event) => {
  const fill = async () => {
    await (await caches.open(FILES)).addAll([...BUILD.assets, "/offline"]);
    // Before the old version's pages go, so that there is no moment without any.
    await stock();
    await worker.skipWaiting();
  };
  event.waitUntil(fill());
});

worker.addEventListener("activate", (event) => {
  const clean = async () => {
    for (const name of await caches.keys()) if (name !== FILES && name !== PAGES) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(clean());
});

worker.addEventListener("message", (event) => {
  // What fails now is fetched after the next change.
  stocking = stocking.then(stock).catch(() => undefined);
  event.waitUntil(stocking);
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/") || pathname === "/calendar.ics") return;
  if (request.mode === "navigate") event.respondWith(navigate(request));
  else if (pathname.startsWith("/assets/"))
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
});
