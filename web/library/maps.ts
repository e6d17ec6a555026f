// What images, ROS maps and tables mean. Containers such as PNG and YAML are for the caller's own decoders.

import { checkCost, checkKeys, isInt32 } from "./checks.js";
import { fullCore } from "./core.js";
import { Frame, type Pose } from "./frame.js";
import { type COSTMAP_KINDS, ROS_MODES } from "./generated/names.js";
import {
  readRosSettings as readAnsweredSettings,
  readScenario,
  writeRosReading,
  writeTableOptions,
  writeValueCounts,
} from "./generated/records.js";
import { addressOf, BLOCKED, Grid } from "./grid.js";
import { checkSize } from "./grid-data.js";
import { Answer, send } from "./message.js";
import { costsByNumber, type Legend } from "./tiles.js";
import type { Trip } from "./types.js";

/** Decoded samples, such as an `ImageData`: the file's own values, with no color profile or premultiplied alpha. */
export interface Pixels {
  width: number;
  height: number;
  /** 1 to 4 samples a pixel, row by row: gray, gray and alpha, RGB or RGBA. */
  data: Uint8Array | Uint8ClampedArray | Uint16Array;
}

/** Pixels, or the bytes of a PBM, PGM or PPM file. */
export type Image = Pixels | Uint8Array | ArrayBuffer;

export interface ImageOptions {
  /** Grays below this are blocked. Without it, those below 128 are, or under `asCosts` only black. */
  threshold?: number;
  /** Costs rise from 1 at white to 100 just short of black. */
  asCosts?: boolean;
  /** What a cell costs that a robot's map marks as unknown; `BLOCKED` by default. Its terrain is "?". */
  unknownCost?: number;
}

/** What the YAML file of a ROS map says. */
export interface RosSettings {
  /** The image's path, from the YAML file's folder. */
  image: string;
  resolution: number;
  origin: Pose;
  mode: (typeof ROS_MODES)[number];
  negate: boolean;
  occupiedThresh: number;
  freeThresh: number;
}

/** A 0 is a wall in some tables and open ground in others, so it is refused until one of these says what it is. */
export interface TableOptions {
  /** The values that are walls, besides Infinity. If that leaves only zeros, they cost 1. */
  blocked?: readonly number[];
  /** What a 0 costs. */
  zeroCost?: number;
  /** The values that are free, at cost 1. All others are then walls. */
  free?: readonly number[];
  /** The table is a robot's data, with the bottom row first. `gridFromCostmap` has more options. */
  costmap?: (typeof COSTMAP_KINDS)[number];
  /** The values are classes, and these are their costs. Each value must be here or in `blocked`. */
  valueCosts?: Legend;
  /** The values are heights, and every cell that has one costs 1. */
  asHeights?: boolean;
}

export interface RosOptions extends Pick<ImageOptions, "unknownCost"> {
  /** The map is a Nav2 speed mask: an occupancy v allows base + multiplier * v percent, and 50% costs 2. */
  speedMask?: { base: number; multiplier: number };
}

/** Whether the bytes start as a PBM, PGM or PPM file does. */
export function isNetpbm(bytes: Uint8Array): boolean {
  return fullCore().sendText(bytes.subarray(0, 64), fullCore().call.taut_is_netpbm) !== 0;
}

function sendPixels({ width, height, data }: Pixels): number {
  checkSize({ width, height });
  const channels = data.length / (width * height);
  if (!isInt32(channels))
    throw new RangeError(`${data.length} samples do not make ${width} × ${height} pixels.`);
  const taut = fullCore();
  const set = (copy: number) =>
    taut.call.taut_image_set(width, height, channels, copy, data.length, data.BYTES_PER_ELEMENT);
  return data instanceof Uint16Array ? taut.send(Uint16Array, data, set) : taut.send(Uint8Array, data, set);
}

/** The module holds the image until it makes a grid of it. */
function sendImage(image: Image): void {
  const taut = fullCore();
  const isRead = "width" in image ? sendPixels(image) : taut.sendText(image, taut.call.taut_image_parse);
  if (!isRead) throw new SyntaxError(taut.text());
}

