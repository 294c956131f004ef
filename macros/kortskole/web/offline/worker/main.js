// Keeps the site for use with no network. The build joins these modules into `sw.js` at the site's
// root, since Firefox long had no module service workers.

import { answer } from "./answering.js";
import { CACHE, forget, readRecord, root, worker } from "./copy.js";
import { Diverted, Gone, latestRelease } from "./host.js";
import { giveWay, update } from "./updating.js";

/** @import { Release } from "./host.js" */

/**
 * What a page asks. `check` downloads only the list of files, `refresh` brings a copy up to date,
 * and `save` also makes one for the language. A page of the first release says "update".
 * @typedef {{job: "check" | "refresh" | "save" | "forget", language?: string}} Job
 */

/** How long a release that will not all arrive is taken for one that is being uploaded. */
const UPLOADING = 3_600_000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  /** @type {Job} */
  const asked = event.data === "update" ? { job: "refresh" } : event.data;
  const tell = (/** @type {object} */ news) => event.source?.postMessage({ ...asked, ...news });
  event.waitUntil(navigator.locks.request(CACHE, () => serve(asked, tell)).then(tell));
});

worker.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  // A film or a sound is asked for in parts, which only the host can give.
  const isWholeFile = method === "GET" && !headers.has("Range");
  const isOurs = url.startsWith(root.href) && !url.endsWith("?from-host");
  if (isWholeFile && isOurs) event.respondWith(answer(event));
});

/**
 * @param {Job} asked
 * @param {(news: object) => void} tell
 * @returns {Promise<object>} the `News` type in `keeping.js`
 */
async function serve({ job, language }, tell) {
  /** @type {Release | undefined} */
  let release;
  let failure;
  try {
    if (job === "forget") throw new Gone();
    release = await latestRelease();
    if (job === "save") await update(release, language, (share) => tell({ share }));
    else if (job === "refresh") await update(release);
    else await giveWay(release, 0);
  } catch (error) {
    failure = causeOf(error);
    if (error instanceof Gone) await forget();
    if (release) await giveWay(release, failure === "full" ? 0 : UPLOADING).catch(() => {});
  }
  const [kept] = await readRecord().catch(() => []);
  const languages = Object.keys(kept?.homes ?? {});
  return { kept: kept?.id, latest: release?.id, languages, ...(failure && { failure }) };
}

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof Gone) return "gone";
  if (error instanceof Diverted) return "diverted";
  return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "broke_off";
}
