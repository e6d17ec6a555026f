// From the ways in which a user may write an option to the record that is sent.

import { cellCount, checkCost, maskOf, terrainOf } from "./checks.js";
import type { CellCosts, CellSet, Diagonal, StepLimit, TerrainCost } from "./generated/records.js";
import type { CellsOrMask, Dimensions, Extent, ExtraCosts, Size, TerrainCosts, UpAndDown } from "./types.js";

export function entriesOf(costs: TerrainCosts): TerrainCost[] {
  const entries =
    costs instanceof Map
      ? [...(costs as Map<string | number, number>)]
      : Object.entries(costs as Record<string, number>);
  return entries.map(([terrain, cost]) => {
    checkCost(cost);
    return { terrain: terrainOf(terrain), cost };
  });
}

export function sizeOf(size: Size): Extent {
  const sides = typeof size === "object" ? size : [size, size];
  if (sides.length === 2 && sides.every(Number.isInteger)) return { width: sides[0], height: sides[1] };
  throw new RangeError(`size is a whole number of cells, or [width, height], not ${JSON.stringify(size)}.`);
}

export function diagonalOf(diagonal: unknown): Diagonal {
  if (diagonal === "alternating") return { length: Math.SQRT2, alternates: true };
  if (typeof diagonal === "number") return { length: diagonal, alternates: false };
  throw new RangeError(`diagonal is a length, or "alternating", not ${JSON.stringify(diagonal)}.`);
}

/** One number is `up`, and also `down` if it `isBoth`. */
export function upAndDownOf(name: string, value: UpAndDown, isBoth: boolean): StepLimit {
  const pair: readonly number[] = typeof value === "object" ? value : [value, isBoth ? value : 0];
  if (pair.length === 2 && pair.every((part) => typeof part === "number"))
    return { up: pair[0], down: pair[1] };
  throw new RangeError(`${name} is a number, or [up, down], not ${JSON.stringify(value)}.`);
}

/** Without a grid, which the rules on heuristics need none of, values for each cell are left out. */
function cellListOf<Item, Values>(
  name: string,
  given: readonly Item[] | ArrayLike<number | boolean>,
  grid: Dimensions | undefined,
  convert: (values: ArrayLike<number>) => Values,
  none: Values,
) {
  const isList = !ArrayBuffer.isView(given) && !["number", "boolean"].includes(typeof given[0]);
  if (isList || !grid) return { cells: isList ? (given as Item[]) : [], width: 0, height: 0, values: none };
  if (given.length !== cellCount(grid)) {
    throw new RangeError(
      `${name} is a list of cells, or a value for each of the ${cellCount(grid)} cells, not ${given.length} values.`,
    );
  }
  return { cells: [], width: grid.width, height: grid.height, values: convert(given as ArrayLike<number>) };
}

const NO_MASK = new Uint8Array();
const NO_COSTS = new Float32Array();

export function cellSetOf(name: string, cells: CellsOrMask, grid: Dimensions | undefined): CellSet {
  return cellListOf(name, cells, grid, (mask) => maskOf(mask, `values of ${name}`), NO_MASK);
}

export function cellCostsOf(name: string, costs: ExtraCosts, grid: Dimensions | undefined): CellCosts {
  return cellListOf(name, costs, grid, (values) => new Float32Array(values), NO_COSTS);
}
