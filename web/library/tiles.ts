// The tile maps of game engines such as Phaser: their rows of tiles, and their pixels.

import { checkCost, checkNumber } from "./checks.js";
import type { Cell, Endpoint, Point } from "./types.js";

/** What each number costs. `BLOCKED` is a wall. */
export type Legend = Readonly<Record<number, number>> | ReadonlyMap<number, number>;

/** A tile's id, or an object with it as `index`, as in a layer of Phaser's. -1 and `null` are the empty tile. */
export type Tile = number | { readonly index: number } | null;

/** @internal */
export function costsByNumber(legend: Legend): Map<number, number> {
  if (Array.isArray(legend))
    throw new TypeError("A legend gives a cost for each number, as in { 5: BLOCKED }.");
  const entries: [number | string, number][] =
    legend instanceof Map
      ? [...(legend as Map<number, number>)]
      : Object.entries(legend as Record<number, number>);
  return new Map(
    entries.map(([key, cost]) => {
      if (key === "" || Number.isNaN(Number(key)))
        throw new RangeError(`A legend's key is a number, not "${key}".`);
      checkCost(cost);
      return [Number(key), cost];
    }),
  );
}

/** @internal */
export function costOfTiles(legend: Legend, otherwise: number): (tile: Tile) => number {
  const costs = costsByNumber(legend);
  checkCost(otherwise);
  return (tile) => {
    const id = typeof tile === "object" ? (tile === null ? -1 : tile.index) : tile;
    if (Number.isInteger(id)) return costs.get(id) ?? otherwise;
    throw new RangeError(
      `A tile is a whole number, or an object with one as its index, not ${JSON.stringify(id)}.`,
    );
  };
}

/** @internal */
export function tileCosts<Item>(
  rows: readonly ArrayLike<Item>[],
  costOf: (tile: Item) => number,
): Float32Array {
  const width = rows[0].length;
  const costs = new Float32Array(width * rows.length);
  for (const [y, row] of rows.entries()) {
    if (row.length !== width)
      throw new RangeError(`Row ${y} has ${row.length} tiles, but the first has ${width}.`);
    for (let x = 0; x < width; x++) costs[y * width + x] = checkNumber("A tile's cost", costOf(row[x]));
  }
  return costs;
}

/** The size of a tile in pixels, and the pixel at the top left of the map. A `Tilemap` of Phaser's is one. */
export interface TileLayout {
  tileWidth: number;
  tileHeight: number;
  x?: number;
  y?: number;
}

/** Between the cells of an orthogonal map and pixels. */
export class TileFrame {
  readonly #layout: Required<TileLayout>;

  constructor(layout: TileLayout) {
    const { tileWidth, tileHeight, x = 0, y = 0 } = layout;
    if (![tileWidth, tileHeight, x, y].every(Number.isFinite) || tileWidth <= 0 || tileHeight <= 0)
      throw new RangeError("tileWidth and tileHeight are positive numbers, and x and y finite ones.");
    // Phaser counts its orientations from 0.
    if ("orientation" in layout && !["0", "orthogonal"].includes(String(layout.orientation)))
      throw new RangeError(
        "A TileFrame is for an orthogonal map. For hexes, use hexFromPixels and hexToPixels.",
      );
    this.#layout = { tileWidth, tileHeight, x, y };
  }

  /** The cell under a pixel. It may be outside the map. */
  cellAt(pixel: Point): Cell {
    const { x, y } = this.#toPlane(pixel);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** A start or a goal at exactly this pixel. */
  endpoint(pixel: Point): Endpoint {
    return { ...this.cellAt(pixel), position: this.#toPlane(pixel) };
  }

  /** The pixel in the middle of a cell. */
  center({ x, y }: Cell): Point {
    return this.toPixels([checkNumber("x", x) + 0.5, checkNumber("y", y) + 0.5])[0];
  }

  /** The pixels of a path's `points`. */
  toPixels(points: ArrayLike<number>): Point[] {
    const { tileWidth, tileHeight, x, y } = this.#layout;
    return Array.from({ length: checkNumber("The length of points", points.length) >> 1 }, (_, at) => ({
      x: x + points[2 * at] * tileWidth,
      y: y + points[2 * at + 1] * tileHeight,
    }));
  }

  #toPlane(pixel: Point): Point {
    const { tileWidth, tileHeight, x, y } = this.#layout;
    return {
      x: (checkNumber("x", pixel.x) - x) / tileWidth,
      y: (checkNumber("y", pixel.y) - y) / tileHeight,
    };
  }
}
