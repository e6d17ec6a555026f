import { expect, test } from "@playwright/test";
import { type Cell, graph, Grid, Planner } from "../library";
import { startLibrary } from "./build";

test.beforeAll(startLibrary);

const addOrDouble: graph.Neighbors<number> = (n) => [
  [n + 1, 1],
  [2 * n, 1],
];

test("an endless graph is searched to its goal, or to the limit", () => {
  expect(graph.dijkstra(1, 100, addOrDouble)).toMatchObject({
    status: "found",
    nodes: [1, 2, 3, 6, 12, 24, 25, 50, 100],
    cost: 8,
  });
  expect(graph.dijkstra(1, (n) => n < 0, addOrDouble, { maxExpansions: 50 })).toEqual({
    status: "budget_exhausted",
    nodes: [],
    cost: Infinity,
    expansions: 50,
  });
});

test("objects with a key are nodes, and a callback may use the library", () => {
  const { grid, start, goal } = Grid.generate("rooms", 40, 30, 2);
  const planner = new Planner(grid);
  const neighbors = ({ x, y }: Cell) =>
    [-1, 1]
      .flatMap((step) => [
        { x: x + step, y },
        { x, y: y + step },
      ])
      .map((next) => [next, grid.cost(next.x, next.y)] as const);
  const estimate = (cell: Cell) => planner.find(cell, goal).cost;
  const route = graph.astar(start, goal, neighbors, estimate, { key: ({ x, y }) => `${x},${y}` });
  expect([route.cost, route.nodes.at(-1)]).toEqual([planner.find(start, goal, { moves: "4" }).cost, goal]);
});

test("a node without edges is a dead end", () => {
  const roads = new Map([["a", new Map([["b", 1]])]]);
  expect(graph.dijkstra("a", "c", (town) => roads.get(town)).status).toBe("unreachable");
});

test("bad numbers and a callback's own error are thrown", () => {
  expect(() => graph.dijkstra<string>("a", "b", () => [["b", -1]])).toThrow("from a to b");
  expect(() => graph.astar(1, 9, addOrDouble, () => NaN)).toThrow("estimate for 1");
  const failing = (n: number) => (n < 20 ? addOrDouble(n) : (JSON.parse("}") as undefined));
  expect(() => graph.dijkstra(1, -1, failing)).toThrow(SyntaxError);
  expect(graph.dijkstra(1, 4, addOrDouble).cost).toBe(2);
});

test("a distance map holds what is within the limit of any start", () => {
  const map = graph.distanceMap([1, 10, 1], addOrDouble, { maxCost: 1 });
  expect(map.entries).toEqual([
    { node: 1, cost: 0 },
    { node: 10, cost: 0 },
    { node: 2, cost: 1, parent: 1 },
    { node: 11, cost: 1, parent: 10 },
    { node: 20, cost: 1, parent: 10 },
  ]);
  expect([map.isComplete, map.cost(3), map.routeTo(3).status]).toEqual([true, Infinity, "unreachable"]);
  const east = ([x, y]: number[]) => [[[x + 1, y], 2] as const];
  const row = graph.distanceMap<readonly number[]>([[0, 5]], (at) => east([...at]), {
    key: String,
    maxExpansions: 3,
  });
  expect([row.isComplete, row.routeTo([2, 5]).nodes.join(" "), row.cost([2, 5])]).toEqual([
    false,
    "0,5 1,5 2,5",
    4,
  ]);
});

test("a distance map refuses a lone start and bad numbers", () => {
  expect(() => graph.distanceMap("mill" as unknown as string[], () => [])).toThrow("as in [start]");
  expect(() => graph.distanceMap([1], addOrDouble, { maxCost: NaN })).toThrow("maxCost");
  expect(() => graph.distanceMap<string>(["a"], () => [["b", -1]])).toThrow("from a to b");
});

test("the faults of an estimate are listed", () => {
  const chain: graph.Neighbors<number> = (n) => (n < 2 ? [[n + 1, 1]] : [[0, -1]]);
  expect(graph.checkEstimate(0, 2, chain, (n) => (n === 1 ? 3 : 0))).toEqual({
    overestimates: [{ node: 1, estimate: 3, cost: 1 }],
    inconsistencies: [{ from: 1, to: 2, fall: 3, cost: 1 }],
    badEdges: [{ from: 2, to: 0 }],
    isComplete: true,
  });
});

test("the choice of ties decides how much of a plateau is expanded", () => {
  const steps: graph.Neighbors<number> = (n) => [1, 100].map((step) => [n + step, 1]);
  const estimate = (n: number) => Math.abs(9 - (n % 100)) + Math.abs(9 - Math.floor(n / 100));
  const expansions = (ties?: "lifo" | "least-estimate") =>
    graph.astar(0, 909, steps, estimate, { ties }).expansions;
  expect([expansions(), expansions("lifo"), expansions("least-estimate")]).toEqual([100, 19, 19]);
  expect(() => expansions("last" as "lifo")).toThrow("Unknown ties");
});
