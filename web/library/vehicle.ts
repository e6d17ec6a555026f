import { cellCount } from "./checks.js";
import { fullCore } from "./core.js";
import type { Address } from "./exports.js";
import type { Frame, Pose } from "./frame.js";
import { readDoubles, readVehiclePath, writeDrivenPath, writeVehicleCall } from "./generated/records.js";
import { addressOf, type Grid } from "./grid.js";
import { Answer, type Message, send } from "./message.js";
import { Resident } from "./resident.js";
import { SlicedSearch } from "./search.js";
import type { Options, Point, Status } from "./types.js";

/** What a vehicle is and how it may move. */
export interface Vehicle {
  /**
   * A rectangle around the pose, or the corners of a polygon as Nav2 writes them, with x along the heading. Without
   * one the vehicle is a disc of the option `radius`.
   */
  footprint?: { length: number; width: number } | readonly (readonly [x: number, y: number])[];
  /** No curve is tighter. With 0, the default, it turns on the spot. */
  turningRadius?: number;
  /** It may drive backward, at this many times the cost. Without this it cannot. */
  reverse?: number;
  /** Added for each change between forward and backward. */
  gearCost?: number;
  /** Above 0, the option `wallCost` falls off as exp(-wallDecay * distance), as in Nav2. */
  wallDecay?: number;
}

export interface VehicleGoal extends Point {
  /** Without one, any heading will do. */
  yaw?: number;
  /** How far the last heading may be from `yaw`. */
  yawTolerance?: number;
  /** How far the last position may be from the goal's. */
  within?: number;
}

export interface VehicleOptions extends Options {
  /** The vehicle, its poses and its paths are then in this frame's meters. Other options and events never are. */
  frame?: Frame;
}

/** A line, an arc or a turn on the spot. */
export interface Motion {
  from: Pose;
  length: number;
  /** What is added to the yaw, evenly. */
  turn: number;
  isReverse: boolean;
}

/** It holds a path only under the status "found". */
export interface VehiclePath {
  status: Status;
  /** Under the status "refused", why, and what would work. */
  refusal: string;
  length: number;
  cost: number;
  expansions: number;
  gearChanges: number;
  start: Pose;
  end: Pose;
  /** Each starts where the one before ends. */
  motions: Motion[];
  /** Whether `snap` moved that end. */
  startSnapped: boolean;
  goalSnapped: boolean;
}

function flatCorners(footprint: Vehicle["footprint"] = []): Float64Array {
  if (Array.isArray(footprint) && footprint.every((corner) => Array.isArray(corner) && corner.length === 2))
    return Float64Array.from(footprint.flat());
  if (!("width" in Object(footprint)))
    throw new TypeError("A footprint is { length, width }, or a list of corners [x, y].");
  const { length, width } = footprint as { length: number; width: number };
  if (!(length > 0 && width > 0)) throw new RangeError(`A footprint cannot be ${length} × ${width}.`);
  const [x, y] = [length / 2, width / 2];
  return Float64Array.of(x, y, x, -y, -x, -y, -x, y);
}

function sendCall(
  grid: Grid,
  vehicle: Vehicle,
  { frame, ...options }: VehicleOptions,
  subject: { query?: { start: Pose; goal: VehicleGoal }; path?: VehiclePath },
): Message {
  if (subject.query && !("yaw" in subject.query.start))
    throw new TypeError("A vehicle's start is { x, y, yaw }.");
  const flat = { ...vehicle, footprint: flatCorners(vehicle.footprint) };
  return send(writeVehicleCall, { vehicle: flat, options, frame, ...subject }, grid);
}

const answeredDrive = (): VehiclePath => readVehiclePath(new Answer());

/** Finds paths that a vehicle can drive, and sees every edit of the grid. Poses are points of the plane. */
export class VehiclePlanner extends Resident {
  constructor(
    readonly grid: Grid,
    readonly vehicle: Vehicle,
  ) {
    super(grid);
    this.adopt(this.restore(), cellCount(grid));
  }

  find(start: Pose, goal: VehicleGoal, options: VehicleOptions = {}): VehiclePath {
    const { address } = this;
    sendCall(this.grid, this.vehicle, options, { query: { start, goal } });
    fullCore().call.taut_vehicle_find(address);
    return answeredDrive();
  }

  /** Whether the vehicle can still drive a path, on the grid as it is now. */
  isClear(path: VehiclePath, options: VehicleOptions = {}): boolean {
    const { address } = this;
    sendCall(this.grid, this.vehicle, options, { path });
    return fullCore().call.taut_vehicle_is_clear(address) !== 0;
  }

  /** Does now what the first queries would do on the way. It changes no answer. */
  warmUp(options: VehicleOptions = {}): void {
    const { address } = this;
    sendCall(this.grid, this.vehicle, options, {});
    fullCore().call.taut_vehicle_warm_up(address);
  }

  /** @internal */
  protected restore(): Address {
    return fullCore().call.taut_vehicle_planner_new(addressOf(this.grid));
  }

  /** @internal */
  protected destroy(address: Address): void {
    fullCore().call.taut_vehicle_planner_delete(address);
  }
}

/** One query of a vehicle that runs a slice at a time. An edit of the grid starts it again. */
export class VehicleSearch extends SlicedSearch<VehiclePath> {
  constructor(
    grid: Grid,
    start: Pose,
    goal: VehicleGoal,
    vehicle: Vehicle,
    { trace = false, ...options }: VehicleOptions & { trace?: boolean } = {},
  ) {
    super(
      grid,
      sendCall(grid, vehicle, options, { query: { start, goal } }).copy(),
      (map) => fullCore().call.taut_vehicle_search_new(map, Number(trace)),
      answeredDrive,
    );
  }
}

/**
 * Four numbers for each pose: x, y, the body's heading, and 1 if it leaves forward or -1 if backward. They are the ends
 * of the motions, and more at most `spacing` apart unless that is 0.
 */
export function posesAlongDrive(path: VehiclePath, spacing = 0): Float64Array {
  const taut = fullCore();
  send(writeDrivenPath, path);
  if (!taut.call.taut_vehicle_poses(spacing)) throw new RangeError(taut.text());
  return readDoubles(new Answer()).values.slice();
}
