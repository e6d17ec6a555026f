import type {
  ALGORITHMS,
  CORNERS,
  HEURISTICS,
  MAP_KINDS,
  MOVES,
  STATUSES,
  VERTICES,
} from "./generated/names.js";

export type { Agent, Options } from "./generated/options.js";

export type Algorithm = (typeof ALGORITHMS)[number];
export type Moves = (typeof MOVES)[number];
export type Vertices = (typeof VERTICES)[number];
export type Heuristic = (typeof HEURISTICS)[number];
export type Corner = Exclude<(typeof CORNERS)[number], "none">;
export type MapKind = (typeof MAP_KINDS)[number];
export type Status = (typeof STATUSES)[number];

/** Column `x`, row `y`, counted from the top left. It covers [x, x+1] × [y, y+1] of the plane. */
export interface Cell {
  x: number;
  y: number;
}

/** A position in the plane, in cells. The center of cell (0, 0) is (0.5, 0.5). */
export interface Point {
  x: number;
  y: number;
}

/** A size in cells. */
export interface Extent {
  width: number;
  height: number;
}

/** A block of cells, given by its top-left cell and its size. */
export interface Rect extends Cell, Extent {}

/** A cell's center, or one of its corners. Naming a corner makes the search run between corners. */
export interface Endpoint extends Cell {
  corner?: Corner;
  /** If set, the endpoint is this very point. `at` makes such an endpoint. */
  position?: Point;
}

/** A place where a path may end. */
export interface Goal extends Endpoint {
  /** Above 0, any vertex at most this far away in a straight line will do, and the goal may be blocked. */
  within?: number;
}

/** One goal, or several of which the cheapest to reach is taken. */
export type Goals = Goal | readonly Goal[];

/** Costs by terrain. A key is a letter of a text map, such as "T". A `Map` also takes numbers up to 255. */
export type TerrainCosts = Readonly<Record<string, number>> | ReadonlyMap<string | number, number>;

/** The cells that a unit covers: a square's side, or `[width, height]`. */
export type Size = number | readonly [width: number, height: number];

/** A list of cells, or one value for each cell of the grid, row by row: true or one positive number marks it. */
export type CellsOrMask = readonly Cell[] | ArrayLike<number | boolean>;

/** Two free cells with a path between them under every movement rule. */
export interface Trip {
  start: Cell;
  goal: Cell;
}

/** The answer to a query. */
export interface Path {
  status: Status;
  /** What was used, with "auto" and whatever is implied resolved. */
  algorithm: Algorithm;
  moves: Moves;
  vertices: Vertices;
  /** True only when no cheaper path exists under `moves`. */
  optimal: boolean;
  length: number;
  /** The integral of cell cost along the path. */
  cost: number;
  expansions: number;
  /** x, y, x, y, ... of the start, every turning point and the goal. Empty when there is no path. */
  points: Float64Array;
  /** The cells that the first and the last point belong to. */
  firstCell: Cell;
  lastCell: Cell;
  /** Which of several goals the path leads to, or nearest to. */
  goal: number;
  /** Whether `snap` moved the start, which is then in `firstCell`. */
  snapped: boolean;
  /** Whether an index gave the answer, with no search. */
  indexed: boolean;
  /** Under the status "refused", why, and what would work. */
  refusal: string;
}
