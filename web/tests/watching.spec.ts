import { expect, test } from "./viewer";

const WALL = "......../......../...#..../...#..../...#..../........";

test("an overestimating heuristic is explained only where it costs the shortest path", async ({
  viewer,
  page,
}) => {
  await viewer.beImmediate();
  await viewer.showLesson("Trap");
  await expect(page.getByRole("note")).toContainText(/Manhattan heuristic overestimates.*never expanded/);
  await viewer.press("Reset");
  await expect(viewer.column(3)).toHaveText([/s$/, /s$/]);
  await expect(page.getByRole("note")).toHaveCount(0);
});

test("JPS moves every pane to centers, says so, and shows its scans and jump points", async ({
  viewer,
  page,
}) => {
  await viewer.beImmediate();
  await viewer.load(WALL, [1, 3], [6, 3]);
  await viewer.compare("jps");
  await expect(viewer.notice).toContainText("every pane has moved to centers");
  await expect(page.getByRole("radio", { name: "Centers" })).toBeChecked();
  // The failed scan to the north has both dashes and gaps.
  const along = [];
  for (let y = 0.9; y < 1; y += 0.01) along.push((await viewer.colorsAt([1.5, y], 0))[0]);
  expect(new Set(along)).toEqual(new Set(["purple", "other"]));
  await viewer.press("Go to the beginning");
  for (let step = 0; step < 3; step++) await viewer.press("Step forward");
  await expect(viewer.narration).toContainText("A scan from");
  await viewer.field("Timeline").fill("3");
  await viewer.settle();
  expect(await viewer.colorsAt([2.5, 2.5], 150)).toContain("blue");
});

test("post smoothing shows the path before and after", async ({ viewer }) => {
  await viewer.compare("astar-ps");
  await viewer.beImmediate();
  await viewer.load("......../......../......../........", [1, 1], [7, 3]);
  expect(await viewer.colorsAt([4, 2], 1)).toContain("green");
  expect(await viewer.colorsAt([4, 2], 200)).toContain("orange");
});

test("stepping lights the pseudocode, lists the open vertices and draws each sight test", async ({
  viewer,
  page,
}) => {
  await viewer.load(WALL, [1, 3], [6, 3]);
  const lit = page.locator("[aria-current=step]");
  await viewer.press("Go to the beginning");
  await viewer.press("Step forward");
  await expect(lit).toHaveText("open ← {start}");
  await expect(page.getByRole("region", { name: "Open list" }).getByRole("cell")).toHaveText([
    "0.00",
    "5.00",
    "5.00",
  ]);
  await viewer.press("Step forward");
  await expect(lit).toContainText("pop the least");
  await viewer.field("Timeline").fill("2");
  await viewer.press("Step forward");
  await expect(viewer.narration).toContainText("Expanded (2, 3)");
  await viewer.press("Step forward");
  await expect(lit).toContainText("if parent(s) sees n");
  const [x, y] =
    /^Sight test: \(1, 3\) sees \((\d), (\d)\)/.exec(await viewer.narration.innerText())?.slice(1) ?? [];
  expect(await viewer.colorsAt([1 + (Number(x) - 1) * 0.7, 3 + (Number(y) - 3) * 0.7])).toContain("purple");
});

test("scrubbing back to a moment shows exactly what playing forward to it did", async ({ viewer, page }) => {
  await viewer.compare("lazy-theta", "jps");
  const snapshotAt = async (time: string) => {
    await viewer.field("Timeline").fill(time);
    await viewer.settle();
    const pictures = page
      .getByRole("application")
      .evaluateAll((all: HTMLCanvasElement[]) => all.map((one) => one.toDataURL()));
    return [await pictures, await page.getByRole("complementary", { name: "Inspector" }).innerText()];
  };
  await viewer.press("Go to the beginning");
  const forward = await snapshotAt("20");
  expect(await snapshotAt("150")).not.toEqual(forward);
  expect(await snapshotAt("20")).toEqual(forward);
});

test("hovering shows a vertex's g, h, f and parent", async ({ viewer, page }) => {
  await viewer.beImmediate();
  await viewer.load(WALL, [1, 3], [6, 3]);
  await viewer.hover([3.1, 2.1]);
  await expect(page.getByRole("tooltip")).toContainText("g 2.24 · h 3.16 · f 5.40");
  await expect(page.getByRole("tooltip")).toContainText("parent (1, 3)");
});

test("movement rules change the answer, and cutting corners moves to centers", async ({ viewer }) => {
  await viewer.compare("astar");
  await viewer.beImmediate();
  await viewer.load(".#/..", [0, 0], [1, 1]);
  await viewer.field("Grid moves").selectOption("8-cut");
  await expect(viewer.notice).toContainText("centers");
  await expect(viewer.length).toHaveText("1.41");
  await viewer.field("Grid moves").selectOption("4");
  await expect(viewer.length).toHaveText("2.00");
});

test("on a 1024 × 1024 map, Immediate mode follows a dragged goal", async ({ viewer, page }) => {
  await viewer.compare("dijkstra");
  await viewer.beImmediate();
  await viewer.newMap("empty", 1024, 1024);
  await viewer.hover([895, 307]);
  await page.mouse.down();
  await viewer.hover([1000, 716]);
  await expect.poll(() => viewer.colorsAt([950, 716])).toContain("green");
  await page.mouse.up();
  await expect(viewer.length).toHaveText(/^87\d/);
  expect(await viewer.colorsAt([300, 300])).toEqual(["pink"]);
});

test("exact bends only at corners, and the table says how far above it the others are", async ({
  viewer,
  page,
}) => {
  await viewer.beImmediate();
  await viewer.load("..../..#./....", [3, 0], [0, 2]);
  await page.getByRole("radio", { name: "Centers" }).check();
  await viewer.compare("exact", "astar");
  await expect(viewer.column(1)).toHaveText(["3.70", "4.41"]);
  await expect(viewer.column(2)).toHaveText(["0.00%", "19.22%"]);
  await viewer.hover([2.05, 1.05]);
  await expect(page.getByRole("tooltip").first()).toContainText("(2, 1) expanded");
  await expect(page.getByRole("tooltip").first()).toContainText("parent (3.5, 0.5)");
});
