import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as Taut from "../library";
import { at, BLOCKED, Field, Grid, Index, type Options, Planner, Replanner } from "../library";
import { startLibrary, taut, tautPath } from "./build";

test.beforeAll(startLibrary);

const ORIGIN = { x: 0, y: 0 };

test("each option of the agent gives the path of the native build", () => {
  const rows = Array.from({ length: 12 }, (_, y) =>
    y > 3 && y < 8 ? "......###......" : "...............",
  ).join("\n");
  const file = test.info().outputPath("block.txt");
  writeFileSync(file, rows);
  const planner = new Planner(Grid.parse(rows));
  const cases: [Options, ...string[]][] = [
    [{ radius: 1.2 }, "--radius", "1.2"],
    [{ size: 3 }, "--size", "3"],
    [{ wallCost: 5, wallRange: 3 }, "--wall-cost", "5", "--wall-range", "3"],
    [{ moves: "4", weight: 2, algorithm: "astar" }, "--moves", "4", "--weight", "2", "--algorithm", "astar"],
  ];
  for (const [options, ...words] of cases) {
    const { points } = planner.find({ x: 2, y: 5 }, { x: 12, y: 5 }, options);
    expect([...points]).toEqual(tautPath(file, "--from", "2,5", "--to", "12,5", ...words).path.flat());
  }
});

test("goals, terrains, avoided cells and real positions shape the path", () => {
  const planner = new Planner(Grid.fromTerrain(5, 1, Buffer.from("..T.."), { ".": 1, T: BLOCKED }));
  const end = { x: 4, y: 0 };
  expect(planner.find(ORIGIN, end, { costs: { T: 3 } }).cost).toBe(6);
  expect(planner.find(ORIGIN, end, { costs: { T: 3 }, avoid: [{ x: 3, y: 0 }] }).status).toBe("unreachable");
  expect(planner.find(ORIGIN, end, { nearest: true })).toMatchObject({
    status: "partial",
    lastCell: { x: 1 },
  });
  expect(planner.find({ x: 2, y: 0 }, [ORIGIN, end], { snap: true })).toMatchObject({
    snapped: true,
    length: 1,
  });
  expect(planner.find(ORIGIN, [end, { x: 2, y: 0, within: 1 }])).toMatchObject({ goal: 1, length: 1 });
  expect([...planner.find(at(0.25, 0.25), at(1.75, 0.5), { moves: "any" }).points]).toEqual([
    0.25, 0.25, 1.75, 0.5,
  ]);
  expect(planner.find(at(NaN, 0), end).status).toBe("out_of_bounds");
});

test("a grid gives back its cells, as they are and as an agent finds them", () => {
  const grid = Grid.parse("..3\n#..");
  expect([...grid.costs()]).toEqual([1, 1, 3, BLOCKED, 1, 1]);
  expect(String.fromCharCode(...grid.terrains())).toBe("..3#..");
  const agent = { costs: { "#": 2 }, avoid: [ORIGIN] };
  expect([...Taut.agentCosts(grid, agent)]).toEqual([BLOCKED, 1, 3, 2, 1, 1]);
});

test("a single query needs no grid", () => {
  const map = { width: 3, height: 2, walls: [0, 1, 0, 0, 0, 0] };
  expect(Taut.findPath(map, ORIGIN, { x: 2, y: 0 }).length).toBe(4);
  expect(Taut.findPath({ width: 2, height: 1, costs: [1, 3] }, ORIGIN, { x: 1, y: 0 }).cost).toBe(2);
});

test("a batch marks the queries that have no path", () => {
  const { statuses, lengths, offsets } = new Planner(Grid.parse("..#.")).findAll([0, 0, 3, 0, 0, 0, 1, 0]);
  expect([...statuses].map((status) => Taut.STATUSES[status])).toEqual(["unreachable", "found"]);
  expect([...lengths, ...offsets]).toEqual([Infinity, 1, 0, 0, 4]);
});

test("a field and a replanner agree with the planner", () => {
  const { grid, start, goal } = Grid.generate("rooms", 60, 40, 3);
  const replanner = new Replanner(grid, goal);
  const first = replanner.find(start);
  const walk = Taut.cells(grid, first);
  grid.setCost(walk[8], walk[9], 9);
  const { cost } = new Planner(grid).find(start, goal);
  const path = new Field(grid, goal).path(start);
  for (const other of [replanner.find(start), path]) expect(other.cost).toBeCloseTo(cost);
  expect([Taut.isClear(grid, path), path.lastCell]).toEqual([true, goal]);
  expect(Taut.smooth(grid, path).length).toBeLessThan(path.length);
  grid.setBlocked(walk[8], walk[9]);
  expect(Taut.isClear(grid, first)).toBe(false);
  const range = new Field(Grid.open(9, 9), { x: 4, y: 4 }, { limit: 1 });
  expect([range.area, range.next(3, 4), range.cost(3, 3)]).toEqual([
    { x: 3, y: 3, width: 3, height: 3 },
    { x: 4, y: 4 },
    Infinity,
  ]);
});

