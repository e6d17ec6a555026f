import { expect, test } from "./viewer";

test.beforeEach(async ({ viewer }) => {
  await viewer.page.getByRole("group", { name: "Mode" }).getByLabel("Vehicle").check();
  await viewer.beImmediate();
  await viewer.press("Car park");
});

test("a car parks, and its poses are moved and turned by dragging", async ({ viewer }) => {
  await expect(viewer.narration).toContainText(/with [12] changes? of gear/);
  await viewer.page.getByRole("slider").press("End");
  await expect(viewer.page.getByRole("button", { name: "Replay" })).toBeVisible();

  // By the body, which keeps its place under the pointer, and then by the knob at the nose.
  await viewer.drag([63, 7], [50, 40], [45.5, 55.5]);
  await expect(viewer.cellOf("goal")).toContainText(/\(45\.\d+, 51\.\d+\)/);
  await viewer.drag([45.5, 58.7], [38, 58], [33, 51.5]);
  await expect(viewer.field("Heading at the goal")).toHaveValue("180");
  await expect(viewer.length).toHaveText(/^1(4\.9|5\.0)/);
  expect(await viewer.colorsAt([35, 51.5])).toContain("purple");

  const { scene } = await viewer.linked();
  expect(scene).toMatchObject({ mode: "vehicle", goalYaw: 180, vehicleLength: 9, turningRadius: 9 });
  await viewer.press("Undo");
  await expect(viewer.field("Heading at the goal")).toHaveValue("90");
});

test("a vehicle says why it has no path, and its map is saved with it", async ({ viewer }) => {
  await expect(viewer.narration).toContainText("The path is");
  const length = await viewer.length.textContent();
  const { bytes } = await viewer.download("Save map");
  await viewer.field("Can reverse").uncheck();
  await expect(viewer.narration).toContainText("no room to maneuver");
  await viewer.type("Body width", 9);
  await expect(viewer.narration).toContainText("does not fit at the goal");
  await viewer.drop("parked.json", bytes);
  await expect(viewer.length).toHaveText(length ?? "");
});
