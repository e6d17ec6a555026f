// For front_ends.py: reads maps with the npm package and ordinary decoders, and prints each outcome as JSON.
// node read_maps.mjs PACKAGE_FOLDER, with [[file, Python's keywords], ...] as its input.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const require = createRequire(new URL("../../web/package.json", import.meta.url));
const [folder] = process.argv.slice(2);
const { formatWorld, init, readMap } = await import(pathToFileURL(join(folder, "dist/entries/full.js")));

const DECODERS = {
  png: (bytes) => require("pngjs").PNG.sync.read(bytes),
  jpeg: (bytes) => require("jpeg-js").decode(bytes),
  bmp: (bytes) => {
    const { width, height, data } = require("bmp-ts").decode(bytes, { toRGBA: true });
    return { width, height, data: data.filter((_, at) => at % 4 < 3) };
  },
  tiff: (bytes) => {
    const tiff = require("utif2");
    const [page] = tiff.decode(bytes);
    tiff.decodeImage(bytes, page);
    return { width: page.width, height: page.height, data: tiff.toRGBA8(page) };
  },
};

function optionsFor(file, { layer, cost_property, value_costs, ...same }) {
  if (file.endsWith(".ldtk")) return { ldtk: { ...same, layer: layer?.[0], valueCosts: value_costs } };
  if (same.blocked) return { table: same };
  if (!layer && !cost_property && Object.keys(same).length === 0) return {};
  return { tiled: { ...same, layers: layer, costProperty: cost_property } };
}

async function outcome([file, keywords]) {
  const beside = (path) => resolve(dirname(file), path);
  try {
    const { grid, frame, notes } = await readMap(file, readFileSync(file), {
      decodeImage: (bytes, format) => DECODERS[format](bytes),
      parseYaml: require("yaml").parse,
      readBeside: (path) => (existsSync(beside(path)) ? readFileSync(beside(path)) : undefined),
      listBeside: (path) => readdirSync(beside(path)),
      parseXml: (text) => new (require("@xmldom/xmldom").DOMParser)({ onError() {} }).parseFromString(text, "text/xml"),
      decompressZstd: (bytes) => require("fzstd").decompress(bytes),
      ...optionsFor(file, keywords),
    });
    return { world: JSON.parse(formatWorld({ grid, frame })), notes };
  } catch (error) {
    return { refusal: error.message };
  }
}

await init();
console.log(JSON.stringify(await Promise.all(JSON.parse(readFileSync(0, "utf8")).map(outcome))));