/** Dark is blocked. With no options, gray 205 is unknown if the image looks like a robot's map. */
export function gridFromImage(image: Image, options: ImageOptions = {}): Grid {
  checkKeys(options, ["threshold", "asCosts", "unknownCost"]);
  const { threshold, asCosts = false, unknownCost = BLOCKED } = options;
  checkCost(unknownCost);
  if (threshold !== undefined && !isInt32(threshold))
    throw new RangeError(`A threshold is a whole gray, not ${threshold}.`);
  sendImage(image);
  return Grid.fromReader(
    fullCore().call.taut_grid_from_image(threshold ?? NaN, Number(asCosts), unknownCost),
  );
}

/** JSON has no word for a yaw of NaN. */
function scalarText(value: unknown): string {
  return typeof value === "number" ? String(value) : JSON.stringify(value);
}

/** Checks a ROS map's YAML, as any YAML parser gives it. A `SyntaxError` names the key that is at fault. */
export function readRosSettings(yaml: unknown): RosSettings {
  const taut = fullCore();
  const entries = Object.entries(typeof yaml === "object" ? (yaml ?? {}) : {}).map((entry: unknown[]) =>
    entry
      .flat()
      .filter((word) => word !== null)
      .map((word) => (typeof word === "string" ? word.replaceAll("\0", "") : scalarText(word))),
  );
  send(writeValueCounts, { counts: entries.map(({ length }) => length - 1) });
  if (!taut.sendText(`${entries.flat().join("\0")}\0`, taut.call.taut_ros_settings))
    throw new SyntaxError(taut.text());
  return { image: taut.text(), ...readAnsweredSettings(new Answer()) };
}

/** Reads the image of a ROS map by Nav2's rules. */
export function gridFromRos(
  image: Image,
  settings: RosSettings,
  options: RosOptions = {},
): { grid: Grid; frame: Frame } {
  checkKeys(options, ["unknownCost", "speedMask"]);
  const { unknownCost = BLOCKED, speedMask } = options;
  checkCost(unknownCost);
  const { resolution, origin, mode, occupiedThresh } = settings;
  if (!ROS_MODES.includes(mode) || !(occupiedThresh >= 0))
    throw new TypeError("The settings must come from readRosSettings().");
  sendImage(image);
  send(writeRosReading, { settings, unknownCost, speedMask });
  const grid = Grid.fromReader(fullCore().call.taut_grid_from_ros());
  return { grid, frame: new Frame(resolution, origin, grid.height) };
}

/** @internal */
export function sendTableOptions(options: TableOptions): void {
  checkKeys(options, ["blocked", "zeroCost", "free", "costmap", "valueCosts", "asHeights"]);
  if (options.zeroCost !== undefined) checkCost(options.zeroCost);
  const valueCosts = [...costsByNumber(options.valueCosts ?? {})].map(([value, cost]) => ({ value, cost }));
  send(writeTableOptions, { ...options, valueCosts });
}

/** A grid from rows of costs, or from a CSV file, an Esri ASCII grid or a NumPy file. */
export function gridFromTable(
  table: readonly ArrayLike<number>[] | string | Uint8Array,
  options: TableOptions = {},
): Grid {
  const taut = fullCore();
  sendTableOptions(options);
  if (typeof table === "string" || table instanceof Uint8Array) {
    return Grid.fromReader(taut.sendText(table, taut.call.taut_grid_parse_table));
  }
  const width = table.at(0)?.length ?? 0;
  checkSize({ width, height: table.length });
  const values = new Float64Array(width * table.length);
  table.forEach((row, y) => {
    if (row.length !== width)
      throw new RangeError(`Row ${y} has ${row.length} cells, but the first has ${width}.`);
    values.set(row, y * width);
  });
  return Grid.fromReader(
    taut.send(Float64Array, values, (copy) => taut.call.taut_grid_from_table(width, table.length, copy)),
  );
}

/** Reads a Moving AI scenario for this grid. `length` is what the file gives for the shortest path. */
export function parseScenario(text: string | Uint8Array, grid: Grid): (Trip & { length: number })[] {
  const taut = fullCore();
  const address = addressOf(grid);
  if (!taut.sendText(text, (data, size) => taut.call.taut_scenario_parse(address, data, size)))
    throw new SyntaxError(taut.text());
  return readScenario(new Answer(grid)).queries;
}
