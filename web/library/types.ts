export type Algorithm = "auto" | "dijkstra" | "astar" | "jps" | "astar-ps" | "theta" | "lazy-theta" | "exact";
export type Moves = "4" | "8" | "8-cut" | "8-squeeze" | "any";
export type Vertices = "centers" | "corners";
export type Heuristic = "auto" | "octile" | "euclidean" | "manhattan" | "chebyshev" | "zero";
export type Corner = "nw" | "ne" | "sw" | "se";
export type MapKind = "drunkard" | "maze" | "rooms" | "random" | "labyrinth";
export type Status =
  | "found"
  | "partial"
  | "unreachable"
  | "start_blocked"
  | "goal_blocked"
  | "out_of_bounds"
  | "budget_exhausted"
  | "refused";

/** Column `x`, row `y`, counted from the top left. It covers [x, x+1] × [y, y+1] of the plane. */
export interface Cell {
  x: number;
  y: number;
}

/** A cell's center, or one of its corners. Naming a corner makes the search run between corners. */
export interface Endpoint extends Cell {
  corner?: Corner;
}

/** Two free cells with a path between them under every movement rule. */
export interface Trip {
  start: Cell;
  goal: Cell;
}

/** How to search. A combination that cannot be honored gives the status "refused", with the reason. */
export interface Options {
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
  /** Under the status "refused", why, and what would work. */
  refusal: string;
}
