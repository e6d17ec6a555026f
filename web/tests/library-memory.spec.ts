import { expect, test } from "@playwright/test";
import { Grid, Index, Planner, Replanner, Search } from "../library";
import { core } from "../library/core";
import { Resident } from "../library/resident";
import { startLibrary } from "./build";

test.beforeAll(startLibrary);

const ORIGIN = { x: 0, y: 0 };
const MOST_BYTES = 200 * 2 ** 20;

function memoryAfter(times: number, action: () => unknown): number {
  for (let done = 0; done < times; done++) action();
  return core().call.memory.buffer.byteLength;
}

test("a synchronous loop may abandon a hundred thousand grids", () => {
  const kept = Grid.parse("#.\n.5");
  expect(
    memoryAfter(100_000, () => new Planner(Grid.open(16, 16)).find(ORIGIN, { x: 9, y: 4 })),
  ).toBeLessThan(MOST_BYTES);
  expect([...kept.costs(), kept.terrain(0, 0)]).toEqual([Infinity, 1, 1, 5, "#".charCodeAt(0)]);
});

test("a synchronous loop may abandon searches and replanners on one grid", () => {
  const { grid, start, goal } = Grid.generate("maze", 64, 64);
  const abandon = () => [
    new Search(grid, start, goal, { algorithm: "astar" }).resume(200),
    new Replanner(grid, goal).find(start),
  ];
  expect(memoryAfter(6000, abandon)).toBeLessThan(MOST_BYTES);
});

test("evicted objects come back as they were", () => {
  const { grid, start, goal } = Grid.generate("rooms", 64, 64);
  const options = { algorithm: "astar", trace: true } as const;
  const whole = new Search(grid, start, goal, options);
  whole.resume();
  const search = new Search(grid, start, goal, options);
  search.resume(10);
  const replanner = new Replanner(grid, start);
  replanner.setGoals(goal);
  const index = Index.prepare(grid);
  const painted = Grid.parse("...");
  painted.fill({ x: 1, y: 0, width: 1, height: 1 }, 2.5, ".");
  const avoider = new Replanner(painted, ORIGIN);
  avoider.setAvoid([{ x: 1, y: 0 }]);

  Resident.evictAll();

  search.resume();
  expect(search.path()).toEqual(whole.path());
  expect(search.takeEvents().join()).toBe(whole.takeEvents().join());
  expect(replanner.find(start).cost).toBeCloseTo(whole.path().cost);
  expect(index.find(start, goal).indexed).toBe(true);
  expect([...painted.costs(), ...painted.terrains()]).toEqual([1, 2.5, 1, 46, 46, 46]);
  expect(avoider.find({ x: 2, y: 0 }).status).toBe("unreachable");
});
