import type { Path } from "taut";
import { cellOf, indexOf, onFloor, stepOverBorder } from "../state/plane";
import type { CostMap, Point } from "../state/scene";
import { structureOf } from "../state/structure";

/** A stretch of a path that is one line on one floor. */
export interface Leg {
  floor: number;
  /** x, y, x, y, ... */
  points: Float64Array | number[];
  /** What leads on to the next leg. */
  leap?: "link" | "wrap";
}

export function legsOf({ points, floors, links, wraps }: Path): Leg[] {
  const ends: [segment: number, leap: Leg["leap"]][] = [[points.length / 2 - 1, undefined]];
  for (const { segment } of links) ends.push([segment, "link"]);
  for (const segment of wraps) ends.push([segment, "wrap"]);
  ends.sort(([a], [b]) => a - b);
  return ends.map(([last, leap], index) => {
    const first = index > 0 ? ends[index - 1][0] + 1 : 0;
    return { floor: floors.at(first) ?? 0, points: points.subarray(2 * first, 2 * last + 2), leap };
  });
}

export function startOf({ floor, points }: Leg): Point {
  return onFloor({ x: points[0], y: points[1] }, floor);
}

export function endOf({ floor, points }: Leg): Point {
  return onFloor({ x: points[points.length - 2], y: points[points.length - 1] }, floor);
}

/** The ends of a link are no turns, and those of a step over a border only if the direction changes there. */
export function turnsOf(map: CostMap, { points, links, wraps }: Path): number {
  const [linked, wrapping] = [new Set(links.map(({ segment }) => segment)), new Set(wraps)];
  const angleOf = (segment: number) => {
    const [from, to] = [2 * segment, 2 * segment + 2].map((at) => ({ x: points[at], y: points[at + 1] }));
    const way = wrapping.has(segment)
      ? stepOverBorder(map, from, to)
      : { x: to.x - from.x, y: to.y - from.y };
    return Math.atan2(way.y, way.x);
  };
  let turns = 0;
  for (let point = 1; point < points.length / 2 - 1; point++) {
    if (linked.has(point - 1) || linked.has(point)) continue;
    const isAtBorder = wrapping.has(point - 1) || wrapping.has(point);
    if (!isAtBorder || Math.cos(angleOf(point) - angleOf(point - 1)) < 1 - 1e-9) turns++;
  }
  return turns;
}

/** Whether a vertex was reached from its parent by a link or over a border, which its event does not say. */
export type LeapTest = (from: Point, to: Point) => Leg["leap"];

/** There is none for a map without such ways. */
export function leapTestFor(map: CostMap): LeapTest | undefined {
  const { links, wrap } = structureOf(map);
  if (links.length === 0 && wrap === "none") return undefined;
  const key = (from: Point, to: Point) => indexOf(map, from) * map.costs.length + indexOf(map, to);
  const linked = new Set(
    links
      .filter(({ enabled }) => enabled)
      .flatMap(({ from, to, oneWay }) => [key(from, to), ...(oneWay ? [] : [key(to, from)])]),
  );
  const spans = (axis: "x" | "y", gap: number, cells: number) =>
    wrap.includes(axis) && cells > 2 && Math.abs(gap) === cells - 1;
  return (parent, vertex) => {
    const [from, to] = [cellOf(map, parent), cellOf(map, vertex)];
    if (linked.has(key(from, to))) return "link";
    return spans("x", to.x - from.x, map.width) || spans("y", to.y - from.y, map.height) ? "wrap" : undefined;
  };
}
