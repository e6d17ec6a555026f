// A grid as plain data, and the module's grid from such data.

import { cellCount, isInt32, valueOf } from "./checks.js";
import { core, fullCore, isFull } from "./core.js";
import type { Address } from "./exports.js";
import { HEX_LAYOUTS, WRAPS } from "./generated/names.js";
import { readCovered, readLinks, writeCovered, writeLink } from "./generated/records.js";
import { Answer, send } from "./message.js";
import { receiveSides, sendSides } from "./sides.js";
import type { Cell, Dimensions, HexLayout, Link, Wrap } from "./types.js";

/** All that a grid holds, as plain data that can be posted to a worker. To store a grid, use a world file. */
export interface GridData extends Required<Dimensions> {
  hex: HexLayout;
  wrap: Wrap;
  costs: Float32Array;
  terrains: Uint8Array;
  /** The costs and terrains that `unblock` would bring back. */
  covered: readonly { cell: Cell; cost: number; terrain: number }[];
  /** The closed sides, packed. */
  sides: Int32Array;
  links: readonly Link[];
  /** Empty if all are 0. */
  heights: Float32Array;
}

/** @internal */
export function checkSize(size: Dimensions, ...arrays: ArrayLike<unknown>[]): void {
  const { width, height, floors = 1 } = size;
  const { taut_grid_fits: fits } = core().call;
  if (!isInt32(width) || !isInt32(height) || !fits(width, height, 1)) {
    throw new RangeError(
      `A grid cannot be ${width} × ${height} cells: it has 1 to 32768 a side, and at most 2^28 in all.`,
    );
  }
  if (floors !== 1) fullCore("A grid with floors");
  if (floors !== 1 && !(isInt32(floors) && fits(width, height, floors))) {
    throw new RangeError(
      `The grid cannot have ${floors} floors: it has 1 or more, with at most 32768 rows and 2^28 cells on all of them.`,
    );
  }
  for (const { length } of arrays) {
    if (length !== cellCount(size))
      throw new RangeError(
        `The grid has ${cellCount(size)} cells, row by row in one flat array, not ${length}.`,
      );
  }
}

/** @internal */
export function sendCosts<Result>(
  { width, height, floors = 1 }: Dimensions,
  costs: ArrayLike<number>,
  use: (address: Address) => Result,
): Result {
  return core().send(Float32Array, costs, (address, copy) => {
    for (let cell = 0; cell < copy.length; cell++) {
      if (copy[cell] > 0) continue;
      const row = Math.floor(cell / width);
      const place = `${cell % width}, ${row % height}${floors > 1 ? ` of floor ${Math.floor(row / height)}` : ""}`;
      const advice =
        costs[cell] === 0
          ? " To say what a 0 is, use gridFromTable, gridFromCostmap or gridFromOccupancy."
          : "";
      throw new RangeError(
        `Cell ${place} costs ${costs[cell]}, but a cost is positive, or BLOCKED for a wall.${advice}`,
      );
    }
    return use(address);
  });
}

/** @internal */
export function makeCells(size: Dimensions, costs: ArrayLike<number>, terrains?: Uint8Array): Address {
  const { width, height, floors = 1 } = size;
  const taut = core();
  const made = sendCosts(size, costs, (copy) => {
    const make = (kinds: Address) =>
      Array.from({ length: floors }, (_, floor) => {
        const first = floor * width * height;
        return taut.call.taut_grid_from_cells(
          width,
          height,
          copy + first * Float32Array.BYTES_PER_ELEMENT,
          kinds && kinds + first,
        );
      });
    return terrains ? taut.send(Uint8Array, terrains, make) : make(0);
  });
  try {
    return floors === 1 ? made[0] : stackFloors(made);
  } finally {
    if (floors > 1) made.forEach((floor) => taut.call.taut_grid_delete(floor));
  }
}

