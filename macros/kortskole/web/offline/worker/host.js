// What the host has: the list of a release's files, and each file as that release has it.

import { pause } from "./copy.js";

/**
 * What the build writes to `release.json`. Addresses are relative to the site's root.
 * @typedef {object} Release
 * @property {string} id also the digest of each page, which carries it as a stamp
 * @property {Record<string, string>} homes by language
 * @property {Record<string, Record<string, string>>} files digests, for `shared` and each language
 * @property {Record<string, number>} [sizes] in bytes, compressed
 */

const PAUSES_BEFORE_A_RETRY = [500, 2000];

/** The host no longer has the site. */
export class Gone extends Error {}
/** The host answers with a redirect, a refusal or a page: the site's new home, or a school's login. */
export class Diverted extends Error {}
/** The host is there, but does not give this file as the release has it. */
export class Refused extends Error {}

/** @returns {Promise<Release>} */
export async function latestRelease() {
  const response = await fetch("release.json", { cache: "no-cache", redirect: "manual" });
  if ([404, 410].includes(response.status)) throw new Gone();
  if (response.status >= 500) throw new Error(`release.json gave ${response.status}.`);
  // A redirect shows no status. Some hosts answer 403 for a site that is gone, and so do filters.
  if (!response.ok) throw new Diverted();
  const text = await response.text();
  if (!text.startsWith("{")) throw new Diverted();
  return JSON.parse(text);
}

/**
 * The file as this release has it. A host that is half way through a change may give another.
 * @param {string} address
 * @param {string} digest
 * @param {boolean} isStamped
 */
export async function checked(address, digest, isStamped) {
  for (let attempt = 0; ; attempt += 1) {
    try {
      // The browser has just fetched the runtime. Pages stay out of its cache, where they go stale.
      const isAsset = address.startsWith("assets/");
      const cache = isAsset ? (attempt === 0 ? "force-cache" : "reload") : "no-store";
      const response = await download(address, cache);
      const body = await response.arrayBuffer();
      const proof = isStamped ? new TextDecoder().decode(body) : await sha256(body);
      if (!proof.includes(digest)) throw new Refused(`${address} is from another release.`);
      // A new response, since one that was redirected may not answer for a page.
      const type = response.headers.get("Content-Type") ?? "";
      return new Response(body, { headers: { "Content-Type": type } });
    } catch (error) {
      const milliseconds = [0, ...PAUSES_BEFORE_A_RETRY][attempt];
      if (milliseconds === undefined) throw error;
      await pause(milliseconds);
    }
  }
}

/**
 * @param {string} address
 * @param {RequestCache} cache
 */
async function download(address, cache) {
  const path = address.replace(/(^|\/)index\.html$/, "$1").split("/");
  const response = await fetch(`./${path.map(encodeURIComponent).join("/")}`, { cache });
  if (response.ok) return response;
  throw new (response.status < 500 ? Refused : Error)(`${address} gave ${response.status}.`);
}

/** @param {ArrayBuffer} body */
async function sha256(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
