// Many cells as one array: x and y of each, and its floor too on a grid with several.

import { checkCell } from "./checks.js";
import type { Cell, Dimensions } from "./types.js";

/** A list of cells, or a flat array with x and y of each, and its floor too on a grid with several. */
export type Places = readonly Cell[] | ArrayLike<number>;

/** @internal How many numbers a cell is in the module. */
export const PACKED_CELL = 3;

/** @internal */
export function numbersPerCell({ floors = 1 }: Dimensions): number {
  return floors > 1 ? 3 : 2;
}

/** @internal */
export function cellsOf(grid: Dimensions, name: string, places: Places): readonly Cell[] {
  if (typeof places !== "object" || typeof places.length !== "number")
    throw new TypeError(`${name} must be a list of cells, or a flat array of their numbers.`);
  if (typeof places[0] === "object") return places as readonly Cell[];
  const numbers = places as ArrayLike<number>;
  const stride = numbersPerCell(grid);
  if (numbers.length % stride !== 0)
    throw new RangeError(`A cell of this grid is ${stride} numbers, but ${name} has ${numbers.length}.`);
  return Array.from({ length: numbers.length / stride }, (_, index) => ({
    x: numbers[stride * index],
    y: numbers[stride * index + 1],
    floor: stride === 3 ? numbers[stride * index + 2] : 0,
  }));
}

/** @internal As the module takes them. */
export function packCells(cells: readonly Cell[]): Int32Array {
  const packed = new Int32Array(PACKED_CELL * cells.length);
  cells.forEach(({ x, y, floor = 0 }, index) => {
    checkCell(x, y, floor);
    packed[PACKED_CELL * index] = x;
    packed[PACKED_CELL * index + 1] = y;
    packed[PACKED_CELL * index + 2] = floor;
  });
  return packed;
}

/** @internal A copy of the module's cells, as users get them. */
export function unpackCells(grid: Dimensions, packed: Int32Array): Int32Array {
  if (numbersPerCell(grid) === PACKED_CELL) return packed.slice();
  const cells = new Int32Array((2 * packed.length) / PACKED_CELL);
  for (let from = 0, to = 0; from < packed.length; from += PACKED_CELL, to += 2) {
    cells[to] = packed[from];
    cells[to + 1] = packed[from + 1];
  }
  return cells;
}
