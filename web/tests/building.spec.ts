// Editing a world: thin walls, one-way sides, links, floors and hexes.
import { startLibrary } from "./build";
import { expect, type Place, test } from "./viewer";

const rows = (width: number, height: number) => ({ rows: Array<string>(height).fill(".".repeat(width)) });
const FIELD = { floors: [rows(8, 6)], query: { start: [0, 2], goals: [[7, 2]], moves: "4" } };
const HOUSE = { floors: [rows(6, 6), rows(6, 6)], query: { start: [0, 0], goals: [[5, 5, 1]], moves: "4" } };

/** Where a hand goes that means to follow a straight line. */
function shaky([x, y]: Place, [toX, toY]: Place): Place[] {
  return Array.from({ length: 13 }, (_, step) => [
    x + ((toX - x) * step) / 12 + 0.22 * Math.sin(2.3 * step),
    y + ((toY - y) * step) / 12 + 0.22 * Math.cos(1.7 * step),
  ]);
}

test.beforeAll(startLibrary);

test("a shaky drag along a line builds one straight thin wall, which is one step to undo", async ({
  viewer,
}) => {
  await viewer.openWorld(FIELD);
  await viewer.build("Thin walls");
  await viewer.drag(...shaky([4, 0], [4, 5]));
  expect((await viewer.saved()).walls).toEqual([0, 1, 2, 3, 4].map((y) => ({ at: [3, y], side: "e" })));
  await expect(viewer.length).toHaveText("13.00");
  expect(await viewer.colorsAt([4, 1.5], 0)).toEqual(["dark"]);

  await viewer.click([4.1, 2.5]);
  await expect(viewer.length).toHaveText("7.00");
  await viewer.drag([4, 0], [4, 2], [6, 2]);
  expect((await viewer.saved()).walls).toHaveLength(2);
  for (const length of ["7.00", "13.00", "7.00"]) {
    await viewer.press("Undo");
    await expect(viewer.length).toHaveText(length);
  }
  expect(await viewer.saved()).not.toHaveProperty("walls");
});

test("a drag makes a lane that leads its way, and a click turns one side around or opens it", async ({
  viewer,
}) => {
  await viewer.openWorld(FIELD);
  await viewer.build("One-way");
  await viewer.drag(...shaky([5.5, 2.5], [2.5, 2.5]));
  expect((await viewer.saved()).one_way).toEqual([3, 4, 5].map((x) => ({ at: [x, 2], side: "w" })));
  await expect(viewer.length).toHaveText("9.00");
  expect(await viewer.colorsAt([4, 2.5], 0)).toEqual(["dark"]);

  await viewer.click([2.85, 2.5]);
  await viewer.drag([5.5, 2.5], [3.5, 2.5]);
  expect((await viewer.saved()).one_way).toEqual([{ at: [2, 2], side: "e" }]);
  await expect(viewer.length).toHaveText("7.00");
});

test("a link is dragged between floors, priced, made one way, switched off and removed", async ({
  viewer,
  page,
}) => {
  await viewer.openWorld(HOUSE);
  await expect(viewer.length).toHaveText("no path");
  await viewer.build("Links");
  await viewer.drag([4.5, 5.5, 1], [1, 3, 1], [2.5, 0.5]);
  await expect(viewer.narration).toContainText("3.00 long and costs 4.00, with 0 turns and 1 link");
  await viewer.type("Link cost", 6);
  await expect(viewer.narration).toContainText("costs 9.00");
  for (const [label, isChecked] of [
    ["One way", true],
    ["On", false],
  ] as const) {
    await viewer.field(label).setChecked(isChecked);
    await expect(viewer.length).toHaveText("no path");
    await viewer.press("Undo");
    await expect(viewer.length).toHaveText("3.00");
  }

  await viewer.clickCell([0, 1]);
  await viewer.clickCell([5, 4, 1]);
  await expect(viewer.narration).toContainText("costs 3.00");
  await viewer.field("On").uncheck();
  await viewer.clickCell([2, 0]);
  await expect(viewer.field("Link cost")).toHaveValue("6");
  await viewer.press("Remove");
  expect((await viewer.saved()).links).toMatchObject([{ from: [0, 1, 0], to: [5, 4, 1], enabled: false }]);

  await viewer.clickCell([3, 3]);
  await page.keyboard.press("Escape");
  await viewer.clickCell([5, 4, 1]);
  await page.keyboard.press("Delete");
  expect(await viewer.saved()).not.toHaveProperty("links");
});

