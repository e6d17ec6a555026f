// Searches, fields and walks in a world, and keeping one.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { startLibrary, taut, tautPath, VIEWER_URL } from "./build";
import { WORLD } from "./links";
import { expect, test } from "./viewer";

const STAIRS = {
  floors: [{ rows: [".....", ".....", "....."] }, { rows: [".....", ".....", "....."] }],
  links: [{ from: [4, 2, 0], to: [0, 2, 1], cost: 3 }],
  query: { start: [0, 2], goals: [[4, 2, 1]] },
};

const HILL = {
  floors: [
    {
      rows: [".....", ".....", "....."],
      heights: [
        [0, 0, 3, 0, 0],
        [0, 0, 1, 0, 0],
        [0, 0, 0, 0, 0],
      ],
    },
  ],
  query: { start: [0, 0], goals: [[4, 0]], moves: "4" },
};

test.beforeAll(startLibrary);

test("a search is played across a link, and names its vertices with their floors", async ({
  viewer,
  page,
}) => {
  await viewer.openWorld(STAIRS);
  await viewer.hover([0.5, 2.5, 1]);
  await expect(page.getByRole("tooltip")).toContainText(/\(0.5, 2.5, 1\) expanded.*parent \(4.5, 2.5, 0\)/);
  expect(await viewer.colorsAt([2, 2.5, 1], 0)).toEqual(["green"]);
  await viewer.press("Go to the beginning");
  expect(await viewer.colorsAt([2, 2.5, 1], 0)).not.toEqual(["green"]);
  for (let step = 0; step < 60 && !(await viewer.narration.innerText()).includes("link"); step++)
    await viewer.press("Step forward");
  await expect(viewer.narration).toContainText("Its parent is (4.5, 2.5, 0), through a link");
});

test("a path over a wrapping border leaves on one side and comes in on the other", async ({
  viewer,
  page,
}) => {
  await viewer.openWorld({
    floors: [{ rows: Array(3).fill(".........") }],
    wrap: "x",
    query: { start: [1, 1], goals: [[7, 1]] },
  });
  await expect(viewer.length).toHaveText("3.00");
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("Wraps around");
  for (const x of [0.1, 8.9]) expect(await viewer.colorsAt([x, 1.5], 0)).toEqual(["green"]);
  expect(await viewer.colorsAt([4.5, 1.5])).toEqual(["other"]);
  await expect(viewer.narration).toContainText("0 turns");
  await viewer.drag([7.5, 1.5], [8.5, 0.5]);
  await expect(viewer.narration).toContainText("2.41 long, with 1 turn");
  await viewer.press("Undo");
  await viewer.field("Walk").check();
  await expect(viewer.narration).toContainText("reached the goal, after walking 3.00");
});

test("a field covers every floor, and the walker takes a link, or waits while it is off", async ({
  viewer,
  page,
}) => {
  await viewer.openWorld(STAIRS);
  await viewer.field("Field").check();
  await expect(viewer.narration).toContainText(/reaches 30 cells.*at a cost of 11.00/);
  await viewer.hover([3.5, 2.5]);
  await expect(page.getByRole("tooltip")).toHaveText("(3.5, 2.5, 0) 8.00 to the goal");
  // The dotted way down comes from the worker, after the pointer has stopped.
  await expect.poll(() => viewer.colorsAt([2, 2.5, 1], 8)).toContain("dark");

  await viewer.build("Links");
  await viewer.clickCell([4, 2]);
  await viewer.field("On").uncheck();
  await viewer.field("Walk").check();
  await expect(viewer.narration).toContainText("cut off");
  await viewer.field("On").check();
  await expect(viewer.narration).toContainText("reached the goal, after walking 8.00");
  expect(await viewer.colorsAt([4.5, 2.5, 1], 8)).toContain("blue");
});

