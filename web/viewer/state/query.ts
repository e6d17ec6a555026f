import { at, type Cell, type Endpoint, type Goal, type Options } from "taut";
import { ALGORITHMS, usesHeuristic } from "./catalog";
import { type Contender, type End, endPoint, goalsOf, placeOf, type Scene, usesRealPositions } from "./scene";

export interface Query {
  start: Endpoint;
  goals: Goal[];
  options: Options & { avoid?: readonly Cell[] };
}

function endpointOf(scene: Scene, end: End): Endpoint {
  const { x, y, corner } = placeOf(scene, end);
  const point = endPoint(scene, end);
  if (usesRealPositions(scene)) return at(point.x, point.y);
  return scene.vertices === "corners" ? { x, y, corner } : { x, y };
}

/** What a search, a field and a walk all take from the scene. A field has no start to snap or bring near. */
export function commonQuery(scene: Scene): Query {
  const { vertices, moves, radius, size, wallCost, wallRange, avoid, nearest, snap, within } = scene;
  return {
    start: endpointOf(scene, "start"),
    goals: goalsOf(scene).map((end) => ({ ...endpointOf(scene, end), within })),
    options: {
      vertices,
      moves,
      radius,
      size,
      wallCost,
      wallRange,
      avoid,
      ...(scene.mode !== "field" && { nearest, snap }),
      ...(scene.mode !== "search" && scene.smoothed && { moves: "any" }),
    },
  };
}

export function queryOf(scene: Scene, { algorithm, heuristic }: Contender): Query {
  const { anyAngle } = ALGORITHMS[algorithm];
  const query = commonQuery(scene);
  const guidance = usesHeuristic(algorithm) && { heuristic, weight: scene.weight };
  return {
    ...query,
    options: { ...query.options, algorithm, ...(anyAngle && { moves: "any" }), ...guidance },
  };
}
