import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { startLibrary, taut } from "./build";
import { bmp, type Paint, pgm, png } from "./images";
import { expect, test, type Viewer } from "./viewer";

/** Samples all over the range. */
const noise =
  (depth: number): Paint =>
  (pixel, channel) =>
    Math.imul(pixel * 4 + channel + 1, 0x9e3779b1) >>> (32 - depth);

/** The same, but opaque in every other pixel. */
const partlyOpaque =
  (depth: number, alpha: number): Paint =>
  (pixel, channel) =>
    channel === alpha && pixel % 2 === 0 ? 2 ** depth - 1 : noise(depth)(pixel, channel);

const palette = Array.from({ length: 48 }, (_, at) => noise(8)(at, 0));
const keyedGray: Paint = (pixel) => (pixel % 3 === 0 ? 0x2345 : noise(16)(pixel, 0));

const IMAGES: Record<string, Buffer> = {
  "gamma.png": png("gray", 8, noise(8), { chunks: { gAMA: [0, 1, 134, 160] } }),
  "interlaced-2.png": png("gray", 2, noise(2), { interlaced: true }),
  "palette.png": png("palette", 4, noise(4), { chunks: { PLTE: palette, tRNS: [0, 3, 128, 254] } }),
  "alpha.png": png("rgba", 8, partlyOpaque(8, 3)),
  "keyed-16.png": png("gray", 16, keyedGray, { chunks: { tRNS: [0x23, 0x45] } }),
  "alpha-16.png": png("rgba", 16, partlyOpaque(16, 3), { interlaced: true }),
  "palette.bmp": bmp(1, noise(8)),
  "color.BMP": bmp(3, noise(8)),
  "alpha.bmp": bmp(4, partlyOpaque(8, 3)),
  "plain.pgm": pgm("P2", 8, noise(8)),
  "deep.pgm": pgm("P5", 16, noise(16)),
};

function yamlOf(image: string, mode: string): string {
  const thresholds = "occupied_thresh: 0.9\r\nfree_thresh: 0.3 # wide";
  return `\ufeffimage: ./${image}\r\nmode: ${mode}\r\nresolution: 5e-2\r\norigin: [-1, 2.5, 0]\r\nnegate: 0\r\n${thresholds}\r\n`;
}

/** Drops the files, and expects the costs that the command line gives to the first. */
async function expectAsCommandLine(viewer: Viewer, files: Record<string, string | Buffer>): Promise<void> {
  const path = (name: string) => test.info().outputPath(name);
  const [first] = Object.keys(files);
  for (const [name, contents] of Object.entries(files)) writeFileSync(path(name), contents);
  taut("convert", path(first), path("out.csv"));
  const costs = readFileSync(path("out.csv"), "utf8")
    .trim()
    .split(/[,\s]+/)
    .map((cost) => (cost === "inf" ? Infinity : Number(cost)));
  await viewer.dropAll(files);
  expect(await viewer.notice.innerText()).toContain(`Opened ${first}`);
  expect(new Set(costs).size).toBeGreaterThan(1);
  expect([...(await viewer.linked()).scene.map.costs], first).toEqual(costs);
}

test.beforeAll(startLibrary);

test("an image alone gives the grid that the command line gives", async ({ viewer }) => {
  await viewer.beImmediate();
  for (const name of ["alpha.png", "alpha-16.png", "interlaced-2.png", "alpha.bmp", "plain.pgm"])
    await expectAsCommandLine(viewer, { [name]: IMAGES[name] });
});

test("a ROS map gives the costs that the command line gives, whatever its image", async ({ viewer }) => {
  await viewer.beImmediate();
  for (const [name, image] of Object.entries(IMAGES)) {
    // Under raw, a gray that is off by one is another cost.
    const mode = { "plain.pgm": "trinary", "palette.png": "scale", "keyed-16.png": "scale" }[name] ?? "raw";
    await expectAsCommandLine(viewer, { [`${name}.yaml`]: yamlOf(name, mode), [name]: image });
  }
});

test("a ROS map's YAML waits for its image, but no image waits for a YAML", async ({ viewer }) => {
  await viewer.drop("lab.yaml", yamlOf("maps/plain.pgm", "trinary"));
  await expect(viewer.notice).toContainText("needs its image, plain.pgm");
  await viewer.drop("plain.pgm", IMAGES["plain.pgm"]);
  await expect(viewer.title).toHaveText("lab.yaml 19 × 11");
  await viewer.drop("deep.pgm", IMAGES["deep.pgm"]);
  await viewer.drop("yard.YML", yamlOf("deep.pgm", "scale"));
  await expect(viewer.notice).toContainText("needs its image, deep.pgm");
  await expect(viewer.title).toHaveText("deep.pgm 19 × 11");
});

