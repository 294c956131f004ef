// The copy on the device. Files are stored by their digests, and one small record says which
// release is in use. It is written only when all of a release has arrived, so a reader has the old
// site or the new one.

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {Record<string, string>} homes of the languages that are kept
 * @property {Record<string, string>} files digests by address
 * @property {string[]} [tabs] the pages that were open when a newer release took over
 * @property {number} [yieldsAt] when the host's newer pages begin to go before these
 */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const root = new URL(worker.registration.scope);
export const CACHE = `kortskole ${root.pathname}`;
const RECORD = "kept";

/** Pages that have been sent, but that the browser may not yet list as open. @type {Set<string>} */
export const arriving = new Set();
/** @type {Promise<Kept[]> | undefined} */
let record;

/**
 * @param {Kept} kept
 * @param {string} address
 */
export async function read({ files }, address) {
  if (!Object.hasOwn(files, address)) return;
  return caches.match(keyOf(address, files[address]), { cacheName: CACHE });
}

export async function forget() {
  await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
  record = undefined;
}

/**
 * @param {Cache} cache
 * @param {Kept[]} inUse
 */
export async function sweep(cache, inUse) {
  const files = inUse.flatMap((kept) => Object.entries(kept.files));
  const wanted = new Set([new URL(RECORD, root).href, ...files.map((file) => keyOf(...file))]);
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
}

/** @returns {Promise<Kept[]>} the release in use, then those that open pages still need */
export async function readRecord() {
  return (await (await caches.match(RECORD, { cacheName: CACHE }))?.json()) ?? [];
}

/** @param {Kept[]} inUse */
export async function writeRecord(inUse) {
  await (await caches.open(CACHE)).put(RECORD, new Response(JSON.stringify(inUse)));
  record = undefined;
}

/** Each of a page's many requests needs the record, so it is read once. */
export function releases() {
  record ??= readRecord();
  return record;
}

/**
 * A file that two releases share is stored once, even if its folder's name has changed.
 * @param {string} address
 * @param {string} digest
 */
export function keyOf(address, digest) {
  const name = address.replace(/^assets\/[^/]+\//, "");
  return new URL(`${RECORD}/${digest}/${encodeURIComponent(name)}`, root).href;
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