test("heights show, and the rules of movement change the path as they are typed", async ({
  viewer,
  page,
}) => {
  await viewer.openWorld(HILL);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("Height from 0 to 3");
  expect(await viewer.colorsAt([2.2, 0.2], 0)).toEqual(["beige"]);
  await viewer.unfold("Agent");
  await viewer.type("Max step up", 1);
  await expect(viewer.length).toHaveText("6.00");
  await viewer.type("Climb cost down", 5);
  await expect(viewer.length).toHaveText("8.00");
  await viewer.type("Turn cost", 0.5);
  await viewer.field("Heading").selectOption("e");
  await expect(viewer.narration).toContainText("8.00 long and costs 9.50");
  await expect(viewer.field("Agent")).toContainText("turn cost, heading, max step, climb cost");
  await viewer.type("Climb cost down", 0);
  await viewer.field("Max step up").clear();
  await page.keyboard.press("Enter");
  await expect(viewer.length).toHaveText("4.00");

  await viewer.openWorld({
    floors: [{ rows: ["....", "....", "....", "...3"] }],
    query: { start: [0, 0], goals: [[3, 3]] },
  });
  await viewer.field("Diagonal").selectOption("1");
  await expect(viewer.narration).toContainText("costs 4.00");
  await viewer.field("Pay").selectOption("enter");
  await expect(viewer.narration).toContainText("costs 5.00");
  await viewer.field("Ties").selectOption("turns");
  expect((await viewer.saved()).query).toMatchObject({ diagonal: 1, pay: "enter", ties: "turns" });
});

test("an algorithm that a world refuses gives the library's reason, and the other panes still run", async ({
  viewer,
  page,
}, info) => {
  await viewer.openWorld(STAIRS);
  await viewer.compare("exact", "astar");
  await expect(viewer.column(1)).toHaveText(["refused", "8.00"]);
  const file = info.outputPath("stairs.json");
  writeFileSync(file, (await viewer.download("Save map")).bytes);
  const reason = (await page.locator(".verdict").innerText()).replace("This search cannot run: ", "");
  expect(() => taut("path", file)).toThrow(reason.slice(0, 30));
});

test("a world and its query come back whole from a link, a reload, a saved file, a page and undo", async ({
  viewer,
  page,
}, info) => {
  const { drawing, ...settings } = WORLD;
  await viewer.open({ drawing, ...settings });
  await viewer.build("Thin walls");
  await viewer.click([5.9, 1.5, 1]);
  await viewer.click([2.5, 0.1, 1]);
  const whole = await viewer.linked();
  expect(whole.scene).toMatchObject(settings);
  expect(whole.scene.map.structure?.sides).toHaveLength(3);
  const file = info.outputPath("Plain.json");
  const { bytes } = await viewer.download("Save map");
  writeFileSync(file, bytes);
  const answer = `costs ${tautPath(file, "--textbook").cost.toFixed(2)}`;
  await expect(viewer.narration).toContainText(answer);

  const link = VIEWER_URL + new URL(page.url()).hash;
  const ways = [
    () => viewer.reload(),
    async () => {
      await viewer.press(/^Fork/);
      await viewer.press("Undo");
    },
    async () => {
      await viewer.showLesson("Fork");
      await viewer.drop("Plain.json", bytes);
    },
    async () => {
      await page.goto("about:blank");
      await page.goto(link);
    },
    async () => {
      taut("view", file, "--out", info.outputPath("page.html"));
      await page.goto(pathToFileURL(info.outputPath("page.html")).href);
    },
  ];
  for (const comeBack of ways) {
    await comeBack();
    await expect(viewer.narration).toContainText(answer);
    expect({ ...(await viewer.linked()).scene, name: "Plain" }).toEqual(whole.scene);
  }
});

test("a reload keeps a large world's heights and sides", async ({ viewer }) => {
  const side = 450;
  const heights = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (x * 7 + y * 13) % 101),
  );
  await viewer.openWorld({
    floors: [{ rows: Array(side).fill(".".repeat(side)), heights }],
    one_way: [{ at: [400, 3], side: "n" }],
    query: { start: [0, 0], goals: [[3, 3]] },
  });
  const before = await viewer.download("Save map");
  await viewer.reload();
  expect((await viewer.download("Save map")).bytes.equals(before.bytes)).toBe(true);
});
