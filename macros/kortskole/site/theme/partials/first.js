// Inlined first in <head>, ahead of the theme's own scripts.
document.documentElement.classList.add("ks-script");

// With storage blocked the theme would throw, so give it a stand-in that forgets.
for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
  try {
    window[name].getItem("");
  } catch {
    /** @type {Map<string, string>} */
    const items = new Map();
    const value = {
      getItem: (/** @type {string} */ key) => items.get(key) ?? null,
      setItem: items.set.bind(items),
      removeItem: items.delete.bind(items),
      forgets: true,
    };
    Object.defineProperty(window, name, { value });
  }
}
