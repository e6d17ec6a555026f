import { writeFileSync } from "node:fs";
import { startLibrary, tautPath } from "./build";
import { expect, test } from "./viewer";

const rows = (drawing: string) => drawing.replaceAll("/", "\n");
const place = (x: number, y: number) => ({ x, y, corner: "nw" });
const pane = (algorithm: string) => ({ algorithm, heuristic: "auto" });

/** A narrow door at the top, and a wide one below. */
const DOORS = {
  drawing: rows("....#..../........./....#..../....#..../........./........./........."),
  start: place(1, 1),
  goal: place(7, 1),
};

test("the terrain brush paints any cost around walls, and a road draws the path", async ({ viewer }) => {
  await viewer.open({ drawing: rows("....../....../..#.../......"), goal: place(5, 0) });
  await viewer.press("Terrain");
  await viewer.drag([1.5, 2.5], [3.5, 2.5]);
  await viewer.clickCell([3, 2]);
  expect(await viewer.drawing()).toBe("....../....../.3#.../......");
  await viewer.type("Terrain cost", 0.25);
  await viewer.drag([0.5, 1.5], [5.5, 1.5]);
  await expect(viewer.narration).toContainText("costs 2.50");
  await viewer.press("Undo");
  await expect(viewer.length).toHaveText("5.00");
});

test("radius, size and wall cost give the command line's paths, and JPS names what it cannot honor", async ({
  viewer,
}, info) => {
  const map = info.outputPath("doors.txt");
  writeFileSync(map, DOORS.drawing);
  await viewer.open({ ...DOORS, panes: [pane("theta")] });
  await viewer.unfold("Agent");
  for (const [label, flag, value, usual] of [
    ["Unit height", "--size 1x", 2, 1],
    ["Wall cost", "--wall-cost ", 50, 0],
    ["Radius", "--radius ", 0.9, 0.9],
  ] as const) {
    const { cost } = tautPath(
      map,
      ...`--from 1,1 --to 7,1 --algorithm theta --textbook ${flag}${value}`.split(" "),
    );
    expect(cost).toBeGreaterThan(6);
    await viewer.type(label, value);
    await expect(viewer.narration).toContainText(` ${cost.toFixed(2)}`);
    await viewer.type(label, usual);
  }
  expect(await viewer.colorsAt([0.6, 1.5], 3)).toContain("green");
  await viewer.type("Wall cost", 2);
  await viewer.compare("jps");
  await expect(viewer.narration).toContainText("a wall cost makes them differ");
  await expect(viewer.length).toHaveText("refused");
});

test("avoided cells turn the path but leave the map, and nearest and snap say what they did", async ({
  viewer,
}) => {
  await viewer.open(DOORS);
  await viewer.press("Avoid");
  await viewer.drag([4.5, 0.5], [4.5, 6.5]);
  await expect(viewer.narration).toContainText("unreachable");
  expect(rows(await viewer.drawing())).toBe(DOORS.drawing);
  await viewer.unfold("Endpoints");
  await viewer.field("Go as near as possible").check();
  await expect(viewer.narration).toContainText("ends at (3.5, 1.5), 4.00 away");
  await viewer.press("Clear");
  await viewer.press("Walls");
  await viewer.clickCell([1, 1]);
  await expect(viewer.narration).toContainText("(1, 1) is blocked");
  await viewer.field("Snap a blocked start").check();
  await expect(viewer.narration).toContainText(/Found a path.*snapped to/);
});

test("every pane goes to the cheapest of several goals, or to within a distance of it", async ({
  viewer,
}) => {
  await viewer.open({ ...DOORS, panes: ["astar", "jps", "exact"].map(pane) });
  await viewer.press("Add goal");
  await viewer.clickCell([1, 5]);
  await expect(viewer.narration).toContainText("Of 2 goals, it leads to number 2");
  await viewer.unfold("Endpoints");
  await viewer.type("Within", 1);
  await expect(viewer.column(1)).toHaveText(["3.00", "3.00", "3.00"]);
  await viewer.clickCell([1, 5]);
  await expect(viewer.column(1)).toHaveText(["5.00", "5.00", "5.00"]);
});

test("with real positions, the path runs between the very points", async ({ viewer }) => {
  await viewer.open({ ...DOORS, panes: ["theta", "exact"].map(pane), realPositions: true });
  await viewer.drag([7.5, 1.5], [2.76, 5.26]);
  await expect(viewer.cellOf("goal")).toHaveText("at (2.75, 5.25)");
  await expect(viewer.column(1).last()).toHaveText(Math.hypot(1.25, 3.75).toFixed(2));
});

test("a field colors what it reaches within its limit", async ({ viewer, page }) => {
  await viewer.open({ ...DOORS, moves: "4" });
  await viewer.field("Field").check();
  await expect(viewer.narration).toContainText(/reaches 60 cells, at costs up to 12.00.*cost of 6.00/);
  await viewer.hover([5.5, 4.5]);
  await expect(page.getByRole("tooltip")).toHaveText("(5.5, 4.5) 5.00 to the goal");
  expect(await viewer.colorsAt([0.15, 6.15], 1)).toEqual(["purple"]);
  await viewer.field("Limit").check();
  await viewer.type("Greatest cost", 1);
  await expect(viewer.narration).toContainText(/reaches 5 cells.*does not reach the start/);
  expect(await viewer.colorsAt([0.15, 6.15], 1)).toEqual(["other"]);
});

