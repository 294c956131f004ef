// Usage: node in_pyodide.js PYODIDE_FOLDER BYTECODE_FOLDER PYTHON_CODE < INPUT
// Runs code that defines `main(text)` in Pyodide, and prints what it returns for the input.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [runtime, compiled, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL: runtime,
  stdLibURL: join(compiled, "python_stdlib.zip"),
});
pyodide.FS.writeFile("/cardrules.zip", await readFile(join(compiled, "cardrules.zip")));
pyodide.runPython(`import sys; sys.path.insert(0, "/cardrules.zip")\n${code}`);
process.stdout.write(pyodide.globals.get("main")(await text(process.stdin)));
