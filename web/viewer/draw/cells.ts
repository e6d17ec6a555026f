import { BLOCKED } from "taut";
import type { Flood } from "../search/field";
import { EDGE_COVER, type Playback, VertexState } from "../search/playback";
import type { View } from "./camera";
import { Inputs, type Pen, penOf, resize, snap } from "./canvas";
import { shadeHeat } from "./heat";
import { blend, FONT, type Palette, pixel } from "./palette";
import { Blocks, Sample } from "./sample";

const GRID_LINES_FROM_SCALE = 7;
const COST_LABELS_FROM_SCALE = 20;
const TINTS = 16;
/** How strongly a pixel shows a wall that fills only a little of it. */
const LEAST_WALL_SHARE = 0.4;

/** The same on every map: 1 has none, and a cost is tinted as strongly as its reciprocal. */
function tintOf(cost: number): number {
  const strength = Math.ceil(TINTS * (1 - Math.sqrt(cost < 1 ? cost : 1 / cost)));
  return cost < 1 ? TINTS - strength : TINTS + strength;
}

/** Gives each sampled cell its color, and the color of the search there if `search` is given. */
export function shade(image: ImageData, sample: Sample, palette: Palette, search?: Playback): void {
  const { floor } = palette;
  const ground = Int32Array.from({ length: 2 * TINTS + 1 }, (_, tint) => {
    const share = tint === TINTS ? 0 : 0.2 + (0.8 * Math.abs(tint - TINTS)) / TINTS;
    return pixel(floor, tint < TINTS ? palette.road : palette.terrain, share);
  });
  const [wall, open, edge] = [pixel(palette.wall), pixel(palette.open), pixel(palette.expanded)];
  const [expanded, scanned] = [pixel(floor, palette.expanded, 0.5), pixel(floor, palette.probe, 0.25)];
  const pixels = new Int32Array(image.data.buffer);
  const { width, height } = image;
  const { costs, width: mapWidth } = sample.map;
  const [states, cover] = [search?.states, search?.cover];
  for (let row = 0, out = 0; row < height; row++) {
    const cells = sample.cells(row);
    for (let column = 0; column < width; column++, out++) {
      const cell = cells[column];
      const cost = costs[cell];
      // A row of vertices is one longer than a row of cells.
      const vertex = cell + ((cell / mapWidth) | 0);
      const state = states ? states[vertex] : VertexState.unseen;
      const lines = cover ? cover[vertex] : 0;
      if (cost === BLOCKED) pixels[out] = wall;
      else if (state === VertexState.open) pixels[out] = open;
      else if (lines > 0) pixels[out] = lines >= EDGE_COVER ? edge : scanned;
      else if (state === VertexState.expanded) pixels[out] = expanded;
      else pixels[out] = ground[cost === 1 ? TINTS : tintOf(cost)];
    }
  }
}

/** Darkens each pixel that holds several cells by its share of walls. */
function shadeWalls(image: ImageData, sample: Sample, palette: Palette): void {
  const pixels = new Int32Array(image.data.buffer);
  const wall = pixel(palette.wall);
  const { width, height } = image;
  for (let row = 0, out = 0; row < height; row++) {
    const shares = sample.walls(row);
    if (!shares) return;
    for (let column = 0; column < width; column++, out++) {
      if (shares[column] > 0)
        pixels[out] = blend(pixels[out], wall, Math.max(LEAST_WALL_SHARE, shares[column]));
    }
  }
}

/** The cells in view at one pixel each, or a block of them, so that the work is bounded by the pane's size whatever the map's. */
export class CellLayer {
  private readonly pen = penOf();
  private readonly inputs = new Inputs();
  private readonly blocks = new Blocks();
  private image = new ImageData(1, 1);

  draw(
    target: Pen,
    view: View,
    palette: Palette,
    { search, flood }: { search?: Playback; flood?: Flood },
  ): void {
    // No pixel of the image is smaller than one of the screen, so scaling it drops none.
    const step = Math.ceil(1 / Math.fround(view.scale * view.density));
    const visible = view.visibleCells();
    const [x0, y0] = [visible.x0 - (visible.x0 % step), visible.y0 - (visible.y0 % step)];
    const [width, height] = [Math.ceil((visible.x1 - x0) / step), Math.ceil((visible.y1 - y0) / step)];
    if (width <= 0 || height <= 0) return;
    if (this.inputs.changed(view.map, x0, y0, width, height, step, palette, search, search?.version, flood)) {
      if (this.image.width !== width || this.image.height !== height)
        this.image = new ImageData(width, height);
      const blocks = step > 1 ? this.blocks.update(view.map, step) : undefined;
      const sample = new Sample(view.map, x0 / step, y0 / step, width, blocks);
      shade(this.image, sample, palette, search);
      if (flood) shadeHeat(this.image, sample, flood, palette);
      shadeWalls(this.image, sample, palette);
      resize(this.pen, width, height);
      this.pen.putImageData(this.image, 0, 0);
    }
    const size = step * view.scale;
    target.imageSmoothingEnabled = false;
    const [left, top] = [snap(view.x(x0), view.density), snap(view.y(y0), view.density)];
    target.drawImage(this.pen.canvas, left, top, width * size, height * size);
    if (view.scale >= GRID_LINES_FROM_SCALE) drawGridLines(target, view, palette);
    // A field's arrow takes half of the cell.
    if (view.scale >= COST_LABELS_FROM_SCALE * (flood ? 2 : 1)) drawCostLabels(target, view, palette);
  }
}

function drawGridLines(pen: Pen, view: View, palette: Palette): void {
  const { x0, y0, x1, y1 } = view.visibleCells();
  const hair = 1 / view.density;
  pen.fillStyle = palette.grid;
  pen.globalAlpha = 0.2;
  for (let x = x0; x <= x1; x++)
    pen.fillRect(snap(view.x(x), view.density), view.y(y0), hair, (y1 - y0) * view.scale);
  for (let y = y0; y <= y1; y++)
    pen.fillRect(view.x(x0), snap(view.y(y), view.density), (x1 - x0) * view.scale, hair);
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
