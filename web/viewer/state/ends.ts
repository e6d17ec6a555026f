import { tell } from "./notice";
import { cellOf, centerOf, contains, isSamePoint } from "./plane";
import {
  type End,
  endPoint,
  MAX_OTHER_GOALS,
  type Place,
  placeOf,
  type Point,
  POSITION_STEPS,
  type Scene,
  termsOf,
  usesRealPositions,
} from "./scene";
import { edit, scene } from "./store";
import { isHex } from "./structure";

function placedAt({ corner }: Place, point: Point): Place {
  const { map } = scene.value;
  const cell = cellOf(map, point);
  const center = centerOf(map, cell);
  // Rounding toward its center keeps a point inside a hex.
  const round = isHex(map) ? Math.trunc : Math.floor;
  const fraction = (offset: number) =>
    Math.max(0, Math.min(POSITION_STEPS - 1, round(offset * POSITION_STEPS) + POSITION_STEPS / 2)) /
    POSITION_STEPS;
  return {
    ...cell,
    corner,
    ...(usesRealPositions(scene.value) && {
      inside: { x: fraction(point.x - center.x), y: fraction(point.y - center.y) },
    }),
  };
}

/** The change that puts an endpoint in this point's cell, or at the very point, if it makes any. */
export function moved(end: End, point: Point): Partial<Scene> | undefined {
  const now = scene.value;
  const place = { ...placedAt(placeOf(now, end), point), ...termsOf(placeOf(now, end)) };
  const change = typeof end === "number" ? { otherGoals: now.otherGoals.with(end, place) } : { [end]: place };
  const stays = isSamePoint(endPoint(now, end), endPoint({ ...now, ...change }, end));
  return stays || !contains(now.map, place) ? undefined : change;
}

export function placeEnd(end: End, point: Point): void {
  const change = moved(end, point);
  if (change) edit(change);
}

/** Removes this goal, unless it is the only one. */
export function removeGoal(end: Exclude<End, "start">): void {
  const all = [scene.value.goal, ...scene.value.otherGoals];
  const [goal, ...otherGoals] = all.toSpliced(end === "goal" ? 0 : end + 1, 1);
  if (all.length > 1) edit({ goal, otherGoals });
}

/** Adds a goal, or removes the one in this point's cell. */
export function toggleGoal(point: Point): void {
  const { map, goal, otherGoals } = scene.value;
  const place = placedAt(goal, point);
  const other = otherGoals.findIndex((cell) => isSamePoint(cell, place));
  if (other >= 0) removeGoal(other);
  else if (isSamePoint(goal, place)) removeGoal("goal");
  else if (otherGoals.length === MAX_OTHER_GOALS)
    tell(`The viewer shows at most ${MAX_OTHER_GOALS + 1} goals.`);
  else if (contains(map, place)) edit({ otherGoals: [...otherGoals, place] });
}
