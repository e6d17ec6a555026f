// Microseconds a query for Taut, PathFinding.js and easystar.js, on 8 moves that cut no corner.
// easystar.js overestimates diagonal distances, so unlike the others it does not look for the shortest path.
// PathFinding.js knows no costs, so it sits out the weighted maps.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import EasyStar from "easystarjs";
import { type Algorithm, BLOCKED, type Cell, findPath, Grid, Planner, type Trip } from "../library";
import { startModule, taut } from "../tests/build";

const PF = createRequire(import.meta.url)("pathfinding") as {
  Grid: new (rows: number[][]) => object;
  AStarFinder: new (options: object) => {
    findPath: (...query: [number, number, number, number, object]) => number[][];
  };
  DiagonalMovement: { OnlyWhenNoObstacles: number };
};

/** The kinds of bench/python/interface.py. */
const KINDS = ["open", "rooms", "drunkard", "maze", "random", "weighted"] as const;
const COSTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MILLISECONDS_EACH = 50;

/** Answers a trip with the number of points in its path. */
type Find = (trip: Trip) => number;

/** A one-shot call starts from the arrays; a repeated one keeps whatever the library lets it keep. */
type Contender = Record<"one-shot" | "repeated", Find>;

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
    "one-shot": ({ start, goal }) => findPath(map, start, goal).points.length,
    repeated: ({ start, goal }) => planner.find(start, goal).points.length,
  };
}

function byPathFinding(grid: Grid): Contender {
  const rows = rowsOf(grid, (cost) => Number(cost === BLOCKED));
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  // A search spoils its grid, so each one needs a new one.
  const find: Find = ({ start, goal }) =>
    finder.findPath(start.x, start.y, goal.x, goal.y, new PF.Grid(rows)).length;
  return { "one-shot": find, repeated: find };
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
  return { "one-shot": (trip) => load()(trip), repeated: load() };
}

/** The best of some passes over the trips. */
function microsEach(trips: Trip[], find: Find): number {
  let best = Infinity;
  for (let spent = 0; spent < MILLISECONDS_EACH;) {
    const began = performance.now();
    const isRight = trips.every((trip) => find(trip) > 0);
    const elapsed = performance.now() - began;
    if (!isRight) throw new Error("A contender found no path.");
    best = Math.min(best, elapsed);
    spent += elapsed;
  }
  return (1000 * best) / trips.length;
}

function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

test.beforeAll(() => startModule("taut.wasm"));

for (const [side, count] of [
  [32, 200],
  [256, 16],
  [1024, 3],
]) {
  test(`peers on ${side}²`, () => {
    const ratios = new Map<string, number[]>();
    for (const kind of KINDS) {
      const grid = makeGrid(kind, side);
      const trips = grid.randomTrips(count);
      const ours = byTaut(grid);
      const peers = {
        easystar: byEasyStar(grid),
        ...(grid.isUniform && { pathfinding: byPathFinding(grid) }),
      };
      for (const use of ["one-shot", "repeated"] as const) {
        const micros = microsEach(trips, ours[use]);
        const columns = Object.entries(peers).map(([name, peer]) => {
          const theirs = microsEach(trips, peer[use]);
          const title = `${use}\t${name}`;
          ratios.set(title, [...(ratios.get(title) ?? []), theirs / micros]);
          return `${name} ${theirs.toFixed(1)} µs (${(theirs / micros).toFixed(1)}×)`;
        });
        console.log([`${kind} ${side}²`, use, `taut ${micros.toFixed(1)} µs`, ...columns].join("\t"));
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
    const { grid } = Grid.generate(kind, size, size, 11);
    const trips = grid.randomTrips(100, 11);
    const lines = trips.map(({ start, goal }) =>
      [0, "native.map", size, size, start.x, start.y, goal.x, goal.y, 0].join("\t"),
    );
    writeFileSync(map, grid.format("movingai"));
    writeFileSync(scenario, ["version 1", ...lines, ""].join("\n"));
    const planner = new Planner(grid);
    for (const algorithm of ["astar", "jps", "theta", "exact"] satisfies Algorithm[]) {
      const nativeRun = () => {
        const answers = taut("batch", map, scenario, "--algorithm", algorithm, "--threads", "1")
          .trim()
          .split("\n");
        expect(answers).toHaveLength(trips.length);
        return (
          answers.reduce((sum, line) => sum + (JSON.parse(line) as { micros: number }).micros, 0) /
          trips.length
        );
      };
      const native = Math.min(nativeRun(), nativeRun());
      planner.warmUp({ algorithm });
      const answer = ({ start, goal }: Trip) => planner.find(start, goal, { algorithm }).points.length;
      const micros = Math.min(microsEach(trips, answer), microsEach(trips, answer));
      console.log(
        `${kind} ${size}²\t${algorithm}\t${micros.toFixed(1)} µs\t${(micros / native).toFixed(2)}× native`,
      );
    }
  }
});
