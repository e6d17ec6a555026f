import {
  EVENT_SIZE,
  EventField,
  EventKind,
  type Grid,
  type Pose,
  posesAlongDrive,
  type VehiclePath,
  VehicleSearch,
} from "taut";
import type { Scene } from "../state/scene";
import { extentOf, vehicleQuery } from "../state/vehicle";

const MOST_BRANCHES = 20_000;
const STEPS_PER_SLICE = 16;
const POSES_PER_LENGTH = 16;

/** A pose on the path, with how far the body has moved to get there. */
export interface Station extends Pose {
  isReverse: boolean;
  travel: number;
}

function stationsOf(path: VehiclePath, scene: Scene): Station[] {
  const numbers = posesAlongDrive(
    path,
    Math.max(scene.vehicleLength / POSES_PER_LENGTH, path.length / 10_000),
  );
  const { front } = extentOf(scene);
  const stations: Station[] = [];
  for (let at = 0; at < numbers.length; at += 4) {
    const [x, y, yaw, gear] = numbers.subarray(at, at + 4);
    const last = stations.at(-1) ?? { x, y, yaw, travel: 0 };
    // Yaws go on past a full turn, so that they can be interpolated.
    const turn = Math.atan2(Math.sin(yaw - last.yaw), Math.cos(yaw - last.yaw));
    const travel = last.travel + Math.hypot(x - last.x, y - last.y, front * turn);
    stations.push({ x, y, yaw: last.yaw + turn, isReverse: gear < 0, travel });
  }
  return stations;
}

/** Searches for a vehicle's path a little at a time, and then drives it. */
export class Driver {
  /** The x and y of both ends of each move that the search has tried, up to a limit. */
  readonly branches: number[] = [];
  /** Once the search is over. */
  path: VehiclePath | undefined;
  stations: Station[] = [];

  private readonly search: VehicleSearch;
  private allowed = 0;
  private travel = 0;

  constructor(
    readonly scene: Scene,
    grid: Grid,
  ) {
    const [start, goal, vehicle, options] = vehicleQuery(scene);
    this.search = new VehicleSearch(grid, start, goal, vehicle, { ...options, trace: true });
  }

  get expansions(): number {
    return this.search.path().expansions;
  }

  get isOver(): boolean {
    return this.path !== undefined && this.travel >= (this.stations.at(-1)?.travel ?? 0);
  }

  /** Where the vehicle is now, if it has a path. */
  get pose(): Pose | undefined {
    const { stations, travel } = this;
    const next = stations.findIndex((station) => station.travel > travel);
    if (next < 1) return stations.at(next);
    const [from, to] = [stations[next - 1], stations[next]];
    const share = (travel - from.travel) / (to.travel - from.travel);
    const mixed = (key: keyof Pose) => from[key] + share * (to[key] - from[key]);
    return { x: mixed("x"), y: mixed("y"), yaw: mixed("yaw") };
  }

  /** Searches for about so many more expansions, or until the clock reaches the deadline. */
  think(expansions: number, deadline: number): void {
    this.allowed += expansions;
    while (!this.path && this.expansions <= this.allowed && performance.now() < deadline) {
      if (this.search.resume(STEPS_PER_SLICE)) {
        this.path = this.search.path();
        this.stations = stationsOf(this.path, this.scene);
      }
      this.keepBranches(this.search.takeEvents());
    }
  }

  drive(distance: number): void {
    this.travel += distance;
  }

  stop(): void {
    this.search.dispose();
  }

  private keepBranches(events: Float64Array): void {
    const { kind, fromX, fromY, x, y } = EventField;
    for (let at = 0; at < events.length && this.branches.length < 4 * MOST_BRANCHES; at += EVENT_SIZE) {
      if (events[at + kind] === EventKind.expand)
        this.branches.push(events[at + fromX], events[at + fromY], events[at + x], events[at + y]);
    }
  }
}
