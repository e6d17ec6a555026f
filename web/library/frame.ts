import { fullCore } from "./core.js";
import type { FullExports } from "./exports.js";
import { readDoubles, readEndpoint, readPoint, writeCourse, writeFrame } from "./generated/records.js";
import { Answer, send } from "./message.js";
import type { Endpoint, Path, Point } from "./types.js";

/** A position and a heading, in radians from the x axis toward the y axis. */
export interface Pose extends Point {
  yaw: number;
}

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
    return this.#call().taut_frame_to_cells(meters);
  }

  toMeters(cells: number): number {
    return this.#call().taut_frame_to_meters(cells);
  }

  toPlane(world: Point): Point {
    this.#call().taut_frame_to_plane(world.x, world.y);
    return readPoint(new Answer());
  }

  toWorld(plane: Point): Point {
    this.#call().taut_frame_to_world(plane.x, plane.y);
    return readPoint(new Answer());
  }

  /** The endpoint at a position in the world. As in ROS, its cell is the one whose left and lower borders hold it. */
  endpoint(world: Point, floor?: number): Endpoint {
    this.#call().taut_frame_endpoint(world.x, world.y);
    const { x, y, position } = readEndpoint(new Answer());
    return floor === undefined ? { x, y, position } : { x, y, floor, position };
  }

  /** The path with its points, length and cost in meters. */
  pathToWorld(path: Path): Path {
    const points = new Float64Array(path.points.length);
    for (let i = 0; i < points.length; i += 2) {
      ({ x: points[i], y: points[i + 1] } = this.toWorld({ x: path.points[i], y: path.points[i + 1] }));
    }
    return { ...path, points, length: this.toMeters(path.length), cost: this.toMeters(path.cost) };
  }

  /** The module's functions, with this frame as their arguments. */
  #call(): FullExports {
    const { call } = fullCore();
    send(writeFrame, this);
    return call;
  }
}

/**
 * x, y, yaw, x, y, yaw, ... at every point of a path, and between them at most `spacing` apart unless that is 0.
 * Given the whole path and not only its points, it puts none within a link or a wrap, and on several floors a pose has
 * its floor as a fourth number.
 */
export function posesAlong(path: Path | ArrayLike<number>, spacing = 0): Float64Array {
  const taut = fullCore();
  send(writeCourse, "points" in path ? path : { points: new Float64Array(path) });
  if (!taut.call.taut_poses(spacing)) throw new RangeError(taut.text());
  return readDoubles(new Answer()).values.slice();
}
