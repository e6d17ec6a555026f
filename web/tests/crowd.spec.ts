import { startLibrary } from "./build";
import { expect, test } from "./viewer";

test.beforeAll(startLibrary);

test("a crowd gathers, is cut off by a drawn wall, and follows its endpoint once that is gone", async ({
  viewer,
  page,
}) => {
  const [start, goal] = [3, 20].map((x) => ({ x, y: 5, corner: "nw" }));
  await viewer.open({ drawing: `${".".repeat(24)}\n`.repeat(11), start, goal, speed: 100 });
  await page.getByRole("radio", { name: "Crowd" }).check();
  await expect(viewer.narration).toHaveText("88 agents in 2 groups. This map has no room for more.");
  await viewer.field("Patrol").uncheck();
  await viewer.type("Agents", 30);
  await viewer.press("Go to the beginning");
  const arrived = viewer.length;
  await expect(arrived).toHaveText("30");
  expect(await viewer.colorsAt([4.5, 5.5])).toEqual(["blue"]);
  expect(await viewer.colorsAt([19.5, 5.5])).toEqual(["red"]);

  await viewer.drag([12.5, 0.5], [12.5, 10.5]);
  await viewer.drag([3.5, 5.5], [15.5, 2.5]);
  await expect(viewer.narration).toContainText("Cut off, and as near as they can get: 15.");
  await viewer.clickCell([12, 9]);
  await expect(arrived).toHaveText("30");
  await viewer.clickCell([19, 5]);
  await expect(viewer.narration).toContainText("Under a wall until it is erased: 1.");
  expect((await viewer.linked()).scene).toMatchObject({ mode: "crowd", agents: 30, patrol: false });

  await viewer.unfold("Agent");
  await viewer.type("Radius", 1);
  await expect(viewer.narration).toContainText("This crowd cannot run: a crowd honors only");
  await viewer.press("Undo");
  await expect(viewer.narration).toContainText("30 agents");
});
