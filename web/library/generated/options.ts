// Written by tools/interfaces. Do not edit it: build the target update_interfaces.

import type { CellsOrMask, Size, TerrainCosts } from "../types.js";
import type * as names from "./names.js";

/** Who walks the path. The default is a point that pays the grid's own costs. */
export interface Agent {
  /** The agent is a disc, which keeps this far from every wall. */
  radius?: number;
  /** The agent is a solid square or rectangle of cells, placed by its top-left cell. */
  size?: Size;
  /** Prefer the middle of corridors: a cell by a wall costs up to this many times more. */
  wallCost?: number;
  /** How far the wall cost reaches from the agent's edge; 4 cells by default. */
  wallRange?: number;
  /** What terrains cost this agent. */
  costs?: TerrainCosts;
  /** Cells that are walls for this query, but for those under the start. */
  avoid?: CellsOrMask;
}

/** How to search. A combination that cannot be honored gives the status "refused", with the reason. */
export interface Options extends Agent {
  /** How to search, where auto is the fastest way that is optimal; "auto" by default. */
  algorithm?: (typeof names.ALGORITHMS)[number];
  /** The steps that a path may take; "8" by default. */
  moves?: (typeof names.MOVES)[number];
  /** The points of the cells that a search runs between; "centers" by default. */
  vertices?: (typeof names.VERTICES)[number];
  /** The estimate of the distance that is left; "auto" by default. */
  heuristic?: (typeof names.HEURISTICS)[number];
  /** Search faster, for a path that costs at most this many times the best; 1 by default. */
  weight?: number;
  /** Run the algorithm as its paper does, with no shortcuts. */
  textbook?: boolean;
  /** Give up after this many expansions. */
  maxExpansions?: number;
  /** If no goal can be reached, go as near as possible. */
  nearest?: boolean;
  /** Move a blocked start to the nearest free cell, up to 8 cells away. */
  snap?: boolean;
}

export const OPTIONS = [
  "algorithm",
  "moves",
  "vertices",
  "heuristic",
  "weight",
  "textbook",
  "maxExpansions",
  "nearest",
  "snap",
  "radius",
  "size",
  "wallCost",
  "wallRange",
  "costs",
  "avoid",
] as const;
