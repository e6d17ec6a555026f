import { VIEWER_URL } from "./build";
import { linkOf, PLAIN } from "./links";
import { expect, test, type Viewer } from "./viewer";

const saved = async (viewer: Viewer) => (await viewer.download("Save map")).bytes;

test("an edit just before a reload is kept, however often", async ({ viewer }) => {
  await viewer.open({});
  await viewer.clickCell([4, 0]);
  await viewer.reload();
  await viewer.reload();
  await viewer.clickCell([0, 3]);
  await viewer.typeOnly("Weight", 2);
  await viewer.reload();
  expect(await viewer.drawing()).toBe("....#./.#3.../....../#.....");
  await expect(viewer.field("Weight")).toHaveValue("2");
});

for (const [kind, side] of [
  ["empty", 300],
  ["random", 2048],
] as const) {
  test(`work on a map that is ${kind} and ${side} cells a side survives a reload`, async ({ viewer }) => {
    await viewer.field("Walk").check();
    await viewer.newMap(kind, side, side);
    await viewer.press("Terrain");
    for (const cost of [0.25, 40]) {
      await viewer.typeOnly("Terrain cost", cost);
      await viewer.drag([side / 3, side / 4 + cost], [side / 2, side / 3]);
      const before = await saved(viewer);
      await viewer.press("Undo");
      await viewer.press("Redo");
      await viewer.reload();
      await expect(viewer.title).toContainText(`${side} × ${side}`);
      expect((await saved(viewer)).equals(before)).toBe(true);
      await viewer.press("Terrain");
    }
  });
}

test("a large maze survives a reload that comes before IndexedDB has it", async ({ viewer, page }) => {
  await page.evaluate(() => {
    IDBFactory.prototype.open = () => ({}) as IDBOpenDBRequest;
  });
  await viewer.newMap("maze", 1024, 1024);
  await viewer.reload();
  await expect(viewer.title).toHaveText("Maze 1024 × 1024");
});

test("a link opened in the same tab is not mistaken for a reload, and tabs keep their own work", async ({
  viewer,
  page,
  context,
}) => {
  await viewer.newMap("maze", 400, 400);
  const other = await context.newPage();
  await other.goto(VIEWER_URL);
  await expect(other.getByTestId("map-title")).toContainText("Pillars");
  await other.close();
  await viewer.reload();
  await expect(viewer.title).toContainText("Maze");
  await page.goto("about:blank");
  await page.goto(VIEWER_URL + linkOf(JSON.stringify(PLAIN)));
  await expect(viewer.title).toContainText("Plain");
  await viewer.reload();
  await expect(viewer.title).toContainText("Plain");
});

test("where the browser stores nothing, it asks before the work is lost", async ({ viewer, page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await viewer.clickCell([0, 0]);
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await viewer.settle();
  await expect(viewer.title).toBeVisible();
});
