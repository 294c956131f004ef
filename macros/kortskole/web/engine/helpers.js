// Pyodide's two helper modules, which use wasm-gc and have crashed tabs on iOS and iPadOS 18.
// Where they do not compile, Pyodide does their work in JavaScript.

const EXPORTS = /trampoline_call|JsvError_Check/;
/** In bytes. Each is a few hundred, and Python itself, which has the same names in it, millions. */
const LARGEST = 2000;

/**
 * Every browser there is WebKit. An iPad calls itself a Mac, and only a page can see that it has
 * a touch screen.
 * @param {{userAgent: string, maxTouchPoints: number}} navigator a page's
 */
export function isIos({ userAgent, maxTouchPoints }) {
  return /iPad|iPhone|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** In the worker, before Pyodide is imported. The browser never sees their bytes. */
export function refuseHelpers() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(allowed(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(allowed(bytes)) });
}

/**
 * @template {AllowSharedBufferSource} T
 * @param {T} bytes
 */
function allowed(bytes) {
  if (bytes.byteLength < LARGEST && EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is not used on this device.");
  }
  return bytes;
}
