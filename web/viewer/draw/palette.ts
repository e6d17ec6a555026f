const NAMES = [
  "stage",
  "surface",
  "text",
  "floor",
  "wall",
  "thin",
  "link",
  "high",
  "terrain",
  "road",
  "avoid",
  "near",
  "midway",
  "far",
  "grid",
  "expanded",
  "generated",
  "open",
  "path",
  "probe",
  "rough",
] as const;

/** Colors as "#rrggbb". */
export type Palette = Record<(typeof NAMES)[number], string>;

export const FONT = '"Inter Variable", system-ui, sans-serif';

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  // The minifier shortens colors where it can.
  const read = (name: string) =>
    style
      .getPropertyValue(`--${name}`)
      .trim()
      .replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  return Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Palette;
}

/** A mix of two colors as an opaque pixel of an `ImageData`. */
export function pixel(color: string, other = color, share = 0): number {
  const channel = (hex: string, at: number) => parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => channel(color, at) * (1 - share) + channel(other, at) * share);
  return new Int32Array(Uint8ClampedArray.of(...mixed, 255).buffer)[0];
}

/** A mix of two opaque pixels. Every other byte is scaled at once, with room to carry between them. */
export function blend(base: number, other: number, share: number): number {
  const weight = (share * 256) | 0;
  const mix = (shift: number) =>
    (((base >>> shift) & 0xff00ff) * (256 - weight) + ((other >>> shift) & 0xff00ff) * weight) & 0xff00ff00;
  return (mix(0) >>> 8) | mix(8);
}
