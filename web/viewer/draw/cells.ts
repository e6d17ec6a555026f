import { BLOCKED } from "taut";
import type { Flood } from "../search/field";
import { EDGE_COVER, type Playback, VertexState } from "../search/playback";
import type { CostMap } from "../state/scene";
import type { View } from "./camera";
import { Inputs, type Pen, penOf, resize } from "./canvas";
import { shadeHeat } from "./heat";
import { FONT, type Palette, pixel } from "./palette";

const GRID_LINES_FROM_SCALE = 7;
const COST_LABELS_FROM_SCALE = 20;
const TINTS = 16;

/** A block of cells, of which every `step`-th in each direction becomes a pixel. */
export interface Sample {
  x0: number;
  y0: number;
  step: number;
}

/** The same on every map: 1 has none, and a cost is tinted as strongly as its reciprocal. */
function tintOf(cost: number): number {
  const strength = Math.ceil(TINTS * (1 - Math.sqrt(cost < 1 ? cost : 1 / cost)));
  return cost < 1 ? TINTS - strength : TINTS + strength;
}

/** Gives each sampled cell its color, and the color of the search there if `search` is given. */
export function shade(
  image: ImageData,
  map: CostMap,
  sample: Sample,
  palette: Palette,
  search?: Playback,
): void {
  const { floor } = palette;
  const ground = Int32Array.from({ length: 2 * TINTS + 1 }, (_, tint) => {
    const share = tint === TINTS ? 0 : 0.2 + (0.8 * Math.abs(tint - TINTS)) / TINTS;
    return pixel(floor, tint < TINTS ? palette.road : palette.terrain, share);
  });
  const [wall, open, edge] = [pixel(palette.wall), pixel(palette.open), pixel(palette.expanded)];
  const [expanded, scanned] = [pixel(floor, palette.expanded, 0.5), pixel(floor, palette.probe, 0.25)];
  const pixels = new Int32Array(image.data.buffer);
  const { width, height } = image;
  const { costs } = map;
  const { x0, y0, step } = sample;
  const [states, cover] = [search?.states, search?.cover];
  for (let row = 0, out = 0; row < height; row++) {
    const y = y0 + row * step;
    let cell = y * map.width + x0;
    for (const end = out + width; out < end; out++, cell += step) {
      const cost = costs[cell];
      // A row of vertices is one longer than a row of cells.
      const state = states ? states[cell + y] : VertexState.unseen;
      const lines = cover ? cover[cell + y] : 0;
      if (cost === BLOCKED) pixels[out] = wall;
      else if (state === VertexState.open) pixels[out] = open;
      else if (lines > 0) pixels[out] = lines >= EDGE_COVER ? edge : scanned;
      else if (state === VertexState.expanded) pixels[out] = expanded;
      else pixels[out] = ground[cost === 1 ? TINTS : tintOf(cost)];
    }
  }
}

/** The cells in view at one pixel each, so that the work is bounded by the pane's size whatever the map's. */
export class CellLayer {
  private readonly pen = penOf();
  private readonly inputs = new Inputs();
  private image = new ImageData(1, 1);

  draw(
    target: Pen,
    view: View,
    palette: Palette,
    { search, flood }: { search?: Playback; flood?: Flood },
  ): void {
    const step = Math.max(1, Math.floor(1.2 / view.scale));
    const visible = view.visibleCells();
    const [x0, y0] = [visible.x0 - (visible.x0 % step), visible.y0 - (visible.y0 % step)];
    const [width, height] = [Math.ceil((visible.x1 - x0) / step), Math.ceil((visible.y1 - y0) / step)];
    if (width <= 0 || height <= 0) return;
    if (this.inputs.changed(view.map, x0, y0, width, height, step, palette, search, search?.version, flood)) {
      if (this.image.width !== width || this.image.height !== height)
        this.image = new ImageData(width, height);
      shade(this.image, view.map, { x0, y0, step }, palette, search);
      if (flood) shadeHeat(this.image, view.map, flood, { x0, y0, step }, palette);
      resize(this.pen, width, height);
      this.pen.putImageData(this.image, 0, 0);
    }
    const size = step * view.scale;
    target.imageSmoothingEnabled = size * devicePixelRatio < 1;
    target.drawImage(this.pen.canvas, view.x(x0), view.y(y0), width * size, height * size);
    if (view.scale >= GRID_LINES_FROM_SCALE) drawGridLines(target, view, palette);
    if (view.scale >= COST_LABELS_FROM_SCALE && !flood) drawCostLabels(target, view, palette);
  }
}

function drawGridLines(pen: Pen, view: View, palette: Palette): void {
  const { x0, y0, x1, y1 } = view.visibleCells();
  const hair = 1 / devicePixelRatio;
  const snap = (pixels: number) => Math.round(pixels * devicePixelRatio) * hair;
  pen.fillStyle = palette.grid;
  pen.globalAlpha = 0.2;
  for (let x = x0; x <= x1; x++) pen.fillRect(snap(view.x(x)), view.y(y0), hair, (y1 - y0) * view.scale);
  for (let y = y0; y <= y1; y++) pen.fillRect(view.x(x0), snap(view.y(y)), (x1 - x0) * view.scale, hair);
  pen.globalAlpha = 1;
}

function drawCostLabels(pen: Pen, view: View, palette: Palette): void {
  const { x0, y0, x1, y1 } = view.visibleCells();
  pen.fillStyle = palette.text;
  pen.font = `${Math.min(14, Math.round(view.scale * 0.36))}px ${FONT}`;
  pen.textAlign = "left";
  pen.textBaseline = "top";
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) {
      const cost = view.map.costs[y * view.map.width + x];
      if (cost !== 1 && cost !== BLOCKED)
        pen.fillText(String(Number(cost.toPrecision(3))), view.x(x + 0.14), view.y(y + 0.14));
    }
  }
}
