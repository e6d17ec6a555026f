// The spellings of include/taut/names.hpp, in order of value.

export const ALGORITHMS = [
  "auto",
  "dijkstra",
  "astar",
  "jps",
  "astar-ps",
  "theta",
  "lazy-theta",
  "exact",
] as const;
export const MOVES = ["4", "8", "8-cut", "8-squeeze", "any"] as const;
export const VERTICES = ["centers", "corners"] as const;
export const HEURISTICS = ["auto", "octile", "euclidean", "manhattan", "chebyshev", "zero"] as const;
export const CORNERS = ["none", "nw", "ne", "sw", "se"] as const;
export const MAP_KINDS = ["drunkard", "maze", "rooms", "random", "labyrinth"] as const;
export const INDEX_FORMS = ["blocks", "labels", "search"] as const;
export const STATUSES = [
  "found",
  "partial",
  "unreachable",
  "start_blocked",
  "goal_blocked",
  "out_of_bounds",
  "budget_exhausted",
  "refused",
] as const;

/** @internal It also takes the numbers 4 and 8, which is how many will write those moves. */
export function valueOf(title: string, names: readonly string[], name: string | number): number {
  const value = names.indexOf(String(name));
  if (value < 0) throw new RangeError(`Unknown ${title} "${name}". Use ${names.join(", ")}.`);
  return value;
}
