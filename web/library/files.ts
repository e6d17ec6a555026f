// A map from the bytes of a file, by the rules of the command line.

import { checkKeys } from "./checks.js";
import { fullCore } from "./core.js";
import { Frame } from "./frame.js";
import { IMAGE_FORMATS, MAP_FORMATS } from "./generated/names.js";
import { readFrame } from "./generated/records.js";
import { Grid } from "./grid.js";
import { parseJson } from "./json.js";
import { type LdtkOptions, readLdtk } from "./ldtk.js";
import {
  gridFromImage,
  gridFromRos,
  gridFromTable,
  type Image,
  type Pixels,
  readRosSettings,
  type TableOptions,
} from "./maps.js";
import { Answer } from "./message.js";
import {
  readTiled,
  type TiledChoices,
  type TiledFiles,
  type TiledOptions,
  type TiledPlacement,
} from "./tiled.js";
import { isWorld, parseWorld } from "./world.js";

/** What some files need from the caller. The package brings no decoders of its own. */
export interface ReadMapOptions extends TiledFiles {
  /** For an image other than PBM, PGM and PPM. */
  decodeImage?: (
    bytes: Uint8Array,
    format: "png" | "bmp" | "jpeg" | "tiff" | "other",
  ) => Pixels | Promise<Pixels>;
  /** For a ROS map. */
  parseYaml?: (text: string) => unknown;
  /** For a table or a NumPy array. */
  table?: TableOptions;
  tiled?: TiledOptions;
  ldtk?: LdtkOptions;
}

export interface LoadedMap {
  grid: Grid;
  frame?: Frame;
  /** Where the tiles of a Tiled map are. */
  placement?: TiledPlacement;
  /** What else could block in a Tiled map. */
  choices?: TiledChoices;
  /** What the user should know about how the file was read. */
  notes: string[];
}

type Format = (typeof MAP_FORMATS)[number] | "ldtk";

/** With what the file holds, if it had to be parsed. */
function formatOf(name: string, bytes: Uint8Array): [format: Format, json?: unknown] {
  const taut = fullCore();
  const extension = /\.[^./\\]*$/.exec(name.toLowerCase())?.[0] ?? "";
  const ask = (call: typeof taut.call.taut_map_format) =>
    taut.sendText(bytes, (data, size) =>
      taut.sendText(extension, (text, length) => call(data, size, text, length)),
    );
  const format = ask(taut.call.taut_map_format);
  if (format < 0) throw new SyntaxError(taut.text());
  if (MAP_FORMATS[format] !== "json") return [MAP_FORMATS[format]];
  const json = parseJson(bytes);
  if (isWorld(json)) return ["json"];
  return [ask(taut.call.taut_is_ldtk) ? "ldtk" : "tiled", json];
}

async function imageOf(bytes: Uint8Array, { decodeImage }: ReadMapOptions): Promise<Image> {
  const format =
    IMAGE_FORMATS[fullCore().sendText(bytes.subarray(0, 256), fullCore().call.taut_image_format)];
  if (format === "netpbm") return bytes;
  if (format === "none") throw new SyntaxError("the file is not an image that can be read");
  if (!decodeImage) throw new TypeError("This image needs the option decodeImage.");
  return decodeImage(bytes, format);
}

/** The text of a ROS map's YAML file in a form that every parser takes: with no tabs, directives or comments. */
export function plainRosYaml(text: string | Uint8Array): string {
  const taut = fullCore();
  if (!taut.sendText(text, taut.call.taut_ros_yaml)) throw new SyntaxError(taut.text());
  return taut.text();
}

async function readRos(bytes: Uint8Array, options: ReadMapOptions): Promise<LoadedMap> {
  const { parseYaml, readBeside } = options;
  if (!parseYaml || !readBeside) throw new TypeError("A ROS map needs the options parseYaml and readBeside.");
  const settings = readRosSettings(parseYaml(plainRosYaml(bytes)));
  const taut = fullCore();
  taut.sendText(settings.image, taut.call.taut_ros_image_paths);
  // Each path is followed by its note.
  const words = taut.text().split("\0");
  for (let at = 0; at + 1 < words.length; at += 2) {
    const image = await readBeside(words[at]);
    if (image)
      return {
        ...gridFromRos(await imageOf(image, options), settings),
        notes: [words[at + 1]].filter(Boolean),
      };
  }
  throw new SyntaxError(`its image: there is no file ${settings.image}`);
}

/** Where the header of an Esri ASCII grid puts it. Other tables have no frame. */
export function frameOfTable(text: string | Uint8Array): Frame | undefined {
  const taut = fullCore();
  if (!taut.sendText(text, taut.call.taut_table_frame)) return undefined;
  const { resolution, origin, height } = readFrame(new Answer());
  return new Frame(resolution, origin, height);
}

/** Reads a map of any format, told by its name and its bytes. A broken one is a `SyntaxError`. */
export async function readMap(
  name: string,
  bytes: Uint8Array,
  options: ReadMapOptions = {},
): Promise<LoadedMap> {
  checkKeys(options, [
    "decodeImage",
    "parseYaml",
    "readBeside",
    "listBeside",
    "parseXml",
    "decompressZstd",
    "table",
    "tiled",
    "ldtk",
  ]);
  const [format, json] = formatOf(name, bytes);
  if (options.table && format !== "table" && format !== "npy")
    throw new TypeError("The option table is for a table.");
  if (options.tiled && format !== "tiled") throw new TypeError("The option tiled is for a Tiled map.");
  if (options.ldtk && format !== "ldtk") throw new TypeError("The option ldtk is for an LDtk project.");
  switch (format) {
    case "letters":
      return { grid: Grid.parse(bytes), notes: [] };
    case "table":
    case "npy":
      return { grid: gridFromTable(bytes, options.table), frame: frameOfTable(bytes), notes: [] };
    case "image":
      return { grid: gridFromImage(await imageOf(bytes, options)), notes: [] };
    case "ros":
      return readRos(bytes, options);
    case "json": {
      const { grid, frame } = parseWorld(bytes);
      return { grid, frame, notes: [] };
    }
    case "tiled":
      return readTiled(bytes, json, options.tiled ?? {}, options);
    case "ldtk":
      return { grid: await readLdtk(json, options.ldtk ?? {}, options.readBeside), notes: [] };
  }
}
