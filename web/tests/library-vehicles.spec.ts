import { expect, test } from "@playwright/test";
import {
  BLOCKED,
  EVENT_SIZE,
  Frame,
  Grid,
  posesAlongDrive,
  type Vehicle,
  VehiclePlanner,
  VehicleSearch,
} from "../library";
import { Resident } from "../library/resident";
import { startLibrary } from "./build";

const CART: Vehicle = { footprint: { length: 9, width: 6 }, turningRadius: 10, reverse: 2 };
const START = { x: 20, y: 20, yaw: 0 };
const GOAL = { x: 140, y: 20, yaw: Math.PI };

/** A wall down the middle, with a door that is 8 cells wide. */
function yard(): Grid {
  const grid = Grid.open(160, 100);
  grid.fill({ x: 80, y: 0, width: 2, height: 70 }, BLOCKED);
  grid.fill({ x: 80, y: 78, width: 2, height: 22 }, BLOCKED);
  return grid;
}

test.beforeAll(startLibrary);

test("a vehicle drives from pose to pose, and its planner sees edits", () => {
  const grid = yard();
  const planner = new VehiclePlanner(grid, CART);
  planner.warmUp();
  const path = planner.find(START, GOAL);
  expect(path).toMatchObject({ status: "found", start: START, end: GOAL });
  expect(planner.isClear(path)).toBe(true);
  const back = planner.find(START, { x: 12, y: 20, yaw: 0 });
  expect([...posesAlongDrive(back, 4)]).toEqual([20, 20, 0, -1, 16, 20, 0, -1, 12, 20, 0, -1]);
  expect(planner.find(START, { x: 60, y: 20, within: 10 }).length).toBeCloseTo(30);
  grid.setCost(80, 74, BLOCKED);
  Resident.evictAll();
  expect(planner.isClear(path)).toBe(false);
  expect(planner.find(START, GOAL).status).toBe("unreachable");
});

test("a frame gives a vehicle's path in meters", () => {
  const frame = new Frame(0.25, { x: 0, y: 0, yaw: 0 }, 100);
  const planner = new VehiclePlanner(yard(), { footprint: { length: 2, width: 1 }, turningRadius: 2.5 });
  const path = planner.find({ x: 5, y: 5, yaw: 0 }, { x: 7.5, y: 7.5 }, { frame });
  expect(path.length).toBeCloseTo(1.25 * Math.PI);
  expect(path.end.yaw).toBeCloseTo(Math.PI / 2);
  expect(planner.isClear(path, { frame })).toBe(true);
});

test("a vehicle's sliced search gives the planner's path, also across evictions", () => {
  const grid = yard();
  const search = new VehicleSearch(grid, START, GOAL, CART, { trace: true });
  for (let slice = 1; !search.resume(20); slice++) if (slice === 8) Resident.evictAll();
  expect(search.path()).toEqual(new VehiclePlanner(grid, CART).find(START, GOAL));
  expect(search.takeEvents().length).toBe(2 * EVENT_SIZE * search.path().expansions);
});

test("a vehicle that makes no sense is refused", () => {
  const find = (vehicle: unknown, start: unknown = START, goal: unknown = GOAL) =>
    new VehiclePlanner(yard(), vehicle as Vehicle).find(start as typeof START, goal as typeof GOAL);
  expect(find({ turningRadius: -1 }).refusal).toContain("turning radius");
  expect(() => find({ turnRadius: 1 })).toThrow('Unknown option "turnRadius"');
  expect(() => find({ footprint: [9, 6] })).toThrow("A footprint is");
  expect(() => find(CART, { x: 1, y: 1 })).toThrow("{ x, y, yaw }");
  expect(() => find(CART, START, { x: 1, y: 1, heading: 2 })).toThrow('Unknown option "heading"');
  expect(() => posesAlongDrive(find(CART), -1)).toThrow("negative");
});
