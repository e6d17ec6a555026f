import { copyFileSync } from "node:fs";
import { tautPath } from "./build";
import { expect, test } from "./viewer";

const OPEN = "......../......../......../......../......../........";

test("it opens between corners with 8 neighbors, and searches by itself", async ({ viewer, page }) => {
  await expect(page.getByRole("radio", { name: "Corners" })).toBeChecked();
  await expect(viewer.field("Grid moves")).toHaveValue("8");
  await expect(viewer.expansions).not.toHaveText("0");
});

test("A* and post smoothing estimate by octile distance, and Theta* by Euclidean", async ({
  viewer,
  page,
}) => {
  await viewer.beImmediate();
  await viewer.load(OPEN, [1, 1], [5, 4]);
  await viewer.compare("astar", "astar-ps", "theta");
  await viewer.hover([1, 1]);
  await expect(page.getByRole("tooltip")).toContainText(["h 5.24", "h 5.24", "h 5.00"]);
});

test("the tree is red and beige, the open list blue and the path green", async ({ viewer }) => {
  await viewer.compare("astar");
  await viewer.beImmediate();
  await viewer.load(OPEN, [1, 3], [6, 3]);
  expect(await viewer.colorsAt([3.5, 3], 1)).toEqual(["green"]);
  expect(await viewer.colorsAt([1, 2])).toEqual(["blue"]);
  expect(await viewer.colorsAt([1, 2.5])).toContain("beige");

  await viewer.field("Timeline").fill("2");
  await viewer.settle();
  await expect(viewer.expansions).toHaveText("1");
  expect(await viewer.colorsAt([1.5, 3])).toContain("beige");
  expect(await viewer.colorsAt([2, 3])).toEqual(["blue"]);
  await viewer.press("Step forward");
  expect(await viewer.colorsAt([1.5, 3])).toContain("red");
  expect(await viewer.colorsAt([2, 3])).not.toContain("blue");
  await viewer.press("Step back");
  expect(await viewer.colorsAt([1.5, 3])).not.toContain("red");
  expect(await viewer.colorsAt([3.5, 3])).not.toContain("green");
});

test("a left click toggles a cell, and Reset empties the map", async ({ viewer }) => {
  await viewer.load("..../.#../....", [0, 0], [3, 2]);
  await viewer.clickCell([1, 1]);
  await viewer.clickCell([2, 0]);
  await viewer.hover([0.5, 2.5]);
  await expect.poll(() => viewer.colorsAt([2.5, 0.5], 20)).toContain("dark");
  expect(await viewer.drawing()).toBe("..#./..../....");
  await viewer.press("Reset");
  expect(await viewer.drawing()).toBe("..../..../....");
});

test("two right clicks set the start and then the goal, and radio buttons their corners", async ({
  viewer,
}) => {
  await viewer.beImmediate();
  await viewer.load(OPEN, [1, 2], [4, 2]);
  await expect(viewer.cellOf("start")).toHaveText("cell (1, 2)");
  await expect(viewer.cellOf("goal")).toHaveText("cell (4, 2)");
  const choices = [
    ["Start", "North East", "2.00"],
    ["Start", "South East", "2.24"],
    ["Start", "South West", "3.16"],
    ["Goal", "South West", "3.00"],
    ["Goal", "South East", "4.00"],
    ["Goal", "North East", "4.12"],
    ["Start", "North West", "4.00"],
    ["Goal", "North West", "3.00"],
  ] as const;
  for (const [end, corner, length] of choices) {
    await viewer.chooseCorner(end, corner);
    await expect(viewer.length).toHaveText(length);
  }
});

test("a blocked endpoint is explained, and freeing it starts the search", async ({ viewer }) => {
  await viewer.load("#../...", [0, 0], [2, 0]);
  await expect(viewer.narration).toContainText("The start’s cell (0, 0) is blocked");
  await viewer.clickCell([0, 0]);
  await expect(viewer.length).toHaveText("2.00");
  await viewer.clickCell([2, 0]);
  await expect(viewer.narration).toContainText("The goal’s cell (2, 0) is blocked");
});

test("no path slips between diagonal walls: the flood is shown, and then the verdict", async ({ viewer }) => {
  await viewer.beImmediate();
  await viewer.load("...#./..#../.#.../#....", [0, 0], [4, 3]);
  await expect(viewer.narration).toContainText("unreachable");
  await expect(viewer.length).toHaveText("no path");
  expect(await viewer.colorsAt([0.5, 0.5])).toContain("red");
  await viewer.press("Step back");
  await expect(viewer.narration).not.toContainText("unreachable");
});

test("the speed slider paces the search, an edit restarts it, and Immediate skips ahead", async ({
  viewer,
}) => {
  await viewer.field("Speed").fill("100");
  await expect(viewer.length).toHaveText(/\d/);
  await viewer.field("Speed").fill("0");
  await viewer.clickCell([0, 0]);
  await expect(viewer.length).toHaveText("–");
  await expect(viewer.expansions).toHaveText(/^\d\d?$/);
  await viewer.beImmediate();
  await expect(viewer.length).toHaveText(/\d/);
});

for (const map of ["Pillars", "Fork", "Halls", "Trap", "Cretan Labyrinth"]) {
  test(`on ${map}, expansions and length equal the command line's`, async ({ viewer }, info) => {
    await viewer.beImmediate();
    await viewer.press(new RegExp(`^${map}`));
    const file = info.outputPath("map.json");
    copyFileSync((await viewer.download("Save map")).path, file);
    const cellOf = async (end: "start" | "goal") =>
      (await viewer.cellOf(end).innerText()).replace(/[^\d,]/g, "");
    const ends = ["--from", await cellOf("start"), "--to", await cellOf("goal")];
    const rounds = {
      corners: ["astar", "astar-ps", "theta", "lazy-theta"],
      centers: ["jps", "dijkstra", "exact", "astar"],
    };
    for (const [vertices, algorithms] of Object.entries(rounds)) {
      await viewer.compare(...algorithms);
      const paths = algorithms.map((name) =>
        tautPath(file, ...ends, "--fresh", "--textbook", "--vertices", vertices, "--algorithm", name),
      );
      await expect(viewer.column(0)).toHaveText(paths.map((path) => path.expansions.toLocaleString("en")));
      await expect(viewer.column(1)).toHaveText(paths.map((path) => path.length.toFixed(2)));
      await expect(viewer.expansions).toHaveText(paths[3].expansions.toLocaleString("en"));
      await expect(viewer.length).toHaveText(paths[3].length.toFixed(2));
    }
  });
}
