// Keeps the stand-alone page working offline.
//
// A page is pinned to the build that it was opened with, and so is any worker that it starts, so an update in one tab
// never hands new files to another. Whatever is not pinned, such as a host page's game, goes to the network.

// `scripts/lib/finish-site` fills in these two. A debug build has no files.
const BUILD = "";
/** @type {Record<string, string>} The start of each file's SHA-256. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { clients, registration } = worker;
const { scope } = registration;

// Cache names are shared by the whole origin.
const PREFIX = `sudoku|${scope}|`;
const CACHE = PREFIX + BUILD;
const PINS = `${PREFIX}pins`;

const LANGUAGES = Object.keys(FILES).filter((name) => name.startsWith("languages/"));
/** @type {Record<string, string[]>} These are stored only for a player who has used them. */
const EXTRAS = {
  ...Object.fromEntries(LANGUAGES.map((name) => [`${name.split(".")[0]}.`, [name]])),
  "variants/": Object.keys(FILES).filter((name) => name.includes("variants")),
  "scan/": Object.keys(FILES).filter((name) => name.startsWith("scan/")),
};

worker.addEventListener("install", (event) => event.waitUntil(BUILD ? install() : worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(BUILD ? clients.claim() : stepAside()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data.keep ? keep(EXTRAS[event.data.keep]) : worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  const name = fileName(event.request.url);
  if (!BUILD || name === undefined || event.request.method !== "GET") return;
  if (event.request.mode !== "navigate") {
    event.respondWith(answerPinned(event, name));
  } else if (isPage(name)) {
    event.respondWith(answer(event, name, CACHE));
    event.waitUntil(tidy().catch(() => {}));
  }
});

/** @param {string} url */
function fileName(url) {
  return url.startsWith(scope) ? url.slice(scope.length).split(/[?#]/)[0] || "index.html" : undefined;
}

/** @param {string} [name] */
function isPage(name) {
  return Boolean(name?.endsWith(".html") && name in FILES);
}

async function install() {
  await fillCache();
  if (registration.active) return;
  // The first visit came from the network, but may go on offline.
  const open = await clients.matchAll({ includeUncontrolled: true });
  await Promise.all(open.filter(({ url }) => isPage(fileName(url))).map(({ id }) => pin(id, CACHE)));
}

async function fillCache() {
  // By the caches of earlier builds.
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const stored = (await Promise.all(earlier.map(async (name) => (await caches.open(name)).keys()))).flat();
  const isUsed = (/** @type {string} */ start) => stored.some(({ url }) => url.startsWith(scope + start));
  const unused = Object.entries(EXTRAS).flatMap(([start, names]) => (isUsed(start) ? [] : names));
  await store(Object.keys(FILES).filter((name) => !unused.includes(name)));
}

/** @param {string[]} names */
async function keep(names) {
  // Only beside the rest, which a cache that exists is taken to hold.
  if (!(await caches.has(CACHE))) return;
  const kept = await Promise.all(names.map((name) => caches.match(name, { cacheName: CACHE })));
  if (!kept.every(Boolean)) await store(names);
}

/** @param {string[]} names */
async function store(names) {
  const files = await Promise.all(names.map(async (name) => ({ name, response: await download(name) })));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
}

/**
 * Fails unless the file is this build's, as it may not be in the middle of an upload. Hosts rewrite pages, so those
 * are taken on trust.
 * @param {string} name
 */
async function download(name) {
  for (const cache of /** @type {RequestCache[]} */ (isPage(name) ? ["reload"] : ["default", "reload"])) {
    const response = await fetch(name, { cache });
    const body = await response.arrayBuffer();
    // A new response, because a page cannot be opened from one that was redirected.
    if (response.ok && (isPage(name) || (await hash(body)).startsWith(FILES[name]))) return new Response(body, response);
  }
  throw new Error(`${name} is missing, or is not the file that was built.`);
}

/** @param {ArrayBuffer} bytes */
async function hash(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Pins are stored, because the browser stops this worker whenever it is idle.
 * @param {string} client
 * @param {string} cacheName
 */
async function pin(client, cacheName) {
  await (await caches.open(PINS)).put(`?${client}`, new Response(cacheName));
}

/** @param {string} client */
async function pinnedCache(client) {
  return (await caches.match(`?${client}`, { cacheName: PINS }))?.text();
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function answerPinned(event, name) {
  const cacheName = await pinnedCache(event.clientId);
  if (cacheName) return answer(event, name, cacheName);
  // A full disk can cost a page its pin.
  return fetch(event.request).catch(async () => (await caches.match(name, { cacheName: CACHE })) ?? Response.error());
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 * @param {string} cacheName
 */
async function answer({ request, resultingClientId }, name, cacheName) {
  const response = await caches.match(name, { cacheName });
  if (response && resultingClientId) await pin(resultingClientId, cacheName).catch(() => {});
  return response ?? fetch(request);
}

/** Forgets the pages that have closed, and the builds that only they used. */
async function tidy() {
  const pins = await caches.open(PINS);
  const inUse = [CACHE, PINS];
  for (const key of await pins.keys()) {
    const client = key.url.split("?")[1];
    if (await clients.get(client)) inUse.push((await pinnedCache(client)) ?? CACHE);
    else await pins.delete(key);
  }
  if (!registration.installing && !registration.waiting) await deleteCaches(inUse);
  // The game has been taken off the site, and its address may now be something else's.
  if ((await fetch("sw.js", { method: "HEAD" })).status === 404) return retire();
  // Other workers on the origin often delete every cache but their own.
  if (!(await caches.has(CACHE))) await fillCache();
}

/** @param {string[]} kept */
async function deleteCaches(kept) {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !kept.includes(name));
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function retire() {
  await deleteCaches([]);
  await registration.unregister();
}

/** Lets a debug build be seen where a release was served before. */
async function stepAside() {
  const stale = await clients.matchAll();
  await retire();
  for (const page of stale) page.postMessage("reload");
}
