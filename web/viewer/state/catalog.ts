import { type Corner, defaultHeuristic, type Heuristic, type HexLayout, type MapKind, type Wrap } from "taut";
import type { Contender, Scene } from "./scene";

interface AlgorithmFacts {
  title: string;
  summary: string;
  anyAngle: boolean;
  /** Whether its vertices are few and far apart, so that only the lines between them show the search. */
  sparse: boolean;
}

const plain = { anyAngle: false, sparse: false };

export const ALGORITHMS: Record<Contender["algorithm"], AlgorithmFacts> = {
  dijkstra: {
    ...plain,
    title: "Dijkstra",
    summary: "Spreads evenly in every direction, and finds the shortest path on the grid.",
  },
  astar: {
    ...plain,
    title: "A*",
    summary: "Steers by an estimate of the distance left, and finds the shortest path on the grid.",
  },
  "astar-ps": {
    ...plain,
    title: "A* with Post Smoothing",
    summary: "Runs A*, then pulls the path tight. It cannot move the path to the other side of a wall.",
    anyAngle: true,
  },
  theta: {
    ...plain,
    title: "Theta*",
    summary: "Lets a vertex take any ancestor that it can see as its parent, so paths run at any angle.",
    anyAngle: true,
  },
  "lazy-theta": {
    ...plain,
    title: "Lazy Theta*",
    summary: "Assumes that every shortcut is clear, and tests it only when the vertex’s turn comes.",
    anyAngle: true,
  },
  jps: {
    ...plain,
    title: "Jump Point Search",
    summary: "Scans along straight lines, and opens only the cells where a shortest path may have to turn.",
    sparse: true,
  },
  exact: {
    ...plain,
    title: "Exact",
    summary: "Goes from corner to corner of the walls, and finds the shortest path in the plane.",
    anyAngle: true,
    sparse: true,
  },
};

export const MODES: Record<Scene["mode"], string> = {
  search: "Search",
  field: "Field",
  walk: "Walk",
  crowd: "Crowd",
  vehicle: "Vehicle",
};

export const FIELD = {
  title: "Distance field",
  summary:
    "One flood from the goals gives every cell its cost to the nearest, and the step that leads there.",
};

export const WALK = {
  title: "D* Lite",
  summary:
    "Searches back from the goal and keeps that search, so an edit costs only a repair. Draw in its way.",
};

export const CROWD = {
  title: "Crowd",
  summary:
    "Each group shares one field, and its agents make way for each other. Draw walls, drag S and G, or add a goal for another group.",
};

export const VEHICLE = {
  title: "Hybrid A*",
  summary:
    "Searches over positions and headings, for a path that a vehicle can drive. Drag a pose to move it, or its knob to turn it.",
};

export const HEURISTICS: Record<Heuristic, string> = {
  auto: "Default",
  octile: "Octile",
  euclidean: "Euclidean",
  manhattan: "Manhattan",
  chebyshev: "Chebyshev",
  zero: "Zero",
};

export const MOVES: Record<Scene["moves"], string> = {
  "4": "4 neighbors",
  "8": "8 neighbors",
  "8-cut": "8, cutting corners",
  "8-squeeze": "8, squeezing through",
};

export const CORNERS: Record<Corner, string> = {
  nw: "North West",
  ne: "North East",
  sw: "South West",
  se: "South East",
};

export const PAYS: Record<Scene["pay"], string> = { along: "For both cells", enter: "On entering" };

export const TIES: Record<Scene["ties"], string> = {
  any: "First found",
  straight: "Straightest",
  turns: "Fewest turns",
};

export const HEADINGS: Record<Scene["heading"], string> = {
  none: "Any",
  n: "North",
  e: "East",
  s: "South",
  w: "West",
  ...CORNERS,
};

export const CELL_SHAPES: Record<HexLayout, string> = {
  none: "Squares",
  "odd-r": "Hexes, odd rows right",
  "even-r": "Hexes, even rows right",
  "odd-q": "Hexes, odd columns down",
  "even-q": "Hexes, even columns down",
};

export const WRAPS: Record<Wrap, string> = {
  none: "None",
  x: "Left and right",
  y: "Top and bottom",
  xy: "Both ways",
};

export const MAP_KINDS: Record<MapKind | "empty", string> = {
  empty: "Empty",
  drunkard: "Cave",
  maze: "Maze",
  rooms: "Rooms",
  random: "Random",
  labyrinth: "Labyrinth",
};

export function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}

export function usesHeuristic(algorithm: Contender["algorithm"]): boolean {
  return defaultHeuristic({ algorithm }) !== "zero";
}

export function titleOf({ algorithm, heuristic }: Contender): string {
  const { title } = ALGORITHMS[algorithm];
  return heuristic === "auto" || !usesHeuristic(algorithm) ? title : `${title}, ${HEURISTICS[heuristic]}`;
}
