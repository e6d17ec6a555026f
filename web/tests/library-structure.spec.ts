// What a grid has besides its cells: how it is edited, copied and stored.

import { expect, test } from "@playwright/test";
import * as Taut from "../library";
import { BLOCKED, type Compass, formatWorld, Grid, type Link, parseWorld } from "../library";
import { core } from "../library/core";
import { Resident } from "../library/resident";
import { startLibrary } from "./build";

test.beforeAll(startLibrary);

const ORIGIN = { x: 0, y: 0 };

function furnishedGrid(): Grid {
  const grid = new Grid(4, 2, 3);
  grid.setHex("odd-r");
  grid.setWrap("x");
  grid.fill({ x: 1, y: 0, floor: 1, width: 2, height: 2 }, 2.5, "~");
  grid.setBlocked(2, 1, true, 1);
  grid.setSide({ x: 3, y: 0, floor: 2 }, "e", "wall");
  grid.setSide({ x: 1, y: 1 }, "ne", "in");
  grid.addLink({ from: ORIGIN, to: { x: 3, y: 1, floor: 2 }, cost: 0.1, oneWay: true });
  grid.addLink({ from: ORIGIN, to: { ...ORIGIN, floor: 1 }, enabled: false });
  grid.setHeight({ x: 2, y: 1, floor: 2 }, -1.5);
  return grid;
}

test("each floor has its own cells, and arrays go floor by floor", () => {
  const grid = new Grid(2, 1, 2);
  grid.setCost(1, 0, 3, 1);
  grid.fill({ x: 0, y: 0, floor: 1, width: 1, height: 1 }, BLOCKED, "#");
  expect([grid.floors, grid.isFlat, ...grid.costs()]).toEqual([2, false, 1, 1, BLOCKED, 3]);
  expect([grid.cost(1, 0, 1), grid.terrain(0, 0, 1), grid.isFree(0, 0, 2)]).toEqual([3, 35, false]);
  expect([...Taut.agentCosts(grid, { avoid: [0, 0, 0, 1] })]).toEqual([1, 1, BLOCKED, BLOCKED]);
  grid.setBlocked(0, 0, false, 1);
  expect([...grid.floor(1).costs()]).toEqual([1, 3]);
  expect([...Grid.fromFloors([Grid.parse("#5"), grid]).costs()]).toEqual([BLOCKED, 5, 1, 1, 1, 3]);
  expect(() => grid.assign([1, 1, 1, 0])).toThrow("1, 0 of floor 1");
});

test("a side belongs to both of its cells, and many are set at once", () => {
  const grid = new Grid(3, 2);
  grid.setSide({ x: 1, y: 0 }, "w", "in");
  expect([grid.side(ORIGIN, "e"), grid.side(ORIGIN, "s")]).toEqual(["out", "open"]);
  grid.setSides([0, 1, 1, 0, 0, 0], "s", "wall");
  expect(grid.closedSides()).toEqual([
    { at: ORIGIN, side: "e", passage: "out" },
    { at: { x: 1, y: 0 }, side: "s", passage: "wall" },
    { at: { x: 2, y: 0 }, side: "s", passage: "wall" },
  ]);
  const other = new Grid(3, 2);
  other.setSides(grid.closedSides());
  expect(other.closedSides()).toEqual(grid.closedSides());
  other.setSides(other.closedSides().map((side) => ({ ...side, passage: "open" })));
  expect(other.isFlat).toBe(true);
});

test("links are numbered by their place", () => {
  const grid = new Grid(3, 1);
  const [middle, end] = [1, 2].map((x) => ({ x, y: 0 }));
  expect([middle, end].map((to) => grid.addLink({ from: ORIGIN, to }))).toEqual([0, 1]);
  grid.setLink(1, { from: middle, to: end, cost: 0, oneWay: true });
  grid.enableLink(1, false);
  grid.removeLink(0);
  expect(grid.links()).toEqual([{ from: middle, to: end, cost: 0, oneWay: true, enabled: false }]);
});

test("heights take no array until one is set", () => {
  const grid = new Grid(2, 1, 2);
  expect(grid.heights()).toHaveLength(0);
  grid.assignHeights([0, 1, 2, 3]);
  grid.setHeight({ x: 1, y: 0 }, -4);
  expect([grid.heightAt({ ...ORIGIN, floor: 1 }), ...grid.heights()]).toEqual([2, 0, -4, 2, 3]);
});

test("the hex helpers agree with a grid's neighbors in every layout", () => {
  const sides: Compass[] = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];
  const tile = { width: 28, height: 32 };
  for (const layout of Taut.HEX_LAYOUTS.slice(1)) {
    const grid = new Grid(6, 6);
    grid.setHex(layout);
    const cell = { x: 2, y: 3 };
    const center = Taut.hexCenter(grid.hex, cell);
    const around = sides.flatMap((side) => grid.neighbor(cell, side) ?? []);
    expect(around).toHaveLength(6);
    for (const next of around) {
      const { x, y } = Taut.hexCenter(layout, next);
      expect(Math.hypot(x - center.x, y - center.y)).toBeCloseTo(1);
      expect(Taut.hexDistance(layout, cell, next)).toBe(1);
      expect(Taut.fromAxial(layout, Taut.toAxial(layout, next))).toEqual(next);
      const pixel = Taut.hexToPixels(layout, { x, y }, tile);
      expect(Taut.hexAt(layout, Taut.hexFromPixels(layout, pixel, tile))).toEqual(next);
    }
  }
  const first = Taut.hexToPixels("odd-r", Taut.hexCenter("odd-r", ORIGIN), tile);
  expect([first.x, first.y].map(Math.round)).toEqual([14, 16]);
});

