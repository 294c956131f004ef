/** Markup helpers. Each gives one element. */

/**
 * @param {string} element with no transform of its own
 * @param {string} transform
 */
export function moved(element, transform) {
  return element.replace(/^<\w+/, `$& transform="${transform}"`);
}

/**
 * Places an element that is drawn around the origin. A negative scale turns it upside down.
 * @param {string} element
 * @param {number} x
 * @param {number} y
 * @param {number} [scale]
 */
export function place(element, x, y, scale = 1) {
  return moved(element, `matrix(${scale} 0 0 ${scale} ${x} ${y})`);
}

/** @param {...string} parts */
export function group(...parts) {
  return `<g>${parts.join("")}</g>`;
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
