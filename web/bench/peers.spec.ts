// Microseconds a query for Taut, PathFinding.js and easystar.js, on 8 moves that cut no corner.
// easystar.js overestimates diagonal distances, so unlike the others it does not look for the shortest path.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";
import EasyStar from "easystarjs";
import { type Algorithm, type Cell, findPath, Grid, Planner, type Trip } from "../library";
import { startModule, taut } from "../tests/build";

const PF = createRequire(import.meta.url)("pathfinding") as {
  Grid: new (rows: number[][]) => object;
  AStarFinder: new (options: object) => {
    findPath: (...query: [number, number, number, number, object]) => number[][];
  };
  DiagonalMovement: { OnlyWhenNoObstacles: number };
};

/** Loads a map, and returns what answers a trip with the number of points in its path. */
type Contender = (size: number, walls: Uint8Array, rows: number[][]) => (trip: Trip) => number;

const CONTENDERS: Record<string, Contender> = {
  taut(size, walls) {
    const planner = new Planner(Grid.fromWalls(size, size, walls));
    return ({ start, goal }) => planner.find(start, goal).points.length;
  },
  pathfinding(_, __, rows) {
    const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
    // A search spoils its grid, so each one needs a new one.
    return ({ start, goal }) => finder.findPath(start.x, start.y, goal.x, goal.y, new PF.Grid(rows)).length;
  },
  easystar(_, __, rows) {
    const finder = new EasyStar.js();
    finder.setGrid(rows);
    finder.setAcceptableTiles([0]);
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
  },
};

const MILLISECONDS_EACH = 100;

/** The best of some passes over the trips. */
function microsEach(trips: Trip[], answer: (trip: Trip) => number): number {
  let best = Infinity;
  for (let spent = 0; spent < MILLISECONDS_EACH;) {
    const began = performance.now();
    const isRight = trips.every((trip) => answer(trip) > 0);
    const elapsed = performance.now() - began;
    if (!isRight) throw new Error("A contender found no path.");
    best = Math.min(best, elapsed);
    spent += elapsed;
  }
  return (1000 * best) / trips.length;
}

test.beforeAll(() => startModule("taut.wasm"));

for (const [size, count] of [
  [32, 200],
  [256, 20],
  [1024, 3],
]) {
  test(`peers on ${size}²`, () => {
    for (const kind of ["rooms", "random"] as const) {
      const { grid } = Grid.generate(kind, size, size, 11);
      const trips = grid.randomTrips(count, 11);
      const walls = Uint8Array.from(grid.costs(), (cost) => Number(cost === Infinity));
      const rows = Array.from({ length: size }, (_, y) => [...walls.subarray(y * size, (y + 1) * size)]);
      for (const use of ["one-shot", "repeated"]) {
        const times = Object.entries(CONTENDERS).map(([name, contender]) => {
          const load = () => contender(size, walls, rows);
          const once = ({ start, goal }: Trip) =>
            name === "taut"
              ? findPath({ width: size, height: size, walls }, start, goal).points.length
              : load()({ start, goal });
          return { name, micros: microsEach(trips, use === "repeated" ? load() : once) };
        });
        const columns = times.map(
          ({ name, micros }) => `${name} ${micros.toFixed(1)} µs (${(micros / times[0].micros).toFixed(1)}×)`,
        );
        console.log([`${kind} ${size}²`, use, ...columns].join("\t"));
      }
    }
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
