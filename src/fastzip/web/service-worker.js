// Serves the network's copy of a file when there is one, and otherwise the last that it saw.

const CACHE = `fastzip ${self.registration.scope}`;
// After this many milliseconds a kept copy is better than waiting.
const PATIENCE = 3000;
const MOST_DAY_FILES = 2000;

const keyOf = (url) =>
  url
    .split("#")[0]
    .replace(/\/(\?.*)?$/, "/index.html")
    .replace(/\.html\?.*/, ".html");

async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.status === 200 && !response.redirected) {
    const copy = response.clone();
    // A full disk is no reason to withhold the response.
    caches
      .open(CACHE)
      .then((cache) => cache.put(keyOf(request.url), copy))
      .catch(() => {});
  }
  return response;
}

async function respond(request) {
  const fresh = fetchAndKeep(request);
  fresh.catch(() => {});
  const kept = await caches.match(keyOf(request.url), { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh;
  const sound = fresh.then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([sound, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

async function keep(urls) {
  const cache = await caches.open(CACHE);
  const have = (await cache.keys()).map(({ url }) => url);
  await Promise.allSettled(
    urls.filter((url) => !have.includes(keyOf(url))).map((url) => cache.add(url)),
  );
  const oldest = have.filter((url) => url.includes("/days/")).slice(0, -MOST_DAY_FILES);
  await Promise.all(oldest.map((url) => cache.delete(url)));
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(keep(event.data)));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  // Endless's runtime is too large to keep twice: the browser's own cache has it.
  const isOurs =
    url.startsWith(self.registration.scope) &&
    !url.startsWith(`${self.registration.scope}runtime/`);
  if (method === "GET" && isOurs) event.respondWith(respond(event.request));
});