test("a YAML is forgotten once its image has failed, or its request is dismissed", async ({ viewer }) => {
  for (const giveUp of [() => viewer.drop("plain.pgm", "P2 3"), () => viewer.press("Dismiss")]) {
    await viewer.drop("lab.yaml", yamlOf("plain.pgm", "trinary"));
    await giveUp();
    await viewer.drop("plain.pgm", IMAGES["plain.pgm"]);
    await expect(viewer.notice).toContainText("Opened plain.pgm,");
  }
});

test("a scenario chosen with its map gives the endpoints", async ({ viewer }) => {
  const map = "type octile\nheight 2\nwidth 4\nmap\n.T..\n....\n";
  const trips = (size: string) =>
    `version 1\n0 a.map ${size} 0 0 0 1 1\n0 a.map ${size} 3 0 0 1 3.41\n`.replaceAll(/(?<!version) /g, "\t");
  await viewer.dropAll({ "a.map.scen": trips("4 2"), "a.map": map });
  await expect(viewer.title).toHaveText("a.map 4 × 2");
  await expect(viewer.cellOf("start")).toHaveText("cell (3, 0)");
  await viewer.dropAll({ "b.scen": trips("9 9"), "b.map": map });
  await expect(viewer.notice).toContainText("b.scen, the scenario for b.map, cannot be opened");
});

test("a file dragged from the desktop opens, and a folder is called a folder", async ({
  viewer,
  page,
}, info) => {
  const [folder, file] = [info.outputPath("maps"), info.outputPath("maps", "a.txt")];
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, "...");
  const [at] = await viewer.pixels([[5, 5]]);
  const browser = await page.context().newCDPSession(page);
  for (const [path, message] of [
    [folder, "maps cannot be opened: it is a folder"],
    [file, "Opened a.txt"],
  ]) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "dragOver", "dragOver", "drop"] as const) {
      await browser.send("Input.dispatchDragEvent", { type, ...at, data });
      await viewer.settle();
    }
    await expect(viewer.notice).toContainText(message);
  }
});

test("a broken, huge or foreign file is refused with its cause, and the map stays", async ({ viewer }) => {
  const deep = (size: [number, number]) => png("rgb", 16, noise(16), { size });
  const faults: [string, string | Buffer, string][] = [
    ["cut.png", IMAGES["alpha.png"].subarray(0, 300), "cut short"],
    ["cut-16.png", IMAGES["alpha-16.png"].subarray(0, 300), "cut short"],
    ["cut.bmp", IMAGES["color.BMP"].subarray(0, 300), "cut short"],
    ["overfull.png", deep([2, 2]), "damaged"],
    ["short.png", deep([19, 12]), "damaged"],
    ["short-8.png", png("gray", 8, noise(8), { size: [19, 12] }), "damaged"],
    ["huge.png", deep([30000, 30000]), "30000 × 30000 cells"],
    ["huge.pgm", "P5 16384 16384 255 ", "16384 × 16384 cells"],
    ["huge.map", "type octile\nheight 16384\nwidth 16384\nmap\n", "16384"],
    ["text.png", "...", "not a PNG, PGM or BMP"],
    ["photo.jpg", Buffer.from([255, 216, 255, 224]), "save it as PNG"],
    ["a.map.scen", "version 1\n", "together with its map"],
    ["maps.zip", "PK\x03\x04", "Unpack it"],
    ["table.csv", "1,2", "taut view"],
    ["level.tmx", "<map/>", "not a Tiled map"],
    ["cut.tmx", "<map", "the XML is broken"],
    ["tiles.tsx", "<tileset/>", "open a map that uses it"],
    ["broken.yaml", "image: [a\n", "the YAML is broken"],
    ["nested.yaml", "[".repeat(30000), "the YAML is broken"],
    ["bare.yaml", "image: a.pgm\n", "needs 'resolution'"],
  ];
  for (const [name, contents, cause] of faults) {
    await viewer.drop(name, contents);
    expect.soft(await viewer.notice.innerText()).toMatch(new RegExp(`^${name} cannot be opened: .*${cause}`));
  }
  await expect(viewer.title).toHaveText("Pillars 33 × 22");
});