test("an index is the command line's file, and yields to edits", () => {
  const { grid, start, goal } = Grid.generate("rooms", 60, 40, 3);
  const [map, file] = ["rooms.txt", "rooms.index"].map((name) => test.info().outputPath(name));
  writeFileSync(map, grid.format());
  taut("prepare", map, "--out", file);
  expect(Buffer.from(Index.prepare(grid).bytes()).equals(readFileSync(file))).toBe(true);
  const index = Index.fromBytes(grid, readFileSync(file));
  expect(index.distance(start, goal)).toBeCloseTo(new Planner(grid).find(start, goal).length);
  expect(() => Index.fromBytes(Grid.open(60, 40), index.bytes())).toThrow("another map");
  expect(() => Index.fromBytes(grid, index.bytes().subarray(0, 200))).toThrow(SyntaxError);
  grid.setBlocked(goal.x, goal.y);
  expect(index.find(start, goal)).toMatchObject({ status: "goal_blocked", indexed: false });
});

test("an index has the form that was asked for", () => {
  const { grid } = Grid.generate("rooms", 40, 30);
  for (const fastestForm of ["blocks", "labels", "search"] as const)
    expect(Index.prepare(grid, { fastestForm }).form).toBe(fastestForm);
});

test("preparing reports its stages, and an error cancels it", () => {
  const { grid, start, goal } = Grid.generate("rooms", 60, 40, 3);
  const stages = new Set<string>();
  Index.prepare(grid, { onProgress: (stage) => stages.add(stage) });
  expect(stages.size).toBeGreaterThan(1);
  const stopped = AbortSignal.abort(new Error("Enough."));
  expect(() => Index.prepare(grid, { onProgress: () => stopped.throwIfAborted() })).toThrow("Enough.");
  expect(() => Index.prepare(grid, { onProgress: () => grid.setBlocked(goal.x, goal.y) })).toThrow(
    "cannot use",
  );
  expect(Index.prepare(grid).find(start, goal).status).toBe("found");
});

test("a field survives the trip from a worker", () => {
  const field = new Field(Grid.parse("..\n#."), ORIGIN);
  expect(Field.revive(structuredClone(field)).path({ x: 1, y: 1 })).toEqual(field.path({ x: 1, y: 1 }));
});

test("a ROS map gives a grid in its frame", () => {
  const yaml = {
    image: "a.pgm",
    resolution: 0.05,
    origin: [-1, 2, 0],
    negate: false,
    occupied_thresh: 0.65,
    free_thresh: 0.196,
  };
  const settings = Taut.readRosSettings(yaml);
  const { grid, frame } = Taut.gridFromRos(Buffer.from("P2 3 1 255 254 205 0"), settings, { unknownCost: 4 });
  expect([settings.image, ...grid.costs()]).toEqual(["a.pgm", 1, 4, BLOCKED]);
  expect([frame.toWorld({ x: 1.5, y: 0.5 }), frame.endpoint({ x: -0.95, y: 2 }).x]).toEqual([
    { x: -0.925, y: 2.025 },
    1,
  ]);
  expect(() => Taut.readRosSettings({ ...yaml, resolution: "fine" })).toThrow("resolution");
});

test("pixels, tables, walls and scenarios are read", () => {
  const data = Uint8ClampedArray.of(255, 255, 255, 255, 0, 0, 0, 255);
  const grids = [
    Taut.gridFromImage({ width: 2, height: 1, data }),
    Taut.gridFromImage({ width: 2, height: 1, data: Uint16Array.of(65535, 255) }),
    Taut.gridFromTable("0,1", { blocked: [1] }),
    Grid.fromWalls(2, 1, [false, 256]),
    Grid.fromTerrain(
      2,
      1,
      [0, 7],
      new Map([
        [0, 1],
        [7, BLOCKED],
      ]),
    ),
  ];
  for (const grid of grids) expect([...grid.costs()]).toEqual([1, BLOCKED]);
  expect(Taut.parseScenario("version 1\n0\ta.map\t2\t1\t0\t0\t1\t0\t1\n", Grid.open(2, 1))).toEqual([
    { start: ORIGIN, goal: { x: 1, y: 0 }, length: 1 },
  ]);
});

test("a mistake in the options throws with its cause", () => {
  const grid = Grid.open(2, 2);
  const planner = new Planner(grid);
  expect(() => planner.find(ORIGIN, ORIGIN, { radious: 1 } as Options)).toThrow("radious");
  expect(() => planner.find(ORIGIN, ORIGIN, { costs: { T: 0 } })).toThrow("positive");
  expect(() => planner.findAll([0, 0, 1, 1], { algorithm: "jps", moves: "any" })).toThrow("Refused");
  expect(() => Taut.lineOfSight(grid, ORIGIN, ORIGIN, { radius: -1 })).toThrow("radius");
  expect(() => Taut.gridFromTable([[0, 1]])).toThrow("blocked: [");
  expect(() => new Field([[0]] as unknown as Grid, ORIGIN)).toThrow("not a Grid");
  expect(Taut.lineOfSight(grid, ORIGIN, { x: 1, y: 1 })).toBe(true);
});
