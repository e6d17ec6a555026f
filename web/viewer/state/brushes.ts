import { signal } from "@preact/signals";
import { BLOCKED, type Cell, hexDistance } from "taut";
import { count } from "../format";
import { tell } from "./notice";
import { contains, indexOf as indexIn, isSamePoint, shifted } from "./plane";
import { MAX_AVOIDED, type Scene } from "./scene";
import { edit, scene } from "./store";
import { repainted } from "./strokes";
import { structureOf } from "./structure";

export const terrainCost = signal(3);
export const terrainWidth = signal(1);

/** The change that painting these cells makes, if it makes any. */
export type Brush = (cells: Cell[]) => Partial<Scene> | undefined;

function indexOf(cell: Cell): number {
  return indexIn(scene.value.map, cell);
}

function onTheMap(cells: Cell[]): Cell[] {
  return cells.filter((cell) => contains(scene.value.map, cell));
}

function costAt(cell: Cell): number | undefined {
  const { map } = scene.value;
  return contains(map, cell) ? map.costs[indexOf(cell)] : undefined;
}

function costBrush(costAfter: (cost: number, covered: number) => number): Brush {
  return (cells) => {
    const { map } = scene.value;
    const after = (index: number) => costAfter(map.costs[index], map.covered?.get(index) ?? 1);
    const changed = onTheMap(cells)
      .map(indexOf)
      .filter((index) => after(index) !== map.costs[index]);
    const changes = new Map(changed.map((index) => [index, after(index)]));
    return changes.size > 0 ? { map: repainted(map, changes) } : undefined;
  };
}

/** A stroke that begins on a wall erases walls, which brings back the costs under them. Any other stroke builds walls. */
function wallBrush(first: Cell): Brush {
  return costBrush(
    costAt(first) === BLOCKED ? (cost, covered) => (cost === BLOCKED ? covered : cost) : () => BLOCKED,
  );
}

function squareAround(cell: Cell, side: number): Cell[] {
  const before = (side - 1) >> 1;
  return Array.from({ length: side * side }, (_, at) =>
    shifted(cell, { x: (at % side) - before, y: Math.floor(at / side) - before }),
  );
}

/** On hexes, the brush is as near to round as they allow. */
function areaAround(cell: Cell, width: number): Cell[] {
  const { hex } = structureOf(scene.value.map);
  if (hex === "none") return squareAround(cell, width);
  return squareAround(cell, width | 1).filter((other) => hexDistance(hex, cell, other) <= width >> 1);
}

/** It leaves walls alone. A stroke that begins on the brush's own cost paints 1. */
function terrainBrush(first: Cell): Brush {
  const chosen = Math.fround(terrainCost.value);
  const paint = costAt(first) === chosen ? 1 : chosen;
  const brush = costBrush((cost) => (cost === BLOCKED ? cost : paint));
  return (cells) => brush(onTheMap(cells).flatMap((cell) => areaAround(cell, terrainWidth.value)));
}

/** A stroke that begins on an avoided cell frees cells. */
function avoidBrush(first: Cell): Brush {
  const frees = scene.value.avoid.some((cell) => isSamePoint(cell, first));
  return (cells) => {
    const byIndex = new Map(scene.value.avoid.map((cell) => [indexOf(cell), cell]));
    for (const cell of onTheMap(cells)) {
      if (frees) byIndex.delete(indexOf(cell));
      else if (costAt(cell) !== BLOCKED) byIndex.set(indexOf(cell), cell);
    }
    if (byIndex.size > MAX_AVOIDED) tell(`The viewer avoids at most ${count(MAX_AVOIDED)} cells.`);
    else if (byIndex.size !== scene.value.avoid.length) return { avoid: [...byIndex.values()] };
    return undefined;
  };
}

/** Each makes the brush for a stroke that begins on a cell. */
export const BRUSHES = { walls: wallBrush, terrain: terrainBrush, avoid: avoidBrush };

export function dab(brush: keyof typeof BRUSHES, cell: Cell): void {
  const change = BRUSHES[brush](cell)([cell]);
  if (change) edit(change);
}
