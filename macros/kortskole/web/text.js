// Plain text. What comes out of here must still be escaped before it goes into HTML.

const BRACES = /\{\{|\}\}|\{(\w+)\}/g;

/**
 * A text with its `{placeholders}` filled in. As in Python's `str.format`, `{{` and `}}` are one
 * brace each, and a fact goes in as it is. A placeholder with no fact is left standing.
 * @param {string} text
 * @param {Record<string, string | number | undefined>} facts
 */
export function filled(text, facts) {
  const known = new Map(Object.entries(facts));
  return text.replace(BRACES, (whole, name) => (name ? `${known.get(name) ?? whole}` : whole[0]));
}

/**
 * The start of a long text. It counts characters, so that no emoji is cut in half.
 * @param {string} text
 * @param {number} most
 */
export function shortened(text, most) {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most).join("")}…` : text;
}

/** @param {string} text which may end in the middle of an escape */
export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
