// Just enough of a page for the scripts that read its address and settings, or write HTML into it.
// Import this before them. What needs layout or real events is tested in a browser.

const WEB = new URL("../../macros/kortskole/web/", import.meta.url);
/** The scripts take the site's root to be two folders above their own. */
export const SITE = new URL("../../", WEB).href;

/** It has one blank child for any selector, and no list of children until a test gives it one. */
export class StandIn extends EventTarget {
  dataset = {};
  style = {};
  innerHTML = "";
  textContent = "";
  children = [];
  found = {};
  lists = {};

  constructor(properties) {
    super();
    Object.assign(this, properties);
  }

  querySelector(selector) {
    if (!(selector in this.found)) this.found[selector] = new StandIn();
    return this.found[selector];
  }

  querySelectorAll(selector) {
    return this.lists[selector] ?? [];
  }

  matches() {
    return false;
  }

  append(child) {
    this.children.push(child);
  }

  prepend() {}

  remove() {}
}

export const settings = {
  language: "en",
  texts: {
    house_two_powers: "{name} off: {card} has {other}",
    house_lacks_jokers: "{name} off: no jokers",
  },
  cardNames: { "7S": "seven of spades", "9H": "nine of hearts", "10D": "ten of diamonds" },
  rules: { "speed.one-rank": "speed/#one-rank" },
  houseRuleValues: {
    "eights.draw_limit": [1, 3, false],
    "vandtia.lower": [false, 7, 9],
    "vandtia.skip": [false, 7, "joker"],
  },
  siteRules: {},
  rankNames: { 7: "a seven", 9: "a nine", joker: "a joker" },
  switches: {
    "eights.draw_limit": { name: "Draw" },
    "speed.same_rank": { name: "Same" },
    "speed.victory_call": { name: "Call" },
    "spit.same_rank": { name: "Same" },
    "vandtia.two_plays_again": { name: "Again" },
    "vandtia.free_chance": { name: "Chance" },
    "vandtia.jokers": { name: "Jokers" },
    "vandtia.lower": { name: "Lower", ranks: { 7: "7", 9: "9" } },
    "vandtia.skip": {
      name: "Skip",
      ranks: { 7: "7", joker: "joker" },
      needs: { joker: "vandtia.jokers" },
    },
  },
  houseRules: {
    eights: { draw_limit: 3 },
    speed: { same_rank: false, victory_call: false },
    spit: { same_rank: false },
    vandtia: {
      two_plays_again: true,
      free_chance: false,
      jokers: false,
      lower: false,
      skip: false,
    },
  },
  sections: {
    "speed/#ace": ["speed-ace-bridge", "speed-ace-both-ways"],
    "spit/#slap": ["spit-slap-small"],
  },
  links: {
    scenarios: { "faq-ace": "faq/ace-on-king/", "speed-ace-bridge": "faq/bridge/" },
    renamed: { "old-bridge": "speed-ace-bridge" },
    moved: { "speed/#smack": "spit/#slap", "speed/#bridge": "speed/#ace" },
  },
};

/** The HTML that the scripts have made elements of since the last `visit`. */
export const made = [];

function storage() {
  const stored = new Map();
  return {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
    clear: () => stored.clear(),
  };
}

function template() {
  return {
    set innerHTML(html) {
      made.push(html);
    },
    content: new StandIn(),
  };
}

/** Be at an address, in a new document. `leftFor` tells where a script has sent the reader. */
export function visit(address, parts = {}) {
  made.length = 0;
  history.state = null;
  globalThis.location = Object.assign(new URL(address, SITE), {
    replace(url) {
      this.leftFor = relative(url);
    },
  });
  globalThis.document = new StandIn({
    documentElement: new StandIn(),
    createElement: template,
    getElementById: () => null,
    ...parts,
  });
  document.found["#kortskole-settings"] = new StandIn({ textContent: JSON.stringify(settings) });
}

export function relative(url) {
  return String(url).replace(SITE, "");
}

let loads = 0;

/** A module with nothing remembered, as on a new page. Those that it imports are not renewed. */
export function fresh(name) {
  loads += 1;
  return import(`${WEB}${name}?${loads}`);
}

export function store(name, data) {
  localStorage.setItem(`kortskole.${name}`, JSON.stringify({ version: 1, data }));
}

const events = new EventTarget();
Object.assign(globalThis, {
  window: globalThis,
  addEventListener: events.addEventListener.bind(events),
  IntersectionObserver: class {},
  Element: StandIn,
  HTMLElement: StandIn,
  history: {
    state: null,
    replaceState(state, _, url = location.href) {
      this.state = state;
      location.href = new URL(url, location.href);
    },
  },
  localStorage: storage(),
  sessionStorage: storage(),
});
// Node has had one of its own since version 21.
globalThis.navigator ??= {};
visit("");

/** The settings as the scripts hold them. A test gives `texts` the words that it looks for. */
export const { settings: live, texts } = await import(`${WEB}site/settings.js`);
