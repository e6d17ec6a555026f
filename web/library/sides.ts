// Many sides cross as integers, five for each: x, y, the floor, the side and the passage.

import { checkInside, valueOf } from "./checks.js";
import { fullCore } from "./core.js";
import type { Address } from "./exports.js";
import { COMPASS, PASSAGES } from "./generated/names.js";
import { readIntegers } from "./generated/records.js";
import { Answer, cellOn } from "./message.js";
import type { ClosedSide, Compass, Dimensions } from "./types.js";

const SIDE_SIZE = 5;

export function packSides(grid: Dimensions, sides: readonly ClosedSide[]): Int32Array {
  const packed = new Int32Array(SIDE_SIZE * sides.length);
  sides.forEach(({ at, side, passage }, index) => {
    checkInside(grid, at);
    const ways = [valueOf("side", COMPASS, side), valueOf("passage", PASSAGES, passage)];
    packed.set([at.x, at.y, at.floor ?? 0, ...ways], SIDE_SIZE * index);
  });
  return packed;
}

export function unpackSides(grid: Dimensions, packed: Int32Array): ClosedSide[] {
  const sides: ClosedSide[] = [];
  for (let i = 0; i < packed.length; i += SIDE_SIZE) {
    const at = cellOn(grid, packed[i], packed[i + 1], packed[i + 2]);
    sides.push({ at, side: COMPASS[packed[i + 3]] as Compass, passage: PASSAGES[packed[i + 4]] });
  }
  return sides;
}

export function receiveSides(grid: Address): Int32Array {
  fullCore("A closed side").call.taut_grid_closed_sides(grid);
  return readIntegers(new Answer()).values.slice();
}

export function sendSides(grid: Address, packed: Int32Array): void {
  const taut = fullCore("A closed side");
  const count = Math.floor(packed.length / SIDE_SIZE);
  taut.send(Int32Array, packed, (copy) =>
    taut.checked(() => taut.call.taut_grid_set_sides(grid, copy, count)),
  );
}
