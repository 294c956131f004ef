// The symbols of sharing, drawn like those in the theme's `icons.svg`.

import { tag } from "../html.js";

const PATHS = {
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  enlarge: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  projector: "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3",
  embed: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  close: "M6 6l12 12M18 6 6 18",
};

/** @param {keyof typeof PATHS} name */
export function symbol(name) {
  const attributes = { class: "ks-icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return tag("svg", attributes, tag("path", { d: PATHS[name] }));
}
