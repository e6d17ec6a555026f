// Conversions for hex grids. `layout` is a grid's `hex`, which must not be "none".

import { checkCell, checkNumber, valueOf } from "./checks.js";
import { fullCore } from "./core.js";
import { HEX_LAYOUTS } from "./generated/names.js";
import { readAxial, readPoint, writeAxial, writeCell, writePoint } from "./generated/records.js";
import { Answer, send } from "./message.js";
import type { Axial, Cell, Extent, HexLayout, Point } from "./types.js";

function layoutOf(layout: HexLayout): number {
  if (layout === "none")
    throw new RangeError('The layout "none" is that of squares. Give the grid another with setHex.');
  return valueOf("hex layout", HEX_LAYOUTS, layout);
}

/** `r` is the row under "odd-r" and "even-r", and `q` the column under the others. */
export function toAxial(layout: HexLayout, cell: Cell): Axial {
  send(writeCell, cell);
  fullCore().call.taut_hex_to_axial(layoutOf(layout));
  return readAxial(new Answer());
}

export function fromAxial(layout: HexLayout, hex: Axial): Cell {
  send(writeAxial, hex);
  fullCore().call.taut_hex_from_axial(layoutOf(layout));
  return new Answer().cell();
}

/** The number of steps between two hexes on open ground. */
export function hexDistance(layout: HexLayout, from: Cell, { x, y }: Cell): number {
  checkCell(x, y);
  send(writeCell, from);
  return fullCore().call.taut_hex_distance(layoutOf(layout), x, y);
}

/** The center of a hex in the plane, where neighbors are 1 apart. The points of a path are these. */
export function hexCenter(layout: HexLayout, cell: Cell): Point {
  send(writeCell, cell);
  fullCore().call.taut_hex_center(layoutOf(layout));
  return readPoint(new Answer());
}

/** The hex that holds a point of the plane. It may be outside the map. */
export function hexAt(layout: HexLayout, point: Point): Cell {
  send(writePoint, point);
  fullCore().call.taut_hex_at(layoutOf(layout));
  return new Answer().cell();
}

function convert(call: (...numbers: number[]) => void, layout: HexLayout, point: Point, tile: Extent): Point {
  send(writePoint, point);
  call(layoutOf(layout), checkNumber("width", tile.width), checkNumber("height", tile.height));
  return readPoint(new Answer());
}

/** A point of the plane in pixels, where `tile` is the box around one hex. */
export function hexToPixels(layout: HexLayout, point: Point, tile: Extent): Point {
  return convert(fullCore().call.taut_hex_to_pixels, layout, point, tile);
}

export function hexFromPixels(layout: HexLayout, pixel: Point, tile: Extent): Point {
  return convert(fullCore().call.taut_hex_from_pixels, layout, pixel, tile);
}
