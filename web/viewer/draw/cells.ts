import { BLOCKED } from "taut";
import { rounded } from "../format";
import type { Flood } from "../search/field";
import { EDGE_COVER, type Playback, VertexState } from "../search/playback";
import { centerOf, indexOf, pitchOf } from "../state/plane";
import { isHex, structureOf } from "../state/structure";
import type { CellRange, View } from "./camera";
import { Inputs, Overlay, type Pen, penOf, resize, snap } from "./canvas";
import { shadeHeat } from "./heat";
import { shadeHeights } from "./heights";
import { drawHexes } from "./outlines";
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
function shade(image: ImageData, sample: Sample, palette: Palette, search?: Playback): void {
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

/** What colors the cells, besides the map. */
interface Tints {
  search?: Playback;
  flood?: Flood;
}

/** A floor's cells in view at one pixel each, or a block of them, so that the pane's size bounds the work whatever the map's. */
class FloorImage {
  image = new ImageData(1, 1);

  private readonly pen = penOf();
  private readonly inputs = new Inputs();
  private readonly blocks: Blocks;
  private placed = { x0: 0, y0: 0, step: 1 };

  constructor(private readonly floor: number) {
    this.blocks = new Blocks(floor);
  }

  update(view: View, visible: CellRange, palette: Palette, { search, flood }: Tints): this {
    const { map } = view;
    // No pixel of the image is smaller than one of the screen, so scaling it drops none.
    const pitch = pitchOf(map);
    const step = Math.ceil(1 / Math.fround(view.scale * view.density * Math.min(pitch.x, pitch.y)));
    const [x0, y0] = [visible.x0 - (visible.x0 % step), visible.y0 - (visible.y0 % step)];
    const [width, height] = [Math.ceil((visible.x1 - x0) / step), Math.ceil((visible.y1 - y0) / step)];
    if (
      !this.inputs.changed(
        map.costs,
        map.structure?.heights,
        x0,
        y0,
        width,
        height,
        step,
        palette,
        search,
        search?.version,
        flood,
      )
    )
      return this;
    if (this.image.width !== width || this.image.height !== height) this.image = new ImageData(width, height);
    const blocks = step > 1 ? this.blocks.update(map, step) : undefined;
    const sample = new Sample(map, this.floor, x0 / step, y0 / step, width, blocks);
    const { heights } = structureOf(map);
    shade(this.image, sample, palette, search);
    if (heights) shadeHeights(this.image, sample, heights, palette);
    if (flood) shadeHeat(this.image, sample, flood, palette);
    shadeWalls(this.image, sample, palette);
    resize(this.pen, width, height);
    this.pen.putImageData(this.image, 0, 0);
    this.placed = { x0, y0, step };
    return this;
  }

  /** Hexes become rectangles, which is off by at most a quarter of one. */
  stretch(target: Pen, view: View): void {
    const { map, sheet, scale, density } = view;
    const { x0, y0, step } = this.placed;
    const pitch = pitchOf(map);
    const left = view.x((sheet.floor.width - map.width * pitch.x) / 2 + x0 * pitch.x, this.floor);
    const top = view.y((sheet.floor.height - map.height * pitch.y) / 2 + y0 * pitch.y, this.floor);
    const [width, height] = [this.image.width * pitch.x, this.image.height * pitch.y].map(
      (side) => side * step * scale,
    );
    target.imageSmoothingEnabled = false;
    target.drawImage(this.pen.canvas, snap(left, density), snap(top, density), width, height);
  }
}

export class CellLayer {
  private readonly floors: FloorImage[] = [];
  private readonly hexes = new Overlay();

  draw(target: Pen, view: View, palette: Palette, tints: Tints = {}): void {
    const { search, flood } = tints;
    const ranges = view.visibleCells();
    const imageOf = (range: CellRange) =>
      (this.floors[range.floor] ??= new FloorImage(range.floor)).update(view, range, palette, tints);
    const hasLines = view.scale >= GRID_LINES_FROM_SCALE;
    if (hasLines && isHex(view.map)) {
      this.hexes.draw(target, view, [view.map, palette, search, search?.version, flood], (pen) => {
        for (const range of ranges) drawHexes(pen, view, range, imageOf(range).image, palette.grid);
      });
    } else {
      for (const range of ranges) {
        imageOf(range).stretch(target, view);
        if (hasLines) drawGridLines(target, view, range, palette);
      }
    }
    // A field's arrow takes half of the cell.
    if (view.scale >= COST_LABELS_FROM_SCALE * (flood ? 2 : 1))
      for (const range of ranges) drawLabels(target, view, range, palette);
  }
}

function drawGridLines(pen: Pen, view: View, { floor, x0, y0, x1, y1 }: CellRange, palette: Palette): void {
  const hair = 1 / view.density;
  pen.fillStyle = palette.grid;
  pen.globalAlpha = 0.2;
  for (let x = x0; x <= x1; x++)
    pen.fillRect(snap(view.x(x, floor), view.density), view.y(y0, floor), hair, (y1 - y0) * view.scale);
  for (let y = y0; y <= y1; y++)
    pen.fillRect(view.x(x0, floor), snap(view.y(y, floor), view.density), (x1 - x0) * view.scale, hair);
  pen.globalAlpha = 1;
}

/** A cost at the top left of its cell, and a height at the bottom right. */
function drawLabels(pen: Pen, view: View, { floor, x0, y0, x1, y1 }: CellRange, palette: Palette): void {
  const { map } = view;
  const { heights } = structureOf(map);
  const inset = isHex(map) ? 0.3 : 0.36;
  const label = (value: number, x: number, y: number, isHeight: boolean) => {
    const center = centerOf(map, { x, y });
    const offset = isHeight ? inset + 0.06 : -inset;
    pen.globalAlpha = isHeight ? 0.6 : 1;
    pen.textAlign = isHeight ? "right" : "left";
    pen.textBaseline = isHeight ? "bottom" : "top";
    pen.fillText(rounded(value), view.x(center.x + offset, floor), view.y(center.y + offset, floor));
  };
  pen.fillStyle = palette.text;
  pen.font = `${Math.min(14, Math.round(view.scale * 0.36))}px ${FONT}`;
  for (let y = y0; y < y1; y++) {
    for (let x = x0, cell = indexOf(map, { x, y, floor }); x < x1; x++, cell++) {
      if (map.costs[cell] === BLOCKED) continue;
      if (map.costs[cell] !== 1) label(map.costs[cell], x, y, false);
      if (heights && heights[cell] !== 0) label(heights[cell], x, y, true);
    }
  }
  pen.globalAlpha = 1;
}
