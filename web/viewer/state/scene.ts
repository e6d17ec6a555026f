import type { Algorithm, Cell, Corner, Goal, Heuristic, Moves, Pose, Vertices } from "taut";
import { type Movement, movementOptions, PLAIN_MOVEMENT } from "./movement";
import { centerOf, shifted } from "./plane";
import { featureOf, type Structure, structureOf } from "./structure";

export const MAX_PANES = 4;
export const MAX_SIDE = 2048;
export const MAX_CELLS = MAX_SIDE * MAX_SIDE;
export const MAX_FLOORS = 100;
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
  vehicleLength: { min: 0.1, max: 256, step: "any" },
  vehicleWidth: { min: 0.1, max: 256, step: "any" },
  turningRadius: { min: 0, max: 1000, step: "any" },
  yaw: { min: -360, max: 360, step: "any" },
  limit: { min: 0, max: 1e9, step: "any" },
  turnCost: { min: 0, max: 1e9, step: "any" },
  maxStep: { min: 0, max: 1e9, step: "any" },
  climbCost: { min: 0, max: 1e9, step: "any" },
  agents: { min: 1, max: 5000, step: 1 },
} as const;

export interface Point {
  x: number;
  y: number;
  floor?: number;
}

/** Never changed in place, so that identity tells whether a map is new. */
export interface CostMap {
  width: number;
  height: number;
  /** Row by row, and floor by floor. */
  costs: Float32Array;
  structure?: Structure;
  /** What the cells that were painted over with walls cost before, by index, unless that was 1. */
  covered?: ReadonlyMap<number, number>;
}

/** What one pane runs. */
export interface Contender {
  algorithm: Exclude<Algorithm, "auto">;
  heuristic: Heuristic;
}

/** What a world file may say about a goal. The viewer follows and keeps these, and has no controls for them. */
export type GoalTerms = Pick<Goal, "width" | "height" | "inSight" | "cost">;

/** An endpoint. It keeps both its corner and its real position, whichever of them is in use. */
export interface Place extends Cell, GoalTerms {
  corner: Corner;
  /** The real position, from half a cell left of and above the cell's center. The center by default. */
  inside?: Point;
}

/** A number stands for one of the other goals. */
export type End = "start" | "goal" | number;

/** Everything that decides the searches: what undo restores and a link holds. */
export interface Scene extends Movement {
  name: string;
  map: CostMap;
  /** Where a robot's map lies in the world. The viewer works in cells, and only passes it on. */
  frame?: { resolution: number; origin: Pose };
  mode: "search" | "field" | "walk" | "crowd" | "vehicle";
  start: Place;
  goal: Place;
  otherGoals: Place[];
  vertices: Vertices;
  /** The rule for the algorithms that keep to the grid. On hexes, "8" stands for their six steps. */
  moves: Exclude<Moves, "any" | "6">;
  weight: number;
  panes: Contender[];
  radius: number;
  /** A square unit's side, or the width and the height. */
  size: number | [number, number];
  wallCost: number;
  wallRange: number;
  avoid: Cell[];
  extraCosts: (Cell & { cost: number })[];
  realPositions: boolean;
  /** How near to any goal is near enough. */
  within: number;
  nearest: boolean;
  snap: boolean;
  /** The cost at which the field ends. */
  limit: number | null;
  /** Whether a walk and a field run at any angle. */
  smoothed: boolean;
  /** How many a crowd has, if the map has room. */
  agents: number;
  /** Whether its groups go from each endpoint on to the next. */
  patrol: boolean;
  vehicleLength: number;
  vehicleWidth: number;
  turningRadius: number;
  reverses: boolean;
  /** A vehicle's headings, in degrees clockwise from east. Null takes any. */
  startYaw: number;
  goalYaw: number | null;
}

/** What the classic applet does without, and so do the links of the first release. */
export const NO_EXTRAS = {
  ...PLAIN_MOVEMENT,
  frame: undefined,
  mode: "search",
  otherGoals: [],
  radius: 0,
  size: 1,
  wallCost: 0,
  wallRange: 4,
  avoid: [],
  extraCosts: [],
  realPositions: false,
  within: 0,
  nearest: false,
  snap: false,
  limit: null,
  smoothed: false,
  agents: 200,
  patrol: true,
  vehicleLength: 1.8,
  vehicleWidth: 0.9,
  turningRadius: 2,
  reverses: true,
  startYaw: 0,
  goalYaw: 180,
} satisfies Partial<Scene>;

/** Only those that differ from their defaults. */
export function termsOf({ width = 1, height = 1, inSight = false, cost = 0 }: GoalTerms): GoalTerms {
  return {
    ...((width !== 1 || height !== 1) && { width, height }),
    ...(inSight && { inSight }),
    ...(cost !== 0 && { cost }),
  };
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

/** A field and a crowd have their goals in whole cells, so the setting rests until another mode is chosen. A vehicle needs no setting. */
export function usesRealPositions({ realPositions, mode }: Scene): boolean {
  return mode === "vehicle" || (realPositions && mode !== "field" && mode !== "crowd");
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
  const { x, y } = endOffset(scene, end);
  return shifted(centerOf(scene.map, placeOf(scene, end)), { x: x - 0.5, y: y - 0.5 });
}

export function sidesOf({ size }: Pick<Scene, "size">): [width: number, height: number] {
  return typeof size === "number" ? [size, size] : size;
}

export function hasSize(scene: Pick<Scene, "size">): boolean {
  return Math.max(...sidesOf(scene)) > 1;
}

/** What makes the library treat the query as one in a world, if anything does. */
export function worldFeature(scene: Scene): string | undefined {
  const goals = [scene.goal, ...scene.otherGoals];
  if (Object.keys(movementOptions(scene)).length > 0) return "a rule of movement";
  if (goals.some(({ inSight, cost }) => inSight === true || cost !== undefined)) return "such goals";
  return featureOf(structureOf(scene.map));
}

/** What rules out searching between corners, if anything does. */
export function needsCenters(scene: Scene): string | undefined {
  const { mode, panes, moves, size } = scene;
  if (mode === "vehicle") return undefined;
  if (mode !== "search") return { field: "A field", walk: "The replanner", crowd: "A crowd" }[mode];
  if (panes.some((pane) => pane.algorithm === "jps")) return "Jump Point Search";
  if (hasSize({ size })) return "A large unit";
  const feature = worldFeature(scene);
  if (feature) return `A search with ${feature}`;
  return moves === "8-cut" || moves === "8-squeeze" ? "Cutting corners" : undefined;
}
