import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { startLibrary, taut, VIEWER_URL } from "./build";
import { EXTRAS, linkOf, PLAIN } from "./links";
import { expect, test } from "./viewer";

/** Made by the first release. Never change it: links that people have saved must keep opening. */
const SAVED_LINK =
  "#v1.eJxlzkFqw0AMBdC7_G7FkEJaiK6RZdKFsIVnIKMJM7KdYnz34iSbpFpI8P9baIFJVjCOMmkPQnOpDl5wA-8Iv_fdlWpawbAZK2EocnmS_T_SdCOTVk-dNvCzaSDkMt2TPQizpiE6-DN8Ea5iW3FaIJeh1OQxgyHbLyBEHWtqnjowslgUdzGs9Ko9qsubltEL1h9Cu6r24O8dIeWsfRJXsNdRCX2VOdkARggfIZwtHB5nm7Nh_QN7elxI";

test("a link saved by the first release still opens", async ({ viewer, page }) => {
  await page.goto(VIEWER_URL + SAVED_LINK);
  await expect(viewer.title).toHaveText("Saved 5 × 3");
  await expect(viewer.field("Algorithm", 1)).toHaveValue("theta");
  await expect(viewer.field("Heuristic")).toHaveValue("manhattan");
  await expect(viewer.field("Grid moves")).toHaveValue("4");
  await expect(viewer.field("Weight")).toHaveValue("1.5");
  await expect(viewer.field("Speed")).toHaveValue("60");
  await expect(viewer.field("Immediate")).toBeChecked();
  await expect(page.getByRole("group", { name: "Goal corner" }).getByLabel("South East")).toBeChecked();
  await expect(viewer.length).toHaveText("8.00");
  expect(await viewer.drawing()).toBe("..#../.9#../.....");
});

test("a copied link restores the map and the settings in a new page", async ({ viewer, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await viewer.beImmediate();
  await viewer.load(".3../.#../....", [0, 1], [3, 1]);
  await viewer.chooseCorner("Goal", "South East");
  await viewer.compare("astar", "lazy-theta");
  const lengths = await viewer.column(1).allInnerTexts();
  await viewer.press("Copy link");
  await expect(viewer.notice).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(viewer.column(1)).toHaveText(lengths);
  expect(await viewer.drawing()).toBe(".3../.#../....");
});

test("a link holds the mode, the agent, the goals and the avoided cells", async ({ viewer }) => {
  await startLibrary();
  await viewer.open(EXTRAS);
  await expect(viewer.field("Walk")).toBeChecked();
  await expect(viewer.cellOf("start")).toHaveText("at (0.75, 0.25)");
  await expect(viewer.field("Agent")).toContainText("radius 0.25, size 2 × 2, wall cost");
  await viewer.field("Speed").fill("50");
  expect(await viewer.linked()).toMatchObject({ scene: EXTRAS, speed: 50 });
});

test("a damaged link gets a message, and the viewer still works", async ({ viewer, page }) => {
  const claiming = (drawing: unknown) => linkOf(JSON.stringify({ ...PLAIN, drawing }));
  const faults = [
    [SAVED_LINK.slice(0, -10), "damaged"],
    [SAVED_LINK.replace("#v1", "#v2"), "newer version"],
    [`${SAVED_LINK.slice(0, 60)}AAAA${SAVED_LINK.slice(64)}`, "damaged"],
    [linkOf('{"name": 3}'), "does not know"],
    ["#v1.%%%", "damaged"],
    [claiming({ width: 6, height: 4, costs: "AAC" }), "its costs are damaged"],
    [claiming({ width: 6, height: 4, costs: "#" }), "its costs are damaged"],
    [claiming({ width: 16384, height: 16384, costs: "" }), "16384 × 16384 cells"],
    [linkOf(JSON.stringify({ ...PLAIN, avoid: [{ x: 6, y: 0 }] })), "outside its map"],
    [claiming("type octile\nheight 99999\nwidth 99999\nmap\n"), "99999"],
    [linkOf(" ".repeat(3e7)), "more than the viewer can show"],
  ];
  for (const [hash, cause] of faults) {
    await page.goto(VIEWER_URL + hash);
    await expect(viewer.notice).toContainText(cause);
  }
  await page.reload();
  await expect(viewer.notice).toContainText("This link cannot be opened");
  await expect(viewer.expansions).not.toHaveText("0");
});

test("a dropped Moving AI map opens, and a broken file is refused with its place", async ({ viewer }) => {
  await viewer.drop("arena.map", "\ufefftype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.T.\r\n...\r\n");
  await expect(viewer.length).toHaveText(/\d/);
  await viewer.drop("broken.txt", "...\n.?.\n");
  await expect(viewer.notice).toContainText("broken.txt cannot be opened: line 2, column 2");
  await viewer.drop("huge.txt", `${".".repeat(2049)}\n`.repeat(2049));
  await expect(viewer.notice).toContainText("2049 × 2049");
  expect(await viewer.drawing()).toBe(".#./...");
});

test("costs in a drawing are searched and kept, and JPS says why it cannot use them", async ({
  viewer,
  page,
}) => {
  await viewer.compare("astar");
  await viewer.beImmediate();
  await page.getByRole("radio", { name: "Centers" }).check();
  await viewer.load(".3./#4#/#2#", [0, 0], [2, 0]);
  await expect(viewer.narration).toContainText("2.00 long and costs 4.00");
  await viewer.drag([0.5, 1.5], [2.5, 1.5]);
  expect(await viewer.drawing()).toBe(".3./.4./#2#");
  await viewer.compare("jps");
  await expect(viewer.narration).toContainText("equal costs");
});

test("a saved picture is a PNG of every pane", async ({ viewer }) => {
  await viewer.compare("astar", "theta", "dijkstra", "astar-ps");
  const { name, bytes } = await viewer.download("Save picture");
  const pane = await viewer.canvas().boundingBox();
  expect([name, bytes.toString("ascii", 1, 4)]).toEqual(["Pillars.png", "PNG"]);
  expect(bytes.readUInt32BE(16)).toBe(Math.round(2 * (pane?.width ?? 0)));
});

test("taut view writes a page with the map inside, whose name stays text", async ({ viewer, page }, info) => {
  const [map, html] = [info.outputPath("<img src=x>&é.txt"), info.outputPath("page.html")];
  writeFileSync(map, ".#..\n..5.\n");
  taut("view", map, "--out", html);
  await page.goto(pathToFileURL(html).href);
  await expect(viewer.title).toContainText("<img src=x>&é");
  expect(await viewer.drawing()).toBe(".#../..5.");
});

test("costs that no drawing holds open from the page, and survive in a link", async ({
  viewer,
  page,
}, info) => {
  const [map, html] = [info.outputPath("marsh.csv"), info.outputPath("page.html")];
  writeFileSync(map, "0.25,40,inf\n");
  taut("view", map, "--out", html);
  await page.goto(pathToFileURL(html).href);
  await page.getByRole("radio", { name: "Centers" }).check();
  await expect(viewer.narration).toContainText("costs 20.13");
  await expect(page).toHaveURL(/#v1/);
  await page.goto(VIEWER_URL + new URL(page.url()).hash);
  await expect(viewer.narration).toContainText("costs 20.13");
});