/** @internal */
export function stackFloors(floors: Address[]): Address {
  const taut = fullCore("A grid with floors");
  return taut.send(Int32Array, floors, (grids) =>
    taut.checked(() => taut.call.taut_grid_from_floors(grids, floors.length)),
  );
}

/** @internal */
export function makeWalls(width: number, height: number, mask: Uint8Array): Address {
  return core().send(Uint8Array, mask, (copy) => core().call.taut_grid_from_walls(width, height, copy));
}

/** @internal */
export function sendHeights(grid: Address, size: Dimensions, heights: ArrayLike<number>): void {
  checkSize(size, heights);
  const taut = fullCore("A height");
  taut.send(Float32Array, heights, (copy) =>
    taut.checked(() => taut.call.taut_grid_assign_heights(grid, copy)),
  );
}

/** @internal Empty if all are 0. */
export function receiveHeights(grid: Address, size: Dimensions): Float32Array {
  const taut = fullCore("A height");
  const count = cellCount(size);
  return taut.borrow(count * Float32Array.BYTES_PER_ELEMENT, (into) =>
    taut.read(Float32Array, into, taut.call.taut_grid_heights(grid, into) ? count : 0),
  );
}

/** @internal */
export function receiveCosts(grid: Address, size: Dimensions): Float32Array {
  return core().receive(Float32Array, cellCount(size), (costs) => core().call.taut_grid_costs(grid, costs));
}

/** @internal */
export function receiveTerrains(grid: Address, size: Dimensions): Uint8Array {
  return core().receive(Uint8Array, cellCount(size), (kinds) => core().call.taut_grid_terrains(grid, kinds));
}

/** @internal */
export function receiveLinks(grid: Address, size: Dimensions): Required<Link>[] {
  fullCore("A link").call.taut_grid_links(grid);
  return readLinks(new Answer(size)).links;
}

function receiveCovered(grid: Address, size: Dimensions): GridData["covered"] {
  core().call.taut_grid_covered(grid);
  return readCovered(new Answer(size)).cells;
}

/** @internal It reads only the parts that are not `known`. */
export function receiveData(
  grid: Address,
  size: Required<Dimensions>,
  known: Partial<GridData> = {},
): GridData {
  const { call } = core();
  return {
    width: size.width,
    height: size.height,
    floors: size.floors,
    hex: HEX_LAYOUTS[call.taut_grid_hex(grid)],
    wrap: WRAPS[call.taut_grid_wrap(grid)],
    costs: known.costs ?? receiveCosts(grid, size),
    terrains: known.terrains ?? receiveTerrains(grid, size),
    covered: known.covered ?? receiveCovered(grid, size),
    sides: known.sides ?? (isFull(call) ? receiveSides(grid) : new Int32Array()),
    links: known.links ?? (isFull(call) ? receiveLinks(grid, size) : []),
    heights: known.heights ?? (isFull(call) ? receiveHeights(grid, size) : new Float32Array()),
  };
}

/** @internal */
export function makeGrid(data: GridData): Address {
  checkSize(data, data.costs, data.terrains);
  const { call } = core();
  const grid = makeCells(data, data.costs, data.terrains);
  try {
    core().checked(() => {
      if (data.hex !== "none")
        fullCore("A grid of hexes").call.taut_grid_set_hex(
          grid,
          valueOf("hex layout", HEX_LAYOUTS, data.hex),
        );
      if (data.wrap !== "none")
        fullCore("A grid that wraps").call.taut_grid_set_wrap(grid, valueOf("wrap", WRAPS, data.wrap));
      send(writeCovered, { cells: data.covered });
      call.taut_grid_restore_covered(grid);
      for (const link of data.links) {
        send(writeLink, link);
        fullCore("A link").call.taut_grid_add_link(grid);
      }
    });
    if (data.sides.length > 0) sendSides(grid, data.sides);
    if (data.heights.length > 0) sendHeights(grid, data, data.heights);
    return grid;
  } catch (error) {
    call.taut_grid_delete(grid);
    throw error;
  }
}
