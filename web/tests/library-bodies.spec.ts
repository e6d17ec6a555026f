import { expect, test } from "@playwright/test";
import { BLOCKED, Field, findPath, Grid, isClear, Planner, Replanner, Search } from "../library";
import { Resident } from "../library/resident";
import { startLibrary } from "./build";

const DOOR = "....#....\n.........\n....#....\n";
const [start, goal] = [
  { x: 0, y: 0 },
  { x: 6, y: 0 },
];

test.beforeAll(startLibrary);

test("a size is a side, or a width and a height", () => {
  const planner = new Planner(Grid.parse(DOOR));
  expect(planner.find(start, goal, { size: [3, 1] }).status).toBe("found");
  expect(planner.find(start, goal, { size: [1, 3] }).status).toBe("unreachable");
  expect(planner.find(start, goal, { size: [2, 0] }).refusal).toContain("size");
  expect(() => planner.find(start, goal, { size: [1.5, 1] })).toThrow("[width, height]");
});

test("a mask is avoided wherever a list is, but not under the start", () => {
  const grid = Grid.parse(DOOR);
  const planner = new Planner(grid);
  const open = planner.find(start, goal);
  const mask = new Uint8Array(27);
  mask[0] = 1;
  expect(planner.find(start, goal, { avoid: mask }).cost).toBe(open.cost);
  mask[13] = 1;
  for (const avoid of [mask, Array.from(mask, Boolean)]) {
    expect(planner.find(start, goal, { avoid }).status).toBe("unreachable");
    expect(findPath({ width: 9, height: 3, costs: grid.costs() }, start, goal, { avoid }).status).toBe(
      "unreachable",
    );
    expect(new Field(grid, goal, { avoid }).cost(1, 0)).toBe(Infinity);
    expect(isClear(grid, open, { avoid })).toBe(false);
  }
  const replanner = new Replanner(grid, goal);
  replanner.setAvoid(mask);
  Resident.evictAll();
  expect(replanner.find(start).status).toBe("unreachable");
  expect(() => planner.find(start, goal, { avoid: mask.subarray(1) })).toThrow("each of the 27 cells");
  expect(() => planner.find(start, goal, { avoid: new Int8Array(27).fill(-1) })).toThrow("ambiguous");
});

test("unblocking brings back costs and terrains, also in a clone and after an eviction", () => {
  const grid = Grid.parse("152#");
  grid.setBlocked(1, 0);
  grid.fill({ x: 2, y: 0, width: 1, height: 1 }, BLOCKED, "D");
  const clone = grid.clone();
  Resident.evictAll();
  for (const each of [grid, clone]) {
    each.setBlocked(1, 0, false);
    expect([...each.costs()]).toEqual([1, 5, BLOCKED, BLOCKED]);
    each.unblock({ x: 0, y: 0, width: 4, height: 1 });
    expect([...each.costs()]).toEqual([1, 5, 2, 1]);
    expect(String.fromCharCode(...each.terrains().subarray(0, 3))).toBe("152");
  }
  expect(() => grid.unblock({ x: 0, y: 0, width: 5, height: 1 })).toThrow("outside");
});

test("an evicted search goes on from where it was, although deriving its agent's view took slices", () => {
  const search = new Search(
    Grid.open(300, 300),
    { x: 5, y: 5 },
    { x: 290, y: 200 },
    { algorithm: "dijkstra", radius: 1 },
  );
  while (search.path().expansions < 500) search.resume(100);
  const { expansions } = search.path();
  Resident.evictAll();
  search.resume(10);
  expect(search.path().expansions).toBe(expansions + 10);
});
