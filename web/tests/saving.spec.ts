import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { startLibrary, taut, tautPath } from "./build";
import { pgm } from "./images";
import { EXTRAS } from "./links";
import { expect, test } from "./viewer";

const pane = (algorithm: string, heuristic = "auto") => ({ algorithm, heuristic });

test.beforeAll(startLibrary);

test("a saved map opens again with every cost and setting, in each mode", async ({ viewer }) => {
  const panes = [pane("dijkstra", "manhattan"), pane("theta")];
  const scenes = [
    { ...EXTRAS, panes, weight: 2.5 },
    { ...EXTRAS, mode: "field", moves: "8-cut" },
    {
      ...EXTRAS,
      mode: "search",
      moves: "4",
      panes: panes.toReversed(),
      realPositions: false,
      size: 1,
      vertices: "corners",
    },
  ];
  for (const scene of scenes) {
    await viewer.open(scene);
    await viewer.press("Terrain");
    await viewer.typeOnly("Terrain cost", 0.3);
    await viewer.drag([2.5, 2.5], [2.5, 3.5]);
    const before = await viewer.linked();
    expect(before.scene.map.costs).toContain(Math.fround(0.3));
    const { name, bytes } = await viewer.download("Save map");
    await viewer.showLesson("Fork");
    await viewer.field("Speed").fill("90");
    await viewer.drop(name, bytes);
    expect(await viewer.linked()).toEqual({ ...before, scene: { ...before.scene, name: "Plain.json" } });
  }
});

test("the command line runs a saved map's query, and puts it into a page", async ({ viewer, page }, info) => {
  await viewer.beImmediate();
  await viewer.press("Terrain");
  await viewer.typeOnly("Terrain cost", 0.5);
  await viewer.drag([4.5, 20.5], [30.5, 20.5]);
  await viewer.press("Avoid");
  await viewer.drag([20.5, 20.5], [20.5, 21.5]);
  await viewer.press("Add goal");
  await viewer.clickCell([31, 20]);
  const [file, html] = [info.outputPath("road.json"), info.outputPath("road.html")];
  writeFileSync(file, (await viewer.download("Save map")).bytes);
  const { cost } = tautPath(file, "--textbook");
  const answer = new RegExp(`costs ${cost.toFixed(2)}.*leads to number 2`);
  await expect(viewer.narration).toContainText(answer);
  taut("view", file, "--out", html);
  await page.goto(pathToFileURL(html).href);
  await expect(viewer.narration).toContainText(answer);
});

test("a graded ROS map is saved with its costs and its frame", async ({ viewer }, info) => {
  const files = {
    "lab.yaml":
      "image: lab.pgm\nmode: scale\nresolution: 0.05\norigin: [-1, 2.5, 0]\nnegate: 0\noccupied_thresh: 0.9\nfree_thresh: 0.1\n",
    "lab.pgm": pgm("P5", 8, (pixel) => pixel),
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(info.outputPath(name), contents);
  await viewer.dropAll(files);
  await viewer.reload();
  writeFileSync(info.outputPath("lab.json"), (await viewer.download("Save map")).bytes);
  const [original, saved] = ["lab.yaml", "lab.json"].map((name) => {
    taut("convert", info.outputPath(name), info.outputPath("out.csv"));
    return readFileSync(info.outputPath("out.csv"), "utf8");
  });
  expect(saved).toBe(original);
  expect(JSON.parse(readFileSync(info.outputPath("lab.json"), "utf8"))).toMatchObject({
    frame: { resolution: 0.05, origin: [-1, 2.5, 0] },
  });
});

test("a world file written by hand opens with its query, and what the viewer cannot follow is named", async ({
  viewer,
}) => {
  const world = (query: object) =>
    JSON.stringify({ taut: 1, legend: { "~": 2 }, floors: [{ rows: [".~.", ".#."] }], query });
  await viewer.beImmediate();
  await viewer.drop(
    "a.json",
    world({ start: [0, 1], goals: [[2, 1]], moves: "4", terrain_costs: { "~": 7 }, max_expansions: 99 }),
  );
  await expect(viewer.notice).toContainText("leaves out “max_expansions”");
  await expect(viewer.narration).toContainText("4.00 long and costs 10.00");
  await viewer.drop("b.json", world({}));
  await expect(viewer.field("Grid moves")).toHaveValue("4");
  await viewer.drop("c.json", world({ weight: 500 }));
  await expect(viewer.notice).toContainText(/c.json cannot be opened.*“weight”/);
  await viewer.drop("d.json", world({}).slice(0, -9));
  await expect(viewer.notice).toContainText("the JSON is broken");
  await expect(viewer.title).toHaveText("b.json 3 × 2");
});
