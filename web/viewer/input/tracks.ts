// Which cells and sides a moving pointer takes. A hand wobbles, so each takes a step only once it clearly leads on.
import type { Cell } from "taut";
import {
  cellOf,
  centerOf,
  contains,
  distance,
  edgeOf,
  isSamePoint,
  outlineOf,
  shifted,
} from "../state/plane";
import type { CostMap, Point } from "../state/scene";
import type { CellSide } from "../state/sides";
import { isHex } from "../state/structure";

/** The pointer reports only now and then, so its way is filled in at this spacing, in cells. */
const SPACING = 0.1;
/** How much nearer the pointer must be to the next place than to the present one. */
const LEAD = 0.2;
const SAME_CORNER = 1e-6;

/** Gives the sides that a move of the pointer takes, in order. */
export type Track = (from: Point, to: Point) => CellSide[];

function pointsAlong(
  from: Point,
  to: Point,
  steps = Math.max(1, Math.ceil(distance(from, to) / SPACING)),
): Point[] {
  const way = { x: to.x - from.x, y: to.y - from.y };
  return Array.from({ length: steps + 1 }, (_, step) => shifted(from, way, step / steps));
}

export function cellsAlong(map: CostMap, from: Point, to: Point): Cell[] {
  const [first, last] = [from, to].map((point) => centerOf(map, cellOf(map, point)));
  const [across, down] = [Math.abs(last.x - first.x), Math.abs(last.y - first.y)];
  // At least one point for each cell of the line.
  const steps = Math.max(1, isHex(map) ? Math.ceil(1.2 * Math.hypot(across, down)) : Math.max(across, down));
  return pointsAlong(first, last, steps)
    .map((point) => cellOf(map, point))
    .filter((cell, index, all) => index === 0 || !isSamePoint(cell, all[index - 1]));
}

interface Step {
  side: CellSide;
  to: Point;
}

/** Moves from place to place after the pointer. `stepsFrom` says where it can go. */
function following(
  map: CostMap,
  begin: (from: Point, to: Point) => Point,
  stepsFrom: (place: Point) => Step[],
): Track {
  let place: Point | undefined;
  return (from, to) => {
    const taken: CellSide[] = [];
    place ??= begin(from, to);
    let steps = stepsFrom(place);
    for (const pointer of pointsAlong(from, to)) {
      const best = steps.reduce((a, b) => (distance(b.to, pointer) < distance(a.to, pointer) ? b : a));
      if (distance(best.to, pointer) + LEAD > distance(place, pointer)) continue;
      if (contains(map, best.side.at)) taken.push(best.side);
      place = best.to;
      steps = stepsFrom(place);
    }
    return taken;
  };
}

/** The sides that the pointer crosses, each as the cell that it leaves has it. */
export function acrossSides(map: CostMap): Track {
  return following(
    map,
    (from) => centerOf(map, cellOf(map, from)),
    (center) =>
      outlineOf(map).map(({ side, normal }) => ({
        side: { at: cellOf(map, center), side },
        to: shifted(center, normal),
      })),
  );
}

/** The sides that the pointer runs along, from corner to corner. */
export function alongSides(map: CostMap): Track {
  const outline = outlineOf(map);
  const nearestCorner = (point: Point) =>
    outline
      .map(({ from }) => shifted(centerOf(map, cellOf(map, point)), from))
      .reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
  // A little behind the press, so that a stroke from the middle of a side takes that side.
  const begin = (from: Point, to: Point) =>
    nearestCorner(shifted(from, { x: from.x - to.x, y: from.y - to.y }, 0.25 / (distance(from, to) || 1)));
  // A corner begins one side of each cell around it.
  const stepsFrom = (corner: Point) =>
    outline.flatMap(({ side, normal, from, to }) => {
      const center = shifted(corner, from, -1);
      const at = cellOf(map, center);
      if (distance(centerOf(map, at), center) > SAME_CORNER) return [];
      const twin = { at: cellOf(map, shifted(center, normal)), side: edgeOf(map, side, true).side };
      return { side: contains(map, at) ? { at, side } : twin, to: shifted(center, to) };
    });
  return following(map, begin, stepsFrom);
}
