// QR codes are drawn in the browser, so they are right on any host.

import { tag } from "../html.js";
import { assetUrl } from "../site/settings.js";

/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/**
 * Black on white in every theme. It fills its box, and is hidden from screen readers.
 * Rejects if the library cannot be loaded, or the text is too long for a code.
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function qrSvg(text) {
  const { encode } = await import(assetUrl("vendor/uqr.js").href);
  /** @type {{size: number, data: boolean[][]}} */
  const { size, data } = encode(text, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      class: "ks-qr",
      viewBox: `0 0 ${size} ${size}`,
      "shape-rendering": "crispEdges",
      "aria-hidden": "true",
    },
    tag("rect", { width: size, height: size, fill: "#fff" }) +
      tag("path", { d: squares.join(""), fill: "#000" }),
  );
}