test("a clone, a posted copy and an evicted grid keep the whole world", () => {
  const grid = furnishedGrid();
  const data = grid.toData();
  const copies = [grid.clone(), Grid.fromData(structuredClone(data)), grid];
  Resident.evictAll();
  for (const copy of copies) {
    expect(copy.toData()).toEqual(data);
    copy.setBlocked(2, 1, false, 1);
    expect([copy.hex, copy.wrap, copy.cost(2, 1, 1), copy.heights().at(-2)]).toEqual([
      "odd-r",
      "x",
      2.5,
      -1.5,
    ]);
    expect([copy.closedSides().length, copy.links()[0].cost]).toEqual([2, 0.1]);
  }
});

test("each kind of edit outlasts an eviction", () => {
  const [evicted, kept] = [new Grid(4, 2), new Grid(4, 2)];
  const edits: ((grid: Grid) => unknown)[] = [
    (grid) => grid.setHex("even-q"),
    (grid) => grid.setSide(ORIGIN, "n", "wall"),
    (grid) => grid.setWrap("xy"),
    (grid) => grid.setSides([{ at: ORIGIN, side: "s", passage: "out" }]),
    (grid) => grid.addLink({ from: ORIGIN, to: { x: 3, y: 1 } }),
    (grid) => grid.enableLink(0, false),
    (grid) => grid.setLink(0, { from: ORIGIN, to: { x: 2, y: 1 } }),
    (grid) => grid.removeLink(0),
    (grid) => grid.setHeight(ORIGIN, 2),
    (grid) => grid.assignHeights(new Float32Array(8).fill(3)),
    (grid) => grid.setCost(1, 1, 7),
  ];
  for (const edit of edits) {
    edit(evicted);
    edit(kept);
    const expected = kept.toData();
    Resident.evictAll();
    expect(evicted.toData()).toEqual(expected);
  }
});

test("a world file keeps the whole world and its query", () => {
  const grid = furnishedGrid();
  const upstairs = { x: 1, y: 1, floor: 2 };
  const query: Taut.SavedQuery = {
    start: { ...ORIGIN, floor: 1 },
    goals: [{ x: 0, y: 0, floor: 2, width: 2, height: 1, within: 1.5, inSight: true, cost: -2 }],
    options: {
      ...{ moves: "6", diagonal: "alternating", pay: "enter", maxStep: [1, Infinity], climbCost: [2, 0.5] },
      ...{ turnCost: 0.5, heading: "se", ties: "turns" },
      ...{ avoid: [upstairs], stop: [upstairs], extraCosts: [{ ...upstairs, cost: 4 }] },
    },
  };
  const world = parseWorld(formatWorld({ grid, query }));
  expect(world.query).toEqual(query);
  expect({ ...world.grid.toData(), covered: [] }).toEqual({ ...grid.toData(), covered: [] });
  expect(() => grid.format()).toThrow("world file");
});

test("misuse of a world throws with its cause, and changes nothing", () => {
  const grid = furnishedGrid();
  const before = grid.toData();
  const stack = core().call.stackSave();
  const link = { from: ORIGIN, to: ORIGIN };
  const odd = new Grid(3, 3);
  odd.setHex("odd-r");
  const misuses: [() => unknown, string][] = [
    [() => new Grid(2, 2, 0), "0 floors"],
    [() => new Grid(2, 2, 1.5), "1.5 floors"],
    [() => grid.floor(3), "no floor 3"],
    [() => grid.setCost(0, 0, 2, -1), "no floor -1"],
    [() => grid.cost(0, 0, 0.5), "floor is an integer"],
    [() => Grid.fromFloors([]), "1 floor or more"],
    [() => Grid.fromFloors([grid, odd]), "one size"],
    [() => Grid.fromFloors([grid, new Grid(4, 2)]), "one hex layout"],
    [() => grid.setHex("odd-q"), "before closing"],
    [() => grid.setHex("flat" as Taut.HexLayout), "odd-r"],
    [() => odd.setWrap("y"), "even"],
    [() => grid.side(ORIGIN, "n"), "a hex in a row"],
    [() => grid.setSide({ x: 4, y: 0 }, "e", "wall"), "outside"],
    [() => grid.setSide(ORIGIN, "e", "door" as Taut.Passage), "door"],
    [() => grid.setSides([1], "e", "wall"), "24 cells"],
    [
      () => grid.setSides((["e", "n"] as const).map((side) => ({ at: ORIGIN, side, passage: "wall" }))),
      "sides",
    ],
    [() => grid.addLink({ ...link, to: { ...ORIGIN, floor: 3 } }), "inside the grid"],
    [() => grid.addLink({ ...link, cost: -1 }), "0 or more"],
    [() => grid.addLink({ ...link, one_way: true } as Link), "oneWay"],
    [() => grid.setLink(2, link), "no link"],
    [() => grid.enableLink(2 ** 32), "no link"],
    [() => grid.removeLink(0.5), "whole number"],
    [() => grid.setHeight(ORIGIN, NaN), "finite"],
    [() => grid.assignHeights([1]), "24 cells"],
    [() => grid.assignHeights(new Float32Array(24).fill(1).fill(Infinity, 23)), "finite"],
    [() => Grid.fromData({ ...before, floors: 2 }), "16 cells"],
    [() => Grid.fromData({ ...before, hex: "none" }), "a square has"],
    [() => Taut.hexCenter("none", ORIGIN), "setHex"],
  ];
  for (const [misuse, cause] of misuses) expect(misuse, cause).toThrow(cause);
  expect(grid.toData()).toEqual(before);
  expect(core().call.stackSave()).toBe(stack);
});
