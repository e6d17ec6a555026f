// Sentences on how a query ended, for searches, fields and walks alike.
import type { Path } from "taut";
import { cellName, counted, decimal, pointName } from "../format";
import { distance, indexOf, isSamePoint, onFloor } from "../state/plane";
import {
  type End,
  endPoint,
  goalsOf,
  placeOf,
  type Point,
  type Scene,
  usesRealPositions,
} from "../state/scene";
import { turnsOf } from "./legs";

export function hasPath(path: Path | undefined): path is Path & { status: "found" | "partial" } {
  return path?.status === "found" || path?.status === "partial";
}

export function firstPoint({ points, floors }: Path): Point {
  return onFloor({ x: points[0], y: points[1] }, floors.at(0));
}

export function lastPoint({ points, floors }: Path): Point {
  return onFloor({ x: points[points.length - 2], y: points[points.length - 1] }, floors.at(-1));
}

export function goalOf(scene: Scene, path: Path): End {
  return goalsOf(scene)[path.goal];
}

function whyBlocked(scene: Scene, end: "start" | "goal"): string {
  const { map, [end]: at } = scene;
  if (end === "goal" && scene.otherGoals.length > 0) return "Every goal is blocked.";
  const cell = `The ${end}’s cell ${cellName(map, at)}`;
  if (scene.avoid.some((avoided) => isSamePoint(avoided, at))) return `${cell} is avoided.`;
  if (Number.isFinite(map.costs[indexOf(map, at)])) return `${cell} leaves the agent too little room.`;
  const place = scene.vertices === "corners" ? "a corner" : "the center";
  return `${cell} is blocked. The search runs once the ${end} is ${usesRealPositions(scene) ? "a point" : place} of a free cell.`;
}

/** Why a query that is over has no path. */
export function whyNoPath(scene: Scene, { status, refusal }: Pick<Path, "status" | "refusal">): string {
  switch (status) {
    case "start_blocked":
      return whyBlocked(scene, "start") + (scene.snap ? " No free cell is near enough to snap to." : "");
    case "goal_blocked":
      return whyBlocked(scene, "goal");
    case "unreachable":
      return `${scene.otherGoals.length > 0 ? "Every" : "The"} goal is unreachable: the search went everywhere it could, and the open list ran empty.`;
    case "refused":
      return `This ${scene.mode} cannot run: ${refusal}`;
    default:
      return `The search ended with the status “${status.replaceAll("_", " ")}”.`;
  }
}

/** The goal that a path leads to, by the number on its marker if there are several. */
export function goalName(scene: Scene, path: Path): string {
  return scene.otherGoals.length > 0 ? `goal ${path.goal + 1}` : "the goal";
}

/** What snapping, the nearest cell, several goals and their distance did to a path's ends. */
export function describeEnds(scene: Scene, path: Path): string {
  const [first, last, goal] = [firstPoint(path), lastPoint(path), endPoint(scene, goalOf(scene, path))];
  const { map } = scene;
  const gap = distance(last, goal);
  const away = last.floor === goal.floor ? `${decimal(gap)} away` : "on another floor";
  const place = placeOf(scene, goalOf(scene, path));
  const isPartial = path.status === "partial";
  return [
    path.snapped && `The start is blocked, so it snapped to ${pointName(map, first)}.`,
    isPartial && `It cannot reach ${goalName(scene, path)}, so it ends at ${pointName(map, last)}, ${away}.`,
    !isPartial &&
      scene.otherGoals.length > 0 &&
      `Of ${scene.otherGoals.length + 1} goals, it leads to number ${path.goal + 1}, in cell ${cellName(map, place)}.`,
    !isPartial &&
      scene.within > 0 &&
      gap <= scene.within + 1e-9 &&
      place.width === undefined &&
      `It stops ${decimal(gap)} from the goal, which is within ${scene.within}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeShape({ map }: Scene, path: Path): string {
  const { length, cost, links } = path;
  const price = decimal(cost) === decimal(length) ? "" : ` and costs ${decimal(cost)}`;
  const taken = links.length > 0 ? ` and ${counted(links.length, "link")}` : "";
  return `It is ${decimal(length)} long${price}, with ${counted(turnsOf(map, path), "turn")}${taken}.`;
}
