// Small views, in the shape that the engine sends them.

import { keyOf } from "../../macros/kortskole/web/table/gestures.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
export const DECK = RANKS.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

/** `?` is a card that lies face down. A pile's `count` takes in the cards under those named. */
export function zone(id, shape, written, more = {}) {
  const codes = written.split(" ").filter(Boolean);
  const { count = codes.length } = more;
  const cards = codes.map((code, at) => ({
    index: count - codes.length + at,
    ...(code !== "?" && { code, group: RANKS.indexOf(code.slice(0, -1)) }),
  }));
  const box = [0, 0, shape === "pile" ? 1 : 6, 1.4];
  const plain = { scale: 1, label: null, spent: false, far: false };
  return { id, shape, box, name: `The ${id}`, count, cards, ...plain, ...more };
}

export function tapOn(zone, action, more) {
  return { zone, action, index: null, grace: false, repeats: false, far: null, ...more };
}

export function carry(source, target, action, more) {
  return { source, target, action, several: false, dragOnly: false, ...more };
}

export function view(zones, more) {
  const frame = { width: 7, height: 8, buttonBox: [0, 7, 7, 1], farButtonBox: null, result: null };
  const lists = { nameplates: [], buttons: [], taps: [], carries: [], picks: [] };
  return { ...frame, ...lists, zones, ...more };
}

/** A touch on a place, as in "pile", or on a card there, by its code or its index: "hand 8H". */
export function touch(view, written, more) {
  const [id, name] = written.split(" ");
  const place = view.zones.find((each) => each.id === id);
  const card = name && place.cards.find(({ code, index }) => [code, `${index}`].includes(name));
  return { zone: id, far: place.far, ...(card && { card, key: keyOf(place, card) }), ...more };
}

export const codes = (touches) => touches.map(({ card }) => card.code).join(" ");

/** One card at a time goes to either pile, as in Stress. */
export const RACE = view(
  [
    zone("left", "pile", "7S"),
    zone("right", "pile", "QH"),
    zone("hand", "hand", "6C 6D KS"),
    zone("draw", "pile", "?", { count: 15 }),
    zone("theirs", "hand", "? ? ?"),
  ],
  {
    taps: [tapOn("draw", "draw")],
    carries: [carry("hand", "left", "play {cards} 1"), carry("hand", "right", "play {cards} 2")],
  },
);

/** Cards of one rank go together, from the hand and the open row, as in Vändtia. */
export const SHEDDING = view(
  [
    zone("pile", "pile", ""),
    zone("hand", "hand", "3S 3D 8H 8H"),
    zone("open", "row", "3C KD"),
    zone("hidden", "row", "? ?"),
  ],
  {
    taps: [0, 1].map((index) => tapOn("hidden", `turn ${index + 1}`, { index })),
    carries: ["hand", "open"].map((from) => carry(from, "pile", "play {cards}", { several: true })),
  },
);

export const SWAPPING = view(SHEDDING.zones, {
  carries: [carry("hand", "open", "swap {cards} {onto}")],
});

/** A tap deals a card, and only a drag takes it back. */
export const DEALING = view([zone("deck", "pile", "?", { count: 50 }), zone("row", "row", "? ?")], {
  taps: [tapOn("row", "deal row", { repeats: true })],
  carries: [carry("row", "deck", "take_back row", { dragOnly: true })],
});

/** Any cards are picked, and a button hands them in. */
export const ASKING = view(RACE.zones, { picks: ["hand"] });
