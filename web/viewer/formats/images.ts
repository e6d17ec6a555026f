// Gets at an image's own samples, which a 2D canvas would alter wherever they are not opaque.
import { type Image, isNetpbm, type Pixels } from "taut";
import { checkMapSize } from "../state/maps";
import { decodeDeepPng } from "./deep-png";

const HEADER_BYTES = 4096;
const LEAST_HEADER_BYTES = 26;
const PNG_DEPTH_AT = 24;

type Bytes = Uint8Array<ArrayBuffer>;

export function headOf(bytes: Bytes): string {
  return String.fromCharCode(...bytes.subarray(0, HEADER_BYTES));
}

/** A title may start with "BM" too, but it has no zero bytes. */
const isBmp = (head: string) => head.startsWith("BM") && head.includes("\0");
const isPng = (head: string) => head.startsWith("\x89PNG");

export function isImage(bytes: Bytes): boolean {
  return isPng(headOf(bytes)) || isBmp(headOf(bytes)) || isNetpbm(bytes);
}

/** Read before any pixel, so that a huge image is refused at once. */
function claimedSize(bytes: Bytes): number[] {
  const head = headOf(bytes);
  const view = new DataView(bytes.buffer);
  if (isPng(head)) return [view.getUint32(16), view.getUint32(20)];
  if (isBmp(head)) return [view.getInt32(18, true), Math.abs(view.getInt32(22, true))];
  return head
    .replaceAll(/#.*/g, " ")
    .split(/\s+/, 3)
    .slice(1)
    .map((word) => Number(word) || 0);
}

function toRgba(data: Uint8Array, format: VideoPixelFormat | null): void {
  const [red, blue] = format?.startsWith("BGR") ? [2, 0] : [0, 2];
  const isOpaque = format?.endsWith("X");
  for (let at = 0; at < data.length; at += 4) {
    [data[at], data[at + 2]] = [data[at + red], data[at + blue]];
    if (isOpaque) data[at + 3] = 255;
  }
}

async function decodeInBrowser(bytes: Bytes): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes]), {
    premultiplyAlpha: "none",
    colorSpaceConversion: "none",
  });
  const { width, height } = bitmap;
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  try {
    const data = new Uint8Array(4 * width * height);
    // Asking for a format would send the pixels through a canvas.
    await frame.copyTo(data);
    toRgba(data, frame.format);
    return { width, height, data };
  } finally {
    frame.close();
    bitmap.close();
  }
}

export async function decodeImage(bytes: Bytes): Promise<Image> {
  if (!isImage(bytes)) throw new Error("the file is not a PNG, PGM or BMP image.");
  if (!isNetpbm(bytes) && bytes.length < LEAST_HEADER_BYTES) throw new Error("the image is cut short.");
  const [width = 0, height = 0] = claimedSize(bytes);
  checkMapSize(width, height);
  if (isNetpbm(bytes)) return bytes;
  if (!("VideoFrame" in globalThis))
    throw new Error("this browser cannot read an image exactly; save it as PGM.");
  try {
    const isDeep = isPng(headOf(bytes)) && bytes[PNG_DEPTH_AT] === 16;
    return await (isDeep ? decodeDeepPng(bytes, width * height) : decodeInBrowser(bytes));
  } catch {
    throw new Error("the image is damaged or cut short.");
  }
}
