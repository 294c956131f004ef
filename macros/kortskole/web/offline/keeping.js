// Asks the service worker to keep the site. `<html data-offline="ready">` tells that it has.

import { closest } from "../dom.js";
import * as engine from "../engine/client.js";
import { isLight, savesData } from "../engine/waiting.js";
import { escaped, tag } from "../html.js";
import { showNotice } from "../sharing/notices.js";
import { settings, siteUrl, texts } from "../site/settings.js";
import { SaveButton } from "./button.js";

/**
 * What the service worker tells. `Job` in `worker/main.js` says what it can be asked.
 * @typedef {object} News
 * @property {number} [share] of the copy that is there, while it is being made
 * @property {string} [kept] the release in use
 * @property {string} [latest] the host's
 * @property {string[]} [languages] those that are kept
 * @property {"gone" | "diverted" | "full" | "broke_off"} [failure]
 */

/** The service worker leaves an address with this query to the host. */
const FROM_HOST = "?from-host";
const release = document.querySelector("meta[name=kortskole-release]")?.getAttribute("content");
const button = new SaveButton();
let hasBegun = false;

/** @param {Promise<unknown>} loaded */
export function keepSite(loaded) {
  // A page that is served to its author has no release. One in another site's frame keeps nothing.
  if (!release || window.top !== window) return;
  for (const type of ["pointerdown", "click"]) {
    document.addEventListener(type, ({ target }) => {
      hasBegun ||= Boolean(closest(target, ".ks-scenario, .ks-felt, form"));
    });
  }
  const afterPython = () => loaded.then(engine.settled);
  if (!savesData) {
    document.addEventListener("kortskole-move", () => afterPython().then(save), { once: true });
  }
  // With no HTTPS, or with storage blocked, the site works online only.
  loaded.then(lookAfterTheCopy).catch(() => {});
}

async function lookAfterTheCopy() {
  const workers = navigator.serviceWorker;
  const found = await workers.getRegistration(siteUrl(""));
  workers.onmessage = ({ data }) => hear(data);
  button.offer(save);
  // Another site may lie above this one.
  if (found?.scope === siteUrl("").href) ask(isLight ? "check" : "refresh");
}

async function save() {
  button.showProgress(0);
  try {
    await navigator.serviceWorker.register(siteUrl("sw.js"));
    await ask("save");
  } catch {
    button.show("broke_off");
  }
}

/** @param {"check" | "refresh" | "save" | "forget"} job */
async function ask(job) {
  (await navigator.serviceWorker.ready).active?.postMessage({ job, language: settings.language });
}

/** @param {News & {job?: string}} news */
async function hear({ job, share, kept, latest = kept, languages, failure }) {
  if (share !== undefined) return button.showProgress(share);
  const isKept = Boolean(kept) && (languages?.includes(settings.language) ?? true);
  const isCurrent = isKept && kept === latest;
  if (isKept)
    document.documentElement.dataset.offline = isCurrent && !failure ? "ready" : "earlier";
  if (isCurrent) button.show("saved");
  else if (job === "save") button.show(failure === "full" ? "full" : "broke_off");

  if (failure === "diverted" && kept && (await hasMoved())) return ask("forget");
  // A notice moves the page down, which would spoil a race or a drag. The next page is new anyway.
  if (hasBegun) return;
  if (failure === "gone" && job !== "save") location.reload();
  else if (failure === "diverted" && kept) tellOfDiversion();
  else if (!failure && kept && latest !== release) offerNewRelease();
}

/**
 * A script cannot tell a redirect for good from one to a school's login page. But only the site's
 * new home answers with its icon.
 */
function hasMoved() {
  const icon = Object.assign(new Image(), { referrerPolicy: "no-referrer" });
  icon.src = siteUrl(`assets/icon-192.png${FROM_HOST}`).href;
  return icon.decode().then(
    () => icon.naturalWidth === 192,
    () => false,
  );
}

function tellOfDiversion() {
  const link = tag(
    "a",
    { class: "ks-link", href: location.pathname + FROM_HOST },
    escaped(texts.see_host),
  );
  showNotice("release", `${escaped(texts.host_diverted)} ${link}`);
}

function offerNewRelease() {
  const attributes = { type: "button", class: "ks-link", "data-reload": "" };
  const reload = tag("button", attributes, escaped(texts.reload));
  showNotice("release", `${escaped(texts.new_release)} ${reload}`);
}
