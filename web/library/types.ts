import type {
  ALGORITHMS,
  COMPASS,
  CORNERS,
  HEURISTICS,
  HEX_LAYOUTS,
  MAP_KINDS,
  MOVES,
  PASSAGES,
  STATUSES,
  VERTICES,
  WRAPS,
} from "./generated/names.js";

export type { Agent, Movement, Options } from "./generated/options.js";

export type Algorithm = (typeof ALGORITHMS)[number];
export type Moves = (typeof MOVES)[number];
export type Vertices = (typeof VERTICES)[number];
export type Heuristic = (typeof HEURISTICS)[number];
export type Corner = Exclude<(typeof CORNERS)[number], "none">;
export type MapKind = (typeof MAP_KINDS)[number];
export type Status = (typeof STATUSES)[number];

/** A square has the sides "e", "s", "w" and "n". A hex in a row has all but "n" and "s", and one in a column all but "e" and "w". */
export type Compass = Exclude<(typeof COMPASS)[number], "none">;
/** Which rows (r) of hexes are pushed right, or which columns (q) down, by half a cell. Squares have "none". */
export type HexLayout = (typeof HEX_LAYOUTS)[number];
/** Along which axes a step over the border comes in on the opposite one. */
export type Wrap = (typeof WRAPS)[number];
/** How a side of a cell can be crossed: "in" only by entering the cell, and "out" only by leaving it. */
export type Passage = (typeof PASSAGES)[number];

/** Column `x`, row `y`, counted from the top left. It covers [x, x+1] × [y, y+1] of the plane. */
export interface Cell {
  x: number;
  y: number;
  /** 0 by default. An answer has it only if the grid has several floors. */
  floor?: number;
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

/** The size of a grid. */
export interface Dimensions extends Extent {
  floors?: number;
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
  /** The goal is the rectangle of so many cells, with this one at its top left. `within` counts from the nearest. */
  width?: number;
  height?: number;
  /** Only places with a line of sight to the goal count. Its own cells hide nothing. */
  inSight?: boolean;
  /** The price of ending here, which may be negative; for a field, the starting value. It is no part of a path's `cost`. */
  cost?: number;
}

/** One goal, or several of which the cheapest to reach is taken. */
export type Goals = Goal | readonly Goal[];

/** Costs by terrain. A key is a letter of a text map, such as "T". A `Map` also takes numbers up to 255. */
export type TerrainCosts = Readonly<Record<string, number>> | ReadonlyMap<string | number, number>;

/** The cells that a unit covers: a square's side, or `[width, height]`. */
export type Size = number | readonly [width: number, height: number];

/** A list of cells, or one value for each cell of the grid, row by row and floor by floor: true or one positive number marks it. */
export type CellsOrMask = readonly Cell[] | ArrayLike<number | boolean>;

/** What is added to the cost of a cell. */
export interface CellCost extends Cell {
  cost: number;
}

/** A list, whose entries for one cell add up, or one number for each cell of the grid. */
export type ExtraCosts = readonly CellCost[] | ArrayLike<number>;

/** A value for rising and one for falling. One number is both for `maxStep`, and only the first for `climbCost`. */
export type UpAndDown = number | readonly [up: number, down: number];

/** A side of a cell, and how it can be crossed. */
export interface ClosedSide {
  at: Cell;
  side: Compass;
  passage: Passage;
}

/** Stairs, a lift or a teleporter. It can be taken while it is enabled and the agent fits at both ends. */
export interface Link {
  from: Cell;
  to: Cell;
  /** 0 or more; 1 by default. */
  cost?: number;
  oneWay?: boolean;
  /** True by default. */
  enabled?: boolean;
}

/** A link that a path takes. Segment `i` leads from point `i` to the next. */
export interface TakenLink {
  segment: number;
  /** Its place in the grid's `links()`. */
  link: number;
}

/** Hex coordinates in which each neighbor is at a constant offset. */
export interface Axial {
  q: number;
  r: number;
}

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
  /** The integral of cell cost along the path, with its links and the rules of movement. */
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
  /** The floor of each point; empty if the grid has only one. */
  floors: number[];
  /** The segments that are links, in order. They add nothing to `length`. */
  links: TakenLink[];
  /** The segments that are one step across a border that wraps, in order. */
  wraps: number[];
}
