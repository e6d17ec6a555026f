import type { Algorithm, Cell, Endpoint, Heuristic, Moves, Options, Vertices } from "taut";
import { ALGORITHMS } from "./catalog";

export const MAX_PANES = 4;
export const MAX_SIDE = 2048;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
export const MAX_WEIGHT = 100;

export interface Point {
  x: number;
  y: number;
}

/** Never changed in place, so that identity tells whether a map is new. */
export interface CostMap {
  width: number;
  height: number;
  costs: Float32Array;
}

/** What one pane runs. */
export interface Contender {
  algorithm: Exclude<Algorithm, "auto">;
  heuristic: Heuristic;
}

export type End = "start" | "goal";
export const ENDS: readonly End[] = ["start", "goal"];

/** Everything that decides the searches: what undo restores and a link holds. */
export interface Scene {
  name: string;
  map: CostMap;
  start: Required<Omit<Endpoint, "position">>;
  goal: Required<Omit<Endpoint, "position">>;
  vertices: Vertices;
  /** The rule for the algorithms that keep to the grid. */
  moves: Exclude<Moves, "any">;
  weight: number;
  panes: Contender[];
}

export interface Query {
  start: Endpoint;
  goal: Endpoint;
  options: Options;
}

export function contains(map: CostMap, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < map.width && y < map.height;
}

export function clampCell(map: CostMap, { x, y }: Point): Cell {
  return {
    x: Math.max(0, Math.min(map.width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(map.height - 1, Math.floor(y))),
  };
}

/** Where an endpoint lies, relative to its cell's top left. */
export function endOffset(scene: Scene, end: End): Point {
  if (scene.vertices === "centers") return { x: 0.5, y: 0.5 };
  const { corner } = scene[end];
  return { x: corner.endsWith("e") ? 1 : 0, y: corner.startsWith("s") ? 1 : 0 };
}

export function endPoint(scene: Scene, end: End): Point {
  const offset = endOffset(scene, end);
  return { x: scene[end].x + offset.x, y: scene[end].y + offset.y };
}

/** What rules out searching between corners, if anything does. */
export function needsCenters({ panes, moves }: Pick<Scene, "panes" | "moves">): string | undefined {
  if (panes.some((pane) => pane.algorithm === "jps")) return "Jump Point Search";
  return moves === "8-cut" || moves === "8-squeeze" ? "Cutting corners" : undefined;
}

export function queryOf(scene: Scene, { algorithm, heuristic }: Contender): Query {
  const { anyAngle, guided } = ALGORITHMS[algorithm];
  const place = ({ x, y, corner }: Endpoint) => (scene.vertices === "corners" ? { x, y, corner } : { x, y });
  return {
    start: place(scene.start),
    goal: place(scene.goal),
    options: {
      algorithm,
      vertices: scene.vertices,
      moves: anyAngle ? "any" : scene.moves,
      ...(guided && { heuristic, weight: scene.weight }),
    },
  };
}
