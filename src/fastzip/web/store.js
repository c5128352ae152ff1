// Progress and times stay in this browser. The 1 is the version of what is stored.

const PREFIX = "fastzip:1:";
// Where storage is blocked or full, progress still lasts as long as the page.
const unsaved = new Map();

export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}
