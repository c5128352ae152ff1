// Progress and settings stay in this browser. The 1 is the version of what is stored.

import { PREVIEW } from "./dates.js";

const PREFIX = "fastzip:1:";
const PUZZLE_KEY = /^[0-9a-f]{16}$/;
// Where storage is blocked or full, progress still lasts as long as the page.
const unsaved = new Map();
// What a full store gives up, in this order. Results and unfinished boards are never dropped.
const ECONOMIES = [
  (state) => ({ ...state, undos: [] }),
  (state) => (state.ending ? { ...state, position: null } : state),
];

// A preview leaves the player's own progress and statistics alone.
const storage = (key) => (PREVIEW && key !== "settings" ? sessionStorage : localStorage);

export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? storage(key).getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** Whether it will outlast the page. */
export function save(key, value) {
  const text = JSON.stringify(value);
  let isSaved = write(key, text);
  // Making room is slow, so it is not tried again for a key that has just failed.
  for (const economy of isSaved || unsaved.has(key) ? [] : ECONOMIES) {
    for (const other of puzzleKeys()) write(other, JSON.stringify(economy(load(other) ?? {})));
    if ((isSaved = write(key, text))) break;
  }
  if (isSaved) unsaved.delete(key);
  else unsaved.set(key, text);
  return isSaved;
}

export function remove(key) {
  unsaved.delete(key);
  guarded(() => storage(key).removeItem(PREFIX + key));
}

export function puzzleKeys() {
  const stored = guarded(() => Object.keys(storage())) ?? [];
  const ours = stored
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...ours, ...unsaved.keys()])].filter((key) => PUZZLE_KEY.test(key));
}

/** Until `signal` aborts, call back whenever another tab changes a key. */
export function watch(key, onChange, signal) {
  const heard = (event) => event.key === PREFIX + key && onChange();
  window.addEventListener("storage", heard, { signal });
}

export const setting = (name) => load("settings")?.[name];

export function choose(name, value) {
  save("settings", { ...load("settings"), [name]: value });
}

function write(key, text) {
  return guarded(() => storage(key).setItem(PREFIX + key, text) ?? true) ?? false;
}

function guarded(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
