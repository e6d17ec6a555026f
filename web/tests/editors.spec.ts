// Tiled maps and LDtk projects in the viewer.

import { readFileSync } from "node:fs";
import { startLibrary } from "./build";
import { expect, test, type Viewer } from "./viewer";

const WALLS = "1#111/11##1/#111#";
const COSTS = "1#711/11##1/#111#";

const sample = (path: string) =>
  readFileSync(new URL(`../../tests/io/samples/${path}`, import.meta.url), "utf8");
const samples = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, sample(`maps/${name}`)]));

const map = (width: number, contents: string) =>
  `<map orientation="orthogonal" width="${width}" height="1" tilewidth="8" tileheight="8">${contents}</map>`;
const layer = (name: string, tiles: string) =>
  `<layer name="${name}"><data encoding="csv">${tiles}</data></layer>`;

async function expectCosts(viewer: Viewer, rows: string): Promise<void> {
  await expect(viewer.notice).toContainText("Opened");
  const { costs } = (await viewer.linked()).scene.map;
  expect([...costs].map((cost) => (cost === Infinity ? "#" : cost)).join("")).toBe(rows.replaceAll("/", ""));
}

function choose(viewer: Viewer, files: Record<string, string>): Promise<void> {
  const chosen = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(text),
  }));
  return viewer.page.locator("input[type=file]").setInputFiles(chosen);
}

test.beforeAll(startLibrary);
test.beforeEach(({ viewer }) => viewer.beImmediate());

test("a Tiled map opens in any encoding, also among its images", async ({ viewer }) => {
  for (const name of ["xml.tmx", "zlib.tmx", "gzip.tmx", "zstd.tmx", "array.tmj", "objects.tmj"]) {
    await viewer.dropAll(samples(name));
    await expectCosts(viewer, WALLS);
  }
  await choose(viewer, {
    "tiles.png": "",
    "set.json": '{"type": "tileset"}',
    "level.json": sample("maps/array.tmj"),
  });
  await expect(viewer.title).toHaveText("level.json 5 × 3");
  await viewer.drop("hexes.tmx", sample("tiled/hexagonal.tmx"));
  expect((await viewer.linked()).scene.map.structure?.hex).toMatch(/^(odd|even)-/);
});

test("a Tiled map waits for its tilesets and templates", async ({ viewer }) => {
  await viewer.dropAll(samples("external.tmx"));
  await expect(viewer.notice).toContainText("needs tiles.tsx, rock.tx. Drop or open those next.");
  await choose(viewer, samples("rock.tx"));
  await expect(viewer.notice).toContainText("needs tiles.tsx. Drop or open that next.");
  await choose(viewer, samples("tiles.tsx"));
  await expectCosts(viewer, COSTS);
});

test("two tilesets with one name are refused, and not mixed up", async ({ viewer }) => {
  const tilesets = '<tileset firstgid="1" source="a/tiles.tsx"/><tileset firstgid="9" source="b/tiles.tsx"/>';
  await viewer.dropAll({ "twins.tmx": map(2, tilesets + layer("Ground", "2,10")), ...samples("tiles.tsx") });
  await expect(viewer.notice).toContainText("two files named tiles.tsx");
});

test("the classes of a Tiled map have their defaults once its project comes with it", async ({ viewer }) => {
  const crates = map(
    3,
    `<tileset firstgid="1"><tile id="0" type="Crate"/></tileset>${layer("Walls", "0,0,2")}${layer("Props", "1,0,0")}`,
  );
  await viewer.drop("crates.tmx", crates);
  await expect(viewer.notice).toContainText("together with its .tiled-project file");
  await expectCosts(viewer, "11#");
  const propertyTypes = [
    { name: "Crate", type: "class", useAs: ["tile"], members: [{ name: "cost", value: 4 }] },
  ];
  await viewer.dropAll({ "barn.tmx": crates, "game.tiled-project": JSON.stringify({ propertyTypes }) });
  await expectCosts(viewer, "41#");
});

test("the user says what blocks in a Tiled map, and can say it again", async ({ viewer, page }) => {
  const dialog = page.getByRole("dialog", { name: "What blocks" });
  const tileset =
    '<tileset firstgid="1"><tile id="1"><properties><property name="kind" value="lava"/></properties></tile></tileset>';
  await choose(viewer, {
    "isle.tmx": map(4, tileset + layer("Ground", "1,2,1,3") + layer("&lt;b>Trees", "0,0,4,0")),
  });
  await expect(dialog).toContainText("The map does not say what blocks.");
  await dialog.getByLabel("<b>Trees").check();
  await viewer.press("Open");
  await expectCosts(viewer, "11#1");

  await viewer.press("Choose what blocks");
  await dialog.getByLabel("<b>Trees").uncheck();
  await dialog.getByLabel("Tile ids").pressSequentially("3, 40");
  await dialog.getByLabel("Property", { exact: true }).pressSequentially("kind=ice\n");
  await expect(dialog).toContainText("The property 'kind' is never 'ice'");
  await dialog.getByLabel("Property", { exact: true }).fill("kind=lava");
  await page.keyboard.press("Enter");
  await expect(dialog).toBeHidden();
  await expectCosts(viewer, "1#1#");

  await choose(viewer, { "other.tmx": map(2, layer("Ground", "1,1")) });
  await viewer.press("Cancel");
  await expect(dialog).toBeHidden();
  await expect(viewer.title).toHaveText("isle.tmx 4 × 1");
});

test("the user picks the level, the layer and the walls of an LDtk project", async ({ viewer, page }) => {
  const dialog = page.getByRole("dialog", { name: "What blocks" });
  const project = sample("ldtk/project.ldtk").replaceAll(
    /"uid": (\d),/g,
    (uid, number) =>
      `${uid} "__type": "IntGrid", "identifier": "${number === "1" ? "Collisions" : "Decor"}",`,
  );
  await choose(viewer, { "project.ldtk": project });
  await dialog.getByLabel("1 rock").check();
  await dialog.getByLabel("Cost of 2").fill("7");
  await viewer.press("Open");
  await expectCosts(viewer, COSTS);

  await viewer.press("Choose what blocks");
  await dialog.getByRole("combobox", { name: "Level" }).selectOption("Field");
  await viewer.press("Open");
  await expect(viewer.notice).toContainText("needs field.ldtkl");
  await choose(viewer, { "field.ldtkl": sample("ldtk/field.ldtkl") });
  await expectCosts(viewer, WALLS);
});
