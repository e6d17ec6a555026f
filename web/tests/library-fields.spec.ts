import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Field, Grid, LiveField } from "../library";
import { Resident } from "../library/resident";
import { type PrintedPath, startLibrary, taut } from "./build";

test.beforeAll(startLibrary);

test("a field in the plane has the path of the native build, whatever becomes of its grid", () => {
  const { grid, start, goal } = Grid.generate("drunkard", 90, 60, 3);
  const [map, out] = ["cave.txt", "costs.npy"].map((name) => test.info().outputPath(name));
  writeFileSync(map, grid.format());
  const places = ["--to", `${goal.x},${goal.y}`, "--path", `${start.x},${start.y}`];
  const native = JSON.parse(taut("field", map, "--moves", "any", "--out", out, ...places)) as PrintedPath;

  const field = new Field(grid, goal, { moves: "any" });
  grid.fill({ x: 0, y: 0, width: 90, height: 60 }, 2);
  expect([...field.path(start).points]).toEqual(native.path.flat());
  Resident.evictAll();
  expect(field.path(start).cost).toBe(native.cost);
  field.dispose();
  expect(field.path(start).cost).toBe(native.cost);
  expect(Field.revive(structuredClone(field)).path(start).cost).toBe(native.cost);
  expect(new Field(grid, goal, { moves: "any" }).path(start).cost).not.toBe(native.cost);
});

for (const moves of ["8", "any"] as const) {
  test(`a live field of moves ${moves} follows edits a slice at a time`, () => {
    const { grid, start, goal } = Grid.generate("rooms", 120, 90);
    const live = new LiveField(grid, goal, { moves });
    expect([live.update(50), live.status, live.at(start.x, start.y).cost]).toEqual([
      false,
      "budget_exhausted",
      Infinity,
    ]);
    while (!live.update(500));
    const field = new Field(grid, goal, { moves });
    const { x, y } = start;
    const cell = {
      cost: field.cost(x, y),
      next: field.next(x, y),
      direction: field.direction(x, y),
      source: 0,
    };
    expect(live.at(x, y)).toEqual(cell);
    expect(live.arrays().costs).toEqual(field.costs);
    expect(live.path(start).cost).toBeCloseTo(field.path(start).cost, 6);

    const { work } = live;
    grid.setCost(x, y, 9);
    expect([live.isCurrent, live.update(), live.isCurrent]).toEqual([false, true, true]);
    expect(live.work - work).toBeLessThan(work / 2);
    expect(live.at(x, y).cost).toBeGreaterThan(cell.cost);
  });
}

test("a live field keeps its new sources and avoided cells through an eviction", () => {
  const live = new LiveField(Grid.open(3, 2), { x: 0, y: 0 }, { moves: "4" });
  live.setSources([{ x: 2, y: 0 }]);
  live.setAvoid([{ x: 1, y: 0 }]);
  live.update();
  Resident.evictAll();
  expect([...live.arrays().costs]).toEqual([4, Infinity, 0, 3, 2, 1]);

  const refused = new LiveField(Grid.open(3, 2), { x: 0, y: 0 }, { weight: 2 });
  expect([refused.update(), refused.status]).toEqual([true, "refused"]);
  expect(refused.refusal).toContain("heuristic");
});
