// A* and Dijkstra's algorithm on any graph. The module knows the nodes only by number.

import { checkBudget, checkKeys } from "./checks.js";
import { core } from "./core.js";
import { Message } from "./message.js";
import { valueOf } from "./names.js";

/** A node, or a test that says whether a node is a goal. */
export type Goal<Node> = Node | ((node: Node) => boolean);

/** The edges that leave a node, as `[next, cost]` pairs or a `Map`. An infinite cost is no edge. */
export type Neighbors<Node> = (node: Node) => Iterable<readonly [Node, number]> | undefined;

/** A lower bound on the cost from a node to a goal. */
export type Estimate<Node> = (node: Node) => number;

export interface Options<Node> {
  /** Nodes are told apart as the keys of a `Map`, so objects or arrays that are made anew need a key. */
  key?: (node: Node) => unknown;
  /** An endless graph needs this, in case it has no goal. */
  maxExpansions?: number;
}

const TIES = ["fifo", "lifo", "least-estimate"] as const;

export interface AStarOptions<Node> extends Options<Node> {
  /** Among nodes of equal priority: the first queued (the default), the last, or the one that seems nearest to a goal. */
  ties?: (typeof TIES)[number];
}

export interface Route<Node> {
  status: "found" | "unreachable" | "budget_exhausted";
  /** From the start to the goal, both included. Empty when there is no route. */
  nodes: Node[];
  /** Infinity when there is no route. */
  cost: number;
  expansions: number;
}

/** The faults of an estimate, nearest to the start first. */
export interface EstimateReport<Node> {
  /** The estimate exceeds the true cost, or is NaN. These can cost A* the best route. */
  overestimates: { node: Node; estimate: number; cost: number }[];
  /** The estimate falls by more than the edge costs. These can cost A* time. */
  inconsistencies: { from: Node; to: Node; fall: number; cost: number }[];
  /** The cost is negative or NaN. */
  badEdges: { from: Node; to: Node }[];
  /** False if the graph is larger than the limit, so that there may be more faults. */
  isComplete: boolean;
}

const STATUSES = ["found", "unreachable", "budget_exhausted", "bad_cost", "bad_estimate"] as const;

/** Runs one of the module's functions on the graph. It returns what that listed, and the nodes by number. */
function explore<Node>(
  call: (maxExpansions: number) => void,
  [start, goal, neighbors, estimate]: [Node, Goal<Node>, Neighbors<Node>, Estimate<Node>],
  options: Options<Node>,
): [Float64Array, Node[]] {
  checkKeys(options, ["key", "maxExpansions"]);
  const { key = (node) => node, maxExpansions = Infinity } = options;
  const nodes: Node[] = [];
  const numbers = new Map<unknown, number>();
  const numberOf = (node: Node) => {
    const name = key(node);
    let number = numbers.get(name);
    if (number === undefined) numbers.set(name, (number = nodes.push(node) - 1));
    return number;
  };
  const sendEdges = (node: Node) => {
    const pairs = [];
    for (const [next, cost] of neighbors(node) ?? []) pairs.push(numberOf(next), cost);
    new Message().list(pairs);
    return true;
  };
  const isGoal =
    typeof goal === "function" ? (goal as (node: Node) => unknown) : (node: Node) => key(node) === key(goal);
  const answers = [(node: Node) => Boolean(isGoal(node)), estimate, sendEdges];
  numberOf(start);
  core().withCallback(
    (question, node) => Number(answers[question](nodes[node])),
    () => call(checkBudget(maxExpansions)),
  );
  return [core().answeredList(), nodes];
}

/**
 * The cheapest route from `start` to a goal, if `estimate` never exceeds the cost that is left. It throws on a cost
 * that is negative or NaN, and on an estimate that is NaN.
 */
export function astar<Node>(
  start: Node,
  goal: Goal<Node>,
  neighbors: Neighbors<Node>,
  estimate: Estimate<Node>,
  { ties = "fifo", ...options }: AStarOptions<Node> = {},
): Route<Node> {
  const search = (limit: number) => core().call.taut_graph_search(limit, valueOf("ties", TIES, ties));
  const [list, all] = explore(search, [start, goal, neighbors, estimate], options);
  const [status, cost, expansions] = [STATUSES[list[0]], list[1], list[2]];
  const nodes = Array.from(list.subarray(3), (number) => all[number]);
  const keyAt = (place: number): unknown => options.key?.(nodes[place]) ?? nodes[place];
  const name = (place: number) => String(keyAt(place));
  if (status === "bad_cost")
    throw new RangeError(`The edge from ${name(0)} to ${name(1)} has a cost that is negative or no number.`);
  if (status === "bad_estimate") throw new RangeError(`The estimate for ${name(0)} is no number.`);
  return { status, nodes, cost, expansions };
}

/** `astar` without an estimate. */
export function dijkstra<Node>(
  start: Node,
  goal: Goal<Node>,
  neighbors: Neighbors<Node>,
  options?: Options<Node>,
): Route<Node> {
  return astar(start, goal, neighbors, () => 0, options);
}

/** Explores up to a million nodes from `start`, and compares the estimate with the true costs. */
export function checkEstimate<Node>(
  start: Node,
  goal: Goal<Node>,
  neighbors: Neighbors<Node>,
  estimate: Estimate<Node>,
  options: Options<Node> = {},
): EstimateReport<Node> {
  const [list, all] = explore(core().call.taut_graph_check, [start, goal, neighbors, estimate], {
    maxExpansions: 1e6,
    ...options,
  });
  const report: EstimateReport<Node> = {
    overestimates: [],
    inconsistencies: [],
    badEdges: [],
    isComplete: list[0] !== 0,
  };
  for (let at = 1; at < list.length; at += 5) {
    const [kind, first, second, excess, cost] = list.subarray(at);
    const [from, to] = [all[first], all[second]];
    if (kind === 0) report.overestimates.push({ node: from, estimate: excess, cost });
    else if (kind === 1) report.inconsistencies.push({ from, to, fall: excess, cost });
    else report.badEdges.push({ from, to });
  }
  return report;
}
