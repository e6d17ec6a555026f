import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import {
  type Algorithm,
  BLOCKED,
  type Cell,
  Crowd,
  Field,
  Grid,
  type MapKind,
  type Moves,
  type Options,
  planFleet,
  Planner,
  VehiclePlanner,
} from "../library";
import { startLibrary } from "./build";

// The headings of the files in tests/determinism explain all of this.

const varied = (x: number, y: number) => (5 + (((x >> 2) * 3 + (y >> 2) * 5) % 23)) / 10;

function fnv1a(numbers: Float64Array): string {
  const hash = new Uint8Array(numbers.buffer).reduce(
    (sum, byte) => Math.imul(sum ^ byte, 16777619),
    2166136261,
  );
  return (hash >>> 0).toString(16).padStart(8, "0");
}

function caseOf(line: string) {
  const [map, width, height, seed, costs, algorithm, moves, ends, radius] = line.split(" ");
  const { grid } = Grid.generate(map as MapKind, Number(width), Number(height), Number(seed));
  if (costs === "varied") {
    grid.assign(
      grid
        .costs()
        .map((cost, i) => (cost === BLOCKED ? cost : varied(i % grid.width, Math.floor(i / grid.width)))),
    );
  }
  const trips = (count: number) => grid.randomTrips(count, Number(seed));
  return { grid, trips, algorithm, moves: moves as Moves, ends, radius };
}

function hashOfQueries(line: string): string {
  const { grid, trips, algorithm, moves, ends, radius } = caseOf(line);
  const [dx, dy] = ends === "plane" ? [0.3, 0.7] : [0, 0];
  const queries = trips(16).flatMap(({ start, goal }) => [
    start.x + dx,
    start.y + dy,
    goal.x + dx,
    goal.y + dy,
  ]);
  const { points } = new Planner(grid).findAll(queries, {
    algorithm: algorithm as Algorithm,
    moves,
    vertices: ends === "corners" ? "corners" : "centers",
    radius: Number(radius),
    positions: ends === "plane",
  });
  return fnv1a(points);
}

function hashOfCells(grid: Grid, arrays: Int32Array[]): string {
  const indices = (cells: Int32Array) =>
    Array.from({ length: cells.length / 2 }, (_, i) => cells[2 * i + 1] * grid.width + cells[2 * i]);
  return fnv1a(Float64Array.from(arrays.flatMap(indices)));
}

function hashOfFleet(line: string): string {
  const { grid, trips, moves } = caseOf(line);
  const starts: Cell[] = [];
  const goals: Cell[] = [];
  const holds = (cells: Cell[], { x, y }: Cell) => cells.some((cell) => cell.x === x && cell.y === y);
  for (const { start, goal } of trips(150)) {
    if (holds(starts, start) || holds(goals, goal)) continue;
    starts.push(start);
    goals.push(goal);
  }
  return hashOfCells(grid, planFleet(grid, starts, goals, { moves, effort: 5 }).paths);
}

function unlessRefused(action: () => unknown): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof RangeError && error.message.startsWith("Refused"))) throw error;
  }
}

function hashOfCrowd(line: string): string {
  const { grid, trips, moves } = caseOf(line);
  const drawn = trips(150);
  const crowd = new Crowd(grid, { moves });
  for (const [i, { start }] of drawn.entries()) {
    const traits = { size: i % 4 === 0 ? 2 : 1, priority: i % 2, ticksPerStep: i % 3 === 0 ? 2 : 1 };
    unlessRefused(() => crowd.add(start, drawn[i % 21].goal, traits));
  }
  const ticks = drawn.map(({ goal }, tick) => {
    crowd.send(tick % 30, goal);
    if (tick % 5 === 0) grid.setCost(goal.x, goal.y, [0.7, 3, BLOCKED][tick % 3]);
    return crowd.tick(1500);
  });
  return hashOfCells(grid, ticks);
}

