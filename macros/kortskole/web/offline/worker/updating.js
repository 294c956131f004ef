// Making the copy, and bringing it up to date.

import { arriving, CACHE, keyOf, readRecord, root, sweep, worker, writeRecord } from "./copy.js";
import { checked, Refused } from "./host.js";

/** @import { Kept } from "./copy.js" */
/** @import { Release } from "./host.js" */

const AT_ONCE = 4;

/**
 * A copy that is not brought up to date must not hide the host's newer site.
 * @param {Release} release
 * @param {number} delay
 */
export async function giveWay(release, delay) {
  const [kept, ...older] = await readRecord();
  if (!kept || kept.id === release.id) return;
  const yieldsAt = Math.min(kept.yieldsAt ?? Infinity, Date.now() + delay);
  await writeRecord([{ ...kept, yieldsAt }, ...older]);
}

/**
 * Fetch what is missing of a release, and then put it in use.
 * @param {Release} release
 * @param {string} [language] one to keep, besides those that are kept
 * @param {(share: number) => void} [onProgress]
 */
export async function update(release, language, onProgress) {
  const [before, ...older] = await readRecord();
  if (!before && !language) return;
  const kept = chosenFrom(release, [language ?? "", ...Object.keys(before?.homes ?? {})]);
  const cache = await caches.open(CACHE);
  await fill(cache, kept, release.sizes ?? {}, onProgress);

  // A page that is open goes on with its own release, and so does the game in it.
  const tabs = await worker.clients.matchAll({ type: "all", includeUncontrolled: true });
  const open = tabs.filter(({ url }) => url.startsWith(root.href)).map(({ id }) => id);
  open.push(...arriving);
  const taken = older.flatMap((each) => each.tabs ?? []);
  if (before && before.id !== kept.id) {
    older.push({ ...before, yieldsAt: undefined, tabs: open.filter((id) => !taken.includes(id)) });
  }
  const inUse = [kept, ...older.filter((each) => each.tabs?.some((id) => open.includes(id)))];
  await writeRecord(inUse);
  await sweep(cache, inUse);
}

/**
 * @param {Release} release
 * @param {string[]} wanted languages
 * @returns {Kept}
 */
function chosenFrom({ id, homes, files }, wanted) {
  const languages = wanted.filter((language) => language in homes);
  return {
    id,
    homes: Object.fromEntries(languages.map((language) => [language, homes[language]])),
    files: Object.assign({}, files.shared, ...languages.map((language) => files[language])),
  };
}

/**
 * What arrives stays, so a download that breaks off goes on from there at the next page.
 * @param {Cache} cache
 * @param {Kept} kept
 * @param {Record<string, number>} sizes
 * @param {(share: number) => void} [onProgress]
 */
async function fill(cache, { id, files }, sizes, onProgress) {
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(files).filter((file) => !present.has(keyOf(...file)));
  const sizeOf = (/** @type {string[][]} */ some) =>
    some.reduce((sum, [address]) => sum + (sizes[address] ?? 1), 0);
  const whole = sizeOf(Object.entries(files));
  let left = sizeOf(missing);
  const fetchInTurn = async () => {
    for (let file = missing.pop(); file; file = missing.pop()) {
      const [address, digest] = file;
      try {
        await cache.put(keyOf(address, digest), await checked(address, digest, digest === id));
      } catch (error) {
        // The site works without a picture or an attachment that a filter holds back.
        const isNeeded = digest === id || /^assets\/|\.json$/.test(address);
        if (isNeeded || !(error instanceof Refused)) throw error;
      }
      left -= sizeOf([file]);
      onProgress?.(1 - left / whole);
    }
  };
  // All are waited for, so that no progress is told after a failure.
  const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchInTurn));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}
