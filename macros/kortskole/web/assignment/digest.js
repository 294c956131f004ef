// A short name for a long text. `crypto.subtle` is not there on a school's plain HTTP.

const [OFFSET, PRIME] = [0xcbf29ce484222325n, 0x100000001b3n];

/**
 * FNV-1a in ten digits and small letters. It tells mishaps apart, and keeps no secret.
 * @param {string} text
 */
export function digest(text) {
  let hash = OFFSET;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * PRIME);
  return hash.toString(36).padStart(10, "0").slice(-10);
}
