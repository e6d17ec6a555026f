// The module takes any value for a number, so what is none is caught here first, and the most common misuse too.

import type { Cell, Dimensions } from "./types.js";

const ONE_CELL = { width: 1, height: 1 };

export function isInt32(value: number): boolean {
  return (value | 0) === value;
}

export function checkCell(x: number, y: number, floor = 0): void {
  if (isInt32(x) && isInt32(y) && isInt32(floor)) return;
  if (!isInt32(floor)) throw new RangeError(`A floor is an integer, not ${floor}.`);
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

export function checkInteger(name: string, value: number): number {
  if (Number.isInteger(value)) return value;
  throw new RangeError(`${name} must be a whole number, not ${checkNumber(name, value)}.`);
}

/** Checks a cell that is to be edited, or the rectangle of which it is the top left. */
export function checkInside(grid: Dimensions, { x, y, floor = 0 }: Cell, { width, height } = ONE_CELL): void {
  checkCell(x, y);
  const isWhole = isInt32(width) && isInt32(height) && width >= 0 && height >= 0;
  if (!isWhole) throw new RangeError(`A rectangle cannot be ${width} × ${height} cells.`);
  if (x < 0 || y < 0 || x + width > grid.width || y + height > grid.height) {
    throw new RangeError(
      `The edit of ${width} × ${height} cells at ${x}, ${y} reaches outside the ${grid.width} × ${grid.height} grid.`,
    );
  }
  checkFloor(grid, floor);
}

export function checkFloor({ floors = 1 }: Dimensions, floor: number): number {
  if (isInt32(floor) && floor >= 0 && floor < floors) return floor;
  throw new RangeError(`The grid has no floor ${floor}: it has ${floors}, counted from 0.`);
}

export function cellCount({ width, height, floors = 1 }: Dimensions): number {
  return width * height * floors;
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

/** It also takes the numbers 4 and 8, which is how many will write those moves. */
export function valueOf(title: string, names: readonly string[], name: string | number): number {
  const value = names.indexOf(String(name));
  if (value < 0) throw new RangeError(`Unknown ${title} "${name}". Use ${names.join(", ")}.`);
  return value;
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
        `The ${name} hold ${value === wall || !wall ? value : `${wall} and ${value}`}, so they are ambiguous: they must be zeros and one positive value. Pass a comparison, such as tiles.map((tile) => tile !== -1) or tiles.map((tile) => tile > 0), or use Grid.fromTiles.`,
      );
    }
    mask[cell] = 1;
  }
  return mask;
}
