import type { Algorithm, Cell, Corner, Heuristic, Moves, Pose, Vertices } from "taut";

export const MAX_PANES = 4;
export const MAX_SIDE = 2048;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
export const MAX_OTHER_GOALS = 31;
export const MAX_AVOIDED = 10_000;

/** Real positions are multiples of a cell's side over this, which a recording's 32-bit floats hold exactly. */
export const POSITION_STEPS = 64;

/** What each number may be, in its control and in a link. */
export const RANGES = {
  weight: { min: 1, max: 100, step: "any" },
  radius: { min: 0, max: 64, step: "any" },
  size: { min: 1, max: 64, step: 1 },
  wallCost: { min: 0, max: 1000, step: "any" },
  wallRange: { min: 1, max: 64, step: "any" },
  within: { min: 0, max: MAX_SIDE, step: "any" },
  limit: { min: 0, max: 1e9, step: "any" },
} as const;

export interface Point {
  x: number;
  y: number;
}

/** Never changed in place, so that identity tells whether a map is new. */
export interface CostMap {
  width: number;
  height: number;
  costs: Float32Array;
  /** What the cells that were painted over with walls cost before, by index, unless that was 1. */
  covered?: ReadonlyMap<number, number>;
}

/** What one pane runs. */
export interface Contender {
  algorithm: Exclude<Algorithm, "auto">;
  heuristic: Heuristic;
}

/** An endpoint. It keeps both its corner and its real position, whichever of them is in use. */
export interface Place extends Cell {
  corner: Corner;
  /** The real position, from the cell's top left. The center by default. */
  inside?: Point;
}

/** A number stands for one of the other goals. */
export type End = "start" | "goal" | number;

/** Everything that decides the searches: what undo restores and a link holds. */
export interface Scene {
  name: string;
  map: CostMap;
  /** Where a robot's map lies in the world. The viewer works in cells, and only passes it on. */
  frame?: { resolution: number; origin: Pose };
  mode: "search" | "field" | "walk";
  start: Place;
  goal: Place;
  otherGoals: Place[];
  vertices: Vertices;
  /** The rule for the algorithms that keep to the grid. */
  moves: Exclude<Moves, "any">;
  weight: number;
  panes: Contender[];
  radius: number;
  /** A square unit's side, or the width and the height. */
  size: number | [number, number];
  wallCost: number;
  wallRange: number;
  avoid: Cell[];
  realPositions: boolean;
  /** How near to any goal is near enough. */
  within: number;
  nearest: boolean;
  snap: boolean;
  /** The cost at which the field ends. */
  limit: number | null;
  /** Whether a walk and a field run at any angle. */
  smoothed: boolean;
}

/** What the classic applet does without, and so do the links of the first release. */
export const NO_EXTRAS = {
  frame: undefined,
  mode: "search",
  otherGoals: [],
  radius: 0,
  size: 1,
  wallCost: 0,
  wallRange: 4,
  avoid: [],
  realPositions: false,
  within: 0,
  nearest: false,
  snap: false,
  limit: null,
  smoothed: false,
} satisfies Partial<Scene>;

export function contains(map: CostMap, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < map.width && y < map.height;
}

export function cellOf({ x, y }: Point): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function clampCell(map: CostMap, { x, y }: Point): Cell {
  return cellOf({ x: Math.max(0, Math.min(map.width - 1, x)), y: Math.max(0, Math.min(map.height - 1, y)) });
}

/** In the order of a query's goals. */
export function goalsOf({ otherGoals }: Scene): End[] {
  return ["goal", ...otherGoals.keys()];
}

export function endsOf(scene: Scene): End[] {
  return ["start", ...goalsOf(scene)];
}

export function placeOf(scene: Scene, end: End): Place {
  return typeof end === "number" ? scene.otherGoals[end] : scene[end];
}

/** A field has its goals in whole cells, so the setting rests until another mode is chosen. */
export function usesRealPositions({ realPositions, mode }: Scene): boolean {
  return realPositions && mode !== "field";
}

/** Where an endpoint lies, relative to its cell's top left. */
export function endOffset(scene: Scene, end: End): Point {
  const { corner, inside } = placeOf(scene, end);
  const center = { x: 0.5, y: 0.5 };
  if (usesRealPositions(scene)) return inside ?? center;
  if (scene.vertices === "centers") return center;
  return { x: corner.endsWith("e") ? 1 : 0, y: corner.startsWith("s") ? 1 : 0 };
}

export function endPoint(scene: Scene, end: End): Point {
  const { x, y } = placeOf(scene, end);
  const offset = endOffset(scene, end);
  return { x: x + offset.x, y: y + offset.y };
}

export function sidesOf({ size }: Pick<Scene, "size">): [width: number, height: number] {
  return typeof size === "number" ? [size, size] : size;
}

export function hasSize(scene: Pick<Scene, "size">): boolean {
  return Math.max(...sidesOf(scene)) > 1;
}

/** What rules out searching between corners, if anything does. */
export function needsCenters({ mode, panes, moves, size }: Scene): string | undefined {
  if (mode !== "search") return mode === "field" ? "A field" : "The replanner";
  if (panes.some((pane) => pane.algorithm === "jps")) return "Jump Point Search";
  if (hasSize({ size })) return "A large unit";
  return moves === "8-cut" || moves === "8-squeeze" ? "Cutting corners" : undefined;
}
