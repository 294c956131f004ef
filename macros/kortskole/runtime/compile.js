// Run by the build under Node: `compile.js PYODIDE_FOLDER SCRIPT WORK_FOLDER`.
// It runs the Python script inside Pyodide, which sees the work folder as /scratch.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, script, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ indexURL: `${runtime}/` });
pyodide.mountNodeFS("/scratch", work);
pyodide.runPython(readFileSync(script, "utf8"));
