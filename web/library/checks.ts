// The module cannot throw, so whatever the core would treat as misuse is caught here first.

import type { TerrainCosts } from "./types.js";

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

/** Pairs of a terrain's number and its cost. */
export function entriesOf(costs: TerrainCosts): [number, number][] {
  const entries =
    costs instanceof Map
      ? [...(costs as Map<string | number, number>)]
      : Object.entries(costs as Record<string, number>);
  return entries.map(([terrain, cost]) => {
    checkCost(cost);
    return [terrainOf(terrain), cost];
  });
}
