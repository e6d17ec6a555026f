import { cellAround } from "./state/plane";
import type { CostMap, Point } from "./state/scene";
import { isHex, structureOf } from "./state/structure";

const integers = new Intl.NumberFormat("en");

export function count(value: number): string {
  return integers.format(value);
}

export function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function decimal(value: number): string {
  return value.toFixed(2);
}

/** The floor is a third number, on a map that has several. */
export function cellName(map: CostMap, { x, y, floor = 0 }: Point): string {
  return `(${Number(decimal(x))}, ${Number(decimal(y))}${structureOf(map).floors > 1 ? `, ${floor}` : ""})`;
}

/** The center of a hex goes by the hex's column and row. */
export function pointName(map: CostMap, point: Point): string {
  return cellName(map, (isHex(map) ? cellAround(map, point) : undefined) ?? point);
}

/** To three digits, or a whole number if it has more. */
export function rounded(value: number): string {
  return String(Math.abs(value) < 1000 ? Number(value.toPrecision(3)) : Math.round(value));
}

export function duration(milliseconds: number): string {
  const [value, unit] = milliseconds < 1 ? [milliseconds * 1000, "µs"] : [milliseconds, "ms"];
  return `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`;
}

export function percentAbove(value: number, best: number): string {
  return `${decimal(value > best ? (value / best - 1) * 100 : 0)}%`;
}
