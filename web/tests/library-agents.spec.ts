import { expect, test } from "@playwright/test";
import {
  AGENT_STATES,
  BLOCKED,
  checkPlan,
  Crowd,
  type FleetProgress,
  Grid,
  passingOrder,
  planAround,
  planFleet,
} from "../library";
import { Resident } from "../library/resident";
import { startLibrary } from "./build";

test.beforeAll(startLibrary);

const cell = (x: number, y: number) => ({ x, y });
const statesOf = (crowd: Crowd) => Array.from(crowd.states(), (state) => AGENT_STATES[state]);

function twoFloors(): Grid {
  const house = new Grid(3, 1, 2);
  house.addLink({ from: cell(2, 0), to: { x: 2, y: 0, floor: 1 } });
  return house;
}

test("two agents of a fleet pass each other by a bay, and a third is planned around them", () => {
  const grid = Grid.parse(".....\n##.##\n.....");
  const [starts, goals] = [Int32Array.of(0, 0, 4, 0), [cell(4, 0), cell(0, 0)]];
  const plan = planFleet(grid, starts, goals);
  expect(plan).toMatchObject({ status: "found", sumOfCosts: 11, lowerBound: 8, makespan: 6 });
  expect([...plan.arrivals].sort()).toEqual([5, 6]);
  expect([...plan.at(0), ...plan.at(99)]).toEqual([0, 0, 4, 0, 4, 0, 0, 0]);
  expect(checkPlan(grid, plan.paths, { starts, goals }).fault).toBe("none");
  expect(checkPlan(grid, plan.paths, { starts: goals, goals: starts }).fault).toBe("wrong_end");

  const [late] = planAround(grid, plan.paths, cell(0, 2), cell(3, 0), { now: 1 }).paths;
  expect([...late.subarray(-2)]).toEqual([3, 0]);
  expect(checkPlan(grid, [...plan.paths, [0, 2, ...late]]).fault).toBe("none");
});

test("a check names a collision, and the passing order says who waits for whom", () => {
  const grid = new Grid(3, 3);
  const across = [0, 1, 1, 1, 2, 1];
  expect(checkPlan(grid, [across, [cell(1, 0), cell(1, 1)]])).toMatchObject({
    fault: "same_cell",
    agents: [0, 1],
    tick: 1,
    cell: cell(1, 1),
  });
  expect(checkPlan(grid, [[0, 0, 1, 1]]).fault).toBe("illegal_step");
  expect(checkPlan(grid, [[0, 0, 1, 1]], { moves: "8" }).fault).toBe("none");
  expect(passingOrder(grid, [across, [1, 0, 1, 0, 1, 1]])).toEqual([
    { agent: 1, tick: 2, other: 0, otherTick: 2, isInRotation: false },
  ]);
});

test("a fleet without a plan names its agents, and misuse throws", () => {
  const grid = new Grid(2, 2);
  const clash = planFleet(grid, [0, 0, 1, 0], [1, 1, 1, 1]);
  expect(clash).toMatchObject({ status: "refused", agents: [0, 1], paths: [] });
  expect(clash.message).toContain("goal");
  const [ring, turned] = [Int32Array.of(0, 0, 1, 0, 1, 1, 0, 1), Int32Array.of(1, 0, 1, 1, 0, 1, 0, 0)];
  expect(planFleet(grid, ring, turned).makespan).toBe(1);
  expect(planFleet(grid, ring, turned, { rotations: false }).status).toBe("unreachable");
  expect(planFleet(grid, [0, 0], [1, 1], { radius: 1 }).status).toBe("refused");
  expect(() => planFleet(grid, [0, 0], ring)).toThrow("1 starts but 4 goals");
  expect(() => planFleet(grid, [0, 0, 1], [1, 1, 1])).toThrow("2 numbers");
  expect(() => checkPlan(grid, [[0.5, 0]])).toThrow("two integers");
  expect(() => planFleet(grid, [], [], { efort: 1 } as object)).toThrow('Unknown option "efort"');
  expect(() => planAround(grid, [], cell(0, 0), cell(1, 1), { now: -1 })).toThrow("A tick");
});

test("onProgress ends a fleet's planning with the best plan so far, or cancels it", () => {
  const grid = new Grid(20, 10);
  const starts = Array.from({ length: 80 }, (_, i) => cell(i % 20, Math.floor(i / 20)));
  const goals = starts.map(({ x, y }) => cell(19 - x, 9 - y));
  const plan = (onProgress: (progress: FleetProgress) => unknown) =>
    planFleet(grid, starts, goals, { effort: 1e9, onProgress });
  expect(() => plan(() => grid.setBlocked(0, 0))).toThrow("onProgress cannot use Taut");
  const { paths } = plan(({ sumOfCosts }) => sumOfCosts === undefined);
  expect(checkPlan(grid, paths, { starts, goals }).fault).toBe("none");
});

