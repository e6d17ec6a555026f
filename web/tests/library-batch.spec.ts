import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Batch, BLOCKED, Grid, Index, Planner } from "../library";
import { startLibrary, taut } from "./build";

test.beforeAll(startLibrary);

const SIDE = 50;
const SITES = Array.from({ length: 45 }, (_, i) => ({ x: (i * 17) % SIDE, y: (i * i) % SIDE }));

function roughGround(): Grid {
  const costs = Array.from({ length: SIDE * SIDE }, (_, i) => 1 + (Math.floor((i * i) / 7) % 9));
  costs[SITES[3].y * SIDE + SITES[3].x] = BLOCKED;
  return Grid.fromCosts(SIDE, SIDE, costs);
}

test("a cost matrix is that of the native build", () => {
  const grid = roughGround();
  const [map, sites] = ["rough.txt", "sites.csv"].map((name) => test.info().outputPath(name));
  writeFileSync(map, grid.format());
  writeFileSync(sites, ["x,y", ...SITES.map(({ x, y }) => `${x},${y}`)].join("\n"));
  const rows = taut("matrix", map, sites, "--moves", "4").trim().split("\n").slice(1);
  const native = rows.flatMap((row) => row.replaceAll("inf", "Infinity").split(",").slice(1).map(Number));
  expect([...new Batch(grid, { moves: "4" }).costMatrix(SITES)]).toEqual(native);
  expect(native[3]).toBe(Infinity);
});

test("a batch shares a search, and keeps its answers in order", () => {
  const grid = roughGround();
  const queries = [...SITES, ...SITES, ...SITES].flatMap(({ x, y }) => [x, y, 25, 20]);
  const [shared, alone] = [new Batch(grid).findAll(queries), new Planner(grid).findAll(queries)];
  const sum = (numbers: Float64Array) => numbers.reduce((a, b) => a + b);
  expect(sum(shared.expansions)).toBeLessThan(sum(alone.expansions) / 4);
  expect(shared.statuses).toEqual(alone.statuses);
  SITES.forEach(({ x, y }, i) => {
    expect(shared.costs[i]).toBeCloseTo(alone.costs[i], 9);
    const points = [...shared.points.subarray(shared.offsets[i], shared.offsets[i + 1])];
    expect([...points.slice(0, 2), ...points.slice(-2)]).toEqual(
      i === 3 ? [] : [x + 0.5, y + 0.5, 25.5, 20.5],
    );
  });
});

test("a batch can ask an index", () => {
  const batch = new Batch(Index.prepare(Grid.open(9, 9), { moves: "any" }));
  expect([...batch.costMatrix([{ x: 0, y: 0 }], [{ x: 3, y: 4 }])]).toEqual([5]);
  expect([...batch.findAll([0, 0, 3, 4]).expansions]).toEqual([0]);
});

test("landmarks guide the searches of any agent through edits, also from a file of the command line", () => {
  const costs = Array.from({ length: 200 * 200 }, (_, i) => 1 + (Math.floor((i * i) / 7) % 9));
  const grid = Grid.fromCosts(200, 200, costs);
  const [map, file] = ["rough.txt", "rough.index"].map((name) => test.info().outputPath(name));
  writeFileSync(map, grid.format());
  taut("prepare", map, "--moves", "4", "--size", "2", "--out", file);
  const index = Index.prepare(grid, { moves: "4", agent: { size: 2 } });
  expect(index.form).toBe("landmarks");
  expect(readFileSync(file).equals(index.bytes())).toBe(true);

  grid.setBlocked(100, 100);
  const [start, goal] = [
    { x: 3, y: 5 },
    { x: 190, y: 180 },
  ];
  const guided = index.find(start, goal, { size: 2 });
  const alone = new Planner(grid).find(start, goal, { moves: "4", size: 2 });
  expect([index.isCurrent, guided.indexed, guided.moves]).toEqual([true, true, "4"]);
  expect(guided.cost).toBeCloseTo(alone.cost, 6);
  expect(guided.expansions).toBeLessThan(alone.expansions);
  expect(index.findAll([3, 5, 190, 180], { size: 2 }).costs[0]).toBe(guided.cost);
});

test("a matrix says what is wrong, and can be canceled", () => {
  const grid = roughGround();
  expect(() => new Batch(grid).costMatrix([{ x: SIDE, y: 0 }])).toThrow("outside");
  expect(() => new Batch(grid, { nearest: true }).costMatrix(SITES)).toThrow("nearest");
  expect(() => new Batch(grid, { radius: -1 }).findAll([0, 0, 1, 1])).toThrow("Refused");
  const onProgress = (_done: number, total: number) => {
    throw new Error(`Not all ${total}`);
  };
  expect(() => new Batch(grid).costMatrix(SITES, SITES, { onProgress })).toThrow("Not all 2025");
  expect(new Batch(grid).costMatrix(SITES)).toHaveLength(2025);
});
