import { expect, test } from "@playwright/test";
import * as Taut from "../library";
import { Resident } from "../library/resident";
import { startLibrary } from "./build";

const { BLOCKED, Grid } = Taut;

test.beforeAll(startLibrary);

test("a 0 among costs is refused, and each reading is one option", () => {
  const table = [
    [0, 0],
    [100, 50],
  ];
  const readings: [string, Taut.TableOptions, number[]][] = [
    ["{ blocked: [0] }", { blocked: [0] }, [BLOCKED, BLOCKED, 100, 50]],
    ["{ zeroCost: 1 }", { zeroCost: 1 }, [1, 1, 100, 50]],
    ["{ free: [0] }", { free: [0] }, [1, 1, BLOCKED, BLOCKED]],
    ['{ costmap: "occupancy" }', { costmap: "occupancy" }, [BLOCKED, 51, 1, 1]],
  ];
  for (const [advice, options, costs] of readings) {
    expect(() => Taut.gridFromTable(table)).toThrow(advice);
    expect([...Taut.gridFromTable(table, options).costs()]).toEqual(costs);
  }
  expect(() => Taut.gridFromTable("0.2,0", { blocked: [-9999] })).toThrow("say what 0 costs");
  expect(() => Taut.gridFromTable([[NaN]])).toThrow("{ blocked: [NaN] }");
  expect(() => Grid.fromCosts(2, 2, table.flat())).toThrow("gridFromTable");
});

test("tile numbers are refused as walls", () => {
  const ends = { x: 0, y: 0 };
  const layers = [
    [-1, 5, -1, -1, -1, -1],
    [-1, 0, 0, 0, 0, 0],
    [0, NaN, 0, 0, 0, 0],
    Uint8Array.of(0, 1, 0, 0, 0, 2),
    Uint8Array.of(9, 0, 1, 2, 0, 0, 0).subarray(1),
  ];
  for (const walls of layers) {
    expect(() => Grid.fromWalls(3, 2, walls)).toThrow("ambiguous");
    expect(() => Taut.findPath({ width: 3, height: 2, walls }, ends, ends)).toThrow("ambiguous");
  }
  expect(Grid.fromWalls(3, 1, Uint8Array.of(255, 0, 255)).format()).toBe("#.#\n");
});

test("a costmap is read right side up, and its window rolls", () => {
  const message = { width: 2, height: 2, resolution: Math.fround(0.05), origin: { x: 1, y: 2 } };
  const { grid, frame } = Taut.gridFromCostmap({ ...message, data: Uint8Array.of(0, 126, 253, 255) });
  expect([...grid.costs()]).toEqual([BLOCKED, BLOCKED, 1, 2]);
  expect(frame.toWorld({ x: 0.5, y: 1.5 })).toEqual({ x: 1.025, y: 2.025 });

  const next = { ...message, origin: { x: 1.05, y: 2 }, data: [-1, 100, 50, 0] };
  const moved = Taut.assignOccupancy(grid, next, { unknownCost: 3 });
  expect([...grid.costs(), ...grid.terrains()]).toEqual([51, 1, 3, BLOCKED, 0, 0, 63, 0]);
  expect(moved.toWorld({ x: 0.5, y: 1.5 })).toEqual({ x: 1.075, y: 2.025 });
  const options = { lethal: 50, costScale: 0 };
  expect(Taut.gridFromOccupancy(next, options).grid.format()).toBe("#.\n##\n");

  expect(() => Taut.assignCostmap(grid, next)).toThrow("data[0] is -1");
  expect(() => Taut.assignOccupancy(grid, { ...next, data: [0, 0, 0, 101] })).toThrow("data[3] is 101");
  expect(() => Taut.assignOccupancy(grid, { ...next, width: 4, height: 1 })).toThrow("new grid");
  expect(grid.cost(0, 0)).toBe(51);
});

test("an assigned costmap outlasts an eviction", () => {
  const grid = Grid.open(2, 1);
  Taut.assignCostmap(grid, { width: 2, height: 1, resolution: 1, origin: { x: 0, y: 0 }, data: [0, 254] });
  Resident.evictAll();
  expect(grid.format()).toBe(".#\n");
});

test("half speed in a speed mask costs 2", () => {
  const yaml = { image: "a.pgm", mode: "scale", resolution: 1, origin: [0, 0, 0], negate: 0 };
  const settings = Taut.readRosSettings({ ...yaml, occupied_thresh: 1, free_thresh: 0 });
  const image = { width: 3, height: 1, data: Uint8Array.of(255, 127, 64) };
  const { grid } = Taut.gridFromRos(image, settings, { speedMask: { base: 100, multiplier: -1 } });
  expect([...grid.costs()]).toEqual([1, 2, 4]);
});
