/** For the cards that are dealt for the teacher. It is short, since a link holds it. */
export function newSeed() {
  return 1 + Math.floor(Math.random() * 9_999);
}
