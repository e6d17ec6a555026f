import { expect, test } from "./viewer";

const OPEN = "....../....../....../......";

test("a drag paints or erases a whole stroke, which is one step to undo", async ({ viewer }) => {
  await viewer.load(OPEN, [0, 0], [5, 0]);
  await viewer.drag([0.5, 2.5], [2.5, 2.5], [5.5, 2.5]);
  await viewer.drag([1.5, 2.5], [3.5, 2.5]);
  expect(await viewer.drawing()).toBe("....../....../#...##/......");
  await viewer.press("Undo");
  expect(await viewer.drawing()).toBe("....../....../######/......");
  await viewer.press("Undo");
  expect(await viewer.drawing()).toBe(OPEN);
  await viewer.press("Redo");
  expect(await viewer.drawing()).toBe("....../....../######/......");
});

test("a typed cost takes effect when a drag begins, and a refused one is put back", async ({ viewer }) => {
  await viewer.load(OPEN, [0, 0], [5, 0]);
  await viewer.press("Terrain");
  await viewer.drag([0.5, 2.5], [5.5, 2.5]);
  await viewer.typeOnly("Terrain cost", 9);
  await viewer.drag([0.5, 2.5], [2.5, 2.5]);
  await viewer.typeOnly("Terrain cost", 5000);
  await viewer.drag([0.5, 3.5], [1.5, 3.5]);
  await expect(viewer.notice).toContainText("from 0.01 to 1000, so it stays 9");
  await expect(viewer.field("Terrain cost")).toHaveValue("9");
  expect(await viewer.drawing()).toBe("....../....../999333/99....");
});

test("another map of the same size is shown whole, and its first right click sets the start", async ({
  viewer,
  page,
}) => {
  await viewer.clickCell([1, 1], "right");
  await page.mouse.wheel(0, -600);
  await viewer.press(/^Fork/);
  await viewer.clickCell([3, 3], "right");
  await page.mouse.wheel(0, -600);
  await viewer.drop("open.txt", `${".".repeat(33)}\n`.repeat(22));
  await viewer.clickCell([4, 5], "right");
  await viewer.clickCell([30, 20], "right");
  await expect(viewer.cellOf("start")).toHaveText("cell (4, 5)");
  await expect(viewer.cellOf("goal")).toHaveText("cell (30, 20)");
});

test("Enter uses whichever tool is chosen", async ({ viewer, page }) => {
  await viewer.load(OPEN, [0, 0], [5, 0]);
  await page.mouse.move(0, 0);
  for (const tool of ["Goal", "Pan", "Start"]) {
    await page.getByRole("button", { name: tool, exact: true }).press("Space");
    await viewer.canvas().press("ArrowDown");
    await page.keyboard.press("Enter");
  }
  await expect(viewer.cellOf("goal")).toHaveText("cell (0, 1)");
  await expect(viewer.cellOf("start")).toHaveText("cell (0, 3)");
  expect(await viewer.drawing()).toBe(OPEN);
});

test("after a click on a control, Space pauses", async ({ viewer, page }) => {
  await viewer.field("Speed").fill("0");
  for (const control of [
    page.getByRole("button", { name: "Create" }),
    viewer.field("Compare"),
    viewer.field("Walk"),
  ]) {
    await control.click();
    await expect(viewer.field("Pause")).toBeVisible();
    await page.keyboard.press("Space");
    await expect(viewer.field("Play")).toBeVisible();
  }
  for (let step = 0; step < 3; step++) await viewer.press("Undo");
  await expect(viewer.title).toContainText("Pillars");
});

test("the side panel stays with its pane when another is removed", async ({ viewer, page }) => {
  const followed = page.getByRole("complementary", { name: "Inspector" }).getByRole("heading").first();
  await viewer.compare("astar", "dijkstra", "theta", "exact");
  await viewer.canvas(1).focus();
  for (const pane of [3, 0]) {
    await viewer.field("Remove pane", pane).click();
    await viewer.settle();
    await expect(followed).toHaveText("Dijkstra");
  }
  await viewer.press("Undo");
  await expect(followed).toHaveText("Dijkstra");
});

test("an error goes away with the next thing that works", async ({ viewer }) => {
  for (const next of [/^Fork/, "Undo", "Save picture", "Save map"]) {
    await viewer.drop("broken.txt", "..?");
    await viewer.press(next);
    await expect(viewer.notice).not.toContainText("broken.txt");
  }
});

