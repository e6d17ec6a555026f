import { deflateSync } from "node:zlib";

export function linkOf(json: string | Uint8Array): string {
  return `#v1.${deflateSync(json, { level: 1 }).toString("base64url")}`;
}

/** The fields that every link has. */
export const PLAIN = {
  name: "Plain",
  drawing: "......\n.#3...\n......\n......\n",
  start: { x: 0, y: 0, corner: "nw" },
  goal: { x: 5, y: 3, corner: "nw" },
  vertices: "centers",
  moves: "8",
  weight: 1,
  panes: [{ algorithm: "astar", heuristic: "auto" }],
  speed: 35,
  immediate: true,
};

/** Every later field, away from its default. Never change it: it pins their names and meanings. */
export const EXTRAS = {
  mode: "walk",
  start: { x: 0, y: 0, corner: "nw", inside: { x: 0.75, y: 0.25 } },
  otherGoals: [{ x: 4, y: 0, corner: "se" }],
  radius: 0.25,
  size: 2,
  wallCost: 1.5,
  wallRange: 2,
  avoid: [{ x: 3, y: 2 }],
  realPositions: true,
  within: 1,
  nearest: true,
  snap: true,
  limit: 7.5,
  smoothed: true,
};

/** A world and the rules of movement in a link. Never change it either. */
export const WORLD = {
  drawing: {
    world: JSON.stringify({
      taut: 1,
      floors: [
        { rows: ["......", ".#3...", "......", "......"] },
        { rows: ["......", "......", "......", "......"], heights: Array(4).fill([0, 0, 0, 1, 1, 2]) },
      ],
      walls: [{ at: [0, 0], side: "e" }],
      one_way: [{ at: [3, 2, 1], side: "n" }],
      links: [{ from: [5, 0, 0], to: [0, 0, 1], cost: 2, one_way: true }],
      wrap: "y",
    }),
  },
  goal: { x: 4, y: 2, floor: 1, corner: "nw", width: 2, height: 1, cost: -1 },
  diagonal: "alternating",
  pay: "enter",
  turnCost: 0.5,
  heading: "s",
  ties: "turns",
  maxStep: [1, null],
  climbCost: [2, 0.25],
  stop: [{ x: 2, y: 3 }],
  extraCosts: [{ x: 1, y: 0, floor: 1, cost: 4 }],
};
