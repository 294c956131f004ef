// The page's side of the engine. Calls carry all their state, so a dead worker is just replaced.

import { pause } from "../dom.js";
import { settings } from "../site/settings.js";
import { cachedReply } from "./cached.js";
import { isKept, withRetries } from "./download.js";
import { Python, TooOld } from "./python.js";
import { isAllowed, marked } from "./waiting.js";

/** However slow the page's own files are, Pyodide waits no longer for them. */
const HEAD_START = 5000;
const STALL = 500;
const root = document.documentElement;
/** A browser that is too old is told so at once. */
const mayStart = Python.canRun() ? isAllowed : Promise.resolve();

/** @type {Promise<Python> | undefined} */
let running;
/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();
let shown = 0;

/** The engine works, but what it was given makes no sense to it. */
export class Unreadable extends Error {}

/** The call needs Python, which could not be started. */
export class Unavailable extends Error {}

export function isReady() {
  return root.dataset.engine === "ready";
}

/**
 * Start the engine ahead of the calls, as soon as it may. `<html data-engine>` tells how it goes.
 * @param {Promise<unknown>} [first] downloads that Pyodide's megabytes must not hold up
 */
export function start(first) {
  mayStart.then(() => run(first)).catch(() => {});
}

/** At the reader's request. A page that a new release has left without its files is loaded anew. */
export async function tryAgain() {
  start();
  const own = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => {});
  if (own?.status === 404 && !isKept()) location.reload();
}

/** @param {Promise<unknown>} [first] */
function run(first) {
  if (running) return running;
  root.dataset.engine = "loading";
  showProgress(0);
  running = launch(first).then(
    (python) => {
      root.dataset.engine = "ready";
      return python;
    },
    (error) => {
      // For a browser that is too old, trying again would change nothing.
      if (error instanceof TooOld) root.dataset.tooOld = "";
      else running = undefined;
      root.dataset.engine = "failed";
      console.warn("Kortskole could not start its engine.", error);
      throw new Unavailable(String(error));
    },
  );
  return running;
}

/** Resolves when the engine has nothing more to download, whether it has started or not. */
export async function settled() {
  await running?.catch(() => {});
}

/**
 * One call of `cardrules.bridge`, answered from the build's replies if it is among them.
 * @param {Record<string, unknown>} request its `lesson` may be the id of one of the site's
 * @returns {Promise<any>}
 */
export async function call(request) {
  const cached = cachedReply(request);
  // Once Python is there, a file of replies that has stalled holds nothing up.
  const overdue = mayStart
    .then(() => running?.then(() => pause(STALL)) ?? cached)
    .catch(() => cached);
  return (await Promise.race([cached, overdue])) ?? askInTurn(request);
}

/** @param {Record<string, unknown>} request */
function askInTurn(request) {
  const reply = lastCall.then(async () => {
    // If Python is waiting for a touch, the page now offers a button to start it.
    if (!isReady()) root.dataset.engineWanted = "";
    await mayStart;
    await run();
    const text = await ask(request, true).catch(() => ask(request, false));
    const parsed = JSON.parse(text);
    if (parsed.error) throw new Unreadable(`The engine could not read a call: ${text}`);
    return parsed;
  });
  lastCall = reply.catch(() => {});
  return reply;
}

/**
 * @param {Record<string, unknown>} request
 * @param {boolean} mayBeDead
 */
async function ask(request, mayBeDead) {
  const python = await run();
  return python.ask(request, mayBeDead).catch((error) => {
    running = undefined;
    throw error;
  });
}

/** @param {Promise<unknown>} [first] */
async function launch(first) {
  if (!Python.canRun()) throw new TooOld("The browser cannot run Pyodide.");
  // With the site kept on the device, there is no line to share.
  if (first && !isKept()) await Promise.race([first, pause(HEAD_START)]);
  return marked(withRetries(() => Python.launch(showProgress)));
}

/** @param {number} loaded bytes. The bar's last part is for starting Python. */
function showProgress(loaded) {
  // In large steps, since a game's page has dozens of bars and each change repaints them.
  const value = Math.ceil(6 * Math.min(1, loaded / settings.runtime.bytes)) / 7;
  if (value === shown) return;
  shown = value;
  for (const bar of document.querySelectorAll("progress")) {
    if (bar.closest(".ks-loading")) bar.value = value;
  }
}
