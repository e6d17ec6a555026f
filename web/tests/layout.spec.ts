import type { Locator } from "@playwright/test";
import { decode } from "fast-png";
import { expect, test } from "./viewer";

async function boxOf(locator: Locator) {
  return locator.evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** How many separate stretches of a row of RGBA pixels are darker than the floor and the stage. */
function darkStretches(row: ArrayLike<number>): number {
  const isDark = (pixel: number) => pixel >= 0 && row[4 * pixel] < 200;
  return Array.from({ length: row.length / 4 }, (_, pixel) => isDark(pixel) && !isDark(pixel - 1)).filter(
    Boolean,
  ).length;
}

test("from afar every thin wall shows, on the screen and in a saved picture", async ({ viewer }) => {
  const walls = Array.from({ length: 10 }, (_, wall) => 100 + 81 * wall);
  const row = Array.from({ length: 1024 }, (_, x) => (walls.includes(x) ? "#" : ".")).join("");
  const corner = { x: 0, y: 0, corner: "nw" };
  const panes = Array.from({ length: 4 }, () => ({ algorithm: "astar", heuristic: "auto" }));
  await viewer.open({ drawing: `${row}\n`.repeat(1024), start: corner, goal: corner, panes });
  const middleRow = () =>
    viewer
      .canvas()
      .evaluate((canvas: HTMLCanvasElement) => [
        ...(canvas.getContext("2d")?.getImageData(0, canvas.height >> 1, canvas.width, 1).data ?? []),
      ]);
  await expect.poll(async () => darkStretches(await middleRow())).toBe(10);
  await viewer.drag([950, 300], [950, 700]);
  await expect.poll(async () => darkStretches(await middleRow())).toBe(11);

  await viewer.open({ drawing: `${".#".repeat(512)}\n`.repeat(1024), start: corner, goal: corner });
  await expect.poll(() => viewer.colorsAt([512, 512], 20)).toEqual(["other"]);
  const { data, width, height, channels } = decode((await viewer.download("Save picture")).bytes);
  expect(channels).toBe(4);
  expect(darkStretches(data.subarray(4 * width * (height >> 1), 4 * width * ((height >> 1) + 1)))).toBe(512);
});

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 1366, height: 650 },
]) {
  test(`at ${viewport.width} × ${viewport.height}, four maps are large, and nothing hides the table or a tooltip`, async ({
    viewer,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await viewer.beImmediate();
    await viewer.compare("dijkstra", "astar", "theta", "jps");
    const table = page.getByRole("table", { name: "Comparison" });
    await expect(viewer.notice).toContainText("centers");
    expect(overlap(await boxOf(viewer.notice), await boxOf(table))).toBe(false);
    await expect(table).toBeInViewport({ ratio: 1 });
    const [left, right] = await viewer.pixels([
      [0, 0],
      [33, 0],
    ]);
    expect(right.x - left.x).toBeGreaterThan(240);
    for (const x of [15.5, 17.5]) {
      await viewer.hover([x, 13.5]);
      await expect(page.getByRole("tooltip").first()).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("on a laptop, every tool keeps its name beside the widest of the building tools", async ({
  viewer,
  page,
}) => {
  await viewer.build("Thin walls");
  await expect(page.getByRole("button").getByText("Add goal")).toBeVisible();
  expect((await boxOf(viewer.field("Compare"))).right).toBeLessThanOrEqual(
    (await boxOf(viewer.canvas())).right + 1,
  );
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const width of [390, 320]) {
    test(`at ${width} pixels, tools have names, and controls have room and stay clear of the bottom bar`, async ({
      viewer,
      page,
    }) => {
      await page.setViewportSize({ width, height: 700 });
      for (const word of ["Walls", "Terrain", "Avoid", "Start", "Goal", "Add goal", "Pan", "Compare"])
        await expect(page.getByRole("button").getByText(word, { exact: true })).toBeInViewport({ ratio: 1 });
      expect((await boxOf(viewer.field("Speed"))).width).toBeGreaterThan(70);
      for (const tool of ["Links", "Thin walls", "Walls"]) {
        await viewer.build(tool);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
      const spilling = await page
        .locator("th")
        .evaluateAll(
          (all) => all.filter((th) => th.scrollWidth > th.clientWidth && th.closest("thead")).length,
        );
      expect(spilling).toBe(0);

      const bar = page.locator("footer");
      await viewer.canvas().focus();
      while ((await bar.locator(":focus").count()) === 0) {
        expect((await boxOf(page.locator(":focus"))).bottom).toBeLessThanOrEqual((await boxOf(bar)).top + 1);
        await page.keyboard.press("Tab");
      }
    });
  }

  test("on its side, the map and the tools are in view together", async ({ viewer, page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await viewer.press("Terrain");
    const barTop = (await boxOf(page.locator("footer"))).top;
    for (const part of [
      viewer.canvas(),
      viewer.field("Walls"),
      viewer.field("Compare"),
      viewer.field("Terrain cost"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
      expect((await boxOf(part)).bottom).toBeLessThanOrEqual(barTop);
    }
    expect((await boxOf(viewer.canvas())).height).toBeGreaterThan(200);
  });

  test("a tap outside Help closes it, and one inside does not", async ({ viewer, page }) => {
    await page.setViewportSize({ width: 390, height: 700 });
    await viewer.press("Help");
    await page.getByRole("dialog").tap({ position: { x: 5, y: 100 } });
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.touchscreen.tap(5, 350);
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});
