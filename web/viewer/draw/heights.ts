// Heights as a tint that deepens from the lowest cell to the highest.
import { BLOCKED } from "taut";
import { blend, type Palette, pixel } from "./palette";
import type { Sample } from "./sample";

const STRONGEST_TINT = 0.8;

const spans = new WeakMap<Float32Array, [lowest: number, highest: number]>();

export function spanOf(heights: Float32Array): [lowest: number, highest: number] {
  const span = spans.get(heights) ?? [
    heights.reduce((a, b) => Math.min(a, b)),
    heights.reduce((a, b) => Math.max(a, b)),
  ];
  spans.set(heights, span);
  return span;
}

export function shadeHeights(
  image: ImageData,
  sample: Sample,
  heights: Float32Array,
  palette: Palette,
): void {
  const [lowest, highest] = spanOf(heights);
  const [high, perUnit] = [pixel(palette.high), STRONGEST_TINT / (highest - lowest || 1)];
  const pixels = new Int32Array(image.data.buffer);
  for (let row = 0, out = 0; row < image.height; row++) {
    for (const cell of sample.cells(row)) {
      if (sample.map.costs[cell] !== BLOCKED)
        pixels[out] = blend(pixels[out], high, (heights[cell] - lowest) * perUnit);
      out++;
    }
  }
}
