// The worker that runs Pyodide. Its first message says what to load, and each later one is a call.

/**
 * @typedef {object} Downloads
 * @property {string} runtime the folder that holds Pyodide
 * @property {string} engine the zipped `cardrules` package
 * @property {string} catalogues
 */

/** @typedef {{loaded: number} | {ready: true} | {reply: string} | {failure: string}} Report */

const START = `
import functools, json, sys
sys.path.insert(0, "/cardrules.zip")
from cardrules.bridge import call
lambda catalogues: functools.partial(call, json.loads(catalogues))
`;

/** @type {(request: string) => string} */
let call;

/** @param {Report} report */
function post(report) {
  self.postMessage(report);
}

/** @param {MessageEvent<Downloads | string>} message */
self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") return post({ reply: call(data) });
    call = await load(data);
    post({ ready: true });
  } catch (error) {
    post({ failure: String(error) });
  }
};

/** @param {Downloads} downloads */
async function load({ runtime, engine, catalogues }) {
  watchDownloads();
  const [pyodide, zip, texts] = await Promise.all([
    import(`${runtime}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: runtime })),
    fetch(engine).then((response) => response.arrayBuffer()),
    fetch(catalogues).then((response) => response.text()),
  ]);
  pyodide.FS.writeFile("/cardrules.zip", new Uint8Array(zip));
  return pyodide.runPython(START)(texts);
}

/** Pyodide reports no progress, and waits for ever if a file fails. So its fetches are watched. */
function watchDownloads() {
  const unwatched = self.fetch.bind(self);
  let loaded = 0;
  const count = async (/** @type {Response} */ response) => {
    if (!response.ok) throw new Error(`${response.url} gave ${response.status}.`);
    const reader = response.clone().body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      loaded += part.value.length;
      post({ loaded });
    }
  };
  self.fetch = (...request) => {
    const response = unwatched(...request);
    response.then(count).catch((error) => post({ failure: String(error) }));
    return response;
  };
}
