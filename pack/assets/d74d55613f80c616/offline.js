// Keeps a site's data in this browser. The service worker keeps its pages and scripts.

import { PREVIEW } from "./dates.js";
import { fetchJson } from "./network.js";
import { SITE } from "./progress.js";

const MOST_FILES = 2000;
// After this many milliseconds a kept copy is better than waiting.
const PATIENCE = 300;
// Each version of the player has its own, and the service worker deletes the others.
const NAME = `fastzip ${SITE} ${import.meta.url.split("/").at(-2)}`;

// Browsers offer these only over HTTPS and on localhost, and may refuse them even there.
const cache = PREVIEW ? null : globalThis.caches?.open(NAME).catch(() => null);
if (!PREVIEW) navigator.serviceWorker?.register("service-worker.js").catch(() => {});

async function kept(path) {
  return (await (await cache)?.match(path))?.json();
}

async function latest(path) {
  const data = await fetchJson(path);
  // A full disk is no reason to withhold it.
  await (await cache)?.put(path, new Response(JSON.stringify(data))).catch(() => {});
  return data;
}

/** A file that is named by its content, and so never changes. */
export const lasting = async (path) => (await kept(path)) ?? latest(path);

/** A file that may change: a kept copy serves only when there is no other. */
export const changing = (path) =>
  latest(path).catch(async (error) => (await kept(path)) ?? Promise.reject(error));

/**
 * Show what `find(read, readLasting)` makes of the site's files. If they are slow to come, first
 * show what it makes of the kept copies.
 */
export async function keptThenLatest(find, show) {
  const fresh = find(latest, lasting);
  const pause = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const isPrompt = await Promise.race([fresh.then(Boolean, () => false), pause]);
  const earlier = isPrompt ? null : await find(kept, kept).catch(() => null);
  if (earlier) show(earlier);
  show(await fresh);
}

/** Fetch files for later, and drop the oldest. Gives whether all of them are now kept. */
export async function keepOffline(paths) {
  const store = await cache;
  if (!store) return false;
  let isWhole = true;
  for (const path of new Set(paths)) {
    if (!(await store.match(path))) await latest(path).catch(() => {});
    isWhole &&= Boolean(await store.match(path));
  }
  const days = (await store.keys()).filter(({ url }) => url.includes(`${SITE}days/`));
  await Promise.all(days.slice(0, -MOST_FILES).map((request) => store.delete(request)));
  return isWhole;
}
