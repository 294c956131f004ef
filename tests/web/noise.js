// Mistyped and mangled parts of addresses, the same on each run. `FUZZ=10` makes ten times as many.

const SOUND = [
  "?rules=speed.same_rank,two_plays_again:off&scenario=speed-ace-bridge#ace",
  "?scenario=speed-example-whole-round&step=2&utm_source=chat",
  "?seed=83&seats=3&rules=usual",
  "?game=vandtia&ask=burn&top=K&lying=3&cards=K&rules=vandtia.free_chance",
  "?tasks=speed-first-round,ace-on-king&title=Class+3B",
  "speed.same_rank:on,victory_call",
  "10, k",
  "8 8 8",
];
const PIECES = [
  ..."?&=#,:%+ .-/\\\"'[]$♥æ",
  ...["", "%0", "%0A", "%E2%99", "%FF", "&amp;", "//", "$&", "{value}", "-1", "1e3"],
  ...["9".repeat(20), "x".repeat(300), "__proto__", "constructor", "toString", ":off", ":on"],
  ..."none rules scenario step seed seats tasks title game ask missed".split(" "),
  encodeURIComponent('"><i id="injected">'),
];

export function noisyTexts() {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const oneOf = (all) => all[below(all.length)];
  const noise = () => Array.from({ length: 1 + below(5) }, () => oneOf(PIECES)).join("");
  const mistyped = () => {
    let text = oneOf(SOUND);
    for (let slips = below(3); slips >= 0; slips--) {
      const start = below(text.length + 1);
      text = text.slice(0, start) + noise() + text.slice(start + below(9));
    }
    return text;
  };
  const many = (count, make) => Array.from({ length: count * (process.env.FUZZ ?? 1) }, make);
  return [...SOUND, ...many(2000, mistyped), ...many(500, noise)];
}
