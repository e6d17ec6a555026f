// Written by tools/interfaces. Do not edit it: build the target update_interfaces.

import type { CellsOrMask, ExtraCosts, Size, TerrainCosts, UpAndDown } from "../types.js";
import type * as names from "./names.js";

/** The rules of movement. They are about single steps, and a path's `cost` follows them. */
export interface Movement {
  /** How long a diagonal step counts as, from 1 to 2; or 1 and 2 by turns. */
  diagonal?: number | "alternating";
  /** Whether a step pays the mean of its two cells, or for the one it enters; "along" by default. */
  pay?: (typeof names.PAYS)[number];
  /** How far a step may rise and fall; one number is both. */
  maxStep?: UpAndDown;
  /** What each unit of rise, and of fall, adds to a step. */
  climbCost?: UpAndDown;
  /** What a right-angle turn adds; any other adds in proportion. */
  turnCost?: number;
  /** Which way the agent faces at the start; "none" by default. */
  heading?: (typeof names.COMPASS)[number];
  /** Which of the cheapest paths to give: the straightest, or that with the fewest turns; "any" by default. */
  ties?: (typeof names.TIES)[number];
  /** Cells that a path may start or end on, but not pass through. */
  stop?: CellsOrMask;
}

/** Who walks the path, and how. The default is a point that pays the grid's own costs. */
export interface Agent extends Movement {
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
  /** What is added to the costs of some cells for this query. */
  extraCosts?: ExtraCosts;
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
  "extraCosts",
  "diagonal",
  "pay",
  "maxStep",
  "climbCost",
  "turnCost",
  "heading",
  "ties",
  "stop",
] as const;

export const MOVEMENT_OPTIONS = [
  "diagonal",
  "pay",
  "maxStep",
  "climbCost",
  "turnCost",
  "heading",
  "ties",
  "stop",
] as const;