function hashOfVehicle(line: string): string {
  const { grid, trips, radius } = caseOf(line);
  const reverse = line.includes("both") ? 2 : 0;
  const planner = new VehiclePlanner(grid, {
    footprint: { length: 1.5, width: 0.75 },
    turningRadius: Number(radius),
    reverse,
  });
  const options = { snap: true, wallCost: line.includes("varied") ? 1 : 0 };
  const pose = ({ x, y }: Cell, yaw: number) => ({ x: x + 0.5, y: y + 0.5, yaw });
  const numbers = trips(16)
    .flatMap(({ start, goal }, i) => planner.find(pose(start, i), pose(goal, -i), options).motions)
    .flatMap(({ from, length, turn, isReverse }) => [
      from.x,
      from.y,
      from.yaw,
      isReverse ? -length : length,
      turn,
    ]);
  return fnv1a(Float64Array.from(numbers));
}

const RULES: Record<string, Options> = {
  turn: { turnCost: 0.7 },
  enter: { pay: "enter" },
  alternating: { diagonal: "alternating" },
  climb: { maxStep: 1, climbCost: 0.3 },
  straight: { ties: "straight" },
  fewest: { ties: "turns" },
  wide: { size: 2 },
};

const site = (grid: Grid, i: number) => ({
  x: (i * i + 29 * i) % 48,
  y: (17 * i + 5) % 36,
  floor: i % grid.floors,
});

function worldOf(words: Set<string>): Grid {
  const grid = new Grid(48, 36, words.has("floors") ? 2 : 1);
  if (words.has("hexes")) grid.setHex("odd-r");
  if (words.has("wrap")) grid.setWrap("xy");
  for (let i = 0; i < 48 * 36 * grid.floors; i++) {
    const cell = { x: i % 48, y: Math.floor(i / 48) % 36, floor: Math.floor(i / 48 / 36) };
    const { x, y, floor } = cell;
    const k = (73 * x + 151 * y + 37 * floor + x * y) % 101;
    grid.setHeight(cell, (Math.floor(x / 6) + Math.floor(y / 5)) % 3);
    if (words.has("varied")) grid.setCost(x, y, varied(x, y), floor);
    if (k < 10) grid.setBlocked(x, y, true, floor);
    if (words.has("walls") && k >= 10 && k < 40) grid.setSide(cell, "e", k < 30 ? "wall" : "out");
    if (words.has("fence") && x === 20 && y >= 8 && y <= 27) grid.setSide(cell, "e", "wall");
  }
  for (let i = 0; i < 6 && words.has("links"); i++) {
    grid.addLink({ from: site(grid, i), to: site(grid, i + 7), cost: i / 2, oneWay: i === 5 });
  }
  return grid;
}

function hashOfWorld(line: string): string {
  const [joined, algorithm, moves] = line.split(" ");
  const words = new Set(joined.split("+"));
  const grid = worldOf(words);
  const rules = [...words].reduce<Options>((all, word) => ({ ...all, ...RULES[word] }), {
    moves: moves as Moves,
  });
  const starts = Array.from({ length: 16 }, (_, i) => site(grid, 20 + i));
  const goals = starts.map((_, i) => site(grid, 50 + 3 * i));
  let field: Field | undefined;
  if (algorithm === "field")
    field = new Field(grid, goals, { ...rules, flow: words.has("outward") ? "outward" : "inward" });
  if (field && words.has("flee")) field = Field.fromValues(grid, field.costs, { ...rules, scale: -1.2 });
  const planner = new Planner(grid);
  const traced = starts
    .map(
      (start, i) =>
        field?.path(start) ?? planner.find(start, goals[i], { ...rules, algorithm: algorithm as Algorithm }),
    )
    .filter((path) => path.points.length > 0)
    .flatMap((path) => [...path.points, ...path.floors, path.cost]);
  return fnv1a(Float64Array.from([...(field?.costs ?? []), ...(field?.steps ?? []), ...traced]));
}

for (const [name, hashOf] of [
  ["queries", hashOfQueries],
  ["vehicles", hashOfVehicle],
  ["worlds", hashOfWorld],
  ["fleets", hashOfFleet],
  ["crowds", hashOfCrowd],
] as const) {
  test(`${name} have the hashes that every build gives`, async () => {
    await startLibrary();
    const lines = readFileSync(new URL(`../../tests/determinism/${name}.txt`, import.meta.url), "utf8")
      .split("\n")
      .filter((line) => /^[a-z]/.test(line));
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.map((line) => line.slice(0, -8) + hashOf(line))).toEqual(lines);
  });
}
