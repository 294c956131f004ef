// One worker with Python in it, from its start to its death.

import { assetUrl, settings, siteUrl } from "../site/settings.js";
import { fetchText } from "./download.js";
import { isIos } from "./helpers.js";

/** @import { Downloads, Extension, Report } from "./worker.js" */

const SILENCE_WHILE_LOADING = 30_000;
const SILENCE_IN_A_CALL = 20_000;
/** An idle worker hears a call at once. These are counted, since a page that has stalled or slept
 * must get to read its messages before it takes the worker for dead. */
const TICK = 50;
const TICKS_TO_HEAR = 24;

/** This browser lacks something that Pyodide needs. */
export class TooOld extends Error {}

export class Python {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Record<string, unknown>} */
  #lessons = {};
  #canMake = false;

  /** Spare a browser the download if it is sure to fail. Safari got the last of these in 16.4. */
  static canRun() {
    const has = globalThis.WebAssembly && "Tag" in WebAssembly && globalThis.Worker;
    return Boolean(has) && understands("(?<=a)");
  }

  /** @param {(loaded: number) => void} onProgress */
  static async launch(onProgress) {
    const python = new Python();
    const downloads = {
      runtime: siteUrl(settings.runtime.folder).href,
      library: siteUrl(`${settings.runtime.folder}python_stdlib.data`).href,
      engine: assetUrl("cardrules.data").href,
      catalogues: assetUrl(`${settings.language}/catalogues.json`).href,
      games: settings.runtime.games,
      refusesHelpers: isIos(navigator),
    };
    try {
      [python.#lessons] = await Promise.all([
        fetchText(assetUrl(`${settings.language}/lessons.json`)).then(JSON.parse),
        python.#exchange(downloads, SILENCE_WHILE_LOADING, { onProgress }),
      ]);
      return python;
    } catch (error) {
      python.#worker.terminate();
      throw error;
    }
  }

  /**
   * Only one at a time.
   * @param {Record<string, unknown>} request
   * @param {boolean} mayBeDead false for a worker that has only just started
   */
  async ask(request, mayBeDead) {
    if (String(request.call).startsWith("task_") && !this.#canMake) {
      const texts = assetUrl(`${settings.language}/making.json`).href;
      await this.#exchange(
        { code: assetUrl("making.data").href, texts },
        SILENCE_WHILE_LOADING,
        {},
      );
      this.#canMake = true;
    }
    const { lesson } = request;
    const whole = {
      ...request,
      language: settings.language,
      lesson: typeof lesson === "string" ? this.#lessons[lesson] : lesson,
    };
    return this.#exchange(JSON.stringify(whole), SILENCE_IN_A_CALL, { mayBeDead });
  }

  /**
   * Send a message and wait for its answer. A worker that fails or falls silent is ended.
   * @param {Downloads | Extension | string} message
   * @param {number} patience
   * @param {{mayBeDead?: boolean, onProgress?: (loaded: number) => void}} options
   * @returns {Promise<string>}
   */
  #exchange(message, patience, { mayBeDead, onProgress }) {
    const worker = this.#worker;
    let [timer, ticker, ticks] = [0, 0, 0];
    /** @type {Promise<string>} */
    const answered = new Promise((resolve, reject) => {
      const fail = (/** @type {Error} */ error) => {
        worker.terminate();
        reject(error);
      };
      const expect = () => {
        clearTimeout(timer);
        timer = window.setTimeout(fail, patience, new Error("The worker fell silent."));
      };
      worker.onerror = (event) => fail(new Error(event.message ?? "The worker did not load."));
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        clearInterval(ticker);
        if ("failure" in data) fail(new (data.isTooOld ? TooOld : Error)(data.failure));
        if ("ready" in data) resolve("");
        if ("reply" in data) resolve(data.reply);
        if ("loaded" in data) onProgress?.(data.loaded);
        if ("loaded" in data || "heard" in data) expect();
      };
      const tick = () => ++ticks === TICKS_TO_HEAR && fail(new Error("The worker is dead."));
      if (mayBeDead) ticker = window.setInterval(tick, TICK);
      expect();
      worker.postMessage(message);
    });
    return answered.finally(() => {
      clearTimeout(timer);
      clearInterval(ticker);
    });
  }
}

/** @param {string} pattern */
function understands(pattern) {
  try {
    return Boolean(new RegExp(pattern));
  } catch {
    return false;
  }
}
