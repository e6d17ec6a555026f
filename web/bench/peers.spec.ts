// Microseconds a query for Taut, PathFinding.js and easystar.js, on 8 moves that cut no corner.
// easystar.js overestimates diagonal distances, so unlike the others it does not look for the shortest path.
// PathFinding.js knows no costs, so it sits out the weighted maps. Each of its searches spoils its grid, and a new
// one takes longer to build than most searches. So only its search is timed, and it has no one-shot figure.
//
// Every pass draws new trips and gives them to each library in turn, so none is timed on a trip twice.
// A figure is the mean over all passes, after one that is not timed.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import EasyStar from "easystarjs";
import { type Algorithm, BLOCKED, type Cell, findPath, Grid, Planner, type Trip } from "../library";
import { startModule, taut } from "../tests/build";

const PF = createRequire(import.meta.url)("pathfinding") as {
  Grid: new (rows: number[][]) => { nodes: { opened?: boolean }[][] };
  AStarFinder: new (options: object) => {
    findPath: (...query: [number, number, number, number, object]) => number[][];
  };
  DiagonalMovement: { OnlyWhenNoObstacles: number };
};

/** A node of PathFinding.js that no search has reached. */
const UNSEEN = { opened: false, closed: false, g: 0, h: 0, f: 0, parent: null };

/** The kinds of bench/python/interface.py. */
const KINDS = ["open", "rooms", "drunkard", "maze", "random", "weighted"] as const;
const COSTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const PASSES = Number(process.env.BENCH_PASSES ?? 10);
const WARM_UP_SEED = 1;

/** Answers a trip with the number of points in its path. */
type Find = (trip: Trip) => number;

/** Gives the mean microseconds for some trips. */
type Timer = (trips: Trip[]) => number;

/** A one-shot call starts from the arrays; a repeated one keeps whatever the library lets it keep. */
type Use = "one-shot" | "repeated";
type Contender = Partial<Record<Use, Timer>>;

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function timed(find: Find): Timer {
  return (trips) => {
    const began = performance.now();
    const isRight = trips.every((trip) => find(trip) > 0);
    const elapsed = performance.now() - began;
    if (!isRight) throw new Error("A contender found no path.");
    return (1000 * elapsed) / trips.length;
  };
}

function makeGrid(kind: (typeof KINDS)[number], side: number): Grid {
  if (kind !== "open" && kind !== "weighted") return Grid.generate(kind, side, side).grid;
  const grid = Grid.open(side, side);
  for (let patch = 0, seed = 1; kind === "weighted" && patch < side ** 2 / 64; patch++) {
    seed = (seed * 48271) % (2 ** 31 - 1);
    const [x, y] = [(8 * patch) % side, 8 * Math.floor((8 * patch) / side)];
    grid.fill({ x, y, width: 8, height: 8 }, COSTS[seed % COSTS.length]);
  }
  return grid;
}

function rowsOf(grid: Grid, valueOf: (cost: number) => number): number[][] {
  const { width, height } = grid;
  const costs = grid.costs();
  return Array.from({ length: height }, (_, y) =>
    Array.from(costs.subarray(y * width, (y + 1) * width), valueOf),
  );
}

function byTaut(grid: Grid): Contender {
  const { width, height } = grid;
  const costs = grid.costs();
  const walls = Uint8Array.from(costs, (cost) => Number(cost === BLOCKED));
  const map = grid.isUniform ? { width, height, walls } : { width, height, costs };
  const planner = new Planner(grid);
  return {
    "one-shot": timed(({ start, goal }) => findPath(map, start, goal).points.length),
    repeated: timed(({ start, goal }) => planner.find(start, goal).points.length),
  };
}

function byPathFinding(grid: Grid): Contender {
  const rows = rowsOf(grid, (cost) => Number(cost === BLOCKED));
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  const graph = new PF.Grid(rows);
  const search = timed(({ start, goal }) => finder.findPath(start.x, start.y, goal.x, goal.y, graph).length);
  const searchAndReset = (trip: Trip) => {
    const micros = search([trip]);
    for (const row of graph.nodes) {
      for (const node of row) if (node.opened) Object.assign(node, UNSEEN);
    }
    return micros;
  };
  return { repeated: (trips) => sum(trips.map(searchAndReset)) / trips.length };
}

