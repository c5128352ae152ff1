// Keeps the page and the days that have been opened, for the service worker to use offline.

const asked = new Set();
// Browsers offer this only over HTTPS and on localhost.
const registered = navigator.serviceWorker
  ?.register("service-worker.js")
  .then(() => navigator.serviceWorker.ready)
  .catch(() => null);

/** On a first visit the page loaded before there was a service worker, so it names its own files. */
export async function keepOffline(paths = []) {
  const registration = await registered;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const files = ["index.html", ...loaded.filter((url) => /\.(js|css|svg)$/.test(url)), ...paths];
  const fresh = files.map((path) => new URL(path, location).href).filter((url) => !asked.has(url));
  fresh.forEach((url) => asked.add(url));
  registration?.active.postMessage(fresh);
}

window.addEventListener("online", () => asked.clear());
