// Writers for sample images, in the forms that no program at hand writes.
import { deflateSync } from "node:zlib";

export const WIDTH = 19;
export const HEIGHT = 11;

/** The value of each channel of each pixel. */
export type Paint = (pixel: number, channel: number) => number;

const range = (length: number) => Array.from({ length }, (_, index) => index);
const bigEndian = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function crc32(bytes: Buffer): number {
  const shift = (crc: number) => (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return ~bytes.reduce((crc, byte) => range(8).reduce(shift, crc ^ byte), -1);
}

function chunk(type: string, data: ArrayLike<number>): Buffer {
  const body = Buffer.concat([Buffer.from(type), Uint8Array.from(data)]);
  return Buffer.concat([Buffer.from(bigEndian(data.length)), body, Buffer.from(bigEndian(crc32(body)))]);
}

function packed(samples: number[], depth: number): number[] {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return (bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, "0"), 2));
}

const COLOR_TYPES = { gray: [0, 1], rgb: [2, 3], palette: [3, 1], grayAlpha: [4, 2], rgba: [6, 4] };
/** The first column and row of each pass, and the steps between them. */
const ADAM7 = "0088 4088 0448 2044 0224 1022 0112".split(" ").map((pass) => Array.from(pass, Number));

interface PngExtras {
  interlaced?: boolean;
  chunks?: Record<string, number[]>;
  /** What the header claims. */
  size?: [width: number, height: number];
}

export function png(
  kind: keyof typeof COLOR_TYPES,
  depth: number,
  paint: Paint,
  extras: PngExtras = {},
): Buffer {
  const { interlaced = false, chunks = {}, size = [WIDTH, HEIGHT] } = extras;
  const [type, channels] = COLOR_TYPES[kind];
  const rows = (interlaced ? ADAM7 : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) => {
    const columns = range(WIDTH).filter((x) => x % across === left);
    const samples = (y: number) =>
      columns.flatMap((x) => range(channels).map((channel) => paint(y * WIDTH + x, channel)));
    return range(HEIGHT).flatMap((y) => (y % down === top ? [0, ...packed(samples(y), depth)] : []));
  });
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", [...size.flatMap(bigEndian), depth, type, 0, 0, Number(interlaced)]),
    ...Object.entries(chunks).map(([name, data]) => chunk(name, data)),
    chunk("IDAT", deflateSync(Uint8Array.from(rows))),
    chunk("IEND", []),
  ]);
}

/** With one channel it has a gray palette, and with four an alpha mask. */
export function bmp(channels: 1 | 3 | 4, paint: Paint): Buffer {
  const stride = Math.ceil((WIDTH * channels) / 4) * 4;
  const info = channels === 4 ? 108 : 40;
  const offset = 14 + info + (channels === 1 ? 1024 : 0);
  const file = Buffer.alloc(offset + stride * HEIGHT);
  const masks = channels === 4 ? [0xff0000, 0xff00, 0xff, 0xff000000] : [];
  const palette = channels === 1 ? range(256).map((gray) => gray * 0x010101) : [];
  const header = [
    file.length,
    0,
    offset,
    info,
    WIDTH,
    HEIGHT,
    1 + ((8 * channels) << 16),
    channels === 4 ? 3 : 0,
  ];
  file.write("BM");
  [...header, 0, 0, 0, 0, 0, ...masks, ...palette].forEach((word, at) =>
    file.writeUInt32LE(word, 2 + 4 * at),
  );
  for (const pixel of range(WIDTH * HEIGHT)) {
    const first = offset + (HEIGHT - 1 - Math.floor(pixel / WIDTH)) * stride + (pixel % WIDTH) * channels;
    for (const channel of range(channels)) file[first + channel] = paint(pixel, channel);
  }
  return file;
}

export function pgm(form: "P2" | "P5", depth: 8 | 16, paint: Paint): Buffer {
  const samples = range(WIDTH * HEIGHT).map((pixel) => paint(pixel, 0));
  const header = `${form}\n# 99999 99999\n${WIDTH} ${HEIGHT}\n${2 ** depth - 1}\n`;
  return Buffer.concat([
    Buffer.from(header),
    form === "P2" ? Buffer.from(samples.join(" ")) : Buffer.from(packed(samples, depth)),
  ]);
}
