import { fullCore } from "./core.js";
import { Message } from "./message.js";
import type { Endpoint, Path, Point } from "./types.js";

/** A position and a heading, in radians from the x axis toward the y axis. */
export interface Pose extends Point {
  yaw: number;
}

/** In the order of `Conversion` in binding/full/frames.cpp. */
const Conversion = { toCells: 0, toMeters: 1, toPlane: 2, toWorld: 3, endpoint: 4 } as const;

/** Where a grid lies in the world: meters, with y up, as in ROS. The conversions undo rounding. */
export class Frame {
  /** `origin` is the grid's lower left corner and the heading of its rows, and `height` counts the rows. */
  constructor(
    readonly resolution: number,
    readonly origin: Pose,
    readonly height: number,
  ) {
    if (!(resolution > 0 && resolution < Infinity))
      throw new RangeError(`A cell cannot be ${resolution} meters wide.`);
  }

  toCells(meters: number): number {
    return this.#convert(Conversion.toCells, { x: meters, y: 0 }).x;
  }

  toMeters(cells: number): number {
    return this.#convert(Conversion.toMeters, { x: cells, y: 0 }).x;
  }

  toPlane(world: Point): Point {
    return this.#convert(Conversion.toPlane, world);
  }

  toWorld(plane: Point): Point {
    return this.#convert(Conversion.toWorld, plane);
  }

  /** The endpoint at a position in the world. As in ROS, its cell is the one whose left and lower borders hold it. */
  endpoint(world: Point): Endpoint {
    const position = this.#convert(Conversion.endpoint, world);
    return { x: fullCore().answer(2), y: fullCore().answer(3), position };
  }

  /** The path with its points, length and cost in meters. */
  pathToWorld(path: Path): Path {
    const points = new Float64Array(path.points.length);
    for (let i = 0; i < points.length; i += 2) {
      ({ x: points[i], y: points[i + 1] } = this.toWorld({ x: path.points[i], y: path.points[i + 1] }));
    }
    return { ...path, points, length: this.toMeters(path.length), cost: this.toMeters(path.cost) };
  }

  #convert(conversion: number, { x, y }: Point): Point {
    const taut = fullCore();
    new Message().append([this.resolution, this.origin.x, this.origin.y, this.origin.yaw, this.height]);
    taut.call.taut_frame_convert(conversion, x, y);
    return { x: taut.answer(0), y: taut.answer(1) };
  }
}

/** x, y, yaw, x, y, yaw, ... at every point of a path, and between them at most `spacing` apart unless that is 0. */
export function posesAlong(points: ArrayLike<number>, spacing = 0): Float64Array {
  const taut = fullCore();
  if (!taut.send(Float64Array, points, (copy) => taut.call.taut_poses(copy, points.length >> 1, spacing))) {
    throw new RangeError(taut.text());
  }
  return taut.answeredList();
}
