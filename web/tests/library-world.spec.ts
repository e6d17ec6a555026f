import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { at, BLOCKED, formatWorld, Frame, Grid, type Options, parseWorld, Planner } from "../library";
import { startLibrary, taut, tautPath } from "./build";

test.beforeAll(startLibrary);

const SAMPLE = readFileSync(new URL("../../tests/io/samples/maps/world.json", import.meta.url), "utf8");

test("version 1 of the world file keeps its meaning, also when it is written again", () => {
  for (const world of [parseWorld(SAMPLE), parseWorld(formatWorld(parseWorld(SAMPLE)))]) {
    expect([world.grid.cost(2, 0), world.grid.cost(3, 1), world.grid.terrain(3, 1)]).toEqual([
      7,
      BLOCKED,
      200,
    ]);
    expect(world.frame).toEqual(new Frame(0.05, { x: -1.5, y: 2, yaw: 0.5 }, 3));
    expect(world.viewer).toEqual((JSON.parse(SAMPLE) as { viewer: unknown }).viewer);
    expect(world.query).toEqual({
      start: { x: 0, y: 0 },
      goals: [{ x: 4, y: 0 }, { x: 3, y: 2, corner: "ne", within: 0.5 }, at(1.25, 2.5)],
      options: {
        ...{ algorithm: "theta", moves: "any", vertices: "corners", heuristic: "euclidean", weight: 1.5 },
        ...{ textbook: true, maxExpansions: 1000, nearest: true, snap: true },
        ...{ radius: 0.25, size: 2, wallCost: 3, wallRange: 2.5 },
        costs: new Map().set(84, Math.fround(0.1)).set(200, BLOCKED),
        avoid: [
          { x: 3, y: 0 },
          { x: 4, y: 1 },
        ],
      },
    });
  }
});

test("the command line runs a saved query on any costs, and writes them back exactly", () => {
  for (const side of [5, 30, 120]) {
    const costs = Float32Array.from({ length: side * side }, (_, cell) => 2 + Math.sin(cell));
    const grid = Grid.fromCosts(side, side, costs);
    const [start, goal] = [at(0.3, 0.4), { x: 4, y: 3 }];
    const options: Options = { algorithm: "theta", avoid: [{ x: 2, y: 2 }] };
    const [file, copy] = ["a.json", "b.json"].map((name) => test.info().outputPath(name));
    writeFileSync(file, formatWorld({ grid, query: { start, goals: [goal], options } }));
    expect(tautPath(file).cost).toBe(new Planner(grid).find(start, goal, options).cost);
    taut("convert", file, copy);
    expect(parseWorld(readFileSync(copy)).grid.costs()).toEqual(costs);
  }
});

test("a broken world file gets its cause, and the next one still opens", () => {
  expect(() => parseWorld('{"taut": 1,,}')).toThrow("the JSON is broken");
  expect(() => parseWorld('{"taut": 1,\n"floors": [{"rows": [".."]}],\n"wrap": "z"}')).toThrow(
    "line 3: wrap",
  );
  expect(() => parseWorld('{"layers": []}')).toThrow("it is no world file");
  expect(() => parseWorld(`{"taut": 1, "viewer": ${"[".repeat(99)}${"]".repeat(99)}}`)).toThrow("nested");
  const grid = Grid.open(2, 1);
  expect(() => formatWorld({ grid, query: { start: { x: 2, y: 0 } } })).toThrow("query.start[0]");
  expect(parseWorld(`\uFEFF${formatWorld({ grid })}`).query).toEqual({ goals: [], options: {} });
});
