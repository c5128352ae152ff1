// node pyodide.mjs PYODIDE_FOLDER CODE: runs Python code under Pyodide, which sees this folder.

import { pathToFileURL } from "node:url";

const [folder, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
const here = process.cwd();
pyodide.FS.mkdirTree(here);
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: here }, here);
pyodide.FS.chdir(here);
try {
  pyodide.runPython(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
