import type { Contender } from "../state/scene";
import type { Phase } from "./narration";

/** A line of pseudocode, and the phases that light it. */
export type Line = [text: string, ...phases: Phase[]];

function bestFirst(priority: string, body: Line[], onPop: Line[] = []): Line[] {
  return [
    ["open ← {start}", "start"],
    ["while open is not empty"],
    [`  s ← pop the least ${priority}`, "expand"],
    ...onPop,
    ["  if s is the goal: return path", "found"],
    ...body,
    ["return unreachable", "exhausted"],
  ];
}

const RELAX: Line[] = [["    if g(s) + c(s, n) < g(n)"], ["      parent(n) ← s; open n", "relax"]];
const NEIGHBORS: Line = ["  for each neighbor n of s"];

export const PSEUDOCODE: Record<Contender["algorithm"], Line[]> = {
  dijkstra: bestFirst("g", [NEIGHBORS, ...RELAX]),
  astar: bestFirst("f = g + h", [NEIGHBORS, ...RELAX]),
  "astar-ps": [
    ...bestFirst("f = g + h", [NEIGHBORS, ...RELAX]).map((line): Line =>
      line[1] === "found" ? ["  if s is the goal: smooth", "rough"] : line,
    ),
    ["smooth: for each v on the path"],
    ["  drop v if last kept sees next", "smooth"],
    ["return the vertices kept", "found"],
  ],
  theta: bestFirst("f = g + h", [
    NEIGHBORS,
    ["    if parent(s) sees n", "sight"],
    ["      try parent(n) ← parent(s)", "shortcut"],
    ["    else try parent(n) ← s", "relax"],
    ["    keep it if g(n) falls; open n"],
  ]),
  "lazy-theta": bestFirst(
    "f = g + h",
    [
      NEIGHBORS,
      ["    try parent(n) ← parent(s)", "shortcut", "relax"],
      ["    keep it if g(n) falls; open n"],
    ],
    [
      ["  if parent(s) cannot see s", "sight"],
      ["    parent(s) ← best neighbor", "repair"],
    ],
  ),
  jps: bestFirst("f = g + h", [
    ["  for each unpruned direction d"],
    ["    n ← scan from s along d", "scan"],
    ["    if it hit a wall: skip d"],
    ["    if g(s) + c(s, n) < g(n)"],
    ["      parent(n) ← s; open n", "relax", "shortcut"],
  ]),
  exact: bestFirst("f = g + h", [
    ["  for each n that s sees, a wall’s"],
    ["      convex corner or the goal"],
    ["    skip n unless the turn is taut"],
    ["    if g(s) + |s − n| < g(n)"],
    ["      parent(n) ← s; open n", "relax", "shortcut"],
  ]),
};
