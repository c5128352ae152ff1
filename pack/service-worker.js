const VERSION = "d74d55613f80c616";
const PAGES = ["index.html"];
const ASSETS = ["assets/d74d55613f80c616/check.js", "assets/d74d55613f80c616/clock.js", "assets/d74d55613f80c616/dates.js", "assets/d74d55613f80c616/dom.js", "assets/d74d55613f80c616/element.js", "assets/d74d55613f80c616/explanation.js", "assets/d74d55613f80c616/frame.js", "assets/d74d55613f80c616/icon.svg", "assets/d74d55613f80c616/input.js", "assets/d74d55613f80c616/intro.js", "assets/d74d55613f80c616/layout.js", "assets/d74d55613f80c616/messages.js", "assets/d74d55613f80c616/modes.js", "assets/d74d55613f80c616/network.js", "assets/d74d55613f80c616/offline.js", "assets/d74d55613f80c616/pack.js", "assets/d74d55613f80c616/page.js", "assets/d74d55613f80c616/player.css", "assets/d74d55613f80c616/player.js", "assets/d74d55613f80c616/progress.js", "assets/d74d55613f80c616/referees.js", "assets/d74d55613f80c616/rules.js", "assets/d74d55613f80c616/statistics.js", "assets/d74d55613f80c616/steps.js", "assets/d74d55613f80c616/store.js", "assets/d74d55613f80c616/style.css", "assets/d74d55613f80c616/view.js", "assets/d74d55613f80c616/words.js", "assets/d74d55613f80c616/look.css"];
// Keeps one version of the player whole: its pages, and the scripts and styles that they name.
// A site writes VERSION, PAGES and ASSETS above this line.
/* global VERSION, PAGES, ASSETS */

const { scope } = self.registration;
const FAMILY = `fastzip ${new URL(scope).pathname} `;
const CACHE = FAMILY + VERSION;
// After this many milliseconds a kept page is better than waiting.
const PATIENCE = 500;

/** Hosts redirect among a page's names: page.html and page, index.html and its folder. */
const keyOf = (url) => new URL(url, scope).pathname.replace(/(\bindex)?(\.html)?$/, "");

/** Keep a page only beside its own scripts, and as a copy: a browser refuses a redirected one. */
async function keepPage(url, response) {
  const text = await response.text();
  if (!response.ok || !text.includes(VERSION)) throw new Error(`${url} is of another version`);
  const headers = { "content-type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put(keyOf(url), new Response(text, { headers }));
}

async function install() {
  await (await caches.open(CACHE)).addAll(ASSETS);
  for (const page of PAGES) await keepPage(page, await fetch(page, { cache: "reload" }));
  await self.skipWaiting();
}

async function activate() {
  // Version 1.1 named its cache by the whole address.
  const isEarlier = (name) => name.startsWith(FAMILY) || name === `fastzip ${scope}`;
  const earlier = (await caches.keys()).filter((name) => name !== CACHE && isEarlier(name));
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request) {
  const fresh = fetch(request);
  fresh.then((response) => keepPage(request.url, response.clone())).catch(() => {});
  const kept = await caches.match(keyOf(request.url), { cacheName: CACHE });
  if (!kept) return fresh;
  const sound = fresh.then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([sound, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

async function asset(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") event.respondWith(page(request));
  else if (request.url.startsWith(`${scope}assets/`)) event.respondWith(asset(request));
});
