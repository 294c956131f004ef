// Own tasks in a page's address: `#task=<payload>`, with `~` between several.

const MARK = "#task=";
export const MOST_ON_A_SHEET = 12;

/** @param {string[]} payloads */
export function fragmentOf(payloads) {
  return MARK + payloads.join("~");
}

/** @returns {string[] | undefined} nothing if the address has no such part */
export function payloadsInAddress() {
  if (!location.hash.startsWith(MARK)) return;
  // Some mail programs write the tilde as an escape.
  const payloads = location.hash.slice(MARK.length).split(/~|%7E/i).filter(Boolean);
  // That the link ends here is for the reader of payloads to tell.
  return payloads.length > 0 ? [...new Set(payloads)] : [""];
}

/** A link that is pasted over one to the same page changes only the fragment, and loads nothing. */
export function reloadForOtherTasks() {
  let shown = location.hash.startsWith(MARK) ? location.hash : "";
  window.addEventListener("hashchange", () => {
    const { hash } = location;
    // Any other fragment is a place on the page, such as the skip link's.
    if (hash === shown || (hash && !hash.startsWith(MARK))) return;
    shown = hash;
    location.reload();
  });
}