function byEasyStar(grid: Grid): Contender {
  const rows = rowsOf(grid, (cost) => (cost === BLOCKED ? 0 : cost));
  const tiles = grid.isUniform ? [1] : COSTS;
  const load = (): Find => {
    const finder = new EasyStar.js();
    finder.setGrid(rows);
    finder.setAcceptableTiles(tiles);
    for (const cost of tiles) finder.setTileCost(cost, cost);
    finder.enableDiagonals();
    finder.disableCornerCutting();
    finder.enableSync();
    return ({ start, goal }) => {
      let points = 0;
      finder.findPath(
        start.x,
        start.y,
        goal.x,
        goal.y,
        (path: Cell[] | null) => (points = path?.length ?? 0),
      );
      finder.calculate();
      return points;
    };
  };
  return { "one-shot": timed((trip) => load()(trip)), repeated: timed(load()) };
}

/** The number of trips, and the mean microseconds by each timer. */
function timeFreshTrips(grid: Grid, timers: Timer[]): [number, number[]] {
  const tripsEach = Math.ceil(4096 / grid.width);
  const pass = (seed: number) => {
    const trips = grid.randomTrips(tripsEach, seed);
    return timers.map((timer) => timer(trips));
  };
  pass(WARM_UP_SEED);
  const passes = Array.from({ length: PASSES }, (_, index) => pass(WARM_UP_SEED + 1 + index));
  const means = timers.map((_, index) => sum(passes.map((micros) => micros[index])) / passes.length);
  return [passes.length * tripsEach, means];
}

function geometricMean(values: number[]): number {
  return Math.exp(sum(values.map(Math.log)) / values.length);
}

test.beforeAll(() => startModule("taut.wasm"));

for (const side of [32, 256, 1024]) {
  test(`peers on ${side}²`, () => {
    test.setTimeout(0);
    const ratios = new Map<string, number[]>();
    for (const kind of KINDS) {
      const grid = makeGrid(kind, side);
      const contenders = Object.entries({
        taut: byTaut(grid),
        easystar: byEasyStar(grid),
        ...(grid.isUniform && { pathfinding: byPathFinding(grid) }),
      });
      for (const use of ["one-shot", "repeated"] satisfies Use[]) {
        const entries = contenders.flatMap(([name, { [use]: timer }]) => (timer ? [{ name, timer }] : []));
        const timers = entries.map(({ timer }) => timer);
        const [trips, [ours, ...peers]] = timeFreshTrips(grid, timers);
        const columns = peers.map((theirs, index) => {
          const { name } = entries[index + 1];
          const title = `${use}\t${name}`;
          ratios.set(title, [...(ratios.get(title) ?? []), theirs / ours]);
          return `${name} ${theirs.toFixed(1)} µs (${(theirs / ours).toFixed(1)}×)`;
        });
        console.log(
          [`${kind} ${side}²`, use, `${trips} trips`, `taut ${ours.toFixed(1)} µs`, ...columns].join("\t"),
        );
      }
    }
    for (const [title, values] of ratios)
      console.log(`geometric mean ${side}²\t${title} ${geometricMean(values).toFixed(1)}×`);
  });
}

test("peers: the native build", () => {
  const [map, scenario] = ["native.map", "native.scen"].map((name) => test.info().outputPath(name));
  for (const kind of ["rooms", "random"] as const) {
    const size = 512;
    const newGrid = () => Grid.generate(kind, size, size, 11).grid;
    const grid = newGrid();
    const trips = grid.randomTrips(100, 11);
    const lines = trips.map(({ start, goal }) =>
      [0, "native.map", size, size, start.x, start.y, goal.x, goal.y, 0].join("\t"),
    );
    writeFileSync(map, grid.format("movingai"));
    writeFileSync(scenario, ["version 1", ...lines, ""].join("\n"));
    for (const algorithm of ["astar", "jps", "theta", "exact"] satisfies Algorithm[]) {
      const nativeRun = () => {
        const answers = taut("batch", map, scenario, "--algorithm", algorithm, "--threads", "1")
          .trim()
          .split("\n");
        expect(answers).toHaveLength(trips.length);
        return sum(answers.map((line) => (JSON.parse(line) as { micros: number }).micros)) / trips.length;
      };
      // Like a native run, each starts with nothing kept from the last.
      const webRun = () => {
        const planner = new Planner(newGrid());
        planner.warmUp({ algorithm });
        return timed(({ start, goal }) => planner.find(start, goal, { algorithm }).points.length)(trips);
      };
      const native = Math.min(nativeRun(), nativeRun(), nativeRun());
      const micros = Math.min(webRun(), webRun(), webRun());
      console.log(
        `${kind} ${size}²\t${algorithm}\t${micros.toFixed(1)} µs\t${(micros / native).toFixed(2)}× native`,
      );
    }
  }
});
