import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import {
  type Algorithm,
  BLOCKED,
  Field,
  Grid,
  type MapKind,
  type Moves,
  type Options,
  Planner,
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

function hashOfQueries(line: string): string {
  const [map, width, height, seed, costs, algorithm, moves, ends, radius] = line.split(" ");
  const { grid } = Grid.generate(map as MapKind, Number(width), Number(height), Number(seed));
  if (costs === "varied") {
    grid.assign(
      grid
        .costs()
        .map((cost, i) => (cost === BLOCKED ? cost : varied(i % grid.width, Math.floor(i / grid.width)))),
    );
  }
  const [dx, dy] = ends === "plane" ? [0.3, 0.7] : [0, 0];
  const queries = grid
    .randomTrips(16, Number(seed))
    .flatMap(({ start, goal }) => [start.x + dx, start.y + dy, goal.x + dx, goal.y + dy]);
  const { points } = new Planner(grid).findAll(queries, {
    algorithm: algorithm as Algorithm,
    moves: moves as Moves,
    vertices: ends === "corners" ? "corners" : "centers",
    radius: Number(radius),
    positions: ends === "plane",
  });
  return fnv1a(points);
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
  ["worlds", hashOfWorld],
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
