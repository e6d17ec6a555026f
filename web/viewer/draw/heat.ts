// A field as colors and arrows.
import { BLOCKED, type Cell, type Field, type Point } from "taut";
import type { Flood } from "../search/field";
import { centerOf } from "../state/plane";
import type { CellRange, View } from "./camera";
import { clamp, type Pen } from "./canvas";
import { blend, type Palette, pixel } from "./palette";
import type { Sample } from "./sample";

const SHADES = 128;
/** How much of the terrain's own color shows through the field. */
const TERRAIN_SHARE = 0.6;
const ARROW_IN_EVERY_CELL_FROM_SCALE = 9;
const SPARSE_ARROW_PIXELS = 18;
const MOST_STEPS_AN_ARROW = 16;

/** Colors the sampled cells that the field reaches, but for walls that are newer than it. */
export function shadeHeat(image: ImageData, sample: Sample, flood: Flood, palette: Palette): void {
  const ramp = Int32Array.from({ length: SHADES + 1 }, (_, shade) => {
    const halves = (2 * shade) / SHADES;
    return halves < 1
      ? pixel(palette.near, palette.midway, halves)
      : pixel(palette.midway, palette.far, halves - 1);
  });
  const { nearest, farthest } = flood;
  const { area, costs } = flood.field;
  const { width, height } = image;
  const pixels = new Int32Array(image.data.buffer);
  const { map, floor } = sample;
  const [top, below] = [floor * map.height + area.y, floor * area.height];
  for (let row = 0, out = 0; row < height; row++) {
    const cells = sample.cells(row);
    for (let column = 0; column < width; column++, out++) {
      const cell = cells[column];
      const x = (cell % map.width) - area.x;
      const y = ((cell / map.width) | 0) - top;
      const cost =
        x >= 0 && x < area.width && y >= 0 && y < area.height
          ? costs[(below + y) * area.width + x]
          : Infinity;
      if (cost === Infinity || map.costs[cell] === BLOCKED) continue;
      const heat = ramp[Math.round((SHADES * (cost - nearest)) / (farthest - nearest || 1))];
      pixels[out] = map.costs[cell] === 1 ? heat : blend(heat, pixels[out], TERRAIN_SHARE);
    }
  }
}

/** Where the next few steps lead, or else the cell's own direction. */
function wayFrom(field: Field, from: Cell, steps: number): Point {
  if (steps === 1 || field.directions.length > 0) return field.direction(from.x, from.y, from.floor);
  let cell = from;
  for (let step = 0; step < steps; step++) cell = field.next(cell.x, cell.y) ?? cell;
  return { x: cell.x - from.x, y: cell.y - from.y };
}

/** The next step of every cell or, from afar, where the next few steps of some cells lead. */
export function drawArrows(
  pen: Pen,
  view: View,
  { floor, x0, y0, x1, y1 }: CellRange,
  { field }: Flood,
  palette: Palette,
): void {
  const spacing =
    view.scale >= ARROW_IN_EVERY_CELL_FROM_SCALE ? 1 : Math.ceil(SPARSE_ARROW_PIXELS / view.scale);
  // In a world, a few steps may end anywhere.
  const steps = view.map.structure ? 1 : Math.min(spacing, MOST_STEPS_AN_ARROW);
  const half = Math.min(16, spacing * view.scale * 0.27);
  pen.strokeStyle = palette.text;
  pen.lineWidth = clamp(half / 6, 1, 2);
  pen.globalAlpha = 0.55;
  for (let y = y0 - (y0 % spacing); y < y1; y += spacing) {
    pen.beginPath();
    for (let x = x0 - (x0 % spacing); x < x1; x += spacing) {
      const way = wayFrom(field, { x, y, floor }, steps);
      if (way.x === 0 && way.y === 0) continue;
      const scale = half / Math.hypot(way.x, way.y);
      const [across, down] = [way.x * scale, way.y * scale];
      const center = view.toPixel(centerOf(view.map, { x, y, floor }));
      const [tipX, tipY] = [center.x + across, center.y + down];
      pen.moveTo(tipX - 2 * across, tipY - 2 * down);
      pen.lineTo(tipX, tipY);
      pen.moveTo(tipX - 0.7 * across + 0.55 * down, tipY - 0.7 * down - 0.55 * across);
      pen.lineTo(tipX, tipY);
      pen.lineTo(tipX - 0.7 * across - 0.55 * down, tipY - 0.7 * down + 0.55 * across);
    }
    pen.stroke();
  }
  pen.globalAlpha = 1;
}
