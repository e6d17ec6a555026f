// Searches in worlds, and under the rules of movement.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as Taut from "../library";
import { Batch, Field, Grid, LiveField, type Options, Planner, Replanner, Search } from "../library";
import { Resident } from "../library/resident";
import { startLibrary, tautPath } from "./build";

test.beforeAll(startLibrary);

const ORIGIN = { x: 0, y: 0 };
const [GROUND, UPSTAIRS] = [0, 1].map((floor) => ({ x: 1, y: 0, floor }));

/** Two corridors of six cells. Stairs join their west ends, and only wrapping leads past a thin wall upstairs. */
function tower(): Grid {
  const grid = new Grid(6, 1, 2);
  grid.setWrap("x");
  grid.addLink({ from: ORIGIN, to: { x: 3, y: 0 }, enabled: false });
  grid.addLink({ from: ORIGIN, to: { ...ORIGIN, floor: 1 }, cost: 2 });
  grid.setSide({ ...ORIGIN, floor: 1 }, "e", "wall");
  return grid;
}

const ROUTE = {
  status: "found",
  length: 6,
  cost: 8,
  points: Float64Array.of(1.5, 0.5, 0.5, 0.5, 0.5, 0.5, 5.5, 0.5, 1.5, 0.5),
  floors: [0, 0, 1, 1, 1],
  links: [{ segment: 1, link: 1 }],
  wraps: [2],
};

test("every kind of search says where its path takes a link and wraps", () => {
  const grid = tower();
  const search = new Search(grid, GROUND, UPSTAIRS);
  while (!search.resume(2));
  const live = new LiveField(grid, GROUND, { flow: "outward" });
  live.update();
  const paths = [
    new Planner(grid).find(GROUND, UPSTAIRS),
    new Planner(grid).find(Taut.at(1.5, 0.5), Taut.at(1.5, 0.5, 1)),
    search.path(),
    new Replanner(grid, UPSTAIRS).find(GROUND),
    new Field(grid, UPSTAIRS).path(GROUND),
    new Field(grid, GROUND, { flow: "outward" }).path(UPSTAIRS),
    live.path(UPSTAIRS),
  ];
  for (const path of paths) expect(path).toMatchObject({ ...ROUTE, firstCell: GROUND, lastCell: UPSTAIRS });
  expect(live.at(0, 0, 1)).toMatchObject({ cost: 3, next: { ...ORIGIN, floor: 0 } });
});

test("a flat map's path has no floors", () => {
  const { firstCell, floors, links, wraps } = new Planner(new Grid(2, 1)).find(ORIGIN, { x: 1, y: 0 });
  expect([Object.keys(firstCell), floors, links, wraps]).toEqual([["x", "y"], [], [], []]);
});

test("a batch takes and gives floors", () => {
  const grid = tower();
  const queries = [2, 0, 1, 3, 0, 1, 1, 0, 0, 1, 0, 1];
  for (const answers of [new Planner(grid).findAll(queries), new Batch(grid).findAll(queries)]) {
    expect([[...answers.costs], [...answers.offsets], [...answers.floors]]).toEqual([
      [1, 8],
      [0, 4, 14],
      [1, 1, ...ROUTE.floors],
    ]);
    expect([answers.links, answers.wraps]).toEqual([
      [{ query: 1, ...ROUTE.links[0] }],
      [{ query: 1, segment: 2 }],
    ]);
  }
  expect(() => new Planner(grid).findAll([0, 0, 1, 0])).toThrow("six numbers");
  grid.setLink(1, { ...grid.links()[1], oneWay: true });
  expect([...new Batch(grid).costMatrix([GROUND, UPSTAIRS])]).toEqual([0, 8, Infinity, 0]);
});

test("the geometry follows links, and finds the first segment that is blocked", () => {
  const grid = tower();
  const path = new Planner(grid).find(GROUND, UPSTAIRS);
  expect([...Taut.cells(grid, path).subarray(0, 12)]).toEqual([1, 0, 0, 0, 0, 0, 0, 0, 1, 5, 0, 1]);
  expect([...Taut.posesAlong(path, 10)].filter((_, place) => place % 4 === 3)).toEqual(ROUTE.floors);
  expect([Taut.isClear(grid, path), Taut.firstBlocked(grid, path, GROUND)]).toEqual([true, undefined]);
  expect(Taut.lineOfSight(grid, { ...ORIGIN, floor: 1 }, UPSTAIRS)).toBe(false);
  grid.enableLink(1, false);
  grid.setBlocked(2, 0, true, 1);
  expect([GROUND, { x: 4, y: 0, floor: 1 }].map((now) => Taut.firstBlocked(grid, path, now))).toEqual([1, 3]);
  expect(() => Taut.isClear(grid, path, { turnCost: -1 })).toThrow("turn");
});

