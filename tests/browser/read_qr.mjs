// Prints the text of the QR code in a picture. Its input is one byte of brightness for each pixel.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";

const width = Number(process.argv[2]);
const grey = Buffer.from(readFileSync(0, "utf8"), "base64");
const pixels = Uint8ClampedArray.from({ length: grey.length * 4 }, (_, at) => grey[at >> 2]);
process.stdout.write(jsQR(pixels, width, grey.length / width)?.data ?? "");
