// Cards and ranks as the page's address has them: `7H`, `7`, `JOKER`.

const SIGNS = { S: "♠♤", H: "♥♡❤", D: "♦♢", C: "♣♧" };
const SIGN_FIRST = /^([♠♤♥♡❤♦♢♣♧])(.+)/;

/** @param {string} card */
export function rankOf(card) {
  return card.replace(/[SHDC]$/, "");
}

/**
 * The cards, ranks or suits in a text, however they were typed: `7h`, `T♠`, `♥K`.
 * @param {string} text
 */
export function typedWords(text) {
  // Phones follow a suit's sign with a variation selector, to show it as an emoji.
  const words = text.replace(/\ufe0e|\ufe0f/g, "").toUpperCase();
  return words
    .trim()
    .split(/[\s,]+/)
    .map((word) => [...word.replace(SIGN_FIRST, "$2$1")].map(letterFor).join(""))
    .map((word) => word.replace(/^T(?=.?$)/, "10"));
}

/** @param {string} mark */
function letterFor(mark) {
  return Object.entries(SIGNS).find(([, signs]) => signs.includes(mark))?.[0] ?? mark;
}
