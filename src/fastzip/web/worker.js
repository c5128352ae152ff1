// Runs the fastzip package under Pyodide, off the page's thread.

// The large files, and about how many bytes they have together.
const LARGE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide.asm.js", "fastzip.zip"];
const BYTES = 16e6;
let [started, fetched] = [null, 0];

/** Fetch, telling of each piece, so that the page can tell a slow line from a dead one. */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname} answered ${response.status}`);
  const [reader, pieces] = [response.body.getReader(), []];
  for (let piece; !(piece = await reader.read()).done; pieces.push(piece.value)) {
    fetched += piece.value.length;
    postMessage({ share: Math.min(fetched / BYTES, 0.99) });
  }
  return new Blob(pieces);
}

async function start(runtime) {
  const voice = await (await download(new URL("voice.json", import.meta.url))).text();
  // Pyodide then finds its own files in the browser's cache.
  let archive;
  for (const name of LARGE) archive = await download(new URL(name, runtime));
  const { loadPyodide } = await import(new URL("pyodide.js", runtime));
  postMessage({ share: 1 });
  const pyodide = await loadPyodide({ indexURL: runtime });
  pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
  const { answer_request: answer } = pyodide.pyimport("fastzip.publish.website.endless");
  return (request) => JSON.parse(answer(JSON.stringify(request), voice));
}

self.addEventListener("message", async ({ data: { runtime, id, request } }) => {
  try {
    if (runtime) await (started = start(runtime));
    else postMessage({ id, reply: (await started)(request) });
  } catch (error) {
    postMessage({ failure: error.message });
  }
});
