/**
 * Keeps one whole build for use with no network.
 *
 * Builds cannot mix, because a page names each asset by its contents. So the page itself comes
 * from the network when there is one, and a new build shows on the very next load.
 */

/** @type {any} TypeScript cannot have a worker's types and a page's in one project. */
const worker = self;

const SLOW_NETWORK_MS = 2500;
const HOME = worker.registration.scope;
// Caches belong to the origin, which may hold other copies of Meiro and other sites.
const PREFIX = `meiro ${HOME} `;
const CACHE = PREFIX + BUILD.id;

/** @param {string} name */
const address = (name) => new URL(name, HOME).href;

/** @param {string} url */
const stored = (url) => caches.match(url, { ignoreVary: true });

/** Stores every file or fails, as it does while a host is halfway through publishing. */
async function install() {
  const cache = await caches.open(CACHE);
  const assets = Object.entries(BUILD.assets).map(async ([name, integrity]) => {
    const url = address(name);
    const response =
      (await stored(url)) ??
      (await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" })));
    await cache.put(url, response);
  });
  const others = BUILD.others.map((name) => cache.add(new Request(name, { cache: "no-cache" })));
  await Promise.all([...assets, ...others]);

  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD.id)) throw new Error("another build's page");
  await cache.put(HOME, page);
  await worker.skipWaiting();
}

/**
 * @param {string} url
 * @param {string} key what it is stored as
 */
async function newest(url, key) {
  const fallback = await caches.match(key, { cacheName: CACHE, ignoreVary: true });
  const network = fetch(url, { cache: "no-cache", redirect: "manual" });
  if (!fallback) return network;
  return Promise.race([
    network.then((response) => (response.status >= 500 ? fallback : response)),
    new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK_MS, fallback)),
  ]).catch(() => fallback);
}

/** An older build stays while a tab may be running it, and may still open one of its modes. */
async function dropOlderBuilds() {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const names = await caches.keys();
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.filter((tab) => tab.url.startsWith(HOME)).length > 1) return;
  const older = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());

worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());

worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (url.startsWith(address("assets/"))) {
    event.respondWith(stored(url).then((response) => response ?? fetch(request)));
  } else if (url === HOME || url === address("index.html")) {
    event.respondWith(newest(request.url, HOME));
  } else if (BUILD.others.map(address).includes(url)) {
    event.respondWith(newest(request.url, url));
  }
};

/** @param {{url: string, body: ArrayBuffer, headers: HeadersInit}} file see snapshot.js */
async function store({ url, body, headers }) {
  await (await caches.open(CACHE)).put(url, new Response(body, { headers }));
}

// A page says which build it is, and hears which this is. If they agree, it may send a file.
worker.onmessage = (/** @type {any} */ event) => {
  if (event.data?.body) return event.waitUntil(store(event.data));
  event.source.postMessage(BUILD.id);
  if (event.data === BUILD.id) event.waitUntil(dropOlderBuilds());
};