test("cells, endpoints and avoided cells go on the floor under the pointer", async ({ viewer }) => {
  await viewer.openWorld(HOUSE);
  await viewer.drag([2.5, 1.5, 1], [0.5, 1.5, 1], [3.5, 1.5, 0]);
  await viewer.drag([0.5, 0.5], [1.5, 3.5, 1]);
  await expect(viewer.cellOf("start")).toHaveText("cell (1, 3, 1)");
  await expect(viewer.length).toHaveText("6.00");
  await viewer.press("Avoid");
  await viewer.clickCell([4, 4, 1]);
  expect(await viewer.saved()).toMatchObject({
    floors: [rows(6, 6), { rows: rows(6, 6).rows.with(1, "###...") }],
    query: { avoid: [[4, 4, 1]] },
  });
});

test("the keyboard builds a thin wall, and a link to another floor", async ({ viewer, page }) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await viewer.openWorld(HOUSE);
  await viewer.build("Thin walls");
  await viewer.canvas().focus();
  await keys("ArrowRight", "r", "Enter");
  await viewer.build("Links");
  await viewer.canvas().focus();
  await keys("Enter", "PageUp", "ArrowDown", "Enter");
  expect(await viewer.saved()).toMatchObject({
    walls: [{ at: [1, 0, 0], side: "s" }],
    links: [{ from: [1, 0, 0], to: [1, 1, 1] }],
  });
});

for (const hex of ["odd-r", "even-r", "odd-q", "even-q"] as const) {
  test(`on ${hex} hexes, a click takes the hex that is drawn there, up to its tips`, async ({ viewer }) => {
    const inRows = hex.endsWith("r");
    /** A point beside a hex's center, toward its tips and along its line. */
    const near = (line: number, place: number, tipward: number, along: number): Place => {
      const push = line % 2 === (hex.startsWith("odd") ? 1 : 0) ? 0.5 : 0;
      const point: Place = [
        place + 0.5 + push + along,
        (line * Math.sqrt(3)) / 2 + 1 / Math.sqrt(3) + tipward,
      ];
      return inRows ? point : [point[1], point[0]];
    };
    await viewer.openWorld({ hex, floors: [rows(6, 6)], query: { start: [0, 0], goals: [[5, 5]] } });
    await expect(viewer.field("Grid moves")).toContainText("6 neighbors");
    await viewer.click(near(2, 2, 0.52, 0));
    await viewer.click(near(3, 3, -0.52, 0));
    expect(await viewer.drawing()).toBe("....../....../..#.../...#../....../......");
    expect(await viewer.colorsAt(near(2, 2, -0.5, 0), 0)).toEqual(["dark"]);
    expect(await viewer.colorsAt(near(2, 2, -0.42, 0.42), 0)).not.toEqual(["dark"]);

    await viewer.build("Thin walls");
    await viewer.drag(near(4, 1, -0.29, 0.5), near(4, 1, 0.29, 0.5));
    expect((await viewer.saved()).walls).toEqual([
      inRows ? { at: [1, 4], side: "e" } : { at: [4, 1], side: "s" },
    ]);
    await viewer.drag(near(0, 0, 0, 0), near(1, 4, 0.5, 0));
    await expect(viewer.cellOf("start")).toHaveText(inRows ? "cell (4, 1)" : "cell (1, 4)");
  });
}

test("New map makes floors of hexes that wrap, Reset keeps their shape, and one that cannot be says why", async ({
  viewer,
  page,
}) => {
  await page.getByText("Floors, hexes, wrap-around").click();
  await viewer.field("Floors").fill("3");
  await viewer.field("Cells").selectOption("odd-r");
  await viewer.field("Wrap").selectOption("xy");
  await viewer.newMap("drunkard", 20, 11);
  await expect(viewer.notice).toContainText("even");
  await viewer.newMap("drunkard", 20, 12);
  await viewer.press("Reset");
  await expect(viewer.title).toHaveText("Empty 20 × 12 × 3");
  expect(await viewer.saved()).toMatchObject({ hex: "odd-r", wrap: "xy" });
});
