// Text as a short run of URL-safe letters, and back. What is unpacked is a stranger's input.

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** The first letters give the length of the body, which tells a link that is cut from one that is damaged. */
const HEAD = 3;
/** Mail and chat programs leave a last `-` or `_` out of a link. */
const END = "z";
/** Deflate can grow a thousandfold, so it is fed in parts, and stopped at the limit. */
const PART = 256;

export class Unpackable extends Error {
  /** @param {"cut" | "damaged" | "large" | "old"} reason `old` is a browser that cannot unpack */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/**
 * Letters, digits, `-` and `_`. The body is zlib's format, which has a checksum.
 * @param {string} text of at most 190 kB when compressed
 */
export async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (body.length >= LETTERS.length ** HEAD) throw new Unpackable("large");
  const head = [12, 6, 0].map((shift) => LETTERS[(body.length >> shift) & 63]).join("");
  return head + body + END;
}

/**
 * What has stuck to its end, such as a sentence's full stop, is passed over.
 * @param {string} packed
 * @param {number} most bytes, when unpacked
 * @returns {Promise<string>} rejects with `Unpackable` only
 */
export async function unpack(packed, most) {
  if (typeof DecompressionStream === "undefined") throw new Unpackable("old");
  const digits = [...packed.slice(0, HEAD)].map((letter) => LETTERS.indexOf(letter));
  if (digits.includes(-1)) throw new Unpackable("damaged");
  if (digits.length < HEAD) throw new Unpackable("cut");
  const length = digits.reduce((sum, digit) => sum * LETTERS.length + digit);
  const body = packed.slice(HEAD, HEAD + length);
  if (body.length < length) throw new Unpackable("cut");
  if (!/^[\w-]+$/.test(body)) throw new Unpackable("damaged");
  try {
    const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    return await inflated(bytes, most);
  } catch (error) {
    throw error instanceof Unpackable ? error : new Unpackable("damaged");
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {number} most
 */
async function inflated(bytes, most) {
  let fed = 0;
  const parts = new ReadableStream({
    pull(controller) {
      if (fed >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(fed, fed + PART));
      fed += PART;
    },
  });
  const reader = parts.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let [text, size] = ["", 0];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > most) {
      reader.cancel().catch(() => {});
      throw new Unpackable("large");
    }
    text += decoder.decode(part.value, { stream: true });
  }
  return text + decoder.decode();
}
