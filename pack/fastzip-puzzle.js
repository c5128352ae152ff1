// Defines <fastzip-puzzle>.
const index = await fetch(new URL("pack.json", import.meta.url), { cache: "no-cache" });
await import(`./${(await index.json()).assets}/element.js`);