test("a trace has the floor of each event", () => {
  const search = new Search(tower(), GROUND, UPSTAIRS, { trace: true, textbook: true, algorithm: "astar" });
  search.resume();
  const events = search.takeEvents();
  const { EVENT_SIZE, EventField } = Taut;
  const floors = new Set<string>();
  for (let at = 0; at < events.length; at += EVENT_SIZE)
    floors.add(`${events[at + EventField.fromFloor]} to ${events[at + EventField.floor]}`);
  expect([...floors]).toEqual(["0 to 0", "0 to 1", "1 to 1"]);
});

test("each rule of movement gives the path of the native build", () => {
  const { grid, start, goal } = Grid.generate("random", 30, 20, 5);
  grid.assign(grid.costs().map((cost, cell) => cost * (1 + (cell % 7 === 0 ? 1 : 0))));
  grid.assignHeights(grid.costs().map((_, cell) => ((cell * cell) % 11 === 1 ? 1 : 0)));
  const file = test.info().outputPath("hills.json");
  writeFileSync(file, Taut.formatWorld({ grid, query: { start, goals: [goal] } }));
  const planner = new Planner(grid);
  const plain = planner.find(start, goal);
  const [x, y] = Taut.cells(grid, plain).subarray(10);
  const danger = new Float32Array(600).fill(9, 30 * y + x, 30 * y + x + 1);
  const cases: [Options, string][] = [
    [{ diagonal: 1.2 }, "--diagonal 1.2"],
    [{ diagonal: "alternating", pay: "enter" }, "--diagonal alternating --pay enter"],
    [{ maxStep: 0.5, nearest: true }, "--max-step 0.5 --nearest"],
    [{ maxStep: [1, 0], nearest: true }, "--max-step 1,0 --nearest"],
    [{ climbCost: 3 }, "--climb-cost 3"],
    [{ climbCost: [0, 2] }, "--climb-cost 0,2"],
    [{ turnCost: 2, heading: "w" }, "--turn-cost 2 --heading w"],
    [{ diagonal: 2, ties: "straight" }, "--diagonal 2 --ties straight"],
    [{ stop: [{ x, y }] }, `--stop ${x},${y}`],
    [{ stop: danger }, `--stop ${x},${y}`],
    [{ extraCosts: [{ x, y, cost: 9 }] }, `--extra-cost ${x},${y}=9`],
    [{ extraCosts: danger }, `--extra-cost ${x},${y}=9`],
  ];
  for (const [options, words] of cases) {
    const { cost, points } = planner.find(start, goal, options);
    const native = tautPath(file, ...words.split(" "));
    expect([cost, ...points], words).toEqual([native.cost, ...native.path.flat()]);
    expect([cost, ...points], words).not.toEqual([plain.cost, ...plain.points]);
  }
});

test("a rule that is miswritten throws, and one that cannot be honored is refused", () => {
  const find = (options: unknown) => new Planner(new Grid(2, 2)).find(ORIGIN, ORIGIN, options as Options);
  expect(() => find({ diagonal: "long" })).toThrow("alternating");
  expect(() => find({ maxStep: [1] })).toThrow("[up, down]");
  expect(() => find({ extraCosts: [ORIGIN] })).toThrow("cost must be a number");
  expect(() => find({ extraCosts: [1, 2] })).toThrow("4 cells");
  expect(find({ extraCosts: [0, NaN, 0, 0] }).refusal).toContain("extra cost");
  expect(find({ turnCost: 1, moves: "any" }).status).toBe("refused");
});

