import type { ALGORITHMS, CORNERS, HEURISTICS, MAP_KINDS, MOVES, STATUSES, VERTICES } from "./names.js";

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

/** A block of cells, given by its top-left cell and its size. */
export interface Rect extends Cell {
  width: number;
  height: number;
}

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

/** Who walks the path. The default is a point that pays the grid's own costs. */
export interface Agent {
  /** The agent is a disc: no point of the path comes nearer than this to a wall or the map's edge. */
  radius?: number;
  /** The agent covers this many cells a side. Endpoints and the path are those of its top-left cell. */
  size?: number;
  /** A cell where the agent's edge is `d` from the nearest wall has its cost multiplied by `1 + wallCost * (1 - d / wallRange)`. */
  wallCost?: number;
  /** How far `wallCost` reaches; 4 cells by default. */
  wallRange?: number;
  /** Replaces the grid's own costs in the cells that have these terrains. `BLOCKED` makes a wall. */
  costs?: TerrainCosts;
  /** Cells that are blocked for this query only, such as those of other units. */
  avoid?: readonly Cell[];
}

/** Two free cells with a path between them under every movement rule. */
export interface Trip {
  start: Cell;
  goal: Cell;
}

/** How to search. A combination that cannot be honored gives the status "refused", with the reason. */
export interface Options extends Agent {
  /** The default, "auto", is the fastest one that is optimal for the map and the options. */
  algorithm?: Algorithm;
  /** "8" by default. The any-angle algorithms imply "any". */
  moves?: Moves;
  /** "centers" by default. */
  vertices?: Vertices;
  /** The default, "auto", is the tightest one that suits the moves. */
  heuristic?: Heuristic;
  /** Multiplies the heuristic. Above 1, the search is quicker and costs at most this many times the best. */
  weight?: number;
  /** Runs the algorithm as its paper does, with no shortcuts. */
  textbook?: boolean;
  /** The search gives up with "budget_exhausted" after this many expansions. */
  maxExpansions?: number;
  /** If no goal can be reached, goes as near to one as it can, with the status "partial". */
  nearest?: boolean;
  /** If the start is blocked, starts from the nearest cell that is not, up to 8 cells away. */
  snap?: boolean;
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
