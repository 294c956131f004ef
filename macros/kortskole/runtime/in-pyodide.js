// Run by the build under Node: `in-pyodide.js PYODIDE_FOLDER WORK_FOLDER SCRIPT...`.
// It runs the Python scripts inside Pyodide, which sees the work folder as /scratch.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const CUSTOM = "sitecustomize.py";
const [runtime, work, ...scripts] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide({
  indexURL: `${runtime}/`,
  // It starts as it will in the browser, and so with the same modules.
  fsInit: async (/** @type {any} */ files, /** @type {any} */ { sitePackages }) =>
    files.writeFile(`${sitePackages}/${CUSTOM}`, readFileSync(new URL(CUSTOM, import.meta.url))),
});
pyodide.mountNodeFS("/scratch", work);
try {
  for (const script of scripts) pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Node itself would print a megabyte of Pyodide's source.
  const lines = String(error).split("\n");
  console.error(lines.findLast((line) => /^[\w.]+: /.test(line)) ?? lines[0]);
  process.exitCode = 1;
}
