// Where a map's cells lie in the plane of their floor, be they squares or hexes.
import { type Cell, type Extent, hexAt, hexCenter, type Compass } from "taut";
import type { CostMap, Point } from "./scene";
import { structureOf } from "./structure";

/** One side of a cell, from the cell's center. */
export interface Edge {
  side: Compass;
  /** A unit vector, outward. It leads to the neighbor's center. */
  normal: Point;
  from: Point;
  to: Point;
}

/** Clockwise, so opposite sides are half of the list apart. */
function polygon(sides: Compass[], firstAngle: number): Edge[] {
  const half = Math.PI / sides.length;
  const polar = (angle: number, radius: number) => ({
    x: radius * Math.cos(angle),
    y: radius * Math.sin(angle),
  });
  return sides.map((side, index) => {
    const angle = firstAngle + 2 * half * index;
    const [from, to] = [-half, half].map((turn) => polar(angle + turn, 0.5 / Math.cos(half)));
    return { side, normal: polar(angle, 1), from, to };
  });
}

const SQUARE = polygon(["e", "s", "w", "n"], 0);
const HEX_IN_ROW = polygon(["e", "se", "sw", "w", "nw", "ne"], 0);
const HEX_IN_COLUMN = polygon(["se", "s", "sw", "nw", "n", "ne"], Math.PI / 6);

export function outlineOf(map: CostMap): Edge[] {
  const { hex } = structureOf(map);
  if (hex === "none") return SQUARE;
  return hex.endsWith("r") ? HEX_IN_ROW : HEX_IN_COLUMN;
}

export function edgeOf(map: CostMap, side: Compass, isOpposite = false): Edge {
  const outline = outlineOf(map);
  const index = outline.findIndex((edge) => edge.side === side);
  return outline[(index + (isOpposite ? outline.length / 2 : 0)) % outline.length];
}

/** Floor 0 goes unnamed, as in the links and files of flat maps. */
export function onFloor({ x, y }: Point, floor = 0): Point {
  return floor > 0 ? { x, y, floor } : { x, y };
}

export function shifted(point: Point, by: Point, times = 1): Point {
  return onFloor({ x: point.x + by.x * times, y: point.y + by.y * times }, point.floor);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y && (a.floor ?? 0) === (b.floor ?? 0);
}

export function contains(map: CostMap, { x, y, floor = 0 }: Cell): boolean {
  return x >= 0 && y >= 0 && floor >= 0 && x < map.width && y < map.height && floor < structureOf(map).floors;
}

export function clampCell(map: CostMap, { x, y, floor = 0 }: Cell): Cell {
  const below = (value: number, end: number) => Math.max(0, Math.min(end - 1, value));
  return onFloor({ x: below(x, map.width), y: below(y, map.height) }, below(floor, structureOf(map).floors));
}

/** A cell's place in the map's arrays. */
export function indexOf({ width, height }: CostMap, { x, y, floor = 0 }: Cell): number {
  return (floor * height + y) * width + x;
}

export function cellWithIndex({ width, height }: Extent, index: number): Cell {
  const row = Math.floor(index / width);
  return onFloor({ x: index % width, y: row % height }, Math.floor(row / height));
}

export function centerOf(map: CostMap, { x, y, floor }: Cell): Point {
  const { hex } = structureOf(map);
  return onFloor(hex === "none" ? { x: x + 0.5, y: y + 0.5 } : hexCenter(hex, { x, y }), floor);
}

/** It may be outside the map. */
export function cellOf(map: CostMap, { x, y, floor }: Point): Cell {
  const { hex } = structureOf(map);
  return onFloor(hex === "none" ? { x: Math.floor(x), y: Math.floor(y) } : hexAt(hex, { x, y }), floor);
}

/** The cell whose center this is, to the 32 bits that a recording keeps. */
export function cellAround(map: CostMap, point: Point): Cell | undefined {
  const cell = cellOf(map, point);
  const { x, y } = centerOf(map, cell);
  return Math.fround(x) === Math.fround(point.x) && Math.fround(y) === Math.fround(point.y)
    ? cell
    : undefined;
}

/** How far apart the columns are, and the rows. */
export function pitchOf(map: CostMap): Point {
  const [first, third] = [0, 2].map((at) => centerOf(map, { x: at, y: at }));
  return { x: (third.x - first.x) / 2, y: (third.y - first.y) / 2 };
}

/** The size of the box around one floor. */
export function extentOf(map: CostMap): Extent {
  const { width, height } = map;
  if (structureOf(map).hex === "none") return { width, height };
  const corners = [1, 2].flatMap((back) =>
    [
      clampCell(map, { x: width - back, y: height - 1 }),
      clampCell(map, { x: width - 1, y: height - back }),
    ].flatMap((cell) => outlineOf(map).map(({ from }) => shifted(centerOf(map, cell), from))),
  );
  return { width: Math.max(...corners.map(({ x }) => x)), height: Math.max(...corners.map(({ y }) => y)) };
}

/** The step that a segment over a wrapping border stands for. */
export function stepOverBorder(map: CostMap, from: Point, to: Point): Point {
  const pitch = pitchOf(map);
  const shortest = (gap: number, period: number) =>
    Math.abs(gap) > 1.25 ? gap - Math.sign(gap) * period : gap;
  return {
    x: shortest(to.x - from.x, pitch.x * map.width),
    y: shortest(to.y - from.y, pitch.y * map.height),
  };
}
