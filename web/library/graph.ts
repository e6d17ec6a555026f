// A* and Dijkstra's algorithm on any graph. The module knows the nodes only by number.

import { checkBudget, checkKeys, valueOf } from "./checks.js";
import { core, fullCore } from "./core.js";
import { type GRAPH_STATUSES, QUESTIONS } from "./generated/names.js";
import { readGraphDistances, readGraphReport, readGraphRoute, writeEdges } from "./generated/records.js";
import { Answer, send } from "./message.js";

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

export interface DistanceMapOptions<Node> extends Options<Node> {
  /** Nodes that cost more are left out. */
  maxCost?: number;
}

/** The least cost of each node from the nearest start. */
export interface DistanceMap<Node> {
  /** In order of cost. `parent` is the node before on the route, and a start has none. */
  entries: { node: Node; cost: number; parent?: Node }[];
  /** False if the search reached `maxExpansions`. The map then holds the nearest nodes. */
  isComplete: boolean;
  /** Infinity if the map lacks the node. */
  cost(node: Node): number;
  /** From the nearest start. It is unreachable if the map lacks the node. */
  routeTo(node: Node): Route<Node>;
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

/** Throws if the status is a fault, whose culprits are `nodes`. */
function checkStatus<Node>(
  status: (typeof GRAPH_STATUSES)[number],
  nodes: Node[],
  options: Options<Node>,
): Route<Node>["status"] {
  const keyAt = (place: number): unknown => options.key?.(nodes[place]) ?? nodes[place];
  const name = (place: number) => String(keyAt(place));
  if (status === "bad_cost")
    throw new RangeError(`The edge from ${name(0)} to ${name(1)} has a cost that is negative or no number.`);
  if (status === "bad_estimate") throw new RangeError(`The estimate for ${name(0)} is no number.`);
  if (status === "bad_max_cost") throw new RangeError("maxCost is negative or no number.");
  return status;
}

/** Runs one of the module's functions on the graph. It returns the nodes by number. */
function explore<Node>(
  call: (maxExpansions: number, startCount: number) => void,
  [starts, goal, neighbors, estimate]: [readonly Node[], Goal<Node>, Neighbors<Node>, Estimate<Node>],
  options: Options<Node>,
): Node[] {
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
    const edges = [];
    for (const [next, cost] of neighbors(node) ?? [])
      edges.push({ to: numberOf(next), cost: typeof cost === "number" ? cost : NaN });
    send(writeEdges, { edges });
    return true;
  };
  const isGoal =
    typeof goal === "function" ? (goal as (node: Node) => unknown) : (node: Node) => key(node) === key(goal);
  const answers = { isGoal: (node: Node) => Boolean(isGoal(node)), estimate, edges: sendEdges };
  for (const start of starts) numberOf(start);
  core().withCallback(
    (question, node) => Number(answers[QUESTIONS[question]](nodes[node])),
    () => call(checkBudget(maxExpansions), nodes.length),
  );
  return nodes;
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
  const all = explore(search, [[start], goal, neighbors, estimate], options);
  const { status, cost, expansions, ...route } = readGraphRoute(new Answer());
  const nodes = (status === "found" ? route.nodes : route.culprits).map((number) => all[number]);
  return { status: checkStatus(status, nodes, options), nodes, cost, expansions };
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

/** Every node that one of the starts reaches for `maxCost` or less. It needs "taut/full". */
export function distanceMap<Node>(
  starts: readonly Node[],
  neighbors: Neighbors<Node>,
  { maxCost = Infinity, ...options }: DistanceMapOptions<Node> = {},
): DistanceMap<Node> {
  // A string is one node, and must not be read as its letters.
  if (!Array.isArray(starts)) throw new TypeError("The starts must be an array of nodes, as in [start].");
  const { call } = fullCore("graph.distanceMap");
  const search = (limit: number, count: number) =>
    call.taut_graph_distance_map(limit, count, typeof maxCost === "number" ? maxCost : NaN);
  const all = explore(search, [starts, () => false, neighbors, () => 0], options);
  const { status, culprits, entries } = readGraphDistances(new Answer());
  const isComplete =
    checkStatus(
      status,
      culprits.map((number) => all[number]),
      options,
    ) === "found";

  const { key = (node) => node } = options;
  const byKey = new Map<unknown, DistanceMap<Node>["entries"][number]>();
  entries.forEach(({ node: number, cost, parent }, index) => {
    const node = all[number];
    byKey.set(
      key(node),
      parent === index ? { node, cost } : { node, cost, parent: all[entries[parent].node] },
    );
  });
  const cost = (node: Node) => byKey.get(key(node))?.cost ?? Infinity;
  const routeTo = (node: Node): Route<Node> => {
    const nodes = [];
    let entry = byKey.get(key(node));
    for (; entry; entry = entry.parent === undefined ? undefined : byKey.get(key(entry.parent)))
      nodes.push(entry.node);
    return {
      status: nodes.length > 0 ? "found" : "unreachable",
      nodes: nodes.reverse(),
      cost: cost(node),
      expansions: 0,
    };
  };
  return { entries: [...byKey.values()], isComplete, cost, routeTo };
}

/** Explores up to a million nodes from `start`, and compares the estimate with the true costs. */
export function checkEstimate<Node>(
  start: Node,
  goal: Goal<Node>,
  neighbors: Neighbors<Node>,
  estimate: Estimate<Node>,
  options: Options<Node> = {},
): EstimateReport<Node> {
  const all = explore(core().call.taut_graph_check, [[start], goal, neighbors, estimate], {
    maxExpansions: 1e6,
    ...options,
  });
  const { overestimates, inconsistencies, badEdges, isComplete } = readGraphReport(new Answer());
  const endsOf = ({ from, to }: { from: number; to: number }) => ({ from: all[from], to: all[to] });
  return {
    overestimates: overestimates.map((fault) => ({ ...fault, node: all[fault.node] })),
    inconsistencies: inconsistencies.map((fault) => ({ ...fault, ...endsOf(fault) })),
    badEdges: badEdges.map(endsOf),
    isComplete,
  };
}