test("hexes have six moves of length 1", () => {
  const grid = new Grid(7, 7);
  grid.setHex("even-q");
  const goal = { x: 5, y: 6 };
  const path = new Planner(grid).find(ORIGIN, goal);
  const center = Taut.hexCenter(grid.hex, goal);
  expect([path.moves, ...path.points.subarray(-2)]).toEqual(["6", center.x, center.y]);
  expect(path.length).toBeCloseTo(Taut.hexDistance(grid.hex, ORIGIN, goal));
  expect(new Planner(grid).find(ORIGIN, Taut.at(center.x, center.y)).lastCell).toEqual(goal);
  const field = new Field(grid, ORIGIN);
  expect(field.cost(5, 6)).toBeCloseTo(path.cost);
  expect(Taut.hexDistance(grid.hex, goal, field.next(5, 6) ?? goal)).toBe(1);
});

test("a goal may be a rectangle, a place in sight, or have a price", () => {
  const planner = new Planner(Grid.parse(".....\n..#..\n....."));
  const [start, target] = [0, 3].map((x) => ({ x, y: 1 }));
  expect(planner.find(start, { x: 3, y: 0, width: 2, height: 1 }).lastCell).toEqual({ x: 3, y: 0 });
  expect(planner.find(start, { x: 1, y: 0, width: 1, height: 3 }).length).toBe(1);
  expect(planner.find(start, { ...target, within: 3 }).length).toBe(0);
  const { lastCell } = planner.find(start, { ...target, within: 3, inSight: true });
  expect(Taut.lineOfSight(planner.grid, lastCell, target)).toBe(true);
  const priced = planner.find(ORIGIN, [
    { x: 1, y: 0 },
    { x: 4, y: 0, cost: -5 },
  ]);
  expect([priced.goal, priced.cost]).toEqual([1, 4]);
  expect(() => planner.find(start, { ...target, width: 1.5 })).toThrow("whole number");
});

test("a posted field of a world keeps its steps and its paths", () => {
  const grid = tower();
  const field = Field.revive(structuredClone(new Field(grid, UPSTAIRS)));
  grid.removeLink(1);
  Resident.evictAll();
  expect([field.floors, field.cost(1, 0), field.cost(2, 0, 1), field.step(0, 0)]).toEqual([
    2,
    8,
    1,
    Field.BY_LINK,
  ]);
  expect([field.next(0, 0), field.next(0, 0, 1)]).toEqual([
    { ...ORIGIN, floor: 1 },
    { x: 5, y: 0, floor: 1 },
  ]);
  expect(field.path(GROUND)).toMatchObject(ROUTE);
  expect(new Field(grid, UPSTAIRS).path(GROUND).status).toBe("unreachable");
});

test("a field's path is the planner's under the same rules", () => {
  const { grid, start, goal } = Grid.generate("rooms", 40, 30, 2);
  for (const ties of ["straight", "turns"] as const) {
    const { points } = new Planner(grid).find(start, goal, { ties });
    expect(new Field(grid, goal, { ties }).path(start).points).toEqual(points);
  }
});

test("a field flows outward, or starts from given values", () => {
  const grid = Grid.parse("..5..");
  const costsOf = (field: Field) => [...field.costs];
  expect(costsOf(new Field(grid, ORIGIN, { pay: "enter" }))).toEqual([0, 1, 2, 7, 8]);
  expect(costsOf(new Field(grid, ORIGIN, { pay: "enter", flow: "outward" }))).toEqual([0, 1, 6, 7, 8]);
  const priced = new Field(grid, { ...ORIGIN, cost: -3 });
  expect([priced.cost(1, 0), priced.path({ x: 1, y: 0 }).cost]).toEqual([-2, 1]);
  const seeded = Field.fromValues(grid, [1, NaN, Infinity, NaN, -1], { scale: 2 });
  expect([...seeded.costs, ...seeded.sources]).toEqual([2, 3, 2, -1, -2, 0, 0, 4, 4, 4]);
  expect(Field.revive(structuredClone(seeded)).path({ x: 2, y: 0 }).lastCell).toEqual({ x: 4, y: 0 });
  expect(() => Field.fromValues(grid, [1])).toThrow("5 cells");
});

test("a flee map is one call", () => {
  const { grid, start } = Grid.generate("rooms", 40, 30, 2);
  const threat = new Field(grid, start);
  const flee = Field.flee(grid, start);
  expect(flee.costs).toEqual(Field.fromValues(grid, threat.costs, { scale: -1.2 }).costs);
  const { x, y } = Field.revive(structuredClone(flee)).path(start).lastCell;
  expect(threat.cost(x, y)).toBeGreaterThan(15);
  expect(Field.flee(grid, { x: 40, y: 0 }).status).toBe("out_of_bounds");
});