test("the path follows a dragged endpoint, and no wall is painted", async ({ viewer, page }) => {
  await viewer.beImmediate();
  await viewer.load(OPEN, [1, 1], [3, 1]);
  await viewer.hover([3, 1]);
  await page.mouse.down();
  await viewer.hover([5, 1]);
  await expect(viewer.length).toHaveText("4.00");
  await viewer.hover([1, 3]);
  await expect(viewer.length).toHaveText("2.00");
  await page.mouse.up();
  expect(await viewer.drawing()).toBe(OPEN);
});

test("after zooming and panning, a click toggles the cell under the pointer", async ({ viewer, page }) => {
  await viewer.load(OPEN, [0, 0], [5, 0]);
  await viewer.hover([3, 2]);
  await page.mouse.wheel(0, -300);
  await viewer.settle();
  await page.keyboard.down("Shift");
  await viewer.drag([3, 2], [1, 2]);
  await page.keyboard.up("Shift");
  await viewer.clickCell([0, 1]);
  expect(await viewer.drawing()).toBe("....../..#.../....../......");
  await viewer.press("Whole map");
  await viewer.clickCell([0, 1]);
  expect(await viewer.drawing()).toBe("....../#.#.../....../......");
});

test("a new map has the chosen size, and a size past the limit is refused", async ({ viewer }) => {
  await viewer.newMap("empty", 5, 2);
  expect(await viewer.drawing()).toBe("...../.....");
  await viewer.newMap("maze", 5000, 9);
  await expect(viewer.title).toHaveText("Empty 5 × 2");
});

test("the keyboard alone edits the map and drives playback", async ({ viewer, page }) => {
  await viewer.load(OPEN, [0, 0], [5, 0]);
  await page.mouse.move(0, 0);
  await viewer.canvas().focus();
  for (const key of "i ArrowDown s ArrowRight ArrowDown Enter ArrowRight Enter Control+z ArrowUp g".split(
    " ",
  )) {
    await page.keyboard.press(key);
  }
  await expect(viewer.cellOf("goal")).toHaveText("cell (2, 1)");
  await expect(viewer.length).toHaveText("2.00");
  await page.keyboard.press(",");
  await expect(viewer.length).toHaveText("–");
  await page.keyboard.press("Space");
  await expect(viewer.length).toHaveText("2.00");
  expect(await viewer.drawing()).toBe("....../....../.#..../......");
});

test("the theme follows the system, and the color-blind palette has no red or green", async ({
  viewer,
  page,
}) => {
  await viewer.beImmediate();
  expect(await viewer.colorsAt([0.5, 0.5])).toEqual(["other"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => viewer.colorsAt([0.5, 0.5])).toEqual(["dark"]);
  await viewer.press("Dark theme");
  expect(await viewer.colorsAt([16, 11], 250)).toEqual(expect.arrayContaining(["red", "green"]));
  await viewer.press("Color-blind palette");
  const colors = await viewer.colorsAt([16, 11], 250);
  expect(colors.filter((color) => ["red", "green", "orange"].includes(color))).toEqual(["orange"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("four panes fit the width, with the totals on screen", async ({ viewer, page }) => {
    await viewer.compare("astar", "astar-ps", "theta", "jps");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect(viewer.length).toBeInViewport({ ratio: 1 });
  });

  test("taps edit, one finger paints, and two fingers zoom without painting", async ({ viewer, page }) => {
    await viewer.drop("open.txt", OPEN.replaceAll("/", "\n"));
    const screen = await page.context().newCDPSession(page);
    const touch = async (...moments: [number, number][][]) => {
      for (const [index, places] of moments.entries()) {
        const touchPoints = (await viewer.pixels(places)).map((pixel, id) => ({ ...pixel, id }));
        await screen.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await viewer.press("Start");
    await touch([[0.5, 0.5]]);
    await viewer.press("Goal");
    await touch([[5.5, 0.5]]);
    await expect(viewer.cellOf("goal")).toHaveText("cell (5, 0)");
    await viewer.press("Walls");
    await touch([[0.5, 3.5]], [[2.5, 3.5]]);
    await touch(
      [
        [2, 2],
        [4, 2],
      ],
      [
        [1, 2],
        [5, 2],
      ],
    );
    await touch([[5.5, 1.5]]);
    expect(await viewer.drawing()).toBe("....../....#./....../###...");
  });
});
