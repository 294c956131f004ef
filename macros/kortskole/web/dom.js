// Small typed helpers for the DOM.

/**
 * An element that the page is known to have.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function one(root, selector) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export function closest(target, selector) {
  const found = target instanceof Element ? target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/** @param {string} html */
export function fromHtml(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return one(template.content, "*");
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function mayAnimate() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Make a change that may move what is above an element, and keep that element where it is seen.
 * @param {Element} element
 * @param {() => unknown} change
 */
export function steadily(element, change) {
  const { top } = element.getBoundingClientRect();
  change();
  const moved = element.getBoundingClientRect().top - top;
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}
