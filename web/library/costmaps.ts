// The grids that a running robot publishes. Their first row is the bottom one, and a `Grid`'s is the top one.

import { checkCost, checkKeys, isInt32 } from "./checks.js";
import { fullCore } from "./core.js";
import type { Address } from "./exports.js";
import { Frame } from "./frame.js";
import { readFrame, writeCostmapHeader } from "./generated/records.js";
import { addressOf, BLOCKED, Grid } from "./grid.js";
import { checkSize } from "./grid-data.js";
import { Answer, send } from "./message.js";
import type { Point } from "./types.js";

/** The fields of a ROS message. */
export interface GridMessage {
  width: number;
  height: number;
  /** Meters a cell. */
  resolution: number;
  /** The lower left corner, and the heading of the rows. */
  origin: Point & { yaw?: number };
  /** Row by row from the bottom. */
  data: ArrayLike<number>;
}

export interface CostmapOptions {
  /** What an unknown cell costs; `BLOCKED` by default. Its terrain is "?". */
  unknownCost?: number;
  /** Values from this up are walls: by default 253 in a costmap, and 99 in an occupancy grid. */
  lethal?: number;
  /** A costmap's v costs 1 + costScale * v / 252, by default with 2. An occupancy costs 1 + costScale * v / 100, with 100. */
  costScale?: number;
}

type Bytes = typeof Uint8Array | typeof Int8Array;

function bytesOf(data: ArrayLike<number>, type: Bytes): Uint8Array {
  const bytes = data instanceof type ? data : new type(data);
  for (let i = 0; bytes !== data && i < bytes.length; i++) {
    if (bytes[i] === data[i]) continue;
    const range = type === Int8Array ? "an OccupancyGrid holds -1 to 100" : "a costmap holds 0 to 255";
    throw new RangeError(`data[${i}] is ${data[i]}, but ${range}.`);
  }
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Runs one of the module's functions, which gives 0 on failure, and returns its result with the frame. */
function sendMessage(
  { width, height, resolution, origin, data }: GridMessage,
  type: Bytes,
  options: CostmapOptions,
  call: (isOccupancy: number, data: Address) => number,
): [number, Frame] {
  checkKeys(options, ["unknownCost", "lethal", "costScale"]);
  const { unknownCost = BLOCKED, lethal, costScale } = options;
  checkCost(unknownCost);
  if (lethal !== undefined && !isInt32(lethal))
    throw new RangeError(`lethal is a whole number, not ${lethal}.`);
  if (costScale !== undefined && !(costScale >= 0)) throw new RangeError(`costScale cannot be ${costScale}.`);
  checkSize({ width, height }, data);
  const taut = fullCore();
  const bytes = bytesOf(data, type);
  send(writeCostmapHeader, { width, height, resolution, origin, options });
  const result = taut.send(Uint8Array, bytes, (copy) => call(Number(type === Int8Array), copy));
  if (!result) throw new RangeError(taut.text());
  const frame = readFrame(new Answer());
  return [result, new Frame(frame.resolution, frame.origin, height)];
}

function makeGrid(message: GridMessage, type: Bytes, options: CostmapOptions): { grid: Grid; frame: Frame } {
  const [address, frame] = sendMessage(message, type, options, fullCore().call.taut_grid_from_message);
  return { grid: Grid.fromReader(address), frame };
}

function assign(grid: Grid, message: GridMessage, type: Bytes, options: CostmapOptions): Frame {
  const address = addressOf(grid);
  const [, frame] = sendMessage(message, type, options, (isOccupancy, data) =>
    fullCore().checked(() => fullCore().call.taut_grid_assign_message(address, isOccupancy, data)),
  );
  grid.noteEdit();
  return frame;
}

/** Reads a Nav2 costmap: 0 to 252 are graded, 253 and 254 are walls, and 255 is unknown. */
export function gridFromCostmap(
  message: GridMessage,
  options: CostmapOptions = {},
): { grid: Grid; frame: Frame } {
  return makeGrid(message, Uint8Array, options);
}

/** Reads an `OccupancyGrid`: 0 to 98 are graded, 99 and 100 are walls, and -1 is unknown. */
export function gridFromOccupancy(
  message: GridMessage,
  options: CostmapOptions = {},
): { grid: Grid; frame: Frame } {
  return makeGrid(message, Int8Array, options);
}

/** Takes the next costmap, which must have the grid's size, and returns its frame. Only cells that differ count as edits. */
export function assignCostmap(grid: Grid, message: GridMessage, options: CostmapOptions = {}): Frame {
  return assign(grid, message, Uint8Array, options);
}

/** The same for the next `OccupancyGrid`. */
export function assignOccupancy(grid: Grid, message: GridMessage, options: CostmapOptions = {}): Frame {
  return assign(grid, message, Int8Array, options);
}
