// The module cannot throw, so whatever the core would treat as misuse is caught here first.

import type { Avoided, TerrainCost } from "./generated/records.js";
import type { Cell, CellsOrMask, Extent, Size, TerrainCosts } from "./types.js";

export function isInt32(value: number): boolean {
  return (value | 0) === value;
}

export function checkCell(x: number, y: number): void {
  if (isInt32(x) && isInt32(y)) return;
  throw new RangeError(
    `A cell is { x, y } with two integers, not ${x}, ${y}. For a point of the plane, use at(x, y).`,
  );
}

export function checkCost(cost: number): void {
  if (!(Math.fround(cost) > 0))
    throw new RangeError(`A cost is positive, or BLOCKED for a wall, not ${cost}.`);
}

export function checkNumber(name: string, value: number): number {
  if (typeof value !== "number")
    throw new TypeError(`${name} must be a number, not ${JSON.stringify(value)}.`);
  return value;
}

export function checkBudget(expansions: number): number {
  if (!(expansions >= 0)) throw new RangeError(`A search cannot run ${expansions} expansions.`);
  return expansions;
}

export function checkSeed(seed: number): number {
  if (!Number.isSafeInteger(seed) || seed < 0)
    throw new RangeError(`A seed is a whole number from 0 up, not ${seed}.`);
  return seed;
}

/** A misspelled option would otherwise be ignored. */
export function checkKeys(options: object, known: readonly string[]): void {
  for (const key in options) {
    if (!known.includes(key)) throw new TypeError(`Unknown option "${key}". Use ${known.join(", ")}.`);
  }
}

export function terrainOf(terrain: string | number): number {
  const value = typeof terrain === "string" && terrain.length === 1 ? terrain.charCodeAt(0) : terrain;
  if (typeof value === "number" && (value & 255) === value) return value;
  throw new RangeError(`A terrain is one letter, or a number from 0 to 255, not ${JSON.stringify(terrain)}.`);
}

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

/** It also takes the numbers 4 and 8, which is how many will write those moves. */
export function valueOf(title: string, names: readonly string[], name: string | number): number {
  const value = names.indexOf(String(name));
  if (value < 0) throw new RangeError(`Unknown ${title} "${name}". Use ${names.join(", ")}.`);
  return value;
}

export function sizeOf(size: Size): Extent {
  const sides = typeof size === "object" ? size : [size, size];
  if (sides.length === 2 && sides.every(Number.isInteger)) return { width: sides[0], height: sides[1] };
  throw new RangeError(`size is a whole number of cells, or [width, height], not ${JSON.stringify(size)}.`);
}

/** Four at a time, since a one-shot query would otherwise spend longer here than on its search. */
function holdsOnlyZerosAndOnes(bytes: Uint8Array): boolean {
  const words = new Int32Array(
    bytes.buffer,
    bytes.byteOffset - (bytes.byteOffset % 4),
    bytes.byteOffset % 4 ? 0 : bytes.length >> 2,
  );
  let bits = 0;
  for (let i = 0; i < words.length; i++) bits |= words[i];
  for (let i = 4 * words.length; i < bytes.length; i++) bits |= bytes[i];
  return (bits & ~0x01010101) === 0;
}

/** Tile numbers are no mask: their empty tile may be 0 or -1, and not every tile is a wall. */
export function maskOf(values: ArrayLike<number | boolean>, name = "walls"): Uint8Array {
  if (values instanceof Uint8Array && holdsOnlyZerosAndOnes(values)) return values;
  const mask = new Uint8Array(values.length);
  let wall = 0;
  for (let cell = 0; cell < mask.length; cell++) {
    const value = Number(values[cell]);
    if (value === 0) continue;
    wall ||= value;
    if (value !== wall || value < 0) {
      throw new RangeError(
        `The ${name} hold ${value === wall || !wall ? value : `${wall} and ${value}`}, so they are ambiguous: they must be zeros and one positive value. Pass a comparison, such as tiles.map((tile) => tile !== -1) or tiles.map((tile) => tile > 0).`,
      );
    }
    mask[cell] = 1;
  }
  return mask;
}

const NO_MASK = new Uint8Array();

/** Without a grid, which the rules on heuristics need none of, a mask is left out. */
export function avoidedOf(avoid: CellsOrMask, grid: Extent | undefined): Avoided {
  const isMask = ArrayBuffer.isView(avoid) || ["number", "boolean"].includes(typeof avoid[0]);
  if (!isMask || !grid) return { cells: isMask ? [] : (avoid as Cell[]), width: 0, mask: NO_MASK };
  const { width, height } = grid;
  if (avoid.length !== width * height) {
    throw new RangeError(
      `avoid is a list of { x, y }, or a mask of ${width * height} cells, not ${avoid.length} values.`,
    );
  }
  return { cells: [], width, mask: maskOf(avoid as ArrayLike<number>, "avoided cells") };
}
