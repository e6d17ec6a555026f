import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Algorithm, BLOCKED, Grid, type MapKind, type Moves, Planner } from "../library";
import { startLibrary } from "./build";

const QUERIES = new URL("../../tests/determinism/queries.txt", import.meta.url);

/** The file's heading explains all of this. */
function hashOf(line: string): string {
  const [map, width, height, seed, costs, algorithm, moves, ends, radius] = line.split(" ");
  const { grid } = Grid.generate(map as MapKind, Number(width), Number(height), Number(seed));
  const varied = (x: number, y: number) => (5 + (((x >> 2) * 3 + (y >> 2) * 5) % 23)) / 10;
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
  const hash = new Uint8Array(points.buffer).reduce(
    (sum, byte) => Math.imul(sum ^ byte, 16777619),
    2166136261,
  );
  return (hash >>> 0).toString(16).padStart(8, "0");
}

test("paths have the hashes that every build gives", async () => {
  await startLibrary();
  const lines = readFileSync(QUERIES, "utf8")
    .split("\n")
    .filter((line) => /^[a-z]/.test(line));
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.map(hashOf)).toEqual(lines.map((line) => line.slice(-8)));
});
