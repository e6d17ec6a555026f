// A PNG of 16 bits a sample. Browsers drop the low byte, where the command line rounds.
import { decode } from "fast-png";
import type { Pixels } from "taut";
import { inflateWithin } from "../inflate";

const SIGNATURE_BYTES = 8;
/** A chunk has its length and its type before its data, and a checksum after. */
const CHUNK_FRAME_BYTES = 12;
/** Four samples, and the filter byte of a row that holds one pixel. */
const MOST_BYTES_A_PIXEL = 9;

type Bytes = Uint8Array<ArrayBuffer>;

function chunksOf(bytes: Bytes, ...types: string[]): Bytes[] {
  const view = new DataView(bytes.buffer);
  const chunks: Bytes[] = [];
  for (let at = SIGNATURE_BYTES, type = ""; type !== "IEND";) {
    const chunk = bytes.subarray(at, (at += view.getUint32(at) + CHUNK_FRAME_BYTES));
    type = String.fromCharCode(...chunk.subarray(4, 8));
    if (types.includes(type)) chunks.push(chunk);
  }
  return chunks;
}

const dataOf = (chunk: Bytes) => chunk.subarray(8, -4);

/** Adds an alpha channel, in which the color that a tRNS chunk names is transparent. */
function withKey({ width, height, data }: Pixels, key: Bytes): Pixels {
  const view = new DataView(key.buffer, key.byteOffset);
  const color = Array.from({ length: key.length / 2 }, (_, channel) => view.getUint16(2 * channel));
  const keyed = new Uint16Array(data.length + width * height);
  for (let from = 0, to = 0; from < data.length; from += color.length, to += color.length + 1) {
    for (const [channel, sample] of color.entries()) {
      keyed[to + channel] = data[from + channel];
      if (data[from + channel] !== sample) keyed[to + color.length] = 0xffff;
    }
  }
  return { width, height, data: keyed };
}

export async function decodeDeepPng(bytes: Bytes, pixels: number): Promise<Pixels> {
  // The decoder expands whatever it is given, so it gets only the pixels, and only once they are known to fit.
  const rows = await inflateWithin(
    new Blob(chunksOf(bytes, "IDAT").map(dataOf)),
    MOST_BYTES_A_PIXEL * pixels,
  );
  if (!rows) throw new RangeError("The image holds more than its header says.");
  const bare = new Blob([bytes.subarray(0, SIGNATURE_BYTES), ...chunksOf(bytes, "IHDR", "IDAT", "IEND")]);
  const image = decode(await bare.arrayBuffer(), { checkCrc: true });
  if (rows.size < image.data.byteLength + image.height) throw new RangeError("The image lacks some pixels.");
  const key = chunksOf(bytes, "tRNS").at(0);
  return key && image.channels % 2 === 1 ? withKey(image, dataOf(key)) : image;
}