test("on several floors a cell is three numbers", () => {
  const house = twoFloors();
  const { paths } = planFleet(house, [1, 0, 0], [1, 0, 1]);
  expect([...paths[0]]).toEqual([1, 0, 0, 2, 0, 0, 2, 0, 1, 1, 0, 1]);
  expect(checkPlan(house, paths).fault).toBe("none");
  const crowd = new Crowd(house);
  crowd.addMany([1, 0, 0], [1, 0, 1]);
  for (let tick = 0; tick < 5; tick++) crowd.tick();
  expect([...crowd.cells()]).toEqual([1, 0, 1]);
  expect(crowd.agent(0).at).toEqual({ x: 1, y: 0, floor: 1 });
});

test("a crowd follows its orders and the grid's edits", () => {
  const grid = new Grid(12, 8);
  const crowd = new Crowd(grid);
  const ids = crowd.addMany([0, 0, 0, 2, 0, 5], cell(10, 4), { size: [1, 2, 1], priority: 3 });
  const post = crowd.add(cell(3, 7), undefined, { isPinned: true });
  expect([...ids, post]).toEqual([0, 1, 2, 3]);
  expect(crowd.agent(1)).toEqual({
    at: cell(0, 2),
    goal: cell(10, 4),
    size: 2,
    priority: 3,
    ticksPerStep: 1,
    isPinned: false,
  });
  expect([crowd.agentAt(cell(1, 3)), crowd.agentAt(cell(2, 3)), crowd.underWay]).toEqual([1, undefined, 3]);
  const run = () => {
    for (let tick = 0; tick < 40; tick++) crowd.tick(Infinity);
    return statesOf(crowd);
  };
  const wall = { x: 6, y: 0, width: 1, height: 8 };
  grid.fill(wall, BLOCKED);
  expect(run()).toEqual(["cut_off", "cut_off", "cut_off", "pinned"]);
  grid.unblock(wall);
  expect(run()).toEqual(["arrived", "arrived", "arrived", "pinned"]);
  expect(crowd.work).toBeGreaterThan(0);

  crowd.send(ids.subarray(0, 2), undefined);
  crowd.remove(2);
  crowd.update(post, { isPinned: false, goal: cell(0, 0) });
  expect(run()).toEqual(["idle", "idle", "absent", "arrived"]);
  expect([...crowd.cells().subarray(6)]).toEqual([0, 0]);
});

test("a call that a crowd refuses changes nothing", () => {
  const grid = Grid.parse("..#.");
  const crowd = new Crowd(grid);
  crowd.add(cell(0, 0));
  expect(() => crowd.addMany([1, 0, 2, 0])).toThrow(/^Place 1: .*walls/);
  expect(() => crowd.addMany([1, 0], undefined, { size: [1, 1] })).toThrow("size has 2 values");
  expect(() => crowd.add(cell(0, 0))).toThrow("another agent");
  expect(() => crowd.add(cell(1, 0), undefined, { speed: 2 } as object)).toThrow('Unknown option "speed"');
  expect(() => crowd.send([0, 2 ** 32], cell(1, 0))).toThrow("no agent");
  expect(() => crowd.update(0, { goal: cell(9, 9) })).toThrow("outside");
  expect(() => crowd.agent(1)).toThrow("no agent");
  expect(() => crowd.tick(-1)).toThrow(RangeError);
  expect(statesOf(crowd).filter((state) => state !== "absent")).toEqual(["idle"]);
  expect(() => new Crowd(grid, { radius: 1 })).toThrow("a crowd honors only");
  crowd.dispose();
  expect(() => crowd.tick()).toThrow("disposed");
});

test("evictions change no move of a crowd, nor hide an edit from it", () => {
  const run = (between: () => void) => {
    const grid = new Grid(12, 6);
    const crowd = new Crowd(grid);
    crowd.addMany([0, 0, 0, 1, 11, 0, 11, 1], [11, 0, 11, 0, 0, 0, 0, 0]);
    return Array.from({ length: 20 }, (_, tick) => {
      between();
      if (tick === 2) grid.fill({ x: 6, y: 0, width: 1, height: 5 }, BLOCKED);
      return crowd.tick().join();
    });
  };
  expect(run(() => Resident.evictAll())).toEqual(run(() => undefined));
});