test("a field at any angle measures straight lines, also from the pointed cell", async ({ viewer, page }) => {
  await viewer.load(Array(5).fill(".....").join("/"), [4, 3], [0, 0]);
  await viewer.field("Field").check();
  await expect(viewer.narration).toContainText("cost of 5.24");
  await viewer.field("Any angle").check();
  await expect(viewer.narration).toContainText("cost of 5.00");
  await viewer.hover([2.5, 1.5]);
  await expect(page.getByRole("tooltip")).toHaveText("(2.5, 1.5) 2.24 to the goal");
});

test("a field leaves aside the settings about a start, and shows the terrain", async ({ viewer }) => {
  await viewer.open({ ...DOORS, moves: "4" });
  await viewer.unfold("Endpoints");
  const switches = ["Go as near as possible", "Snap a blocked start", "Real positions"];
  for (const label of switches) await viewer.field(label).check();
  await viewer.field("Field").check();
  await expect(viewer.narration).toContainText("reaches 60 cells");
  await viewer.press("Terrain");
  await viewer.clickCell([0, 6]);
  await viewer.hover([8.5, 0.5]);
  await expect(viewer.narration).toContainText("up to 13.00");
  await expect.poll(() => viewer.colorsAt([0.85, 6.85], 1)).toEqual(["other"]);
  expect(await viewer.colorsAt([0.85, 5.85], 1)).toEqual(["purple"]);
  await viewer.field("Search").check();
  for (const label of switches) await expect(viewer.field(label)).toBeChecked();
});

test("a size is drawn no smaller for a small radius", async ({ viewer }) => {
  for (const radius of [0, 0.1]) {
    await viewer.open({ ...DOORS, start: place(1, 4), goal: place(1, 4), size: 2, radius });
    await expect(viewer.field("Agent")).toContainText(radius ? "radius 0.1" : "size 2 × 2");
    expect(await viewer.colorsAt([3, 5.9], 3)).toContain("green");
  }
});

test("another map of the same name and size begins a new walk", async ({ viewer }) => {
  await viewer.field("Walk").check();
  await viewer.field("Speed").fill("100");
  await viewer.newMap("maze", 15, 15);
  await expect(viewer.narration).toContainText("reached the goal");
  await viewer.field("Speed").fill("0");
  await viewer.press("Create");
  await expect(viewer.narration).toHaveText(/^The first plan took \d+ expansions\.\s*$/);
  expect(Number(await viewer.length.innerText())).toBeLessThan(10);
});

test("a walk tells a repair from the plan for a moved goal, and counts only repairs", async ({ viewer }) => {
  await viewer.open({ ...DOORS, mode: "walk", speed: 0 });
  await viewer.press("Pause");
  await viewer.clickCell([4, 1]);
  await expect(viewer.narration).toContainText("the latest repair");
  await viewer.drag([7.5, 1.5], [7.5, 5.5]);
  await expect(viewer.narration).toContainText("moving one is no repair");
  await expect(viewer.expansions).toHaveText("1");
});

test("the agent waits when it is cut off, and walks around a wall drawn in its way", async ({ viewer }) => {
  await viewer.open({ ...DOORS, moves: "4", mode: "walk", speed: 0 });
  await expect(viewer.length).not.toHaveText("0.00");
  await viewer.drag([5.5, 0.5], [5.5, 6.5]);
  await expect(viewer.narration).toContainText("cut off");
  await viewer.field("Speed").fill("100");
  await viewer.clickCell([5, 6]);
  await expect(viewer.narration).toContainText("reached the goal");
  // Six across, and five each way to the only gap, less what it saves by setting out between two centers.
  expect(Number(await viewer.length.innerText())).toBeGreaterThan(15);
  await expect(viewer.expansions).toHaveText("2");
  await viewer.press("Undo");
  await viewer.press("Go to the beginning");
  await expect(viewer.length).toHaveText("0.00");
});

test("a unit that is wider than high passes a low door, and a link keeps its shape", async ({ viewer }) => {
  await viewer.open({ ...DOORS, start: place(0, 1), goal: place(6, 1) });
  await viewer.unfold("Agent");
  await viewer.type("Unit width", 3);
  await expect(viewer.length).toHaveText("6.00");
  await startLibrary();
  expect((await viewer.linked()).scene.size).toEqual([3, 1]);
  expect(await viewer.colorsAt([3, 1.2], 3)).toContain("green");
});

test("erasing a wall brings back the cost that it was painted over", async ({ viewer }) => {
  await viewer.open({ drawing: rows("....../.35.../....../......") });
  await viewer.drag([1.5, 1.5], [3.5, 1.5]);
  expect(await viewer.drawing()).toBe("....../.###../....../......");
  await viewer.drag([1.5, 1.5], [3.5, 1.5]);
  expect(await viewer.drawing()).toBe("....../.35.../....../......");
});
