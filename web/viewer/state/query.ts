import { at, type Endpoint, type Goal, type Options } from "taut";
import { ALGORITHMS } from "./catalog";
import { type Contender, type End, endPoint, goalsOf, placeOf, type Scene } from "./scene";

export interface Query {
  start: Endpoint;
  goals: Goal[];
  options: Options;
}

function endpointOf(scene: Scene, end: End): Endpoint {
  const { x, y, corner } = placeOf(scene, end);
  const point = endPoint(scene, end);
  if (scene.realPositions) return at(point.x, point.y);
  return scene.vertices === "corners" ? { x, y, corner } : { x, y };
}

/** What a search, a field and a walk all take from the scene. The core refuses what one of them cannot honor. */
export function commonQuery(scene: Scene): Query {
  const { vertices, moves, radius, size, wallCost, wallRange, avoid, nearest, snap, within } = scene;
  return {
    start: endpointOf(scene, "start"),
    goals: goalsOf(scene).map((end) => ({ ...endpointOf(scene, end), within })),
    options: { vertices, moves, radius, size, wallCost, wallRange, avoid, nearest, snap },
  };
}

export function queryOf(scene: Scene, { algorithm, heuristic }: Contender): Query {
  const { anyAngle, guided } = ALGORITHMS[algorithm];
  const query = commonQuery(scene);
  const guidance = guided && { heuristic, weight: scene.weight };
  return {
    ...query,
    options: { ...query.options, algorithm, ...(anyAngle && { moves: "any" }), ...guidance },
  };
}
