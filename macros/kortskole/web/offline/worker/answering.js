// Answering a request: from the copy if it has the file, and otherwise from the host.

import { arriving, forget, pause, read, releases, root } from "./copy.js";

/** @import { Kept } from "./copy.js" */

const IS_OWN_MACHINE = ["localhost", "127.0.0.1", "[::1]"].includes(root.hostname);
const PATIENCE_WITH_A_COPY = 4000;

/** @param {FetchEvent} event */
export async function answer({ request, clientId, resultingClientId }) {
  const isPage = request.mode === "navigate";
  if (isPage) arriving.add(resultingClientId);
  else arriving.delete(clientId);
  if (isPage && IS_OWN_MACHINE && (await isSiteGone())) {
    await forget();
    return fetch(request, { cache: "reload" });
  }
  // A browser that refuses its storage can still use the network.
  const all = await releases().catch(() => []);
  const own = all.filter(({ tabs }) => tabs?.includes(clientId));
  // An old page's new worker is in no list, but asks only for files whose names are its release's.
  for (const kept of isPage ? all.slice(0, 1) : [...own, ...all]) {
    const stored = await read(kept, addressOf(request.url));
    // The names of assets hold their digests, so only other files can be out of date.
    const yields = (kept.yieldsAt ?? Infinity) <= Date.now() && !request.url.includes("/assets/");
    if (stored) return (yields && (await newer(request))) || stored;
  }
  if (!isPage || all.length === 0) return fetch(request);
  return fetch(request).catch(() => withoutNetwork(all[0], request.url));
}

/**
 * The host's answer, if it comes soon and is the site's own.
 * @param {Request} request
 */
function newer(request) {
  const answered = fetch(request).then(async (response) => {
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    const isOwn = !isPage || (await response.clone().text()).includes("kortskole-release");
    return (response.ok || response.status === 404) && isOwn && response;
  });
  return Promise.race([answered, pause(PATIENCE_WITH_A_COPY)]).catch(() => {});
}

/** On an author's own machine, `mkdocs serve` or another project may have taken over the port. */
function isSiteGone() {
  return fetch("release.json", { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status === 404,
    () => false,
  );
}

/**
 * @param {Kept} kept
 * @param {string} href of a page that is not kept
 */
async function withoutNetwork(kept, href) {
  const url = new URL(href);
  if (Object.hasOwn(kept.files, `${addressOf(href)}/index.html`)) {
    url.pathname += "/";
    return Response.redirect(url);
  }
  const [home] = Object.values(kept.homes);
  const page = await read(kept, `${home}offline.html`);
  if (!page) return Response.error();
  const html = (await page.text()).replace("<head>", () => `<head><base href="${root}${home}">`);
  return new Response(html, { headers: page.headers });
}

/** @param {string} url */
function addressOf(url) {
  const path = new URL(url).pathname.slice(root.pathname.length).replace(/(^|\/)$/, "$1index.html");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
