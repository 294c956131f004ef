// The page's side of the engine. Calls carry all their state, so a dead worker is just replaced.

import { assetUrl, settings, siteUrl } from "../site/settings.js";

/** @import { Downloads, Report } from "./worker.js" */

const SILENCE_WHILE_LOADING = 60_000;
const SILENCE_IN_A_CALL = 20_000;
const root = document.documentElement;

/** @type {Promise<{worker: Worker, lessons: Record<string, unknown>}> | undefined} */
let running;
/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/** The engine works, but what it was given makes no sense to it. */
export class Unreadable extends Error {}

export function isReady() {
  return root.dataset.engine === "ready";
}

/** Start the engine unless it is running. `<html data-engine>` tells how it went. */
export function start() {
  if (running) return running;
  root.dataset.engine = "loading";
  running = launch();
  running.then(
    () => (root.dataset.engine = "ready"),
    (error) => {
      running = undefined;
      root.dataset.engine = "failed";
      console.warn("Kortskole could not start its engine.", error);
    },
  );
  return running;
}

/**
 * One call of `cardrules.bridge`. Calls are answered in the order they were made.
 * @param {Record<string, unknown>} request its `lesson` may be the id of one of the site's
 * @returns {Promise<any>}
 */
export function call(request) {
  const reply = lastCall.then(async () => {
    await start();
    const text = await ask(request).catch(() => ask(request));
    const parsed = JSON.parse(text);
    if (parsed.error) throw new Unreadable(`The engine could not read a call: ${text}`);
    return parsed;
  });
  lastCall = reply.catch(() => {});
  return reply;
}

/** @param {Record<string, unknown>} request */
async function ask(request) {
  const { worker, lessons } = await start();
  const text = JSON.stringify({
    ...request,
    language: settings.language,
    lesson: typeof request.lesson === "string" ? lessons[request.lesson] : request.lesson,
  });
  try {
    return await exchange(worker, text, SILENCE_IN_A_CALL);
  } catch (error) {
    running = undefined;
    throw error;
  }
}

async function launch() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const downloads = {
    runtime: siteUrl(settings.runtime.folder).href,
    engine: assetUrl("cardrules.zip").href,
    catalogues: assetUrl(`${settings.language}/catalogues.json`).href,
  };
  try {
    const [lessons] = await Promise.all([
      fetch(assetUrl(`${settings.language}/lessons.json`)).then((response) => response.json()),
      exchange(worker, downloads, SILENCE_WHILE_LOADING),
    ]);
    return { worker, lessons };
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/**
 * Send a message and wait for its answer. A worker that fails or falls silent is ended.
 * @param {Worker} worker
 * @param {Downloads | string} message
 * @param {number} patience
 * @returns {Promise<string>}
 */
function exchange(worker, message, patience) {
  let timer = 0;
  /** @type {Promise<string>} */
  const answered = new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ cause) => {
      worker.terminate();
      reject(new Error(cause));
    };
    const expect = () => {
      clearTimeout(timer);
      timer = window.setTimeout(fail, patience, "The worker fell silent.");
    };
    worker.onerror = (event) => fail(event.message ?? "The worker could not be loaded.");
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ("failure" in data) return fail(data.failure);
      if (!("loaded" in data)) return resolve("reply" in data ? data.reply : "");
      showProgress(data.loaded / settings.runtime.bytes);
      expect();
    };
    expect();
    worker.postMessage(message);
  });
  return answered.finally(() => clearTimeout(timer));
}

/** @param {number} downloaded a share. The bar's last part is for starting Python. */
function showProgress(downloaded) {
  // In large steps, since a game's page has dozens of bars and each change repaints them.
  const value = Math.ceil(6 * Math.min(1, downloaded)) / 7;
  for (const bar of document.querySelectorAll("progress")) {
    if (bar.closest(".ks-loading") && bar.value !== value) bar.value = value;
  }
}
