// Runs the fastzip package under Pyodide, off the page's thread.

const RUNTIME = new URL("../runtime/", import.meta.url);
// The large files, with their rough shares of the download.
const SHARES = { "pyodide.asm.wasm": 0.65, "python_stdlib.zip": 0.2, "fastzip.zip": 0.15 };

/** Fetch with progress. Pyodide then finds its own files in the browser's cache. */
async function download() {
  const files = {};
  let done = 0;
  for (const [name, share] of Object.entries(SHARES)) {
    postMessage({ stage: "Fetching the puzzle maker…", share: done });
    const response = await fetch(new URL(name, RUNTIME));
    if (!response.ok) throw new Error(`${name} answered ${response.status}`);
    files[name] = await response.arrayBuffer();
    done += share;
  }
  return files["fastzip.zip"];
}

async function start() {
  const archive = await download();
  postMessage({ stage: "Starting the puzzle maker…" });
  const { loadPyodide } = await import(new URL("pyodide.mjs", RUNTIME));
  const pyodide = await loadPyodide({ indexURL: RUNTIME.href });
  pyodide.unpackArchive(archive, "zip");
  return pyodide.pyimport("fastzip.publish.website.endless").answer_request;
}

const started = start();

self.addEventListener("message", async ({ data: { id, request } }) => {
  try {
    postMessage({ id, reply: JSON.parse((await started)(JSON.stringify(request))) });
  } catch (error) {
    postMessage({ failure: error.message });
  }
});
