/** Markup helpers. Ids are given without the `ks-` prefix that keeps them apart from the page's. */

/**
 * @param {string} id
 * @param {string} [transform]
 */
export function use(id, transform) {
  return `<use href="#ks-${id}"${transform ? ` transform="${transform}"` : ""}/>`;
}

/**
 * Places a shape that is drawn around the origin. A negative scale turns it upside down.
 * @param {string} id
 * @param {number} x
 * @param {number} y
 * @param {number} [scale]
 */
export function place(id, x, y, scale = 1) {
  if (scale === 1) return `<use href="#ks-${id}" x="${x}" y="${y}"/>`;
  return use(id, `matrix(${scale} 0 0 ${scale} ${x} ${y})`);
}

/**
 * @param {string} id
 * @param {...string} parts
 */
export function group(id, ...parts) {
  return `<g id="ks-${id}">${parts.join("")}</g>`;
}

/**
 * @param {string} d
 * @param {string} fill
 */
export function shape(d, fill) {
  return `<path d="${d}" fill="${fill}"/>`;
}

/**
 * @param {string} d
 * @param {string} stroke
 * @param {number} width
 */
export function line(d, stroke, width) {
  return `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;
}

/**
 * Path data for a circle, so that many can share one element.
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
export function disc(x, y, r) {
  return `M${x} ${y}m0 ${-r}a${r} ${r} 0 1 0 .01 0z`;
}
