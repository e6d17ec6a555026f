import type { Endpoint, Goal, SavedQuery } from "taut";
import { ALGORITHMS, usesHeuristic } from "./catalog";
import { movementOptions } from "./movement";
import { cellOf, onFloor } from "./plane";
import {
  type Contender,
  type CostMap,
  type End,
  endPoint,
  goalsOf,
  placeOf,
  type Point,
  type Scene,
  termsOf,
  usesRealPositions,
} from "./scene";

export interface Query {
  start: Endpoint;
  goals: Goal[];
  options: SavedQuery["options"];
}

export function endpointAt(map: CostMap, point: Point): Endpoint {
  return { ...cellOf(map, point), position: { x: point.x, y: point.y } };
}

function endpointOf(scene: Scene, end: End): Endpoint {
  if (usesRealPositions(scene)) return endpointAt(scene.map, endPoint(scene, end));
  const place = placeOf(scene, end);
  return { ...onFloor(place, place.floor), ...(scene.vertices === "corners" && { corner: place.corner }) };
}

/** What a search, a field and a walk all take from the scene. A field has no start to snap or bring near. */
export function commonQuery(scene: Scene): Query {
  const { vertices, moves, radius, size, wallCost, wallRange, avoid, extraCosts, nearest, snap, within } =
    scene;
  return {
    start: endpointOf(scene, "start"),
    goals: goalsOf(scene).map((end) => ({
      ...endpointOf(scene, end),
      within,
      ...termsOf(placeOf(scene, end)),
    })),
    options: {
      vertices,
      moves,
      radius,
      size,
      wallCost,
      wallRange,
      avoid,
      ...(extraCosts.length > 0 && { extraCosts }),
      ...movementOptions(scene),
      ...(scene.mode !== "field" && { nearest, snap }),
      ...(["field", "walk"].includes(scene.mode) && scene.smoothed && { moves: "any" }),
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
