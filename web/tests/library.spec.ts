import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import {
  type Algorithm,
  ALGORITHMS,
  BLOCKED,
  EVENT_SIZE,
  EventField,
  EventKind,
  Grid,
  Planner,
  Search,
} from "../library";
import { startLibrary, tautPath } from "./build";

test.beforeAll(startLibrary);

const ORIGIN = { x: 0, y: 0 };

test("a planner sees edits, and returns turning points", () => {
  const grid = Grid.fromCosts(3, 2, [1, 1, 1, 1, 1, 1]);
  const planner = new Planner(grid);
  expect([...planner.find(ORIGIN, { x: 2, y: 0 }).points]).toEqual([0.5, 0.5, 2.5, 0.5]);
  grid.setCost(1, 0, BLOCKED);
  expect(planner.find(ORIGIN, { x: 2, y: 0 })).toMatchObject({ status: "found", optimal: true, length: 4 });
  expect([grid.cost(1, 0), grid.format("drawing")]).toEqual([BLOCKED, ".#.\n...\n"]);
  expect(grid.format("movingai")).toContain("type octile");
});

test("every algorithm gives the very path of the native build", () => {
  const { grid, start, goal } = Grid.generate("drunkard", 200, 120, 7);
  const file = test.info().outputPath("cave.txt");
  writeFileSync(file, grid.format("drawing"));
  const ends = ["--from", `${start.x},${start.y}`, "--to", `${goal.x},${goal.y}`];
  for (const algorithm of ALGORITHMS) {
    const { points } = new Planner(grid).find(start, goal, { algorithm });
    expect([...points]).toEqual(tautPath(file, ...ends, "--algorithm", algorithm).path.flat());
  }
});

test("a sliced search reports each event once, and outlives its grid", () => {
  const grid = Grid.open(9, 1);
  const search = new Search(
    grid,
    ORIGIN,
    { x: 8, y: 0 },
    { algorithm: "astar", textbook: true, trace: true },
  );
  grid.dispose();
  const expanded: number[] = [];
  for (let isOver = false; !isOver;) {
    isOver = search.resume(2);
    const events = search.takeEvents();
    for (let at = 0; at < events.length; at += EVENT_SIZE) {
      if (events[at + EventField.kind] === EventKind.expand) expanded.push(events[at + EventField.g]);
    }
  }
  expect(expanded).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  expect(search.path().length).toBe(8);
});

test("misuse throws with its cause, and leaves the grid usable", () => {
  const grid = Grid.open(2, 1);
  const planner = new Planner(grid);
  expect(() => Grid.open(0, 5)).toThrow("0 × 5");
  expect(() => Grid.parse("..\n.")).toThrow("line 2");
  expect(() => grid.assign([1])).toThrow("2 cells");
  expect(() => grid.assign([1, NaN])).toThrow("NaN");
  expect(() => grid.setCost(2, 0, 1)).toThrow("outside");
  expect(() => grid.setCost(0, 0, 1e-60)).toThrow("positive");
  expect(() => planner.find(ORIGIN, { x: 0.5, y: 0 })).toThrow("integers");
  expect(() => planner.find(ORIGIN, ORIGIN, { algorithm: "bfs" as Algorithm })).toThrow("lazy-theta");
  expect(planner.find(ORIGIN, ORIGIN, { algorithm: "jps", vertices: "corners" }).refusal).toContain(
    "centers",
  );
  expect(planner.find(ORIGIN, { x: 1, y: 0 }).length).toBe(1);
  grid.dispose();
  expect(() => planner.find(ORIGIN, ORIGIN)).toThrow("disposed");
});
