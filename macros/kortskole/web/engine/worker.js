// The worker that runs Pyodide. Its first message says what to load, and each later one is a call.

/**
 * @typedef {object} Downloads
 * @property {string} runtime the folder that holds Pyodide
 * @property {string} library the zipped standard modules
 * @property {string} engine the zipped `cardrules` package
 * @property {string} catalogues
 * @property {Record<string, string>} games the module of each game
 * @property {boolean} refusesHelpers see `helpers.js`
 */

/** @typedef {{code: string, texts: string}} Extension more of the engine, which few pages need */

/**
 * @typedef {{loaded: number} | {ready: true} | {heard: true} | {reply: string}
 *   | {failure: string, isTooOld: boolean}} Report
 */

const START = `
import functools, json, sys
sys.path.insert(0, "/cardrules.zip")
from cardrules import bridge
from cardrules.core.registry import Registry

CATALOGUES = {}

def add_texts(catalogues):
    for language, texts in json.loads(catalogues).items():
        CATALOGUES[language] = CATALOGUES.get(language, {}) | texts

def connect(games, catalogues):
    add_texts(catalogues)
    return functools.partial(bridge.call, Registry(json.loads(games)), CATALOGUES)

connect
`;

const EXTEND = `
sys.modules["cardrules"].__path__.append("/more.zip/cardrules")
add_texts
`;

/** @type {any} */
let python;
/** @type {(request: string) => string} */
let call;

/** @param {Report} report */
function post(report) {
  self.postMessage(report);
}

/** @param {unknown} error */
function fail(error) {
  const isTooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  post({ failure: String(error), isTooOld });
}

/** @param {MessageEvent<Downloads | Extension | string>} message */
self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      post({ heard: true });
      post({ reply: call(data) });
    } else {
      if ("code" in data) await extend(data);
      else call = await load(data);
      post({ ready: true });
    }
  } catch (error) {
    fail(error);
  }
};

/** @param {Downloads} downloads */
async function load({ runtime, library, engine, catalogues, games, refusesHelpers }) {
  watchDownloads();
  if (refusesHelpers) (await import("./helpers.js")).refuseHelpers();
  const [pyodide, zip, texts] = await Promise.all([
    loadRuntime(runtime, library),
    fetch(engine).then((response) => response.arrayBuffer()),
    fetch(catalogues).then((response) => response.text()),
  ]);
  pyodide.FS.writeFile("/cardrules.zip", new Uint8Array(zip), { canOwn: true });
  python = pyodide;
  return pyodide.runPython(START)(JSON.stringify(games), texts);
}

/** @param {Extension} extension */
async function extend({ code, texts }) {
  const [zip, catalogues] = await Promise.all([
    fetch(code).then((response) => response.arrayBuffer()),
    fetch(texts).then((response) => response.text()),
  ]);
  python.FS.writeFile("/more.zip", new Uint8Array(zip), { canOwn: true });
  python.runPython(EXTEND)(catalogues);
}

/**
 * @param {string} folder
 * @param {string} library
 */
async function loadRuntime(folder, library) {
  const emscripten = import(`${folder}pyodide.asm.js`);
  emscripten.catch(fail);
  const { loadPyodide } = await import(`${folder}pyodide.js`);
  return loadPyodide({
    indexURL: folder,
    stdLibURL: library,
    // Given like this, the script downloads beside the WebAssembly and not before it.
    createPyodideModule: async (/** @type {object} */ options) =>
      (await emscripten).default(options),
  });
}

/** Pyodide reports no progress, and waits for ever if a file fails. So its loading is watched. */
function watchDownloads() {
  /** @type {Promise<WebAssembly.Module>} */
  let compiled;
  const unwatched = self.fetch.bind(self);
  let loaded = 0;
  const count = async (/** @type {Response} */ response) => {
    if (!response.ok) throw new Error(`${response.url} gave ${response.status}.`);
    // A school's filter answers with a page, which must not be taken for code that is too new.
    if (response.headers.get("Content-Type")?.startsWith("text/html")) {
      throw new Error(`${response.url} gave a page.`);
    }
    // A file from the copy on the device has no date, and counting it would only slow the start.
    if (!response.headers.has("Date")) return;
    const reader = response.clone().body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      loaded += part.value.length;
      post({ loaded });
    }
  };
  self.fetch = (request, options) => {
    const response = unwatched(request, { ...options, priority: "low" });
    response.then(count).catch(fail);
    // Pyodide would not begin this until its largest script has been read.
    if (String(request).endsWith(".wasm")) {
      compiled = response.then(compile);
      compiled.catch(fail);
    }
    return response;
  };
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiated = compiled.then(async (module) => ({
      module,
      instance: await WebAssembly.instantiate(module, imports),
    }));
    instantiated.catch(fail);
    return instantiated;
  };
}

/** @param {Response} response */
async function compile(response) {
  // Only one type may be streamed, and some hosts do not know it.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
