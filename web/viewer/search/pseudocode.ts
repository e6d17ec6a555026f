import type { Contender, Scene } from "../state/scene";
import type { Phase } from "./narration";

/** A line of pseudocode, and the phases that light it. */
export type Line = [text: string, ...phases: Phase[]];

function bestFirst(
  pop: Line[],
  body: Line[],
  atGoal: Line = ["  if s is the goal: return path", "found"],
): Line[] {
  return [
    ["open ← {start}", "start"],
    ["while open is not empty"],
    ...pop,
    atGoal,
    ...body,
    ["return unreachable", "exhausted"],
  ];
}

const popLeast = (priority: string): Line[] => [[`  s ← pop the least ${priority}`, "expand"]];

const NEIGHBORS: Line = ["  for each neighbor n of s"];
const OPEN: Line = ["      parent(n) ← s; open n", "relax", "shortcut"];
const RELAX: Line[] = [["    if g(s) + c(s, n) < g(n)"], OPEN];
const KEEP: Line = ["    keep it if g(n) falls; open n", "relax", "shortcut"];

/** Each takes the formula for f. */
const LISTINGS: Record<Contender["algorithm"], (f: string) => Line[]> = {
  dijkstra: () => bestFirst(popLeast("g"), [NEIGHBORS, ...RELAX]),
  astar: (f) => bestFirst(popLeast(f), [NEIGHBORS, ...RELAX]),
  "astar-ps": (f) => [
    ...bestFirst(popLeast(f), [NEIGHBORS, ...RELAX], ["  if s is the goal: smooth", "rough"]),
    ["smooth: for each v on the path"],
    ["  drop v if last kept sees next", "smooth"],
    ["return the vertices kept", "found"],
  ],
  theta: (f) =>
    bestFirst(popLeast(f), [
      NEIGHBORS,
      ["    if parent(s) sees n", "sight"],
      ["      try parent(n) ← parent(s)", "shortcut"],
      ["    else try parent(n) ← s", "relax"],
      KEEP,
    ]),
  "lazy-theta": (f) =>
    bestFirst(
      [
        [`  s ← the least ${f}`],
        ["  if the line from parent(s) fails", "verify"],
        ["    parent(s) ← best neighbor", "repair", "postpone"],
        ["    if f(s) is not least: continue", "postpone"],
        ["  take s out of open", "expand"],
      ],
      [NEIGHBORS, ["    try parent(n) ← parent(s)", "sight", "shortcut", "relax"], KEEP],
    ),
  jps: (f) =>
    bestFirst(popLeast(f), [
      ["  for each unpruned direction d"],
      ["    n ← scan from s along d", "scan"],
      ["    if it hit a wall: skip d"],
      ...RELAX,
    ]),
  exact: (f) =>
    bestFirst(popLeast(f), [
      ["  for each n that s sees, a wall’s"],
      ["      convex corner or the goal"],
      ["    skip n unless the turn is taut"],
      ["    if g(s) + |s − n| < g(n)"],
      OPEN,
    ]),
};

export function pseudocodeOf({ weight, nearest }: Scene, { algorithm }: Contender): Line[] {
  const listing = LISTINGS[algorithm](weight === 1 ? "f = g + h" : `f = g + ${weight}·h`);
  return nearest ? [["goal ← the nearest reachable place", "start"], ...listing] : listing;
}
